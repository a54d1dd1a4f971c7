import type { Records, Totals } from "./lifetime.ts";
import type { Rate } from "./ratio.ts";
import type { RunRecord } from "./record.ts";
import type { Ruleset, RunResult, RunState } from "./ruleset.ts";

/** A point on one of Progress's curves. A `test` is a whole Sprint. */
export interface Speed {
  kind: "test" | "lesson" | "game";
  language: string;
  wordsPerMinute: number;
}

/** Fewer words say nothing of a player's speed. */
const LEAST_TIMED_WORDS = 3;

export function speedOf(
  kind: Speed["kind"],
  language: string,
  wordsPerMinute: number | null,
  words: number,
): Speed | undefined {
  return wordsPerMinute === null || words < LEAST_TIMED_WORDS ? undefined : { kind, language, wordsPerMinute };
}

/** How one letter was typed when it was the next one wanted. */
export interface LetterTally {
  correct: number;
  mistakes: number;
  /** Gaps are timed only inside a word; before it, the time goes on reading. */
  timed: number;
  gapTicks: number;
}

/** What history and the lifetime statistics take from a run. A mode with `bestsBy` adds that field. */
export interface RunDigest {
  result: RunResult;
  accuracy: Rate;
  totals: Partial<Totals>;
  records?: Records;
  speed?: Speed;
  /** By letter. No summary keeps them, so Progress replays the few runs that it needs them of. */
  letters?: Record<string, LetterTally | undefined>;
  /** Short names of what the run met or achieved. The overview counts the runs that have each, and a mode derives its unlocks from that. */
  marks?: string[];
}

/** How many runs have each mark. */
export type Marks = Record<string, number | undefined>;

export interface ModeRules<State extends RunState = RunState, Event = unknown> extends Ruleset<State, Event> {
  /** Throws a `RecordError` if the record does not replay. Its code may load late, since play does not need it. */
  digest(record: RunRecord): RunDigest | Promise<RunDigest>;
}
