import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { botPlayer } from "../../scripts/bot-run.ts";
import { spawnServer } from "../../scripts/harness/server-process.ts";
import { addressOf } from "../../server/http/route.ts";
import { runScoring } from "../support/runs.ts";
import { clientOf, freshDataDir, serve } from "../support/servers.ts";

test("bad settings stop the start, each named, with no value shown", async () => {
  const failure = await spawnServer({
    PORT: "eighty",
    DATABASE_URL: "mysql://user:hunter2@host",
    AUTO_APPROVE_NAMES: "maybe",
  }).catch(({ message }) => message);
  expect(failure).toMatch(
    /exited with 1[^]*PORT must be a whole number[^]*DATABASE_URL must start[^]*AUTO_APPROVE_NAMES must be true or false/,
  );
  expect(failure).not.toContain("hunter2");
});

describe("the built server on PGlite", () => {
  const DATA_DIR = freshDataDir();
  let server;
  let api;
  beforeAll(async () => {
    server = await spawnServer({ DATA_DIR, METRICS_TOKEN: "scraper" });
    api = clientOf(server.url);
  });
  afterAll(() => server.stop());

  test("refuses a second process on its folder, and a port in use", async () => {
    await expect(spawnServer({ DATA_DIR })).rejects.toThrow(/Another T9 Wizard process is using/);
    await expect(spawnServer({ DATA_DIR: freshDataDir(), PORT: new URL(server.url).port })).rejects.toThrow(
      /is in use/,
    );
  });

  test("serves the app compressed, cacheable and under a strict policy", async () => {
    const page = await fetch(server.url);
    const asset = await fetch(server.url + /\/assets\/index[^"]+\.js/.exec(await page.text())[0], {
      headers: { "Accept-Encoding": "br" },
    });
    expect(Object.fromEntries(page.headers)).toMatchObject({
      "cache-control": "no-cache",
      "x-content-type-options": "nosniff",
      "content-security-policy": expect.stringMatching(/^default-src 'self';(?!.*unsafe)/),
    });
    expect(Object.fromEntries(asset.headers)).toMatchObject({
      "content-encoding": "br",
      "cache-control": expect.stringContaining("immutable"),
    });
    expect((await fetch(`${server.url}/assets/..%2f..%2fserver.js`)).status).toBe(404);
  });

  test.each([{ Range: "bytes=99999999-" }, { "If-Match": '"another"' }])(
    "refuses %j on a compressed file with plain JSON that no cache keeps",
    async (headers) => {
      const [asset] = /\/assets\/index[^"]+\.js/.exec(await (await fetch(server.url)).text());
      const response = await fetch(server.url + asset, { headers: { ...headers, "Accept-Encoding": "br" } });
      expect(
        ["content-encoding", "etag", "content-type", "cache-control"].map((name) => response.headers.get(name)),
      ).toEqual([null, null, "application/json; charset=utf-8", "no-store"]);
      expect((await response.json()).error.code).toBe("bad_request");
    },
  );

  test("allows any origin and sets no cookie", async () => {
    const preflight = await fetch(`${server.url}/api/v1/name`, {
      method: "OPTIONS",
      headers: {
        Origin: "app://t9",
        "Access-Control-Request-Method": "PUT",
        "Access-Control-Request-Headers": "authorization",
      },
    });
    expect(Object.fromEntries(preflight.headers)).toMatchObject({
      "access-control-allow-origin": "*",
      "access-control-allow-headers": "authorization",
    });
    expect((await api.call("POST", "/start", { player: botPlayer("ann") })).headers.get("set-cookie")).toBeNull();
  });

  test("logs JSON without secrets or users' text, and counts in its metrics", async () => {
    const { request } = await runScoring(1500, "ann");
    await api.submit({ ...request, name: "Log Me" });
    await api.as(request.player, "POST", "/account", { username: "ann", password: "hunter2hunter2" });
    await api.board(`player=${request.player.id}`);
    await expect.poll(server.output).toContain('"route":"/leaderboard"');
    expect(
      server
        .output()
        .split("\n")
        .filter((line) => line.startsWith("{"))
        .map((line) => JSON.parse(line)),
    ).toContainEqual(expect.objectContaining({ route: "/submit", status: 200 }));
    for (const secret of [request.player.secret, request.player.id, "Log Me", "hunter2"])
      expect(server.output()).not.toContain(secret);
    expect(
      await (await fetch(`${server.url}/metrics`, { headers: { Authorization: "Bearer scraper" } })).text(),
    ).toMatch(/^t9_submits_total\{mode="campaign",status="ranked"\} 1$/m);
  });

  test("keeps its rows and its once-printed admin token through kill -9, and then stops cleanly with a stream open", async () => {
    const token = /shown only this once: (\S+)/.exec(server.output())[1];
    const { body } = await api.submit((await runScoring(5000, "bob")).request);
    await server.stop("SIGKILL");
    server = await spawnServer({ DATA_DIR });
    api = clientOf(server.url);
    expect((await api.board()).entries[0].score).toBe(body.score);
    expect(server.output()).not.toContain("Admin token");
    expect((await fetch(`${server.url}/metrics`)).status, "with no METRICS_TOKEN").toBe(404);
    expect((await api.call("GET", "/admin/queue", undefined, { Authorization: `Bearer ${token}` })).status).toBe(200);

    const stream = await fetch(`${server.url}/api/v1/leaderboard/stream`);
    expect(await server.stop()).toBe(0);
    expect(await stream.text()).toContain("retry:");
  });
});

describe("limits", () => {
  let api;
  beforeAll(
    async () => void (api = await serve({ RATE_LIMIT_SCALE: "0.05", TRUST_PROXY: "1", METRICS_TOKEN: "scraper" })),
  );
  afterAll(() => api.stop());

  test("a player past the limit gets 429 with Retry-After, and others go on", async () => {
    const start = (name) => api.call("POST", "/start", { player: botPlayer(name) });
    for (let call = 0; call < 6; call++) await start("ann");
    const refused = await start("ann");
    expect([refused.code, (await start("bob")).status]).toEqual(["rate_limited", 200]);
    expect(Number(refused.headers.get("Retry-After"))).toBeGreaterThan(0);
  });

  test("of a burst, exactly as many as the limit get through", async () => {
    const burst = Array.from({ length: 30 }, () => api.call("POST", "/start", { player: botPlayer("cat") }));
    const statuses = (await Promise.all(burst)).map(({ status }) => status).sort();
    expect(statuses).toEqual([...Array(6).fill(200), ...Array(24).fill(429)]);
  });

  test("behind a trusted proxy, each forwarded address has its own count", async () => {
    const from = async (address) => (await api.call("POST", "/races", {}, { "X-Forwarded-For": address })).status;
    for (let call = 0; call < 50; call++) await from("192.0.2.1");
    expect([await from("192.0.2.1"), await from("192.0.2.2")]).toEqual([429, 401]);
  });

  test("an IPv6 subscriber counts as one address", () => {
    expect(
      ["2001:db8:1:2::5", "2001:db8:1:2:a:b:c:d", "2001:db8::1", "::ffff:192.0.2.1"].map((ip) => addressOf({ ip })),
    ).toEqual(["2001:db8:1:2", "2001:db8:1:2", "2001:db8:0:0", "192.0.2.1"]);
  });

  test("open streams are limited, and closing one frees its place", async () => {
    const open = (name = "eve") => fetch(`${api.url}/api/v1/leaderboard/stream?player=${botPlayer(name).id}`);
    const streams = await Promise.all(Array.from({ length: 10 }, () => open()));
    expect([(await open()).status, (await open("ann")).status]).toEqual([429, 200]);
    await streams[0].body.cancel();
    await expect.poll(async () => (await open()).status, { interval: 500 }).toBe(200);
  });

  test("metrics need their token", async () => {
    expect([
      (await fetch(`${api.url}/metrics`)).status,
      (await fetch(`${api.url}/metrics`, { headers: { Authorization: "Bearer scraper" } })).status,
    ]).toEqual([401, 200]);
  });
});
