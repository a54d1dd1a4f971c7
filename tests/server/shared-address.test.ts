import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { botPlayer } from "../../scripts/bot-run.ts";
import { OpenConnections } from "../../server/http/connections.ts";
import { RateLimiter } from "../../server/http/rate-limiter.ts";
import { deviceOf } from "../../server/players/identity.ts";
import { inHashingTurn } from "../../server/players/password-turns.ts";
import { QUOTAS, RATE_LIMITS } from "../../src/protocol/limits.ts";
import { dumpOf, makeAccount, PASSWORD } from "../support/accounts.ts";
import { runScoring } from "../support/runs.ts";
import { serveOnAnyDatabase } from "../support/servers.ts";

const SCHOOL = "192.0.2.1";
const many = (length, call) => Promise.all(Array.from({ length }, (_, index) => call(index)));
const statuses = async (length, call) => [...new Set((await many(length, call)).map(({ status }) => status))].sort();
const callerNamed = (name, address = SCHOOL) => ({ address, device: deviceOf(botPlayer(name)) });
const outcome = (attempt) =>
  attempt.then(
    () => "served",
    ({ code }) => code,
  );

let api;
beforeAll(async () => void (api = await serveOnAnyDatabase()));
afterAll(() => api.stop());
beforeEach(() => api.reset());

const register = (name) => api.as(botPlayer(name), "POST", "/start");
const makeAllOld = () => api.db.query("update players set created_at = now() - interval '2 days'");

describe("an address's requests", () => {
  // 6 for a player, of which 2 are light use, and 50 for an address.
  const LIMITS = { player: "playerRequests", address: "addressRaceRooms" };
  let limiter;
  beforeEach(() => {
    limiter = new RateLimiter(api.db, 0.05, "key");
    return () => limiter.stop();
  });
  const ask = (name) => outcome(limiter.countCaller(LIMITS, name ? callerNamed(name) : { address: SCHOOL }, "/a"));
  const served = async (length, nameOf) => {
    let count = 0;
    for (let index = 0; index < length; index++) if ((await ask(nameOf(index))) === "served") count++;
    return count;
  };

  test("are not spent by what one player is refused, or by callers with no name", async () => {
    expect([await served(200, () => "eve"), await served(200, () => undefined)]).toEqual([6, 50]);
    expect(await served(6, () => "ann")).toBe(6);
    expect(await outcome(limiter.countCaller(LIMITS, { address: SCHOOL }, "/b"))).toBe("served");
  });

  test("once spent by heavy users, still serve light ones", async () => {
    await served(60, (index) => `heavy ${index % 10}`);
    expect(await served(6, () => "ann")).toBe(2);
  });

  test("bound a flood of made-up ids and its counters, and still serve the devices that are known", async () => {
    await register("ann");
    expect(await served(110, (index) => `made up ${index}`)).toBe(100);
    const counters = await api.count("rate_counters");
    expect(await served(20, (index) => `more ${index}`)).toBe(0);
    expect([await api.count("rate_counters"), await ask("ann")]).toEqual([counters, "served"]);
  });

  test("bound a flood of ids that were registered today, and still serve older devices", async () => {
    await register("ann");
    await makeAllOld();
    await many(55, (index) => register(`today ${index}`));
    expect(await served(110, (index) => `today ${index % 55}`)).toBe(100);
    expect(await ask("ann")).toBe("served");
  });
});

test("wrong guesses that spend an address's allowance leave a known device its tries", async () => {
  const limiter = new RateLimiter(api.db, 1, "key");
  onTestFinished(() => limiter.stop());
  const limits = { player: "playerRaceCodes", address: "addressRaceCodes" };
  const guess = (name, isRight) => outcome(limiter.guardCaller(limits, callerNamed(name), () => isRight));
  await register("ann");
  const flood = await many(700, (index) => guess(`made up ${index}`, false));
  expect(flood.filter((each) => each === "served")).toHaveLength(2 * RATE_LIMITS.addressRaceCodes.requests);
  expect([await guess("one more", true), await guess("ann", false), await guess("ann", true)]).toEqual([
    "rate_limited",
    "served",
    "served",
  ]);
});

test("open connections are bounded for a player, an address and the process, and keep places for others", async () => {
  const connections = new OpenConnections(api.db, "Full.", { perPlayer: 2, perAddress: 3, perProcess: 11 });
  const open = async (...callers) => {
    const outcomes = [];
    for (const caller of callers) outcomes.push((await outcome(connections.take(caller))) === "served");
    return outcomes;
  };
  await register("ann");
  const close = await connections.take(callerNamed("eve"));
  expect(await open(...["eve", "eve"].map((name) => callerNamed(name)))).toEqual([true, false]);
  close();
  expect(await open(callerNamed("eve"))).toEqual([true]);
  expect(await open(...Array(4).fill({ address: SCHOOL }))).toEqual([true, true, true, false]);
  expect(await open(...[..."abcde"].map((name) => callerNamed(name)))).toEqual([true, true, true, true, false]);
  expect(await open(callerNamed("ann"), callerNamed("far", "192.0.2.2"), callerNamed("last", "192.0.2.3"))).toEqual([
    true,
    true,
    false,
  ]);
});

