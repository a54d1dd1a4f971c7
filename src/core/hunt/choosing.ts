import { below, pick, type Stream } from "../engine/random.ts";
import type { Learner } from "./learner.ts";
import { keyOf } from "./round.ts";

export const BANDS = [
  { name: "simple", longest: 3, points: 100, weight: 30 },
  { name: "medium", longest: 4, points: 300, weight: 28 },
  { name: "mid-hard", longest: 6, points: 500, weight: 24 },
  { name: "hard", longest: Infinity, points: 1000, weight: 18 },
] as const;

export function bandOf(word: string): (typeof BANDS)[number] {
  return BANDS.find(({ longest }) => word.length <= longest)!;
}

/** A word that has never been asked, or else one of those that have waited longest, so that the order varies. */
export function longestWaiting(
  random: Stream,
  results: ReadonlyMap<string, { lastRound: number }>,
  words: readonly string[],
): string {
  const lastAsked = (word: string): number => results.get(keyOf(word))?.lastRound ?? -1;
  const unasked = words.filter((word) => lastAsked(word) < 0);
  if (unasked.length > 0) return pick(random, unasked);
  const oldestFirst = words.slice().sort((a, b) => lastAsked(a) - lastAsked(b));
  return oldestFirst[below(random, Math.min(3, (words.length + 1) >> 1))]!;
}

/** Recent bands are held back. */
export function byBand(random: Stream, learner: Learner, words: readonly string[]): string {
  const lastBands = learner.recent.slice(-2).map(bandOf);
  const choices = BANDS.map((band) => ({
    words: words.filter((word) => bandOf(word) === band),
    weight: (band.weight * 4) >> lastBands.filter((each) => each === band).length,
  })).filter(({ words }) => words.length > 0);

  let roll = below(
    random,
    choices.reduce((sum, { weight }) => sum + weight, 0),
  );
  return pick(random, choices.find(({ weight }) => (roll -= weight) < 0)!.words);
}

/** The places, nearest first, from which the target's is drawn. It does not depend on how hard the word is. */
export function placementRange({ streak }: Learner, vehicles: number): [first: number, last: number] {
  if (streak === 0) return [0, 3];
  return streak < 3 ? [1, vehicles >> 1] : [vehicles >> 1, vehicles - 1];
}
