import { expect, test } from "vitest";
import { EMPTY_LIFETIME, recordsBroken } from "../../src/core/engine/lifetime.ts";
import { modeNamed } from "../../src/core/modes.ts";
import { dailyStreak } from "../../src/storage/calendar.ts";
import { addToOverview } from "../../src/storage/history.ts";
import { bestKey, emptyOverview, latestBest } from "../../src/storage/overview.ts";

const summary = (mode, score, more) => ({
  runId: `${mode}${score}`,
  mode,
  season: modeNamed(mode).season,
  score,
  outcome: "gameover",
  localDay: "2026-03-02",
  lifetime: { ...EMPTY_LIFETIME, runs: 1, playMs: 4000, wordsCompleted: 1, highestScore: score },
  ...more,
});
const daily = (day, finished, localDay = finished.slice(0, 10), score = 10) =>
  summary("dailyquest", score, { day, finishedAt: Date.parse(finished), localDay });

function overviewOf(...summaries) {
  const overview = emptyOverview();
  for (const each of summaries) addToOverview(overview, each);
  return overview;
}

test("a daily that ends after midnight counts for the day on which it was begun", () => {
  const overview = overviewOf(
    daily("2026-03-01", "2026-03-01T12:00Z"),
    daily("2026-03-02", "2026-03-03T00:00:05Z"),
    daily("2026-03-03", "2026-03-03T12:00Z"),
  );
  const streakAt = (time) => dailyStreak(overview, Date.parse(time));
  expect(["2026-03-03T13:00Z", "2026-03-04T23:59Z", "2026-03-05T00:00Z"].map(streakAt)).toEqual([3, 3, 0]);
});

test("one daily played on two local days counts once, with its best try", () => {
  const overview = overviewOf(
    daily("2026-03-02", "2026-03-02T17:30Z", "2026-03-02", 900),
    daily("2026-03-02", "2026-03-02T19:00Z", "2026-03-03", 400),
  );
  expect(dailyStreak(overview, Date.parse("2026-03-02T19:01Z"))).toBe(1);
  expect(latestBest(overview, "dailyquest", "2026-03-02").score).toBe(900);
});

test("each game has its own records, and a race sets none", () => {
  const { records } = overviewOf(
    summary("quest", 90_000),
    summary("campaign", 1000),
    summary("campaign", 5000, { isRace: true }),
  );
  const { lifetime } = summary("campaign", 2000);
  expect([
    recordsBroken(records[bestKey("campaign", "keypad")], lifetime),
    recordsBroken(records[bestKey("quest", "keypad")], lifetime),
  ]).toEqual([["highestScore"], []]);
});

test("a keyboard's best never stands against a keypad's, and the keys last played with are named", () => {
  const onKeypad = summary("quest", 1000, { controls: "touch", finishedAt: 2 });
  const onKeyboard = summary("quest", 90_000, { controls: "letters", finishedAt: 1 });
  expect(latestBest(overviewOf(onKeyboard), "quest")).toEqual({ runId: "quest90000", score: 90_000 });
  for (const overview of [overviewOf(onKeypad, onKeyboard), overviewOf(onKeyboard, onKeypad)]) {
    expect(latestBest(overview, "quest")).toMatchObject({ score: 1000, keys: "keypad" });
    expect(overview.records[bestKey("quest", "keypad")].highestScore).toBe(1000);
  }
});

test("a best or a record of one season never stands against another's", () => {
  const overview = overviewOf(summary("quest", 90_000, { season: 0 }), summary("quest", 1000));
  expect([latestBest(overview, "quest").score, latestBest(overview, "quest", "", 0).score]).toEqual([1000, 90_000]);
  expect(overview.records[bestKey("quest", "keypad")].highestScore).toBe(1000);
});
