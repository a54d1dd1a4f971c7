import { afterAll, beforeAll, expect, test } from "vitest";
import { Counters } from "../../server/http/counters.ts";
import { onEachDatabase } from "../support/servers.ts";

const HOUR_MS = 3_600_000;

onEachDatabase((serve) => {
  let server;
  beforeAll(async () => void (server = await serve()));
  afterAll(() => server.stop());
  const points = async (additions) => (await Promise.all(additions)).map((count) => count.points);

  test("additions that come together share one query, and each gets the count of its own turn", async () => {
    let queries = 0;
    const counters = new Counters({ query: (...args) => (queries++, server.db.query(...args)) });
    await counters.add("a", 5, HOUR_MS);
    const additions = [
      ["a", 1],
      ["b'\"", 1],
      ["a", -1],
      ["a", 1],
      ["b'\"", 1],
    ];
    expect(await points(additions.map(([key, more]) => counters.add(key, more, HOUR_MS)))).toEqual([6, 1, 5, 6, 2]);
    expect(queries).toBe(2);
  });

  test("a counter keeps its first expiry, and starts again after it", async () => {
    const counters = new Counters(server.db);
    const { expire } = await counters.add("kept", 1, HOUR_MS);
    await counters.add("expired", 7, -1);
    const [kept, restarted] = await Promise.all(["kept", "expired"].map((key) => counters.add(key, 1, 2 * HOUR_MS)));
    expect([kept, restarted.points]).toEqual([{ points: 2, expire }, 1]);
    expect(restarted.expire).toBeGreaterThanOrEqual(expire + HOUR_MS);
  });

  test("two writers that name the same keys in opposite orders lose no count", async () => {
    const keys = Array.from({ length: 200 }, (_, index) => `shared ${index}`);
    const rounds = async (order) => {
      const counters = new Counters(server.db);
      for (let round = 0; round < 20; round++) await Promise.all(order.map((key) => counters.add(key, 1, HOUR_MS)));
    };
    await Promise.all([rounds(keys), rounds(keys.toReversed())]);
    expect(await server.db.query("select distinct points from rate_counters where key like 'shared %'")).toEqual([
      { points: 40 },
    ]);
  });
});
