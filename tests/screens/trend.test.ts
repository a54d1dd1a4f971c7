import { expect, test } from "vitest";
import { below, openStream } from "../../src/core/engine/random.ts";
import { DAY_MS } from "../../src/protocol/days.ts";
import { averaged, timedRuns, typingWays } from "../../src/screens/progress/curves.ts";
import { runsNowAndEarlier } from "../../src/screens/progress/letter-times.ts";
import { percentSlower } from "../../src/screens/progress/study.ts";
import { trendOf } from "../../src/screens/progress/trend.ts";
import { emptyOverview } from "../../src/storage/overview.ts";
import { logSpeed } from "../../src/storage/history.ts";

const NOW = Date.UTC(2026, 11, 29, 12);

/** The share of 400 players, whose speeds scatter by about 6%, who are told `change`. */
function shareTold(change, sprints, gain) {
  const told = Array.from({ length: 400 }, (_, player) => {
    const random = openStream("trend", change, player);
    const scatter = () => 1 + (below(random, 121) + below(random, 121) + below(random, 121) - 180) / 1000;
    return trendOf(Array.from({ length: sprints }, (_, index) => 40 * (1 + (gain * index) / sprints) * scatter()));
  });
  return told.filter((trend) => trend.change === change).length / told.length;
}

test("a change is claimed only beyond the player's own scatter", () => {
  for (const sprints of [5, 20, 100]) expect(shareTold("none", sprints, 0)).toBeGreaterThanOrEqual(0.95);
  expect(shareTold("faster", 20, 0.2)).toBeGreaterThanOrEqual(0.9);
  expect(shareTold("slower", 20, -0.3)).toBeGreaterThanOrEqual(0.9);
  // Too slow a gain to see in the last 20.
  expect(shareTold("faster", 150, 0.15)).toBeGreaterThanOrEqual(0.9);
});

test("four Sprints say nothing, and one that was given up does not count", () => {
  expect(trendOf([30, 40, 50, 60])).toBeNull();
  expect(trendOf([40, 42, 44, 46, 3, 48])).toEqual({ change: "faster", sprints: 5, from: 40, to: 48 });
  expect(trendOf([40, 40, 40, 40, 40]).change).toBe("none");
});

test("ways of typing, languages and games keep curves of their own, in any order of arrival", () => {
  const overview = emptyOverview();
  const add = (daysAgo, controls, language, kind, wordsPerMinute, more) =>
    logSpeed(overview, {
      finishedAt: NOW - daysAgo * DAY_MS,
      controls,
      accuracy: 0.975,
      speed: { kind, language, wordsPerMinute },
      ...more,
    });
  add(1, "keypad", "en", "test", 21);
  add(3, "letters", "en", "test", 60);
  add(9, "keypad", "en", "test", 18.4);
  add(2, "keypad", "hi", "test", 9);
  add(5, "keypad", "en", "game", 30);
  add(0, "letters", "en", "test", 99, { isRace: true });
  expect(typingWays(overview)).toEqual(["keypad/en", "keypad/hi", "letters/en"]);
  expect(timedRuns(overview, "keypad/en", "test")).toEqual([
    { finishedAt: NOW - 9 * DAY_MS, wordsPerMinute: 18.4, accuracy: 97.5 },
    { finishedAt: NOW - DAY_MS, wordsPerMinute: 21, accuracy: 97.5 },
  ]);
  expect([timedRuns(overview, "letters/en", "test").length, overview.timedRuns]).toEqual([1, 6]);
});

test("a curve has a point for each day, and the earlier letters are from about four weeks ago", () => {
  const runs = [60, 30, 27, 15, 2, 2].map((days, index) => ({
    finishedAt: NOW - days * DAY_MS,
    wordsPerMinute: index,
  }));
  expect(averaged(runs).map(({ wordsPerMinute }) => wordsPerMinute)).toEqual([0, 1, 2, 3, 4.5]);
  expect(runsNowAndEarlier(runs, NOW)).toEqual([runs.slice(3), [runs[2], runs[1]]]);
});

test("a speed stands where the study's deciles put it", () => {
  expect([10, 24, 28, 49, 52, 80, 89, 150].map(percentSlower)).toEqual([0, 5, 10, 50, 55, 90, 95, 95]);
});
