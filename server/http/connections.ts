import { Refusal } from "../../src/protocol/errors.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import type { Queryable } from "../db/database.ts";
import { counterKeyOf, seniorityOf, type Caller } from "./caller.ts";

/** Bounds one kind of long connection on this process. An address's places are shared as `RateLimiter` shares its requests. */
export class OpenConnections {
  private readonly open = new Map<string, number>();

  constructor(
    private readonly db: Queryable,
    private readonly refusal: string,
    private readonly limits: Record<keyof typeof LIMITS.connections, number> = LIMITS.connections,
  ) {}

  /** Takes a place, and returns the way to give it back. */
  async take({ address, device }: Caller): Promise<() => void> {
    const { perPlayer, perAddress, perProcess } = this.limits;
    const places = new Map([["process", perProcess]]);
    if (device) {
      const player = counterKeyOf(device);
      const needsReserve = this.countOf(address) >= perAddress && this.countOf(player) === 0;
      places.set(player, perPlayer);
      places.set(needsReserve ? `${address} ${await seniorityOf(this.db, device)}` : address, perAddress);
    } else places.set(`${address} nameless`, perAddress);
    for (const [key, limit] of places)
      if (this.countOf(key) >= limit) throw new Refusal("rate_limited", this.refusal, 60);
    this.add(places.keys(), 1);
    return () => this.add(places.keys(), -1);
  }

  private countOf(key: string): number {
    return this.open.get(key) ?? 0;
  }

  private add(keys: Iterable<string>, change: number): void {
    for (const key of keys) {
      const count = this.countOf(key) + change;
      if (count > 0) this.open.set(key, count);
      else this.open.delete(key);
    }
  }
}
