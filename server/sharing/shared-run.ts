import { unpackRecord } from "../../src/core/engine/codec.ts";
import type { Highlights } from "../../src/core/engine/highlights.ts";
import type { PackedRecord } from "../../src/core/engine/record.ts";
import { loadHighlights } from "../../src/core/highlights.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import { findRankedRun, withMode, type RankedRun, type RunRow } from "../runs/ranked-run.ts";

/** What a link opens. */
export interface SharedRun extends RankedRun {
  isRanked: boolean;
  /** Set if it stands in `shared_runs`, as one that was on no board when it was shared. */
  isApart: boolean;
}

const APART = `
  select id, id as "endingId", player_id as "playerId", shown_name(player_id) as name, score, won, wave, controls, record::json,
    exists (select from runs where seq = counted_ending(s.id) and record = s.record) as "isRanked"
  from open_shared_runs s where id = $1`;

export function runIsGone(): Refusal {
  return new Refusal(
    "not_found",
    "This run is not on the server. Its sender may still be offline, or it may have been deleted.",
  );
}

/** One that was shared comes first, so that a link keeps its run whatever reaches the boards later. */
export async function findSharedRun(db: Queryable, id: string): Promise<SharedRun | undefined> {
  const apart = await queryOne<RunRow & { isRanked: boolean }>(db, APART, [id]);
  if (apart) return { ...withMode(apart), isRanked: apart.isRanked, isApart: true };
  const ranked = await findRankedRun(db, id);
  return ranked && { ...ranked, isRanked: true, isApart: false };
}

export async function requireSharedRun(db: Queryable, id: string): Promise<SharedRun> {
  const run = await findSharedRun(db, id);
  if (!run) throw runIsGone();
  return run;
}

export function highlightsOf(record: PackedRecord): Promise<Highlights> {
  return loadHighlights(unpackRecord(record));
}
