import type { ModeRules } from "./mode-rules.ts";
import { ratio, type Rate } from "./ratio.ts";
import { TICK_MS, type RunRecord } from "./record.ts";

/** Raw counts, so that runs can be added up. */
export interface TypingTally {
  rightKeys: number;
  /** A slip counts once, however far the fingers run on. */
  wrongKeys: number;
  /** Those typed to their end. */
  words: number;
  /** The time that those keys took, without the time spent waiting for a word. */
  typingTicks: number;
}

export interface Form {
  /** Right keys a second. */
  pace: number | null;
  wordsPerMinute: number | null;
  accuracy: Rate;
}

/** What a run shows to friends. It gives away no word. */
export interface Highlights extends Form {
  /** What the player held at the end, named in the run's language. The mode's `holdingsLabel` says what they are. */
  holdings: string[];
  /** Each stage that was begun: cleared, cleared at the cost of a life, or the one that ended the run. */
  stages: ("clean" | "hurt" | "lost")[];
}

export type Highlighter = { of(rules: ModeRules, record: RunRecord): Highlights }["of"];

export const emptyTally = (): TypingTally => ({ rightKeys: 0, wrongKeys: 0, words: 0, typingTicks: 0 });

/** `characters` are the right ones, with one space a word. Five make a word. */
export function wordsPerMinute(characters: number, ticks: number): number | null {
  return ratio((characters / 5) * 60_000, ticks * TICK_MS);
}

/** An estimate, where only right keys a second are known: a word is taken to have five, and a space. */
export function wordsPerMinuteOfPace<Pace extends number | null>(pace: Pace): Pace {
  return (pace && (pace * 60 * 6) / 25) as Pace;
}

export function formOf({ rightKeys, wrongKeys, words, typingTicks }: TypingTally): Form {
  return {
    pace: ratio(rightKeys * 1000, typingTicks * TICK_MS),
    wordsPerMinute: wordsPerMinute(rightKeys + words, typingTicks),
    accuracy: ratio(rightKeys, rightKeys + wrongKeys),
  };
}
