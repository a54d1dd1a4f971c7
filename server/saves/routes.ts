import { packRecord, unpackRecord } from "../../src/core/engine/codec.ts";
import type { RunRecord } from "../../src/core/engine/record.ts";
import { replay } from "../../src/core/engine/replay.ts";
import { loadRules } from "../../src/core/modes.ts";
import type { BackedUpRun, SaveCheck } from "../../src/protocol/api.ts";
import { SAVE_ROUTES } from "../../src/protocol/contract/saves.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { serve, type Call } from "../http/route.ts";
import { asCaller, asPlayer, claimedDevice } from "../players/identity.ts";
import { chargeStorage, kilobytesOf } from "../players/quota.ts";
import { checkSeed } from "../runs/claim.ts";
import { compareSave, findFinish, holdRun, readSaves } from "./saves.ts";

function requireSuccessor({ state }: SaveCheck, isChosen: boolean): void {
  if (state === "finished") throw new Refusal("stale_save", "This run has already been finished.");
  if (state === "movedOn") throw new Refusal("stale_save", "This run has been played further than this save.");
  if (state === "diverged" && !isChosen)
    throw new Refusal("save_conflict", "This run was played differently on another device. Choose which one to keep.");
  if (state === "otherRun" && !isChosen)
    throw new Refusal("save_conflict", "The server holds a different unfinished run. Choose which one to keep.");
}

function readRecord(input: { mode: string; record?: unknown }): RunRecord {
  const record = unpackRecord(input.record);
  if (record.mode !== input.mode)
    throw new Refusal("bad_request", `A ${record.mode} run cannot be saved under ${input.mode}.`);
  return record;
}

/** Whoever is given a save may finish its run. */
function handOut(call: Call<unknown>, onlyMode: string | null): Promise<BackedUpRun[]> {
  return asCaller(call, async (tx, playerId, device) => {
    const saves = await readSaves(tx, playerId, onlyMode, { deviceId: device.id, ticketKey: call.ticketKey });
    for (const { runId } of saves) await holdRun(tx, device.id, runId);
    return saves;
  });
}

export const saveRoutes = serve(SAVE_ROUTES, {
  async "PUT /saves/:mode"(call) {
    const { input } = call;
    const device = await claimedDevice(call);
    const record = readRecord(input);
    const startedBy = input.startedBy ?? device.id;
    const { day } = checkSeed(call, startedBy, input, record);
    const rules = await loadRules(record);
    const { outcome, score, wave, ticks } = rules.summarise(replay(rules, record));
    if (outcome !== null) throw new Refusal("finished_run", "The run is finished. Submit it instead.");

    const text = JSON.stringify(packRecord(record));
    await asPlayer(call, device, async (tx, playerId) => {
      await tx.query("select require_own_seed($1, $2, $3, $4)", [playerId, device.id, startedBy, input.runId]);
      const [stored] = await readSaves(tx, playerId, record.mode, { deviceId: device.id, ticketKey: call.ticketKey });
      const finished = await findFinish(tx, playerId, device.id, input.runId);
      requireSuccessor(finished ?? compareSave(stored, input.runId, record), input.replace);
      await tx.query(
        `insert into saves values ($1, $2, $3, (select id from devices where id = $4 for key share), $5, $6, $7, $8)
           on conflict (player_id, mode) do update
           set run_id = $3, started_by = excluded.started_by, ticket = $5, record = $6, score = $7, wave = $8, saved_at = now()`,
        [playerId, record.mode, input.runId, startedBy, day ? null : (input.ticket ?? null), text, score, wave],
      );
      await holdRun(tx, device.id, input.runId);
      // A run is saved again and again, so only what it adds is charged.
      const charged = stored?.runId === input.runId ? kilobytesOf(JSON.stringify(stored.record).length) : 0;
      await chargeStorage(call, tx, playerId, kilobytesOf(text.length) - charged);
    });
    return { runId: input.runId, score, wave, ticks };
  },

  async "POST /saves/:mode/check"(call) {
    const { runId } = call.input;
    const device = await claimedDevice(call);
    const record = readRecord(call.input);
    return asPlayer(call, device, async (tx, playerId) => {
      const [stored] = await readSaves(tx, playerId, record.mode, { deviceId: device.id, ticketKey: call.ticketKey });
      if (stored) await holdRun(tx, device.id, stored.runId);
      return (await findFinish(tx, playerId, device.id, runId)) ?? compareSave(stored, runId, record);
    });
  },

  "GET /saves": async (call) => ({ saves: await handOut(call, null) }),

  async "GET /saves/:mode"(call) {
    const [save] = await handOut(call, call.input.mode);
    if (!save) throw new Refusal("not_found", "No unfinished run is saved in this mode.");
    return save;
  },

  async "DELETE /saves/:mode"(call) {
    const { mode, runId, ended } = call.input;
    return asCaller(call, async (tx, playerId, device) => {
      const removed = await tx.query(
        "delete from saves where player_id = $1 and mode = $2 and run_id = $3 returning 1",
        [playerId, mode, runId],
      );
      // A device also deletes a backup that it merely declines, while the run goes on elsewhere.
      if (ended)
        await tx.query("update run_holders set has_ended = true where run_id = $1 and device_id = $2", [
          runId,
          device.id,
        ]);
      return { deleted: removed.length > 0 };
    });
  },
});
