import { climbed, FIRST_FOOTING, stepOf, type Footing } from "./ladder.ts";
import { REVIEW_GAPS, reviewAfter, type Review } from "./reviews.ts";
import { isMiss, keyOf, scoreAfter, type Round } from "./round.ts";
import { afterSpelling, type SpellingResult } from "./spelling.ts";

const HITS_TO_KNOW = 2;
const RECENT_WORDS = 12;
const FORM_ROUNDS = 10;
const CONFUSIONS_KEPT = 3;

/** How a child reads one word. A word that has only been built has one too, with no hit or miss. */
export interface WordResult {
  word: string;
  hits: number;
  misses: number;
  /** Those of the hits that were matched from a card. */
  matches: number;
  /** Since it was last found or built. */
  missesInARow: number;
  review: Review | null;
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
  spellings: Map<string, SpellingResult>;
  /** The latest targets, newest last. */
  recent: string[];
  /** Whether each of the latest rounds was a hit, newest last. */
  form: boolean[];
  reviewsInARow: number;
  footing: Footing;
}

export function newLearner(): Learner {
  const totals = { score: 0, hits: 0, misses: 0, rounds: 0, streak: 0, bestStreak: 0 };
  return {
    ...totals,
    words: new Map(),
    spellings: new Map(),
    recent: [],
    form: [],
    reviewsInARow: 0,
    footing: FIRST_FOOTING,
  };
}

export function withConfusions(earlier: readonly string[], later: readonly string[]): string[] {
  return [...earlier, ...later]
    .filter((word, index, all) => !all.slice(index + 1).some((other) => keyOf(other) === keyOf(word)))
    .slice(-CONFUSIONS_KEPT);
}

const UNMET = { hits: 0, misses: 0, matches: 0, missesInARow: 0, review: null, confusedWith: [] };

function afterReading(before: WordResult | undefined, round: Round, now: number, isLowestStep: boolean): WordResult {
  const asked: WordResult = { ...(before ?? UNMET), word: round.word, missesInARow: 0, lastRound: now };
  const { hits, misses, matches, review, confusedWith } = asked;
  if (round.activity === "build" || round.result === "unheard")
    return { ...asked, review: review && reviewAfter(review.hits, now) };
  if (isMiss(round))
    return {
      ...asked,
      misses: misses + 1,
      missesInARow: (before?.missesInARow ?? 0) + 1,
      review: reviewAfter(0, now),
      confusedWith: withConfusions(confusedWith, round.picked === null ? [] : [round.picked]),
    };
  if (!round.isHelped) return { ...asked, hits: hits + 1, review: review && reviewAfter(review.hits + 1, now) };
  // Matching a word does not show that it is known. On the lowest step it soon returns, to be found by ear.
  // On the others it would only be shown again, so a review waits long and does not crowd out the other words.
  const postponed = review && { ...review, dueRound: now + Math.max(...REVIEW_GAPS) };
  return {
    ...asked,
    hits: hits + 1,
    matches: matches + 1,
    review: isLowestStep ? reviewAfter(review?.hits ?? 0, now) : postponed,
  };
}

/** `day` is the one on which it was played, since a day's climb is limited. */
export function noteRound(learner: Learner, round: Round, day: string): void {
  const { word, result, activity } = round;
  const { words, spellings } = learner;
  const key = keyOf(word);
  const review = (activity === "spell" ? spellings : words).get(key)?.review;
  learner.reviewsInARow = review && review.dueRound <= learner.rounds ? learner.reviewsInARow + 1 : 0;
  const now = ++learner.rounds;
  if (activity === "spell") spellings.set(key, afterSpelling(spellings.get(key), round, now));
  else words.set(key, afterReading(words.get(key), round, now, stepOf(learner.footing) === 0));
  learner.recent = [...learner.recent, word].slice(-RECENT_WORDS);
  if (result === "unheard") return;
  const isHit = result === "hit";
  learner[isHit ? "hits" : "misses"]++;
  learner.form = [...learner.form, isHit].slice(-FORM_ROUNDS);
  learner.score = scoreAfter(learner.score, round);
  learner.streak = isHit ? learner.streak + 1 : 0;
  learner.bestStreak = Math.max(learner.bestStreak, learner.streak);
  learner.footing = climbed(learner.footing, round, day, (words.get(key)?.hits ?? 0) > 0);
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
