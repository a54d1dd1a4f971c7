export const RESULTS = ["hit", "wrong", "timeout", "unheard"] as const;

/** Find the word's vehicle, build the word from its parts while it is shown, or spell it. */
export const ACTIVITIES = ["find", "build", "spell"] as const;
export type Activity = (typeof ACTIVITIES)[number];

/** What a mission is made of: all three activities; building and finding; or one alone. */
export const MIXES = ["mixed", "read", "spell", "find"] as const;
export type Mix = (typeof MIXES)[number];

/**
 * What a child who spells is shown: the whole word until it is covered; its length; its length and the one letter that
 * tells it from a word that sounds the same; or nothing.
 */
export const HELPS = ["word", "length", "letter", "none"] as const;
export type Help = (typeof HELPS)[number];

/** What happened in one round. All of a child's progress is derived from these. The oldest lack the optional fields. */
export interface Round {
  word: string;
  /** "find" if absent. */
  activity?: Activity;
  /** The label that was picked or, in building and spelling, the first try as the child wrote it. Null for a timeout. */
  picked: string | null;
  result: (typeof RESULTS)[number];
  points: number;
  /** Whether the score stopped at 0. */
  floorsAtZero: boolean;
  /** Whether any of the word was shown, for whatever reason, so that a hit does not prove it known. */
  isHelped: boolean;
  /** In spelling. */
  help?: Help;
  /** False if no voice said the word, so that it had to be shown. */
  isSpoken?: boolean;
  /** From the question to the answer, without pauses. */
  durationMs?: number;
  /** Of the word, as in "es". */
  language?: string;
  /** Absent for a built-in word. */
  listId?: string;
  /** The set work that it was played for. */
  workId?: string;
  /** Set if that work asks no more of this word. The work is done when each of its words has such a round. */
  endsWord?: boolean;
  patrol: number;
  /** Its place in its mission, from 0. */
  place: number;
  /** Set if its mission ends with it before the tenth round, because the work is done. */
  endsMission?: boolean;
}

export interface PlayedRound extends Round {
  /** The same on every device that has the round. */
  id: string;
  atMs: number;
  /** On the calendar of the device that played it. */
  day: string;
}

/** "Cat" and "cat" are one word. */
export const keyOf = (word: string): string => word.toLowerCase();

export const isMiss = ({ result }: Round): boolean => result === "wrong" || result === "timeout";

export function scoreAfter(score: number, { points, floorsAtZero }: Round): number {
  return floorsAtZero ? Math.max(0, score + points) : score + points;
}
