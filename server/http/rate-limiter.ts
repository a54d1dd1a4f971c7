import { createHmac } from "node:crypto";
import { Refusal } from "../../src/protocol/errors.ts";
import { LIGHT_USE, RATE_LIMITS, type RateLimitName } from "../../src/protocol/limits.ts";
import type { Queryable } from "../db/database.ts";
import { counterKeyOf, seniorityOf, type Caller } from "./caller.ts";
import { Counters } from "./counters.ts";

const SWEEP_MS = 300_000;

type Attempt = () => boolean | Promise<boolean>;

/** A limit on each player, and the one that the players at an address share. */
export interface LimitPair {
  player: RateLimitName;
  address: RateLimitName;
}

interface Use {
  /** The part of the limit that is used. Past 1, the caller is refused. */
  part: number;
  untilMs: number;
}

function requireWithin({ part, untilMs }: Use): void {
  if (part <= 1) return;
  const seconds = Math.max(1, Math.ceil((untilMs - Date.now()) / 1000));
  throw new Refusal("rate_limited", `Too many requests. Try again in ${seconds} s.`, seconds);
}

/** Parallel guesses gain nothing: a verdict is given only if few failures were counted before it. */
async function countingFailure(addFailures: (failures: number) => Promise<void>, attempt: Attempt): Promise<boolean> {
  await addFailures(0);
  const isRight = await attempt();
  await addFailures(isRight ? 0 : 1);
  return isRight;
}

/**
 * Counts requests in the database, so that every process sees the same counts.
 *
 * A school or a carrier is one address. So a player is held to their own limit first, and what that refuses costs the
 * address nothing. Once the address's allowance is spent, light users go on from a reserve of the same size. There is
 * one reserve for each seniority, so a flood of made-up ids cannot empty that of the devices that were there before.
 */
export class RateLimiter {
  private readonly counters: Counters;
  /** The counters that are over their limits. Their callers cost no more writes. */
  private readonly spent = new Map<string, Use>();
  private readonly sweeper = setInterval(() => void this.sweep(), SWEEP_MS).unref();

  constructor(
    private readonly db: Queryable,
    private readonly scale: number,
    private readonly hashKey: string,
  ) {
    this.counters = new Counters(db);
  }

  /** What is stored in place of an address, an id or a username. */
  pseudonymOf(key: string): string {
    return createHmac("sha256", this.hashKey).update(`counter/${key}`).digest("base64url").slice(0, 22);
  }

  async count(name: RateLimitName, key: string): Promise<void> {
    requireWithin(await this.addRequest(name, key));
  }

  /** Callers who name no device share an allowance of their own for each `subject`, such as a route. */
  async countCaller(limits: LimitPair, caller: Caller, subject = ""): Promise<void> {
    const { address, device } = caller;
    if (!device) return this.count(limits.address, `${address} nameless ${subject}`);
    // Otherwise each id of a flood that is being refused would still get a counter.
    const strangers = this.spentUse(limits.address, `${address} unregistered`);
    if (strangers && (await seniorityOf(this.db, device)) === "unregistered") requireWithin(strangers);
    await this.share(limits, { address, device }, (name, key) => this.addRequest(name, key));
  }

  /** Counts an attempt only if it fails, however far the host scales the other limits. `attempt` must change nothing. */
  guard(name: RateLimitName, key: string, attempt: Attempt): Promise<boolean> {
    return countingFailure(async (failures) => requireWithin(await this.addFailures(name, key, failures)), attempt);
  }

  /** As `guard`, for a player and their address. */
  guardCaller(limits: LimitPair, caller: Required<Caller>, attempt: Attempt): Promise<boolean> {
    return countingFailure(
      (failures) => this.share(limits, caller, (name, key) => this.addFailures(name, key, failures)),
      attempt,
    );
  }

  stop(): void {
    clearInterval(this.sweeper);
  }

  private async share(
    limits: LimitPair,
    { address, device }: Required<Caller>,
    add: (name: RateLimitName, key: string) => Promise<Use>,
  ): Promise<void> {
    const own = await add(limits.player, counterKeyOf(device));
    requireWithin(own);
    const shared = await add(limits.address, address);
    const needsReserve = shared.part > 1 && own.part <= LIGHT_USE;
    requireWithin(
      needsReserve ? await add(limits.address, `${address} ${await seniorityOf(this.db, device)}`) : shared,
    );
  }

  private counterOf(name: RateLimitName, key: string): string {
    return `${name}:${this.pseudonymOf(key)}`;
  }

  private spentUse(name: RateLimitName, key: string): Use | undefined {
    const use = this.spent.get(`${name}:${key}`);
    return use && use.untilMs > Date.now() ? use : undefined;
  }

  private async addRequest(name: RateLimitName, key: string): Promise<Use> {
    const known = this.spentUse(name, key);
    if (known) return known;
    const { requests, seconds } = RATE_LIMITS[name];
    const { points, expire } = await this.counters.add(this.counterOf(name, key), 1, seconds * 1000);
    const use = { part: points / Math.ceil(requests * this.scale), untilMs: expire };
    if (use.part > 1) this.spent.set(`${name}:${key}`, use);
    return use;
  }

  /** The use is that of the earlier failures and this attempt, whether or not it fails. */
  private async addFailures(name: RateLimitName, key: string, failures: number): Promise<Use> {
    const { requests, seconds } = RATE_LIMITS[name];
    const { points, expire } = await this.counters.add(this.counterOf(name, key), failures, seconds * 1000);
    return { part: (points - failures + 1) / requests, untilMs: expire };
  }

  private async sweep(): Promise<void> {
    for (const [counter, { untilMs }] of this.spent) if (untilMs <= Date.now()) this.spent.delete(counter);
    // If the database is down, the next sweep clears them.
    await this.counters.clearExpired().catch(() => undefined);
  }
}
