import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lessonSetup } from "../../../src/core/campaign/lesson.ts";
import { campaignRules } from "../../../src/core/campaign/rules.ts";
import { season } from "../../../src/core/campaign/seasons/1/index.ts";
import { campaignStages } from "../../../src/core/campaign/stages.ts";
import { addLifetimes, EMPTY_LIFETIME, recordsBroken } from "../../../src/core/engine/lifetime.ts";
import { LiveRun } from "../../../src/core/engine/live-run.ts";
import { lifetimeOfRun } from "../../../src/core/engine/mode.ts";
import { newRecord, PAUSE, RETIRE } from "../../../src/core/engine/record.ts";
import { loadRules } from "../../../src/core/modes.ts";
import { Bot } from "../../../src/core/t9/bot.ts";
import { codeOfDigit } from "../../../src/core/t9/keypad.ts";
import { digestOf, reportRun } from "../../../src/core/t9/statistics/report.ts";
import { moves, playMoves, seeds } from "../../support/moves.ts";
import { SEED, table } from "../../support/table.ts";

fc.configureGlobal({ seed: 9 });

/** A season in which every enemy is "door" and falls one unit a tick, and a boss has one sentence and one segment. */
function tinySeason(changes) {
  return {
    words: [[], [], ["up"], [], ["door"]],
    fallSpeeds: [0, 0, 1000, 1000, 1000],
    speedSpreadPercent: 0,
    powerUpLengths: [2, 2],
    sentences: [[{ text: "go on", book: "A Book" }]],
    worlds: [{ waveLengths: [[4, 4]], bossHealth: 1, bossSpeed: 1000 }],
    ...changes,
  };
}
const WAVE = { kind: "wave", world: 1, wave: 1 };
const BOSS = { kind: "boss", world: 1, wave: 10 };
const waitUntil = (t, tick) => t.wait(tick - t.state.tick);

test("every statistic of a wave and a boss, worked out by hand", () => {
  const t = table(tinySeason({ enemiesPerWave: 3 }), [WAVE, BOSS]);
  // Enemies appear at ticks 62, 117 and 172, and land 273 ticks later.
  waitUntil(t, 70);
  t.press(9); // a stray
  t.type("door", 10); // keys at 80-110, clean: 1+2+3+4 = 10 points; multiplier 1.1 from tick 110
  t.press(7); // bounce
  t.run.input(PAUSE, 100);
  waitUntil(t, 330);
  t.type("do", 10); // 340, 350: (1+2) × 1.1 = 3.3
  t.press(2); // a mistake; multiplier 1.0 from tick 350
  t.type("or", 10); // 360, 370: 1+2 = 3; it has fallen 370 − 116 = 254 units, so 20 are left
  waitUntil(t, 445); // the third lands and the wave ends; the boss's first sentence appears at 507, lands at 780
  waitUntil(t, 790); // the second appeared at 781
  t.type("go", 5); // 795, 800: 3
  t.press(2); // a mistake
  t.type("on", 5); // 805, 810: 3
  t.wait(1);

  const report = reportRun(t.rules, t.run.record);
  expect(report.stats).toEqual({
    score: 22,
    completionMs: 811 * 33,
    season: 1,
    accuracy: 12 / 14,
    highestMultiplier: 1.1,
    longestLetterCombo: 6,
    longestPerfectWordStreak: 1,
    enemiesDefeated: 2,
    bossesDefeated: 1,
    livesLost: 2,
    extraLivesEarned: 0,
    maximumLivesHeld: 3,
    correctKeypresses: 12,
    incorrectKeypresses: 4,
    totalKeypresses: 16,
    t9Efficiency: 0.75,
    wordsCompleted: 2,
    wordsMissed: 1,
    perfectWords: 1,
    perfectWordRate: 0.5,
    averageWordLength: 4,
    longestWordCompleted: "door",
    bossSentencesCompleted: 1,
    bossSentencesFailed: 1,
    bossAccuracy: 0.8,
    fastestBossSentence: { text: "go on", ms: 29 * 33 },
    powerUpsSpawned: 0,
    powerUpsCollected: 0,
    powerUpsMissed: 0,
    extraLifeCollected: 0,
    halfSpeedCollected: 0,
    halfLengthCollected: 0,
    screenWipeCollected: 0,
    enemiesWiped: 0,
    slowMotionUptime: 0,
    closestCallUnits: 20,
    clutchSaves: 1,
    mostDifficultWord: "door",
    mostCommonWord: "door",
    mostPressedDigit: 6,
    pausedMs: 3300,
    longestSessionMs: 701 * 33,
    averageReactionMs: ((80 - 62 + (340 - 117)) * 33) / 2,
    averageLockOnMs: 30 * 33,
    mistakesByWordLength: { 4: 1 },
    deathsByWave: [
      { world: 1, wave: 1, isBoss: false, deaths: 1 },
      { world: 1, wave: 10, isBoss: true, deaths: 1 },
    ],
    collectionRateByPowerUp: { extraLife: null, halfSpeed: null, halfLength: null, screenWipe: null },
    averageMultiplier: (811 * 10 + 240) / 8110,
  });
  expect(Object.keys(report.stats)).toHaveLength(48);
  expect(report).toMatchObject({ charactersTyped: 12, troubleWords: ["door"] });
  expect(report.timeline.at(-1)).toMatchObject({ tick: 811, score: 22 });
});

