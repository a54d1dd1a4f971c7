import { LiveRun } from "../../src/core/engine/live-run.ts";
import { below, between, openStream } from "../../src/core/engine/random.ts";
import { newRecord, TICK_MS, type RunRecord, type RunSetup } from "../../src/core/engine/record.ts";
import { replay } from "../../src/core/engine/replay.ts";
import { playWardBot } from "../../src/core/ward/bot.ts";
import { ward } from "../../src/core/ward/mode.ts";
import * as rules from "../../src/core/ward/rules.ts";
import { wardRulesOf } from "../../src/core/ward/seasons/index.ts";
import { setupFor } from "../../src/core/ward/setup.ts";
import { SHIPPED_STORIES } from "../../src/core/ward/stories/index.ts";
import { wordsToType, type Difficulty, type Story, type Way } from "../../src/core/ward/story.ts";
import { sha256Hex } from "../../src/protocol/seeds.ts";
import { mean, median } from "./measure.ts";
import { printTypists } from "./typists.ts";

const RUNS = 280;

export interface Trial {
  wordsPerMinute: number;
  accuracy?: number;
  difficulty?: Difficulty;
  way?: Way;
  /** `reader` has a person's troubles; `careful` also halves its slips in a gust. */
  typist?: "bot" | "reader" | "careful";
}

export interface Balance {
  winShare: number;
  /** Of runs in which the figure came closer. */
  movedShare: number;
  /** Of runs in which it came within 4 paces. */
  closeShare: number;
  meanSteps: number;
  medianLastPage: number | undefined;
  medianScore: number | undefined;
}

/** Takes 2.5 times as long over capitals, numbers and symbols, stops to think, and runs on past its slips. */
function playReader(
  setup: RunSetup,
  story: Story,
  msPerKey: number,
  slipsPerThousand: number,
  isCareful: boolean,
): RunRecord {
  const season = wardRulesOf(setup.season);
  const run = new LiveRun(season, newRecord(setup));
  const { state } = run;
  const words = wordsToType(story, state.setup.way, setup.season);
  const random = openStream(setup.seed, "reader");
  let dueMs = 0;
  const press = (code: number, keys = 1): void => {
    dueMs += (msPerKey * keys * between(random, 40, 160)) / 100;
    while (state.outcome === null && state.tick * TICK_MS < dueMs) run.step();
    run.input(code);
  };
  while (state.outcome === null) {
    if (run.input(...season.pageOpener(state))) dueMs += 800;
    const wanted = words[state.chapter]![state.word]![state.marks.length] ?? " ";
    const isThinking = state.marks.length === 0 && below(random, 15) === 0;
    const isWary = isCareful && rules.gustAt(state.gusts, state.word) !== undefined;
    if (state.marks.includes(false)) press(rules.BACKSPACE);
    else if (below(random, isWary ? 2000 : 1000) < slipsPerThousand) {
      press(rules.WRONG);
      for (let more = below(random, 3); more > 0; more--) press(rules.RIGHT);
      dueMs += 200;
    } else press(wanted === " " ? rules.NEXT_WORD : rules.RIGHT, isThinking ? 5 : /[a-z .,]/.test(wanted) ? 1 : 2.5);
  }
  return run.record;
}

/** Plays the shipped stories in turn, each run on a seed of its own. */
export function measureBalance(trial: Trial, runs: number): Balance {
  const { wordsPerMinute, accuracy = 0.96, difficulty = "normal", way = "lamp", typist = "bot" } = trial;
  // A slip and its Backspace take two keys.
  const msPerKey = Math.round(12_000 / wordsPerMinute / (1 + 2 * (1 - accuracy)));
  const wrongKeysPerThousand = Math.round((1 - accuracy) * 1000);
  const ends = Array.from({ length: runs }, (_, index) => {
    const story = SHIPPED_STORIES[index % SHIPPED_STORIES.length]!;
    const seed = sha256Hex(`${wordsPerMinute} ${index}`).slice(0, 32);
    const { id: mode, season } = ward;
    const setup = { mode, season, seed, setup: setupFor(story, difficulty, way, season, sha256Hex) };
    const record =
      typist === "bot"
        ? playWardBot(setup, { msPerKey, wrongKeysPerThousand, timing: "human", player: seed })
        : playReader(setup, story, msPerKey, wrongKeysPerThousand, typist === "careful");
    let fewestLives = rules.LIVES;
    const end = replay(
      wardRulesOf(season),
      record,
      (_, { lives }) => void (fewestLives = Math.min(fewestLives, lives)),
    );
    return { ...rules.summarise(end), steps: end.blinks, nearest: rules.monsterDistance(fewestLives) };
  });
  const wins = ends.filter(({ outcome }) => outcome === "win");
  return {
    winShare: wins.length / runs,
    movedShare: ends.filter(({ steps }) => steps > 0).length / runs,
    closeShare: ends.filter(({ nearest }) => nearest <= 4).length / runs,
    meanSteps: mean(ends.map(({ steps }) => steps)),
    medianLastPage: median(ends.filter(({ outcome }) => outcome !== "win").map(({ wave }) => wave)),
    medianScore: median(wins.map(({ score }) => score)),
  };
}

const at = (speeds: number[], trial: Omit<Trial, "wordsPerMinute"> = {}): Trial[] =>
  speeds.map((wordsPerMinute) => ({ wordsPerMinute, ...trial }));

const TRIALS: Trial[] = [
  ...at([10, 20, 40, 70, 100, 140]),
  ...at([10, 20, 40], { way: "keypad" }),
  ...at([20, 100], { typist: "reader" }),
  ...at([20, 100], { typist: "careful" }),
  ...[0.92, 0.98, 1].flatMap((accuracy) => at([70], { accuracy })),
  ...[0.96, 0.98, 1].flatMap((accuracy) => at([70], { accuracy, difficulty: "nightmare" })),
];

export async function benchWardBalance(): Promise<void> {
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  console.log(`  ${RUNS} runs a row. Targets, from 20 to 100 WPM at 96%: wins 40-85%, moved 90%.`);
  console.table(
    TRIALS.map((trial) => {
      const balance = measureBalance(trial, RUNS);
      return {
        typist: [trial.typist ?? "bot", trial.way, trial.difficulty].filter(Boolean).join(", "),
        WPM: trial.wordsPerMinute,
        accuracy: percent(trial.accuracy ?? 0.96),
        wins: percent(balance.winShare),
        moved: percent(balance.movedShare),
        "within 4": percent(balance.closeShare),
        steps: Math.round(balance.meanSteps),
        "lost on page": balance.medianLastPage,
        score: balance.medianScore,
      };
    }),
  );
  await printTypists(ward, "");
}
