import { EMPTY_LIFETIME, type Lifetime, type Records } from "../core/engine/lifetime.ts";
import type { Marks } from "../core/engine/mode-rules.ts";
import { RUN_PREFIX } from "./keys.ts";
import type { Store } from "./store.ts";

/** A cache. A change to its shape takes a new key, and it is then rebuilt. */
export const OVERVIEW_KEY = "overview/3";

export interface Overview {
  lifetime: Lifetime;
  /** By mode, since one game's score says nothing of another's. */
  records: Record<string, Records | undefined>;
  /** `playMs` is by local day, and `hasDaily` by the UTC date of a daily run's seed or of a daily goal that was met. */
  days: Record<string, { playMs: number; hasDaily: boolean; goalPercent?: number }>;
  /** By `bestKey`. */
  bests: Record<string, { runId: string; score: number } | undefined>;
  /** How many runs have each mark of their digests, races apart. Absent until one has any. */
  marks?: Marks;
}

/** A mode has a best for each value of its `bestsBy`, or for each day of a daily run, or else just one. */
export function bestKey(mode: string, variantOrDay?: string): string {
  return variantOrDay ? `${mode}/${variantOrDay}` : mode;
}

export function emptyOverview(): Overview {
  return { lifetime: EMPTY_LIFETIME, records: {}, days: {}, bests: {} };
}

/** Undefined if it must be rebuilt: it is missing, or counts other runs than are stored. */
export async function loadOverview(store: Store): Promise<Overview | undefined> {
  const [overview, runs] = await Promise.all([store.get<Overview>(OVERVIEW_KEY), store.count(RUN_PREFIX)]);
  return (overview?.lifetime.runs ?? 0) === runs ? (overview ?? emptyOverview()) : undefined;
}
