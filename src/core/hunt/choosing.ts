import { below, pick, type Stream } from "../engine/random.ts";
import { dueWord, type Learner } from "./learner.ts";

export const BANDS = [
  { name: "simple", longest: 3, points: 100, weight: 30 },
  { name: "medium", longest: 4, points: 300, weight: 28 },
  { name: "mid-hard", longest: 6, points: 500, weight: 24 },
  { name: "hard", longest: Infinity, points: 1000, weight: 18 },
] as const;

export function bandOf(word: string): (typeof BANDS)[number] {
  return BANDS.find(({ longest }) => word.length <= longest)!;
}

/** A missed word that is due; otherwise a band by weight and a word of it, with recent bands and words held back. */
export function chooseWord(random: Stream, learner: Learner, pool: readonly string[]): string {
  const due = dueWord(learner, pool);
  if (due !== undefined) return due;

  // A short list cannot hold back as many words.
  const held = pool.length > 1 ? learner.recent.slice(-(pool.length >> 1)) : [];
  const fresh = pool.filter((word) => !held.includes(word));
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
export function placementRange({ streak, misses }: Learner, vehicles: number): [first: number, last: number] {
  if (streak === 0) return [0, misses > 0 ? 1 : 3];
  return streak < 3 ? [1, vehicles >> 1] : [vehicles >> 1, vehicles - 1];
}
