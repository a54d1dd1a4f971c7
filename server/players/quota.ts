import { DAY_MS } from "../../src/protocol/days.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { QUOTAS, type QuotaName } from "../../src/protocol/limits.ts";
import type { Queryable } from "../db/database.ts";
import type { Call } from "../http/route.ts";

/** An app sends nothing else while it waits, and may be on another network before tomorrow. */
export const QUOTA_RETRY_SECONDS = 3600;

/** What the SQL function `charge_storage` takes. */
interface Allowance {
  quota: QuotaName;
  address: string;
  endsMs: number;
  playerKilobytes: number;
  lightKilobytes: number;
  addressKilobytes: number;
}

/** Rounded up, with one more for the rows and index entries that come with anything stored. */
export function kilobytesOf(bytes: number): number {
  return Math.ceil(bytes / 1024) + 1;
}

export function allowanceOf({ caller, limiter, settings, now }: Call<unknown>, quota: QuotaName = "play"): Allowance {
  const { player, light, address } = QUOTAS[quota];
  return {
    quota,
    address: limiter.pseudonymOf(caller.address),
    endsMs: (Math.floor(now() / DAY_MS) + 1) * DAY_MS,
    playerKilobytes: Math.ceil(player * settings.RATE_LIMIT_SCALE),
    lightKilobytes: Math.ceil(light * settings.RATE_LIMIT_SCALE),
    addressKilobytes: Math.ceil(address * settings.RATE_LIMIT_SCALE),
  };
}

/** Gives the database's refusal over a quota its `Retry-After`. */
export async function withRetryTime<T>(call: Call<unknown>, charging: Promise<T>): Promise<T> {
  try {
    return await charging;
  } catch (error) {
    const { hint, message } = error as { hint?: string; message: string };
    if (hint !== "quota_exceeded") throw error;
    const secondsLeft = Math.ceil((DAY_MS - (call.now() % DAY_MS)) / 1000);
    throw new Refusal(hint, message, Math.min(secondsLeft, QUOTA_RETRY_SECONDS));
  }
}

/** A refusal rolls `tx` back, and so the charge. */
export async function chargeStorage(
  call: Call<unknown>,
  tx: Queryable,
  playerId: string,
  kilobytes: number,
  quota?: QuotaName,
): Promise<void> {
  if (kilobytes <= 0) return;
  const values = [playerId, kilobytes, JSON.stringify(allowanceOf(call, quota))];
  await withRetryTime(call, tx.query("select charge_storage($1, $2, $3::text::jsonb)", values));
}
