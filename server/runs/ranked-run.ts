import { contestOf, type Mode } from "../../src/core/engine/mode.ts";
import type { PackedRecord } from "../../src/core/engine/record.ts";
import { modeNamed } from "../../src/core/modes.ts";
import type { Side } from "../../src/protocol/challenges.ts";
import { dailyBoardClosesMs } from "../../src/protocol/daily-board.ts";
import { queryOne, type Queryable } from "../db/database.ts";

/** The ending that counts. */
export interface RankedRun extends Pick<Side, "name" | "score" | "won" | "wave" | "controls"> {
  /** The id that the run's first ending has. */
  id: string;
  /** The id under which this ending stands on the boards. */
  endingId: string;
  playerId: string;
  mode: Mode;
  day: string | null;
  record: PackedRecord;
}

const RANKED_RUN = `
  select coalesce(r.ending_of, r.id) as id, r.id as "endingId", p.id as "playerId", shown_name(p.id) as name,
    r.score, r.won, r.wave, r.controls, r.record::json
  from runs r join players p on p.id = r.player_id
  where r.seq = (select counted_ending(coalesce(ending_of, id)) from runs where id = $1) and p.ban_id is null`;

export type RunRow = Omit<RankedRun, "mode" | "day">;

export function withMode(run: RunRow): RankedRun {
  const mode = modeNamed(run.record.mode);
  return { ...run, mode, day: contestOf(mode, run.record).day ?? null };
}

/** By the id of any of its endings. */
export async function findRankedRun(db: Queryable, id: string): Promise<RankedRun | undefined> {
  const run = await queryOne<RunRow>(db, RANKED_RUN, [id]);
  return run && withMode(run);
}

/** Whether its record would give away a daily board that is still open. */
export function isSealed({ day }: RankedRun, nowMs: number): boolean {
  return day !== null && nowMs < dailyBoardClosesMs(day);
}
