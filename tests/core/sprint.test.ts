import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { botRun } from "../../scripts/bot-run.ts";
import { proveRun, verifyRun } from "../../server/runs/verify.ts";
import { unpackRecord } from "../../src/core/engine/codec.ts";
import { dailySeed } from "../../src/core/engine/daily-seed.ts";
import { LANGUAGES } from "../../src/core/languages/registry.ts";
import { loadSprintRules, SPRINT_TICKS } from "../../src/core/sprint/rules.ts";
import { loadCommonWords } from "../../src/core/text/common-words.ts";
import { reportText } from "../../src/core/text/report.ts";
import { slowestLetters } from "../../src/core/text/slowest.ts";

const played = async (options) => unpackRecord((await botRun({ mode: "sprint", ...options })).request.record);
const hash = (value) => createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
const sloppy = {
  wpm: 50,
  presses: [...[150, 260, 190, 330, 120, 240, 410, 170].map((ms) => [ms, "ok"]), [200, "other"], [300, "erase"]],
};

test.each(LANGUAGES)("in %s, season 1 keeps its words, its text and its results", async (language) => {
  const rules = await loadSprintRules(1, language);
  const results = [];
  for (const typist of [undefined, sloppy]) {
    const record = await played({ choices: { language }, errorRate: 0.04, typist });
    const { score, outcome, ticks, holdReasons } = await verifyRun(record);
    expect({ outcome, ticks, holdReasons }).toEqual({ outcome: "win", ticks: SPRINT_TICKS, holdReasons: [] });
    results.push(`${record.controls} ${score}`);
  }
  const text = rules.start({ seed: dailySeed("2026-12-29") }).line.words;
  expect([hash((await loadCommonWords(language)).words), hash(text), ...results].join(", ")).toMatchSnapshot();
});

test("five points are a word a minute, for the player and for a club", async () => {
  const record = await played({ keysPerSecond: 4 });
  const { result, speed, language } = await (await loadSprintRules(1)).digest(record);
  const { rightKeys, words } = (await proveRun(record)).tally;
  expect(speed.wordsPerMinute).toBeCloseTo(result.score / 5, 1);
  expect([speed.kind, language, rightKeys + words]).toEqual(["test", "en", result.score]);
  expect(result.score).toBeGreaterThan(220);
});

test("a Sprint that is given up measures nothing, and reaches no board", async () => {
  const record = await played({ until: ({ tick }) => tick > 600, retire: true });
  expect((await (await loadSprintRules(1)).digest(record)).speed).toBeUndefined();
  await expect(verifyRun(record)).rejects.toMatchObject({ code: "not_a_win" });
});

test("a metronome and an impossible speed are held", async () => {
  expect((await proveRun(await played({ timing: "even" }))).holdReasons).toEqual(["machine_even"]);
  expect((await proveRun(await played({ keysPerSecond: 20 }))).holdReasons).toContain("sustained_rate");
});

test("an unknown language or season is refused by name", async () => {
  await expect(loadSprintRules(1, "xx")).rejects.toThrow("language");
  await expect(loadSprintRules(2)).rejects.toMatchObject({ code: "unknown_season" });
});

test("a letter that is always slow is named before one that was slow once", async () => {
  const report = reportText(await loadSprintRules(1), await played({}));
  const tally = (timed, ticks) => ({ correct: timed, mistakes: 0, timed, gapTicks: timed * ticks });
  const letters = { e: tally(40, 5), a: tally(9, 11), r: tally(9, 12), s: tally(9, 10), x: tally(1, 13) };
  expect(slowestLetters({ ...report, letters }).map(({ letter }) => letter)).toEqual(["r", "a", "s"]);
});