describe("power-up statistics, worked out by hand", () => {
  /** Kills the first of three enemies at tick 120, on a seed where it drops `power`. */
  function afterDrop(power) {
    for (let seed = 0; ; seed++) {
      const t = table(tinySeason({ enemiesPerWave: 3, dropPercent: 100 }), [WAVE], String(seed).padStart(32, "0"));
      waitUntil(t, 120);
      t.type("door");
      if (t.state.targets.at(-1).power === power) return t;
    }
  }
  const statsAt = (t, tick) => (waitUntil(t, tick), t.run.input(RETIRE), reportRun(t.rules, t.run.record).stats);

  test("half speed from tick 130 covers 303 of the wave's 400 ticks", () => {
    const t = afterDrop("halfSpeed");
    t.type("up", 5);
    expect(statsAt(t, 461)).toMatchObject({
      powerUpsSpawned: 1,
      powerUpsCollected: 1,
      halfSpeedCollected: 1,
      slowMotionUptime: 303 / 400,
      collectionRateByPowerUp: { halfSpeed: 1, extraLife: null },
    });
  });

  test("a wiped enemy is defeated but is no completed word", () => {
    const t = afterDrop("screenWipe");
    t.type("up", 5);
    expect(statsAt(t, 131)).toMatchObject({
      score: 21,
      screenWipeCollected: 1,
      enemiesWiped: 1,
      enemiesDefeated: 2,
      wordsCompleted: 1,
      correctKeypresses: 6,
      highestMultiplier: 1.2,
    });
  });

  test("an extra life raises the most held", () => {
    const t = afterDrop("extraLife");
    t.type("up", 5);
    expect(statsAt(t, 131)).toMatchObject({ extraLivesEarned: 1, extraLifeCollected: 1, maximumLivesHeld: 4 });
  });

  test("a halved word counts as the word that was typed", () => {
    const t = afterDrop("halfLength");
    t.type("upup", 5);
    expect(statsAt(t, 141)).toMatchObject({
      halfLengthCollected: 1,
      wordsCompleted: 2,
      averageWordLength: 3,
      longestWordCompleted: "door",
      mostDifficultWord: "up",
    });
  });

  test("one that rises off the top is missed", () => {
    expect(statsAt(afterDrop("extraLife"), 300)).toMatchObject({
      powerUpsMissed: 1,
      powerUpsCollected: 0,
      collectionRateByPowerUp: { extraLife: 0 },
    });
  });
});

test("a rate with nothing to divide by is null", () => {
  const t = table();
  t.run.input(RETIRE);
  expect(reportRun(t.rules, t.run.record).stats).toMatchObject({
    accuracy: null,
    t9Efficiency: null,
    perfectWordRate: null,
    averageReactionMs: null,
    slowMotionUptime: null,
    closestCallUnits: null,
  });
});

describe("for any run", () => {
  const rules = campaignRules({ ...season, dropPercent: 10 }, campaignStages(season));
  const runs = fc
    .tuple(seeds, moves)
    .map(([seed, script]) => playMoves(new LiveRun(rules, newRecord({ mode: "campaign", season: 1, seed })), script));

  test("the sums hold", () => {
    fc.assert(
      fc.property(runs, ({ record, state }) => {
        const { stats } = reportRun(rules, record);
        expect(stats.correctKeypresses + stats.incorrectKeypresses).toBe(stats.totalKeypresses);
        expect(stats.totalKeypresses).toBe(record.inputs.filter(({ code }) => code < PAUSE).length);
        expect(stats.powerUpsCollected + stats.powerUpsMissed + state.targets.filter(({ power }) => power).length).toBe(
          stats.powerUpsSpawned,
        );
        expect(
          stats.extraLifeCollected + stats.halfSpeedCollected + stats.halfLengthCollected + stats.screenWipeCollected,
        ).toBe(stats.powerUpsCollected);
        expect(3 + stats.extraLivesEarned - stats.livesLost).toBe(state.lives);
      }),
      { numRuns: 60 },
    );
  });

  test("lifetime is the sum of history, and only some modes set records", () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(runs, fc.boolean()), { maxLength: 4 }), (history) => {
        const reports = history.map(([{ record }, setsRecords]) => ({ ...reportRun(rules, record), setsRecords }));
        const lifetime = reports
          .map((report) => lifetimeOfRun(digestOf(report), report.setsRecords))
          .reduce(addLifetimes, EMPTY_LIFETIME);
        const sum = (field) => reports.reduce((total, { stats }) => total + stats[field], 0);
        expect(Object.keys(lifetime)).toHaveLength(11);
        expect(lifetime).toMatchObject({
          runs: reports.length,
          score: sum("score"),
          playMs: sum("completionMs"),
          correctKeypresses: sum("correctKeypresses"),
          wordsCompleted: sum("wordsCompleted"),
          highestScore: Math.max(
            0,
            ...reports.filter(({ setsRecords }) => setsRecords).map(({ stats }) => stats.score),
          ),
        });
        expect(recordsBroken(lifetime, lifetime)).toEqual([]);
      }),
      { numRuns: 20 },
    );
  });
});

describe("practice", async () => {
  const rules = await loadRules({ mode: "practice", season: 1 });
  const lesson = (seed, pace, words) =>
    new LiveRun(rules, newRecord({ mode: "practice", season: 1, seed, setup: lessonSetup(pace, words) }));

  test("quickens for a fast player, eases for a slow one, and costs no lives", () => {
    const [fast, slow] = [200, 4000].map((msPerKey) => {
      const run = lesson(SEED, 200, season.words[5].slice(0, 24));
      const bot = new Bot(rules, { msPerKey, wrongKeysPerThousand: 0, timing: "human", player: "learner" });
      while (run.state.outcome === null) {
        const digit = bot.nextPress(run.state);
        if (digit === null) run.step();
        else run.input(codeOfDigit(digit));
      }
      return run.state;
    });
    expect(fast.lessonPace).toBeLessThan(100);
    expect(slow.lessonPace).toBeGreaterThan(600);
    expect(slow).toMatchObject({ lives: 3, outcome: "win" });
  });
});
