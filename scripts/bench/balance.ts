import { TICK_MS } from "../../src/core/engine/record.ts";
import { dailyQuest } from "../../src/core/dailyquest/mode.ts";
import { SCHOOLS, WIZARD_IDS } from "../../src/core/quest/ids.ts";
import { quest } from "../../src/core/quest/mode.ts";
import type { QuestRules } from "../../src/core/quest/rules.ts";
import { LEVELS } from "../../src/core/quest/seasons/2/levels.ts";
import { LANGUAGES, MAX_CURSE, packSetup, type LanguageCode } from "../../src/core/quest/setup.ts";
import { WAVES_PER_WORLD } from "../../src/core/t9/stage.ts";
import { mean, median, percentile, percentOf } from "./measure.ts";
import {
  isWin,
  medianScore,
  playTrial,
  TICKS_PER_MINUTE,
  winMinutes,
  type Played,
  type Trial,
} from "./quest-trials.ts";
import { runsThatUnlock, sharesMet } from "./quest-variety.ts";
import { printTypists } from "./typists.ts";

const SPEEDS = [0.8, 1.2, 2, 3, 5, 8];
const SCORE_ROW = "Median score, thousands";
const LATER_WORLDS = [1, 2, 3, 4];
/** For shares of wins that are compared with each other. In 100 runs, chance alone would often part two by 12 points. */
const COMPARED_RUNS = 300;

/** A figure, its target in words, and whether it meets it. */
type Cell = [value: number, target?: string, isMet?: boolean];

const within = (value: number, min: number, max: number): Cell => [
  value,
  max === Infinity ? `${min} or more` : min === 0 ? `${max} at most` : `${min}-${max}`,
  value >= min && value <= max,
];

const near = (value: number, most: number): Cell => [value, `±${most}`, Math.abs(value) <= most];

/** Each wizard against the mean of all, with every card open, and the first with every card against none. */
function compareChoices(play: (trial: Trial) => Played[], nothingOpen: Played[]): Record<string, Cell> {
  const figuresOf = (runs: Played[]): [number, number] => [percentOf(runs, isWin), medianScore(runs)];
  const wizards = WIZARD_IDS.map((_, wizard) => figuresOf(play({ wizard, level: LEVELS.length, runs: COMPARED_RUNS })));
  const means = [mean(wizards.map(([wins]) => wins)), mean(wizards.map(([, score]) => score))] as const;
  const against = (what: string, own: [number, number], usual: readonly [number, number]): [string, Cell][] => [
    [`${what}: wins, points`, near(own[0] - usual[0], 12)],
    [`${what}: score, %`, near(100 * (own[1] / usual[1] - 1), 15)],
  ];
  return Object.fromEntries([
    ...wizards.flatMap((own, index) => against(`The ${WIZARD_IDS[index]} against the mean`, own, means)),
    ...against("Every unlock against none", wizards[0]!, figuresOf(nothingOpen)),
  ]);
}

