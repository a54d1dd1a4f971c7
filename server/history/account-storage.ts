import { Refusal } from "../../src/protocol/errors.ts";
import { HISTORY_KILOBYTES } from "../../src/protocol/limits.ts";
import type { Queryable } from "../db/database.ts";
import type { Call } from "../http/route.ts";
import type { Account } from "../players/accounts.ts";
import { chargeStorage, QUOTA_RETRY_SECONDS } from "../players/quota.ts";

// What an account's history and its synced data have in common.

/** A cursor of another account, or from past the end, starts again: the union makes that harmless. */
export function positionOf(cursor: string | undefined, accountId: string, length: number): number {
  const [id, position] = cursor?.split(".") ?? [];
  return id === accountId && Number(position) <= length ? Number(position) : 0;
}

/** A refusal rolls `tx` back. */
export async function chargeAccount(
  call: Call<unknown>,
  tx: Queryable,
  account: Account,
  kilobytes: number,
): Promise<void> {
  if (kilobytes <= 0) return;
  if (account.historyKilobytes + kilobytes > HISTORY_KILOBYTES * call.settings.RATE_LIMIT_SCALE)
    throw new Refusal(
      "quota_exceeded",
      "Your account's history is full, so newer runs stay on this device.",
      QUOTA_RETRY_SECONDS,
    );
  await chargeStorage(call, tx, account.playerId, kilobytes, "history");
  await tx.query("update accounts set history_kilobytes = history_kilobytes + $2 where player_id = $1", [
    account.playerId,
    kilobytes,
  ]);
}
