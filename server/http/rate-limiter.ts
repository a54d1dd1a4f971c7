import { RateLimiterPostgres, RateLimiterRes } from "rate-limiter-flexible";
import { Refusal } from "../../src/protocol/errors.ts";
import { RATE_LIMITS, type RateLimitName } from "../../src/protocol/limits.ts";
import type { Queryable } from "../db/database.ts";
import { Counters, type Count } from "./counters.ts";

/** Counts requests in Postgres, so that every process sees the same counts. */
export class RateLimiter {
  private readonly limiters = new Map<RateLimitName, RateLimiterPostgres>();

  constructor(db: Queryable, scale: number) {
    const counters = new Counters(db);
    class BatchingLimiter extends RateLimiterPostgres {
      /** The library's hook for a store's one write. */
      async _upsert(key: string, points: number, durationMs: number): Promise<{ rows: Count[] }> {
        return { rows: [await counters.add(key, points, durationMs)] };
      }
    }
    // The library's own queries only clear expired rows.
    const storeClient = { query: ({ text, values }: { text: string; values: unknown[] }) => db.query(text, values) };

    for (const [name, { requests, seconds }] of Object.entries(RATE_LIMITS)) {
      // Guesses at a secret stay few however far the host scales the rest.
      const points = name.endsWith("Failures") ? requests : Math.ceil(requests * scale);
      this.limiters.set(
        name as RateLimitName,
        new BatchingLimiter({
          storeClient,
          storeType: "client",
          tableName: "rate_counters",
          tableCreated: true,
          keyPrefix: name,
          points,
          duration: seconds,
          // Once over the limit, a caller costs no more queries.
          inMemoryBlockOnConsumed: name.endsWith("Failures") ? undefined : points + 1,
          clearExpiredByTimeout: this.limiters.size === 0,
        }),
      );
    }
  }

  async count(name: RateLimitName, key: string): Promise<void> {
    try {
      await this.limiters.get(name)!.consume(key);
    } catch (error) {
      if (!(error instanceof RateLimiterRes)) throw error;
      const seconds = Math.max(1, Math.ceil(error.msBeforeNext / 1000));
      throw new Refusal("rate_limited", `Too many requests. Try again in ${seconds} s.`, seconds);
    }
  }

  /** Counts an attempt only if it fails. It is counted first and given back, so parallel guesses gain nothing. */
  async guard(name: RateLimitName, key: string, attempt: () => boolean | Promise<boolean>): Promise<boolean> {
    await this.count(name, key);
    const isRight = await attempt();
    if (isRight) await this.limiters.get(name)!.reward(key);
    return isRight;
  }
}