export async function measure(
  rules: QuestRules,
  daily: QuestRules,
  speed: number,
  slowerScore: number,
): Promise<Record<string, Cell>> {
  const play = (trial?: Trial): Played[] => playTrial(rules, speed, trial);
  const good = play({ runs: COMPARED_RUNS });
  const wins = percentOf(good, isWin);
  const score = medianScore(good);
  const heldBack = medianScore(play({ holdsBackUntilWorld: 4 }));
  const firstBoss = (runs: Played[]): Cell =>
    within(
      percentOf(runs, ({ bossTick }) => bossTick <= 6 * TICKS_PER_MINUTE),
      90,
      Infinity,
    );
  const lowShares = LATER_WORLDS.map((world) =>
    percentOf(
      good.flatMap(({ wasLow }) => wasLow.slice(world * WAVES_PER_WORLD, (world + 1) * WAVES_PER_WORLD)),
      Boolean,
    ),
  );
  const schools = SCHOOLS.map((draft): [string, Cell] => [
    `Wins favouring ${draft}, %`,
    within(percentOf(play({ draft, level: LEVELS.length }), isWin), 25, Infinity),
  ]);
  const met = await sharesMet(rules, good.slice(0, 50));
  const randomWins = percentOf(play({ draft: "random", runs: COMPARED_RUNS }), isWin);
  const dailies = playTrial(daily, speed);
  return {
    "Pace within 15% of the bot's, in 9 runs of 10 by, s": within(
      percentile(
        good.map(({ placedTick }) => (placedTick * TICK_MS) / 1000),
        0.9,
      ),
      0,
      90,
    ),
    "First boss and 1,000 points in 6 minutes, %": firstBoss(good),
    "The same at 10% wrong keys, %": firstBoss(play({ errorRate: 0.1, stages: WAVES_PER_WORLD + 1 })),
    "Empty field, % of play": within(
      (100 * mean(good.map(({ emptyTicks }) => emptyTicks))) / mean(good.map(({ playTicks }) => playTicks)),
      0,
      10,
    ),
    "Waves that reach the lowest third, least of worlds 2-5, %": within(Math.min(...lowShares), 25, Infinity),
    "Wins with good picks, %": within(wins, 25, 85),
    "Wins with random picks, %": [randomWins, "15 fewer", Math.round(wins - randomWins) >= 15],
    "Shortest win, minutes": within(Math.min(...winMinutes(good)), 15, Infinity),
    "Median win, minutes": [median(winMinutes(good))],
    "Longest win, minutes": within(Math.max(...winMinutes(good)), 0, 30),
    "Median boss fight, s": [(median(good.flatMap(({ fightTicks }) => fightTicks)) * TICK_MS) / 1000],
    [SCORE_ROW]: [score / 1000, "rises", score > slowerScore],
    "The same at half speed until world 4": [heldBack / 1000, "lower", heldBack < score],
    "Flawless score over that with 3% wrong keys": within(medianScore(play({ errorRate: 0 })) / score, 0, 3),
    ...Object.fromEntries(schools),
    ...compareChoices(play, good),
    "Met in a first run, median, % of all": within(median(met), 0, 45),
    "Met in a first run, most, % of all": [Math.max(...met)],
    "Runs of the first ten that open something": within(await runsThatUnlock(rules, speed), 8, Infinity),
    "Wins at the tenth curse, 1% wrong keys, %": within(
      percentOf(play({ curse: MAX_CURSE, errorRate: 0.01 }), isWin),
      1,
      25,
    ),
    "Daily quest: wins, %": [percentOf(dailies, isWin)],
    "Daily quest: median win, minutes": [median(winMinutes(dailies))],
  };
}

function cellText([value, , isMet]: Cell): string {
  return `${Number(value.toFixed(Math.abs(value) < 30 ? 1 : 0))}${isMet === false ? "!" : ""}`;
}

/** Prints a Markdown table with a column for each language and speed. The bots are seeded, so it is the same on every machine. */
export async function printBalance(languages: readonly LanguageCode[], speeds: number[]): Promise<void> {
  const headings: string[] = [];
  const columns: Record<string, Cell>[] = [];
  for (const language of languages) {
    const loading = [quest, dailyQuest].map((mode) => mode.load(mode.season, packSetup({ language })));
    const [rules, daily] = (await Promise.all(loading)) as [QuestRules, QuestRules];
    for (const [index, speed] of speeds.entries()) {
      headings.push(languages.length > 1 ? `${language} ${speed}` : String(speed));
      columns.push(await measure(rules, daily, speed, index > 0 ? columns.at(-1)![SCORE_ROW]![0] * 1000 : 0));
    }
  }
  const printRow = (what: string, cells: string[], target: string): void =>
    console.log(`| ${what.padEnd(58)} | ${cells.map((cell) => cell.padStart(6)).join(" | ")} | ${target.padEnd(10)} |`);
  printRow("Keys a second", headings, "Target");
  printRow(
    "---",
    headings.map(() => "--:"),
    "---",
  );
  for (const [what, [, target = ""]] of Object.entries(columns[0]!))
    printRow(
      what,
      columns.map((column) => cellText(column[what]!)),
      target,
    );
  const missed = columns.flatMap((column) => Object.values(column)).filter(([, , isMet]) => isMet === false).length;
  console.log(missed === 0 ? "Every target is met." : `Targets missed, and marked "!": ${missed}.`);
}

export async function benchBalance(): Promise<void> {
  await printBalance(LANGUAGES.slice(0, 1), SPEEDS);
  await printTypists(quest, "35-75");
}

export const benchLanguageBalance = (): Promise<void> => printBalance(LANGUAGES.slice(1), [1.2, 5]);
