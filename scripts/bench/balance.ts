import { dailySeed } from "../../src/core/engine/daily-seed.ts";
import { TICK_MS } from "../../src/core/engine/record.ts";
import { dailyQuest } from "../../src/core/dailyquest/mode.ts";
import { playQuestBot, type BotChoices } from "../../src/core/quest/bot/bot.ts";
import { BOSS_IDS, SCHOOLS } from "../../src/core/quest/ids.ts";
import { quest } from "../../src/core/quest/mode.ts";
import type { QuestRules } from "../../src/core/quest/rules.ts";
import { LANGUAGES, MAX_CURSE, packSetup, type LanguageCode } from "../../src/core/quest/setup.ts";
import type { QuestListener, QuestState } from "../../src/core/quest/state.ts";
import { WAVES_PER_WORLD } from "../../src/core/t9/stage.ts";
import { scoreOf } from "../../src/core/t9/state.ts";
import { sha256Hex } from "../../src/protocol/seeds.ts";
import { mean, median, percentile, percentOf } from "./measure.ts";

const SPEEDS = [0.8, 1.2, 2, 3, 5, 8];
const RUNS = 100;
const SCORE_ROW = "Median score, thousands";
const TICKS_PER_MINUTE = 60_000 / TICK_MS;

interface Trial extends BotChoices {
  errorRate?: number;
  /** Stops each run after this many stages. */
  stages?: number;
}

interface Played {
  end: QuestState;
  /** When the pace first came within 15% of the bot's. */
  placedTick: number;
  /** When the first boss fell, if the score was by then enough for a board. */
  bossTick: number;
  /** Outside banners and cards. */
  playTicks: number;
  emptyTicks: number;
  /** For each wave that was begun, whether a word reached the lowest third. */
  wasLow: boolean[];
  fightTicks: number[];
}

function playOne(rules: QuestRules, keysPerSecond: number, trial: Trial, player: number): Played {
  const { errorRate = 0.03, stages } = trial;
  const isDaily = rules.stages.length === WAVES_PER_WORLD + 1;
  const seed = isDaily ? dailySeed(String(20_270_000 + player)) : sha256Hex(`balance ${player}`).slice(0, 32);
  const seen = { placedTick: Infinity, bossTick: Infinity, playTicks: 0, emptyTicks: 0 };
  const wasLow: boolean[] = [];
  const fightTicks: number[] = [];
  let end!: QuestState;
  let startTick = 0;
  let emptySince: number | null = null;
  const listener: QuestListener = (event, state) => {
    const { tick, stage } = (end = state);
    if (emptySince !== null) seen.emptyTicks += tick - emptySince;
    if (event.type === "stageStart") startTick = tick;
    const isPlaying = state.bannerTicks === 0 && event.type !== "stageEnd" && event.type !== "pick";
    emptySince = isPlaying && state.targets.length === 0 ? tick : null;
    if (event.type === "stageStart" && !state.fight) wasLow.push(false);
    if (event.type === "danger" && !state.fight) wasLow[stage.wave - 1] = true;
    if (event.type === "pace" && Math.abs(state.pace / (100 * keysPerSecond) - 1) <= 0.15)
      seen.placedTick = Math.min(seen.placedTick, tick);
    if (event.type === "stageEnd" || (event.type === "end" && state.lives === 0)) seen.playTicks += tick - startTick;
    if (event.type !== "stageEnd" || !state.fight) return;
    fightTicks.push(tick - startTick);
    if (stage.world === 1 && scoreOf(state) >= quest.boards!.minScore) seen.bossTick = tick;
  };
  playQuestBot(
    rules,
    {
      mode: quest.id,
      season: quest.season,
      seed,
      setup: packSetup({ ...trial, language: rules.language.code as LanguageCode }),
    },
    {
      msPerKey: Math.round(1000 / keysPerSecond),
      wrongKeysPerThousand: errorRate * 1000,
      timing: "human",
      player: `${keysPerSecond} ${player}`,
      choices: trial,
    },
    stages ? ({ stageIndex }) => stageIndex >= stages : undefined,
    listener,
  );
  return { ...seen, end, wasLow, fightTicks };
}

function playTrial(rules: QuestRules, keysPerSecond: number, trial: Trial = {}): Played[] {
  return Array.from({ length: RUNS }, (_, player) => playOne(rules, keysPerSecond, trial, player));
}

const isWin = ({ end }: Played): boolean => end.outcome === "win";
const medianScore = (runs: Played[]): number => median(runs.map(({ end }) => scoreOf(end)));
const winMinutes = (runs: Played[]): number[] => runs.filter(isWin).map(({ end }) => end.tick / TICKS_PER_MINUTE);

/** A figure, its target in words, and whether it meets it. */
type Cell = [value: number, target?: string, isMet?: boolean];

const within = (value: number, min: number, max: number): Cell => [
  value,
  max === Infinity ? `${min} or more` : min === 0 ? `${max} at most` : `${min}-${max}`,
  value >= min && value <= max,
];

function measure(rules: QuestRules, daily: QuestRules, speed: number, slowerScore: number): Record<string, Cell> {
  const play = (trial?: Trial): Played[] => playTrial(rules, speed, trial);
  const good = play();
  const wins = percentOf(good, isWin);
  const score = medianScore(good);
  const heldBack = medianScore(play({ holdsBackUntilWorld: 4 }));
  const firstBoss = (runs: Played[]): Cell =>
    within(
      percentOf(runs, ({ bossTick }) => bossTick <= 6 * TICKS_PER_MINUTE),
      90,
      Infinity,
    );
  const lowShares = BOSS_IDS.slice(1).map((_, index) =>
    percentOf(
      good.flatMap(({ wasLow }) => wasLow.slice((index + 1) * WAVES_PER_WORLD, (index + 2) * WAVES_PER_WORLD)),
      Boolean,
    ),
  );
  const schools = SCHOOLS.map((draft) => [draft, percentOf(play({ draft }), isWin)] as const);
  const randomWins = percentOf(play({ draft: "random" }), isWin);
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
    ...Object.fromEntries(schools.map(([school, share]): [string, Cell] => [`Wins favouring ${school}, %`, [share]])),
    "Schools with 20% or more": within(schools.filter(([, share]) => share >= 20).length, 4, Infinity),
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
  return `${Number(value.toFixed(value < 30 ? 1 : 0))}${isMet === false ? "!" : ""}`;
}

/** Prints a Markdown table with a column for each language and speed. The bots are seeded, so it is the same on every machine. */
async function printBalance(languages: readonly LanguageCode[], speeds: number[]): Promise<void> {
  const headings: string[] = [];
  const columns: Record<string, Cell>[] = [];
  for (const language of languages) {
    const loading = [quest, dailyQuest].map((mode) => mode.load(mode.season, packSetup({ language })));
    const [rules, daily] = (await Promise.all(loading)) as [QuestRules, QuestRules];
    speeds.forEach((speed, index) => {
      headings.push(languages.length > 1 ? `${language} ${speed}` : String(speed));
      columns.push(measure(rules, daily, speed, index > 0 ? columns.at(-1)![SCORE_ROW]![0] * 1000 : 0));
    });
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

export const benchBalance = (): Promise<void> => printBalance(LANGUAGES.slice(0, 1), SPEEDS);
export const benchLanguageBalance = (): Promise<void> => printBalance(LANGUAGES.slice(1), [1.2, 3]);
