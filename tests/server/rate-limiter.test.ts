import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { botPlayer } from "../../scripts/bot-run.ts";
import { RateLimiter } from "../../server/http/rate-limiter.ts";
import { onEachDatabase } from "../support/servers.ts";

/** Makes a player's allowance 3 a minute. */
const SCALE = 0.025;

onEachDatabase((serve) => {
  let server;
  let queries;
  beforeAll(async () => void (server = await serve()));
  afterAll(() => server.stop());
  beforeEach(async () => {
    await server.reset();
    vi.useFakeTimers({ toFake: ["Date", "setInterval", "clearInterval"] });
    queries = [];
  });
  afterEach(() => vi.useRealTimers());

  /** As another process would have. */
  const newLimiter = () =>
    new RateLimiter({ query: (...args) => queries[queries.push(server.db.query(...args)) - 1] }, SCALE, "key");
  const ask = (limiter, name = "playerRequests") =>
    limiter.count(name, "ann").then(
      () => "served",
      ({ retryAfterSeconds }) => retryAfterSeconds,
    );

  test("processes share one allowance", async () => {
    const [one, other] = [newLimiter(), newLimiter()];
    const answers = [await ask(one), await ask(other), await ask(one), await ask(other), await ask(one)];
    expect(answers).toEqual(["served", "served", "served", 60, 60]);
  });

  test("a caller over the limit costs no queries, and is served again when the minute is over", async () => {
    const limiter = newLimiter();
    for (let call = 0; call < 4; call++) await ask(limiter);
    vi.advanceTimersByTime(45_000);
    expect([await ask(limiter), await ask(limiter), queries.length]).toEqual([15, 15, 4]);
    vi.advanceTimersByTime(15_000);
    expect(await ask(limiter)).toBe("served");
  });

  test("expired counters are cleared, and live ones stay", async () => {
    const limiter = newLimiter();
    await ask(limiter);
    await ask(limiter, "addressTickets");
    vi.advanceTimersByTime(300_000);
    await Promise.all(queries);
    expect(await server.db.query("select key from rate_counters")).toEqual([
      { key: `addressTickets:${limiter.pseudonymOf("ann")}` },
    ]);
  });

  const thirty = (call) => Promise.all(Array.from({ length: 30 }, (_, index) => call(index)));
  const statuses = async (call) => (await thirty(call)).map(({ status }) => status).sort();

  test("thirty parallel calls with the admin token all pass, and leave ten guesses", async () => {
    expect(await statuses(() => server.admin("GET", "/queue"))).toEqual(Array(30).fill(200));
    expect(
      await statuses(() => server.call("GET", "/admin/queue", undefined, { Authorization: "Bearer guess" })),
    ).toEqual([...Array(10).fill(401), ...Array(20).fill(429)]);
  });

  test("thirty parallel sign-ins with the right password all pass", async () => {
    const login = { username: "ann", password: "correct horse" };
    await server.as(botPlayer("ann"), "POST", "/account", login);
    expect(await statuses((index) => server.as(botPlayer(`phone ${index}`), "POST", "/session", login))).toEqual(
      Array(30).fill(200),
    );
  });

  test("a right guess that began beside ten wrong ones, on any process, is refused like a wrong one", async () => {
    const guess = (attempt) =>
      newLimiter()
        .guard("usernameFailures", "ann", attempt)
        .catch(({ code }) => code);
    const late = guess(async () => {
      await thirty(() => guess(() => false));
      return true;
    });
    expect(await late).toBe("rate_limited");
    const unchecked = vi.fn();
    expect([await guess(unchecked), unchecked.mock.calls]).toEqual(["rate_limited", []]);
  });
});
