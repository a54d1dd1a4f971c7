import { EMPTY_LIFETIME, type Lifetime, type Records } from "../core/engine/lifetime.ts";
import type { Marks } from "../core/engine/mode-rules.ts";
import type { Controls } from "../core/engine/record.ts";
import { findMode } from "../core/modes.ts";
import { RUN_PREFIX } from "./keys.ts";
import type { Store } from "./store.ts";

/** A cache. A change to its shape takes a new key, and it is then rebuilt. */
export const OVERVIEW_KEY = "overview/4";

export interface Overview {
  lifetime: Lifetime;
  /** By `bestKey` with no variant, since one game's score says nothing of another's. */
  records: Record<string, Records | undefined>;
  /** `playMs` is by local day, and `hasDaily` by the UTC date of a daily run's seed or of a daily goal that was met. */
  days: Record<string, { playMs: number; hasDaily: boolean; goalPercent?: number }>;
  /** By `bestKey`. */
  bests: Record<string, { runId: string; score: number } | undefined>;
  /** By mode: the keys that it was last scored on, and whether it has been scored on the other kind too. */
  lastKeys: Record<string, { keys: KeyKind; atMs: number; hasBoth: boolean } | undefined>;
  /** How many runs have each mark of their digests, races apart. Absent until one has any. */
  marks?: Marks;
  /** Each timed run, by controls, language and kind, as in "letters/en/test". It is text, which storage copies at once. */
  speeds?: Record<string, string | undefined>;
  /** How many runs have a summary that tells their speed, or that they have none. */
  timedRuns?: number;
}

/** A keypad on the screen counts as a keypad. A best on one kind says nothing of the other. */
export type KeyKind = "keypad" | "letters";

export const keyKindOf = (controls: Controls): KeyKind => (controls === "letters" ? controls : "keypad");

/** In each season and on each kind of keys, a mode has a best for each value of its `bestsBy`, or for each day of a daily run, or else just one. */
export function bestKey(mode: string, controls: Controls, variantOrDay = "", season = findMode(mode)?.season): string {
  return `${mode}/${season}/${keyKindOf(controls)}/${variantOrDay}`;
}

/** The best on the keys that the mode was last played with, in the newest season unless one is given. `keys` is set if a screen must name them, since there are two. */
export function latestBest(
  overview: Overview | null,
  mode: string,
  variantOrDay?: string,
  season?: number,
): { runId: string; score: number; keys?: KeyKind } | undefined {
  const last = overview?.lastKeys[mode];
  const best = last && overview.bests[bestKey(mode, last.keys, variantOrDay, season)];
  return best && (last.hasBoth ? { ...best, keys: last.keys } : best);
}

export function emptyOverview(): Overview {
  return { lifetime: EMPTY_LIFETIME, records: {}, days: {}, bests: {}, lastKeys: {} };
}

/** Undefined if it must be rebuilt: it is missing, or counts other runs than are stored. */
export async function loadOverview(store: Store): Promise<Overview | undefined> {
  const [overview, runs] = await Promise.all([store.get<Overview>(OVERVIEW_KEY), store.count(RUN_PREFIX)]);
  return (overview?.lifetime.runs ?? 0) === runs ? (overview ?? emptyOverview()) : undefined;
}
