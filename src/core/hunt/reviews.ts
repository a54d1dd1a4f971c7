/** Rounds until a missed word returns, and then until it returns after each hit. After the last it is known. */
export const REVIEW_GAPS = [2, 6, 15];

/** The round in which a missed word is due, and the hits since its last miss. */
export interface Review {
  dueRound: number;
  hits: number;
}

/** Null once the word has been right at every review. */
export function reviewAfter(hits: number, round: number): Review | null {
  return hits < REVIEW_GAPS.length ? { dueRound: round + REVIEW_GAPS[hits]!, hits } : null;
}
