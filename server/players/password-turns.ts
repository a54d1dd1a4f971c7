import pLimit, { type LimitFunction } from "p-limit";
import { Refusal } from "../../src/protocol/errors.ts";
import { LIMITS, type RateLimitName } from "../../src/protocol/limits.ts";
import { counterKeyOf, seniorityOf } from "../http/caller.ts";
import type { Call } from "../http/route.ts";
import type { Device } from "./identity.ts";
import { HASHES_AT_ONCE } from "./passwords.ts";

const FAILURES = { player: "playerPasswordFailures", address: "addressPasswordFailures" } as const;

const queues = new Map<string, { limit: LimitFunction; length: number }>();

async function inQueue<T>(key: string, concurrency: number, work: () => Promise<T>): Promise<T> {
  const queue = queues.get(key) ?? { limit: pLimit(concurrency), length: 0 };
  if (queue.length >= LIMITS.passwordQueue)
    throw new Refusal("rate_limited", "Too many people are signing in. Try again in a minute.", 60);
  queues.set(key, queue);
  queue.length++;
  try {
    return await queue.limit(work);
  } finally {
    if (--queue.length === 0) queues.delete(key);
  }
}

/** Hashing is slow, so devices take turns, and so do addresses and seniorities: nobody waits behind another's whole flood. */
export async function inHashingTurn<T>(call: Call<unknown>, device: Device, work: () => Promise<T>): Promise<T> {
  const crowd = `${call.caller.address} ${await seniorityOf(call.db, device)}`;
  return inQueue(counterKeyOf(device), 1, () =>
    // One more than can hash, so that its queries overlap with the others' hashes.
    inQueue(crowd, HASHES_AT_ONCE + 1, () => {
      if (call.request.socket.destroyed) throw new Refusal("unavailable", "The connection has closed.", 1);
      return work();
    }),
  );
}

/** Checks a password or a recovery code. Only a wrong one is counted: against the username, the device and the address. */
export function guessSecret(
  call: Call<unknown>,
  device: Device,
  limit: RateLimitName,
  username: string,
  isRight: () => Promise<boolean>,
): Promise<boolean> {
  const { limiter, caller } = call;
  return inHashingTurn(call, device, () =>
    limiter.guardCaller(FAILURES, { address: caller.address, device }, () => limiter.guard(limit, username, isRight)),
  );
}
