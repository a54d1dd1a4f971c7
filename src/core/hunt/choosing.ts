import { below, pick, type Stream } from "../engine/random.ts";
import { dueWord, type Learner } from "./learner.ts";
import { keyOf } from "./round.ts";

/** After so many reviews comes another word, or a child who misses often would never meet the rest. */
const MOST_REVIEWS_IN_A_ROW = 2;

export const BANDS = [
  { name: "simple", longest: 3, points: 100, weight: 30 },
  { name: "medium", longest: 4, points: 300, weight: 28 },
  { name: "mid-hard", longest: 6, points: 500, weight: 24 },
  { name: "hard", longest: Infinity, points: 1000, weight: 18 },
] as const;

export function bandOf(word: string): (typeof BANDS)[number] {
  return BANDS.find(({ longest }) => word.length <= longest)!;
}

/** A missed word that is due; otherwise the next of an own list, or a built-in word by its band's weight. */
export function chooseWord(random: Stream, learner: Learner, pool: readonly string[], isOwnList: boolean): string {
  const due = learner.reviewsInARow < MOST_REVIEWS_IN_A_ROW ? dueWord(learner, pool) : undefined;
  return due ?? (isOwnList ? nextInTurn : byBand)(random, learner, pool);
}

/** Every word is asked once. After that, one of those that have waited longest, so that the order varies. */
function nextInTurn(random: Stream, { words }: Learner, pool: readonly string[]): string {
  const lastAsked = (word: string): number => words.get(keyOf(word))?.lastRound ?? -1;
  const unasked = pool.filter((word) => lastAsked(word) < 0);
  if (unasked.length > 0) return pick(random, unasked);
  const oldestFirst = pool.slice().sort((a, b) => lastAsked(a) - lastAsked(b));
  return oldestFirst[below(random, Math.min(3, (pool.length + 1) >> 1))]!;
}

/** Recent bands and words are held back. */
function byBand(random: Stream, learner: Learner, pool: readonly string[]): string {
  const fresh = pool.filter((word) => !learner.recent.includes(word));
  const lastBands = learner.recent.slice(-2).map(bandOf);
  const choices = BANDS.map((band) => ({
    words: fresh.filter((word) => bandOf(word) === band),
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
