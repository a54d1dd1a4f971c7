import { RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";
import { Refusal } from "../../src/protocol/errors.ts";
import { RATE_LIMITS, type RateLimitName } from "../../src/protocol/limits.ts";
import type { Queryable } from "../db/database.ts";

interface Waiter {
  resolve(): void;
  reject(error: unknown): void;
}

/** Counts requests in Postgres, so that every process sees the same counts. */
export class RateLimiter {
  private readonly counters = new Map<RateLimitName, RateLimiterPostgres>();
  private readonly queues = new Map<string, Waiter[]>();

  constructor(db: Queryable, scale: number) {
    const storeClient = {
      async query({ text, values }: { text: string; values: unknown[] }) {
        const rows = await db.query(text, values);
        return { rows, rowCount: rows.length };
      },
    };
    for (const [name, { requests, seconds }] of Object.entries(RATE_LIMITS)) {
      // Guesses at a secret stay few however far the host scales the rest.
      const points = name.endsWith("Failures") ? requests : Math.ceil(requests * scale);
      this.counters.set(
        name as RateLimitName,
        new RateLimiterPostgres({
          storeClient,
          storeType: "client",
          tableName: "rate_counters",
          tableCreated: true,
          keyPrefix: name,
          points,
          duration: seconds,
          // Once over the limit, a caller costs no more queries.
          inMemoryBlockOnConsumed: name.endsWith("Failures") ? undefined : points + 1,
          clearExpiredByTimeout: this.counters.size === 0,
        }),
      );
    }
  }

  /** Requests under one key that come while it is being counted go together in the next query: a carrier's address is a busy row. */
  count(name: RateLimitName, key: string): Promise<void> {
    return new Promise((resolve, reject) => {
      const queue = this.queues.get(`${name}/${key}`);
      if (queue) queue.push({ resolve, reject });
      else void this.drain(name, key, [{ resolve, reject }]);
    });
  }

  /** Counts an attempt only if it fails. It is counted first and given back, so parallel guesses gain nothing. */
  async guard(name: RateLimitName, key: string, attempt: () => boolean | Promise<boolean>): Promise<boolean> {
    await this.count(name, key);
    const isRight = await attempt();
    if (isRight) await this.counters.get(name)!.reward(key);
    return isRight;
  }

  private async drain(name: RateLimitName, key: string, queue: Waiter[]): Promise<void> {
    const counter = this.counters.get(name)!;
    this.queues.set(`${name}/${key}`, queue);
    while (queue.length > 0) {
      const batch = queue.splice(0);
      try {
        await counter.consume(key, batch.length);
        for (const waiter of batch) waiter.resolve();
      } catch (error) {
        if (error instanceof RateLimiterRes) refuseExcess(batch, error, counter.points);
        else for (const waiter of batch) waiter.reject(error);
      }
    }
    this.queues.delete(`${name}/${key}`);
  }
}

function refuseExcess(batch: Waiter[], { consumedPoints, msBeforeNext }: RateLimiterRes, limit: number): void {
  // A caller who is blocked in memory was not counted at all.
  const allowed = consumedPoints > limit ? limit - (consumedPoints - batch.length) : 0;
  const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
  const refusal = new Refusal("rate_limited", `Too many requests. Try again in ${seconds} s.`, seconds);
  batch.forEach((waiter, index) => (index < allowed ? waiter.resolve() : waiter.reject(refusal)));
}
