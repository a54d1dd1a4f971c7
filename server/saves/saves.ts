import { unpackRecord } from "../../src/core/engine/codec.ts";
import { extendsRecord, type RunRecord } from "../../src/core/engine/record.ts";
import { modeNamed } from "../../src/core/modes.ts";
import type { BackedUpRun, SaveCheck } from "../../src/protocol/api.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import { transferTicket } from "../runs/tickets.ts";

/** The device that began a run may have been deleted, with its id. The run is then given as the reader's own. */
export async function readSaves(
  tx: Queryable,
  playerId: string,
  onlyMode: string | null,
  reader: { deviceId: string; ticketKey: string },
): Promise<BackedUpRun[]> {
  const rows = await tx.query<{ save: Omit<BackedUpRun, "startedBy"> & { startedBy?: string } }>(
    `select json_strip_nulls(json_build_object('runId', run_id, 'startedBy', started_by, 'ticket', ticket, 'record', record::json,
       'score', score, 'wave', wave, 'savedAt', saved_at)) as save
     from saves where player_id = $1 and mode = coalesce($2, mode) order by mode`,
    [playerId, onlyMode],
  );
  const { deviceId, ticketKey } = reader;
  return rows.map(({ save: { startedBy, ...save } }) => {
    if (startedBy) return { ...save, startedBy };
    const { runId, record, ticket } = save;
    // A day's seed needs no ticket, and one would let any mode be played on it.
    if (modeNamed(record.mode).seedSource === "day") return { ...save, startedBy: deviceId };
    return { ...save, startedBy: deviceId, ticket: transferTicket(ticketKey, deviceId, runId, record.seed, ticket) };
  });
}

/** Notes that the device has the run, so that it can finish it after signing out. */
export async function holdRun(tx: Queryable, deviceId: string, runId: string): Promise<void> {
  await tx.query("insert into run_holders values ($1, $2) on conflict do nothing", [runId, deviceId]);
}

/** A run too poor for a board is never submitted, so history and the other holders are asked too. */
export async function findFinish(
  tx: Queryable,
  playerId: string,
  deviceId: string,
  runId: string,
): Promise<SaveCheck | undefined> {
  const finish = await queryOne<{ score: number | null }>(
    tx,
    `select (select max(score) from runs where (id = $3 or ending_of = $3) and knows_run($1, $2, player_id, $3)) as score
     where exists (select from runs where id = $3)
       or exists (select from spent_runs where id_hash = run_id_hash($3))
       or exists (select from history where player_id = $1 and run_id = $3)
       or exists (select from run_holders where run_id = $3 and has_ended and device_id <> $2)`,
    [playerId, deviceId, runId],
  );
  return finish && { state: "finished", score: finish.score };
}

export function compareSave(save: BackedUpRun | undefined, runId: string, record: RunRecord): SaveCheck {
  if (!save) return { state: "none" };
  if (save.runId !== runId) return { state: "otherRun", save };
  const stored = unpackRecord(save.record);
  if (extendsRecord(record, stored)) return { state: "current" };
  return { state: extendsRecord(stored, record) ? "movedOn" : "diverged", save };
}
