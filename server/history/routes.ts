import { HISTORY_ROUTES } from "../../src/protocol/contract/history.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import type { EntryResult, HistoryEntry } from "../../src/protocol/history.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { addToTallies, replayPupilsRuns } from "../classes/report-arrivals.ts";
import type { Queryable } from "../db/database.ts";
import { serve } from "../http/route.ts";
import { requireAccount, type Account } from "../players/accounts.ts";
import { asCaller, asPlayer, claimedDevice } from "../players/identity.ts";
import { kilobytesOf } from "../players/quota.ts";
import { chargeAccount, positionOf } from "./account-storage.ts";
import { checkEntry, type CheckedEntry } from "./entry.ts";

// At least one entry, however large.
const PAGE = `
  select entry from (
    select position, entry, sum(octet_length(entry)) over (order by position) as bytes
    from history where player_id = $1 and position > $2::integer order by position limit $3::integer
  ) page where position = $2 + 1 or bytes <= ${LIMITS.bodyBytes} order by position`;

/** Returns those that were new. The player is locked, so no later position can commit before these. */
async function addEntries(tx: Queryable, account: Account, entries: CheckedEntry[]): Promise<CheckedEntry[]> {
  const keyOf = ({ runId, recordHash }: Omit<CheckedEntry, "text">): string => runId + recordHash;
  const stored = await tx.query<Omit<CheckedEntry, "text">>(
    `select run_id as "runId", record_hash as "recordHash" from history where player_id = $1 and run_id = any($2::text[])`,
    [account.playerId, entries.map(({ runId }) => runId)],
  );
  const known = new Set(stored.map(keyOf));
  const added = entries.filter((entry) => known.size < known.add(keyOf(entry)).size);
  await tx.query(
    `insert into history select $1, $2::integer + place, run_id, record_hash, entry
     from unnest($3::text[], $4::text[], $5::text[]) with ordinality as added (run_id, record_hash, entry, place)`,
    [
      account.playerId,
      account.historyLength,
      added.map(({ runId }) => runId),
      added.map(({ recordHash }) => recordHash),
      added.map(({ text }) => text),
    ],
  );
  return added;
}

export const historyRoutes = serve(HISTORY_ROUTES, {
  async "PUT /history"(call) {
    const device = await claimedDevice(call);
    const checked = call.input.entries.map(checkEntry);
    const accepted = checked.filter((entry) => "text" in entry);
    const forReport = await replayPupilsRuns(
      call.db,
      device.id,
      accepted.map(({ text }) => text),
      call.now(),
    );
    return asPlayer(call, device, async (tx, playerId) => {
      const account = await requireAccount(tx, playerId);
      const { accountId } = account;
      if ((call.input.accountId ?? accountId) !== accountId)
        throw new Refusal("other_account", "This device is now signed in to another account.");

      const added = await addEntries(tx, account, accepted);
      await addToTallies(
        tx,
        playerId,
        added.flatMap(({ text }) => forReport.get(text) ?? []),
      );
      const kilobytes = added.reduce((sum, { text }) => sum + kilobytesOf(Buffer.byteLength(text)), 0);
      await chargeAccount(call, tx, account, kilobytes);
      const total = account.historyLength + added.length;
      await tx.query("update accounts set history_length = $2 where player_id = $1", [playerId, total]);
      const results = checked.map((entry): EntryResult =>
        "error" in entry ? { status: "refused", ...entry } : { status: added.includes(entry) ? "added" : "known" },
      );
      return { accountId, results, total };
    });
  },

  async "GET /history"(call) {
    return asCaller(call, async (tx, playerId) => {
      const account = await requireAccount(tx, playerId);
      const { accountId, historyLength: total } = account;
      const start = positionOf(call.input.after, accountId, total);
      const rows = await tx.query<{ entry: string }>(PAGE, [playerId, start, call.input.limit]);
      const end = start + rows.length;
      const entries = rows.map(({ entry }) => JSON.parse(entry) as HistoryEntry);
      return { accountId, entries, cursor: `${accountId}.${end}`, hasMore: end < total, total };
    });
  },
});
