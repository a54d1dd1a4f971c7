import { climbed, FIRST_FOOTING, stepOf, type Footing } from "./ladder.ts";
import { isMiss, keyOf, scoreAfter, type Round } from "./round.ts";

/** Rounds until a missed word returns, and then until it returns after each hit. After the last it is known. */
const REVIEW_GAPS = [2, 6, 15];
const HITS_TO_KNOW = 2;
const RECENT_WORDS = 12;
const CONFUSIONS_KEPT = 3;

export interface WordResult {
  word: string;
  hits: number;
  misses: number;
  /** Those of the hits that were matched from a card. */
  matches: number;
  /** While the word is under review: the round in which it is due, and the hits since its last miss. */
  review: { dueRound: number; hits: number } | null;
  /** What the child picked instead, newest last. */
  confusedWith: string[];
  lastRound: number;
}

/** One child's results over all missions. */
export interface Learner {
  score: number;
  hits: number;
  misses: number;
  rounds: number;
  streak: number;
  bestStreak: number;
  /** By `keyOf`. A result is replaced, never altered. */
  words: Map<string, WordResult>;
  /** The latest targets, newest last. */
  recent: string[];
  reviewsInARow: number;
  footing: Footing;
}

export function newLearner(): Learner {
  const totals = { score: 0, hits: 0, misses: 0, rounds: 0, streak: 0, bestStreak: 0 };
  return { ...totals, words: new Map(), recent: [], reviewsInARow: 0, footing: FIRST_FOOTING };
}

export function withConfusions(earlier: readonly string[], later: readonly string[]): string[] {
  return [...earlier, ...later]
    .filter((word, index, all) => !all.slice(index + 1).some((other) => keyOf(other) === keyOf(word)))
    .slice(-CONFUSIONS_KEPT);
}

function afterRound(before: WordResult, round: Round, now: number, isLowestStep: boolean): WordResult {
  const { hits, misses, matches, review, confusedWith } = before;
  const reviewAfter = (found: number): WordResult["review"] =>
    found < REVIEW_GAPS.length ? { dueRound: now + REVIEW_GAPS[found]!, hits: found } : null;
  const asked = { ...before, word: round.word, lastRound: now };
  if (isMiss(round)) {
    const picked = round.picked === null ? [] : [round.picked];
    return { ...asked, misses: misses + 1, review: reviewAfter(0), confusedWith: withConfusions(confusedWith, picked) };
  }
  if (round.result === "unheard") return { ...asked, review: review && reviewAfter(review.hits) };
  if (!round.isHelped) return { ...asked, hits: hits + 1, review: review && reviewAfter(review.hits + 1) };
  // Matching a word does not show that it is known. On the lowest step it soon returns, to be found by ear.
  // On the others it would only be shown again, so a review waits long and does not crowd out the other words.
  const postponed = review && { ...review, dueRound: now + Math.max(...REVIEW_GAPS) };
  return {
    ...asked,
    hits: hits + 1,
    matches: matches + 1,
    review: isLowestStep ? reviewAfter(review?.hits ?? 0) : postponed,
  };
}

export function noteRound(learner: Learner, round: Round): void {
  const { word, result } = round;
  const before = learner.words.get(keyOf(word)) ?? {
    word,
    hits: 0,
    misses: 0,
    matches: 0,
    review: null,
    confusedWith: [],
    lastRound: 0,
  };
  learner.reviewsInARow = before.review && before.review.dueRound <= learner.rounds ? learner.reviewsInARow + 1 : 0;
  learner.words.set(keyOf(word), afterRound(before, round, ++learner.rounds, stepOf(learner.footing) === 0));
  learner.recent = [...learner.recent, word].slice(-RECENT_WORDS);
  if (result === "unheard") return;
  const isHit = result === "hit";
  learner[isHit ? "hits" : "misses"]++;
  learner.score = scoreAfter(learner.score, round);
  learner.streak = isHit ? learner.streak + 1 : 0;
  learner.bestStreak = Math.max(learner.bestStreak, learner.streak);
  learner.footing = climbed(learner.footing, isHit, round.isHelped);
}

/** Of the words in `pool` that are due, the one that has waited longest. */
export function dueWord({ words, rounds }: Learner, pool: readonly string[]): string | undefined {
  let due: string | undefined;
  let earliest = rounds + 1;
  for (const word of pool) {
    const dueRound = words.get(keyOf(word))?.review?.dueRound ?? earliest;
    if (dueRound < earliest) [due, earliest] = [word, dueRound];
  }
  return due;
}

export type Mastery = "known" | "learning" | "confused";

export function masteryOf({ hits, matches, review, confusedWith }: WordResult): Mastery {
  if (review) return confusedWith.length > 0 ? "confused" : "learning";
  return hits - matches >= HITS_TO_KNOW ? "known" : "learning";
}

/** The words that have been found or missed. */
export function wordResults({ words }: Learner): WordResult[] {
  return Array.from(words.values()).filter(({ hits, misses }) => hits + misses > 0);
}
