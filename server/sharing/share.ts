import { z } from "zod";
import { packRecord, unpackRecord } from "../../src/core/engine/codec.ts";
import { modeNamed } from "../../src/core/modes.ts";
import { shareInput } from "../../src/protocol/contract/sharing.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { recordHash } from "../../src/protocol/history.ts";
import { sha256Hex } from "../../src/protocol/seeds.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import type { Call } from "../http/route.ts";
import { isPlayerBanned } from "../moderation/bans.ts";
import { asPlayer, claimedDevice } from "../players/identity.ts";
import { chargeStorage, kilobytesOf } from "../players/quota.ts";
import { BANNED_NOTE } from "../runs/standings.ts";
import { proveRun } from "../runs/verify.ts";
import { publishedBy } from "../published.ts";
import { findSharedRun } from "./shared-run.ts";

const WAS_REMOVED = `
  select 1 from runs where (id = $1 or ending_of = $1) and record = $2 and (status = 'removed' or ban_id is not null)`;

// An id that is or was another player's stays theirs, so that no link ever leads to a stranger's run.
const STORE = `
  insert into shared_runs select $1, $2, $3, $4, $5, $6, $7
  where not exists (select from runs where id = $1 and (player_id <> $2 or record <> $7))
    and not exists (select from spent_runs where id_hash = run_id_hash($1))
  on conflict do nothing returning 1`;

/** Gives the id of the run's link. A run that has one already, on a board or not, is not stored again. */
export async function shareRun(call: Call<z.infer<typeof shareInput>>): Promise<string> {
  const { runId } = call.input;
  const device = await claimedDevice(call);
  const record = unpackRecord(call.input.record);
  const mode = modeNamed(record.mode);
  if (mode.isThrowaway) throw new Refusal("unkept_mode", `${mode.title} runs are not kept.`);
  await (await mode.referee()).referee.checkSetup?.(record, publishedBy(mode.id, call.db), sha256Hex);
  const { score, outcome, wave } = await proveRun(record);
  const packed = packRecord(record);
  const [text, hash] = [JSON.stringify(packed), recordHash(packed)];

  return asPlayer(call, device, async (tx, playerId) => {
    if (await isPlayerBanned(tx, playerId)) throw new Refusal("player_banned", BANNED_NOTE);
    if (await queryOne(tx, WAS_REMOVED, [runId, text]))
      throw new Refusal("not_found", "A moderator has removed this run, so it has no link.");
    // The second id is for one of two endings of a run, or for a run that came in a file.
    for (const id of [runId, sha256Hex(runId + hash).slice(0, 32)]) {
      const known = await findSharedRun(tx, id);
      if (known && recordHash(known.record) === hash) return known.id;
      if (known || !(await queryOne(tx, STORE, [id, playerId, score, outcome === "win", wave, record.controls, text])))
        continue;
      await chargeStorage(call, tx, playerId, kilobytesOf(text.length));
      return id;
    }
    throw new Refusal("run_id_used", "This run's link belongs to another player, or has been deleted.");
  });
}

/** A banned guest brings none. */
export async function mergeSharedRuns(tx: Queryable, guestId: string, accountPlayerId: string): Promise<void> {
  await tx.query(
    "update shared_runs set player_id = $2 where player_id = $1 and (select ban_id is null from players where id = $1)",
    [guestId, accountPlayerId],
  );
}
