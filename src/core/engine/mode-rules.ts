import type { Records, Totals } from "./lifetime.ts";
import type { Rate } from "./ratio.ts";
import type { RunRecord } from "./record.ts";
import type { Ruleset, RunResult, RunState } from "./ruleset.ts";

/** What history and the lifetime statistics take from a run. A mode with `bestsBy` adds that field. */
export interface RunDigest {
  result: RunResult;
  accuracy: Rate;
  totals: Partial<Totals>;
  records?: Records;
  /** Short names of what the run met or achieved. The overview counts the runs that have each, and a mode derives its unlocks from that. */
  marks?: string[];
}

/** How many runs have each mark. */
export type Marks = Record<string, number | undefined>;

export interface ModeRules<State extends RunState = RunState, Event = unknown> extends Ruleset<State, Event> {
  /** Throws a `RecordError` if the record does not replay. Its code may load late, since play does not need it. */
  digest(record: RunRecord): RunDigest | Promise<RunDigest>;
}
