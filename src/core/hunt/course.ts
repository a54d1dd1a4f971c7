import { pick, type Stream } from "../engine/random.ts";
import { byBand } from "./choosing.ts";
import type { Learner } from "./learner.ts";
import type { Review } from "./reviews.ts";
import { keyOf } from "./round.ts";

// Which word comes next, in reading and in spelling alike.

/** The words that a round may ask for. */
export interface Course {
  words: readonly string[];
  /** The highest level's, which come first for a child who is doing well. */
  hardest?: readonly string[];
  /** Set if each must come soon, as those of an own list must. */
  isList: boolean;
  /** Set if `words` are in the order of teaching. */
  isOrdered: boolean;
  /** Words that come only when they are due for review. */
  finished?: readonly string[];
  hasPicture?(word: string): boolean;
}

/** After so many reviews comes another word, or a child who misses often would never meet the rest. */
const MOST_REVIEWS_IN_A_ROW = 2;
/** A few hits in a row may be luck. */
const FEWEST_ROUNDS_AT_EASE = 4;
/** In the last ten rounds. */
const MISSES_IN_A_STRUGGLE = 3;
/** A new word is one of the next so many in the order of teaching. */
const NEXT_FEW = 4;

export type Pace = "struggling" | "steady" | "atEase";

/** Missions get harder for a child at ease and easier for one who struggles, which keeps both near four right in five. */
export function paceOf({ form }: Learner): Pace {
  const misses = form.filter((isHit) => !isHit).length;
  if (misses >= MISSES_IN_A_STRUGGLE) return "struggling";
  return misses === 0 && form.length >= FEWEST_ROUNDS_AT_EASE ? "atEase" : "steady";
}

/** A child's results in reading, or in spelling, by `keyOf`. */
type Results = ReadonlyMap<string, { review: Review | null; lastRound: number }>;

export function having<Result>(
  results: ReadonlyMap<string, Result>,
  words: readonly string[],
  is: (result: Result) => boolean,
): string[] {
  return words.filter((word) => results.has(keyOf(word)) && is(results.get(keyOf(word))!));
}

/** Of the words that are due for review, the one that has waited longest. */
export function dueWord({ rounds, reviewsInARow }: Learner, results: Results, course: Course): string | undefined {
  if (reviewsInARow >= MOST_REVIEWS_IN_A_ROW) return undefined;
  const dueAt = (word: string): number => results.get(keyOf(word))?.review?.dueRound ?? Infinity;
  const due = course.words.concat(course.finished ?? []).filter((word) => dueAt(word) <= rounds);
  return due.sort((a, b) => dueAt(a) - dueAt(b))[0];
}

/** Of `words`, the one that was asked longest ago, if `gap` other rounds have come between. */
export function restedWord(
  { rounds }: Learner,
  results: Results,
  words: readonly string[],
  gap: number,
): string | undefined {
  const askedAt = (word: string): number => results.get(keyOf(word))!.lastRound;
  return words.filter((word) => askedAt(word) + gap <= rounds).sort((a, b) => askedAt(a) - askedAt(b))[0];
}

/** A mission opens with a word that has a picture, if one is left. A child who struggles goes back to easier words. */
export function newWord(
  random: Stream,
  learner: Learner,
  results: Results,
  course: Course,
  place: number,
): string | undefined {
  const unmet = (words: readonly string[] = []): string[] => words.filter((word) => !results.has(keyOf(word)));
  const hardest = paceOf(learner) === "struggling" ? [] : unmet(course.hardest);
  const left = hardest.length > 0 ? hardest : unmet(course.words);
  const pictured = place === 0 ? left.filter((word) => course.hasPicture?.(word)) : [];
  const next = (pictured.length > 0 ? pictured : left).slice(0, course.isOrdered ? NEXT_FEW : undefined);
  return next.length === 0 ? undefined : course.isList ? pick(random, next) : byBand(random, learner, next);
}
