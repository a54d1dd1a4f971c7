import { dayOfSeed } from "./daily-seed.ts";
import type { Highlighter } from "./highlights.ts";
import { EMPTY_LIFETIME, type Lifetime } from "./lifetime.ts";
import type { ModeRules, RunDigest } from "./mode-rules.ts";
import type { RunSetup } from "./record.ts";
import type { Referee } from "./referee.ts";
import type { RunResult } from "./ruleset.ts";

/** Names one of a mode's boards, in the words of the leaderboard's query. */
export type Contest = Record<string, string>;

export interface Boards {
  minScore: number;
  ranksOnlyWins?: boolean;
  /** Set if a score is a speed: this many points are one word a minute. */
  pointsPerWpm?: number;
  /** For a mode with a board for each setup. */
  contests?: {
    /** A pattern must be matched. A list gives the choices, of which the first is the default. */
    fields: Record<string, RegExp | readonly string[]>;
    /** The fields' values, in order. */
    of(run: RunSetup): string[];
  };
}

export interface Setting<Value = unknown> {
  /** The first is the default. */
  choices: readonly Value[];
  /** Set if it is the same for everyone who shares a device. */
  isForDevice?: boolean;
}

/** The types of the modes' settings, by their stored names. Each mode adds its own with `declare module`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface ModeSettings {}

/** All that shared code knows of a mode whose runs are recorded. It loads with the menu, so it holds only facts. */
export interface Mode {
  /** Lower-case letters. It names the mode's two folders, and stands in its records. */
  id: string;
  title: string;
  /** The newest. */
  season: number;
  /** A ticket if the device has one; always the device's own; or the UTC date, with a board for each day. */
  seedSource: "ticket" | "device" | "day";
  /** Absent if its runs are never ranked. */
  boards?: Boards;
  /** Whether its runs count toward the lifetime records. */
  setsRecords?: boolean;
  canBeRaced?: boolean;
  /** The field of its digests by which it keeps a best each, such as the id of a text. Summaries store it by that name. */
  bestsBy?: string;
  settings?: { [Name in keyof ModeSettings]?: Setting<ModeSettings[Name]> };
  /** Only the bot plays it, and the server keeps none of its runs. */
  isThrowaway?: boolean;
  /** Such a run joins an account's history only if the player has let it go to a board. */
  isPrivate?(run: RunSetup): boolean;
  /** Rejects with a `RecordError` for an unknown season. A run's `setup` may choose the language of the words. */
  load(season: number, setup?: string): Promise<ModeRules>;
  /** For sharing. Without it a run shows only its score and accuracy. */
  highlights?(): Promise<{ highlightsOf: Highlighter }>;
  /** From a file called referee.ts, which no phone is sent. */
  referee(): Promise<{ referee: Referee }>;
}

export function lifetimeOfRun({ result, totals, records }: RunDigest, setsRecords = false): Lifetime {
  return { ...EMPTY_LIFETIME, runs: 1, score: result.score, ...totals, ...(setsRecords && records) };
}

export function qualifiesForBoard({ boards }: Mode, { score, outcome }: Pick<RunResult, "score" | "outcome">): boolean {
  return boards !== undefined && score >= boards.minScore && (outcome === "win" || !boards.ranksOnlyWins);
}

/** Which of the mode's boards a run goes to. */
export function contestOf({ seedSource, boards }: Mode, run: RunSetup): Contest {
  const contest: Contest = seedSource === "day" ? { day: dayOfSeed(run.seed)! } : {};
  const { fields = {}, of } = boards?.contests ?? {};
  Object.keys(fields).forEach((field, index) => (contest[field] = of!(run)[index]!));
  return contest;
}