describe("a school", () => {
  const login = (index) => ({ username: `pupil${index}`, password: PASSWORD });

  test("signs up 150 at once after as many invalid forms, and can still sign in", async () => {
    const signUp = (index, form) => api.as(botPlayer(`pupil ${index}`), "POST", "/account", form);
    expect(await statuses(150, (index) => signUp(index, { ...login(index), password: "short" }))).toEqual([400]);
    expect(await statuses(150, (index) => signUp(index, login(index)))).toEqual([200]);
    expect((await api.as(botPlayer("laptop"), "POST", "/session", login(0))).status).toBe(200);
  });

  test("signs in beside a device that has been stopped for trying many usernames", async () => {
    await makeAccount(api, [botPlayer("ann")], "pupil0");
    const answers = await many(35, (index) => api.as(botPlayer("eve"), "POST", "/session", login(index + 1)));
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(30).fill(401), ...Array(5).fill(429)]);
    expect((await api.as(botPlayer("laptop"), "POST", "/session", login(0))).status).toBe(200);
  });

  test('seats 320 who press "Race now"', async () => {
    for (let wave = 0; wave < 40; wave++)
      expect(await statuses(8, (index) => api.as(botPlayer(`${wave} ${index}`), "POST", "/races/now"))).toEqual([200]);
  });

  test("submits and uploads history after others' history has spent its quota", async () => {
    const upload = async (name) => {
      await makeAccount(api, [botPlayer(name)], name);
      const { record } = (await runScoring(5, name)).request;
      return () =>
        api.as(botPlayer(name), "PUT", "/history", {
          entries: [{ runId: crypto.randomUUID().replaceAll("-", ""), record, finishedAt: 1, localDay: "2026-03-01" }],
        });
    };
    const [heavy, light] = [await upload("eve"), await upload("ann")];
    await heavy();
    await api.db.query("update storage_used set kilobytes = $1", [QUOTAS.history.address / 2]);
    await api.db.query("update rate_counters set points = $1 where key like 'addressKilo%'", [QUOTAS.history.address]);
    expect([(await heavy()).code, (await light()).body.total]).toEqual(["quota_exceeded", 1]);
    for (const name of ["eve", "bob"])
      expect((await api.submit((await runScoring(1200, name)).request)).status).toBe(200);
  });

  test("stores an older player's run after new ids have spent its quota and their reserve", async () => {
    const submit = async (name) => (await api.submit((await runScoring(1200, name)).request)).status;
    const spendAll = () =>
      api.db.query("update rate_counters set points = $1 where key like 'addressKilo%'", [QUOTAS.play.address]);
    await register("ann");
    await makeAllOld();
    for (const name of ["first", "from the reserve"]) {
      expect(await submit(name)).toBe(200);
      await spendAll();
    }
    expect([await submit("one more"), await submit("ann")]).toEqual([429, 200]);
  });

  test("cannot lock out a moderator whose token is strong", async () => {
    const ADMIN_TOKEN = "a-token-that-nobody-can-guess";
    const server = await serveOnAnyDatabase({ ADMIN_TOKEN });
    onTestFinished(() => server.stop());
    const ask = (token) => server.call("GET", "/admin/queue", undefined, { Authorization: `Bearer ${token}` });
    expect([await statuses(12, () => ask("guess")), (await ask(ADMIN_TOKEN)).status]).toEqual([[401, 429], 200]);
  });

  test("leaves no address, id or username in a counter", async () => {
    const ann = botPlayer("ann");
    await api.submit((await runScoring(1200, "ann")).request);
    await api.as(ann, "POST", "/session", login(0));
    await api.board(`player=${ann.id}`);
    const { rate_counters } = await dumpOf(api.db);
    expect(rate_counters.length).toBeGreaterThan(5);
    expect(rate_counters.join()).not.toMatch(new RegExp(`127\\.0\\.0\\.1|${ann.id}|pupil0`));
  });
});

test("hashing goes by turns, and is skipped for a caller who has left", async () => {
  const db = { query: async () => [] };
  const started = [];
  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  const hash = (name, address, destroyed = false) =>
    outcome(
      inHashingTurn({ db, caller: { address }, request: { socket: { destroyed } } }, deviceOf(botPlayer(name)), () => {
        started.push(name);
        return finished;
      }),
    );
  const all = [..."aaaabcde"].map((name) => hash(name, SCHOOL));
  all.push(hash("gone", SCHOOL, true), hash("far", "192.0.2.2"));
  await vi.waitFor(() => expect(started).toEqual(["a", "b", "c", "far"]));
  finish();
  await Promise.all(all);
  expect(started.sort().join(" ")).toBe("a a a a b c d e far");
});
