/** Rounds until a missed word returns, and then until it returns after each hit. After the last it is known. */
const REVIEW_GAPS = [2, 6, 15];
const HITS_TO_KNOW = 2;
const RECENT_WORDS = 12;

export interface WordResult {
  word: string;
  hits: number;
  misses: number;
  /** While the word is under review: the round in which it is due, and the hits since its last miss. */
  review: { dueRound: number; hits: number } | null;
  /** What the child picked instead, newest last. */
  confusedWith: string[];
}

/** One child's results over all missions. */
export interface Learner {
  score: number;
  hits: number;
  misses: number;
  rounds: number;
  streak: number;
  bestStreak: number;
  words: WordResult[];
  /** The latest targets, newest last. */
  recent: string[];
}

export function newLearner(): Learner {
  return { score: 0, hits: 0, misses: 0, rounds: 0, streak: 0, bestStreak: 0, words: [], recent: [] };
}

export function noteRound(learner: Learner, word: string): void {
  learner.rounds++;
  learner.recent = [...learner.recent, word].slice(-RECENT_WORDS);
}

function resultFor(learner: Learner, word: string): WordResult {
  const known = learner.words.find((result) => result.word === word);
  return known ?? learner.words[learner.words.push({ word, hits: 0, misses: 0, review: null, confusedWith: [] }) - 1]!;
}

export function noteHit(learner: Learner, word: string): void {
  const result = resultFor(learner, word);
  learner.hits++;
  learner.bestStreak = Math.max(learner.bestStreak, ++learner.streak);
  result.hits++;
  if (!result.review) return;
  const gap = REVIEW_GAPS[result.review.hits + 1];
  result.review = gap === undefined ? null : { dueRound: learner.rounds + gap, hits: result.review.hits + 1 };
}

export function noteMiss(learner: Learner, word: string, picked: string | null): void {
  const result = resultFor(learner, word);
  learner.misses++;
  learner.streak = 0;
  result.misses++;
  result.review = { dueRound: learner.rounds + REVIEW_GAPS[0]!, hits: 0 };
  if (picked !== null)
    result.confusedWith = [...result.confusedWith.filter((other) => other !== picked), picked].slice(-3);
}

/** Of the words in `pool` that are due, the one that has waited longest. */
export function dueWord(learner: Learner, pool: readonly string[]): string | undefined {
  let due: WordResult | undefined;
  for (const result of learner.words) {
    if (
      result.review &&
      result.review.dueRound <= learner.rounds &&
      pool.includes(result.word) &&
      (!due || result.review.dueRound < due.review!.dueRound)
    )
      due = result;
  }
  return due?.word;
}

export function standingOf({ hits, review, confusedWith }: WordResult): "known" | "learning" | "confused" {
  if (review) return confusedWith.length > 0 ? "confused" : "learning";
  return hits >= HITS_TO_KNOW ? "known" : "learning";
}
