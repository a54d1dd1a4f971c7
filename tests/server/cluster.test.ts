import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { botPlayer } from "../../scripts/bot-run.ts";
import { Postgres, sql } from "../../scripts/harness/postgres.ts";
import { spawnServer } from "../../scripts/harness/server-process.ts";
import { ROUTES } from "../../server/routes.ts";
import { run } from "../support/checkout.ts";
import { havePostgres } from "../support/needs.ts";
import { runScoring, unfinishedAt } from "../support/runs.ts";
import { ADMIN_TOKEN, clientOf, freshDataDir, serve } from "../support/servers.ts";

describe.runIf(havePostgres())("two API processes on one Postgres", () => {
  let postgres;
  let settings;
  let servers;
  const client = (index) => clientOf(servers[index % 2].url);
  const rows = (text, values) => sql(settings.DATABASE_URL, text, values);
  const healthOf = async (server) => (await fetch(`${server.url}/health`)).status;

  beforeAll(async () => {
    postgres = await Postgres.create();
    settings = {
      DATABASE_URL: await postgres.createDatabase(),
      ADMIN_TOKEN,
      RATE_LIMIT_SCALE: "100",
      LOG_LEVEL: "warn",
    };
    servers = await Promise.all([spawnServer(settings), spawnServer(settings)]);
  });
  afterAll(async () => {
    await Promise.all(servers.map((server) => server.stop()));
    postgres.destroy();
  });

  test("that start together migrate once", async () => {
    expect(await Promise.all(servers.map(healthOf))).toEqual([200, 200]);
    expect(await rows("select name from migrations group by name having count(*) > 1")).toEqual([]);
  });

  test("turn 50 simultaneous copies of one submit into one row and 50 equal answers", async () => {
    const { request } = await runScoring(1500, "ann");
    const answers = await Promise.all(Array.from({ length: 50 }, (_, index) => client(index).submit(request)));
    expect(answers.map(({ body }) => body)).toEqual(Array(50).fill({ ...answers[0].body, rank: 1 }));
    expect(await rows("select count(*)::integer from runs")).toEqual([{ count: 1 }]);
  });

  test("share rate counters and the ticket key", async () => {
    const player = botPlayer("shared");
    await rows("delete from rate_counters");
    const [ticket] = (await client(0).call("POST", "/start", { player })).body.tickets;
    await client(1).call("POST", "/start", { player });
    expect(await rows("select points from rate_counters where key like $1", ["playerRequests:%"])).toEqual([
      { points: 2 },
    ]);
    expect(
      (await client(1).call("PUT", "/saves/campaign", (await unfinishedAt(5, "shared", { ticket })).request)).status,
    ).toBe(200);
  });

  async function expectLiveUpdate(player) {
    const stream = (await fetch(`${servers[0].url}/api/v1/leaderboard/stream`)).body
      .pipeThrough(new TextDecoderStream())
      .getReader();
    await client(1).submit((await runScoring(1200, player)).request);
    let text = "";
    while (!text.includes("event:")) text += (await stream.read()).value;
    await stream.cancel();
    expect(text).toContain("event: changed");
  }

  test("tell a viewer on one about a submit to the other", () => expectLiveUpdate("live"));

  test("lose no acknowledged run and double none when a process is killed and the database crashes under load", async () => {
    const runs = await Promise.all(
      Array.from({ length: 300 }, (_, index) => runScoring(1100, `load ${index % 120}`, { run: String(index) })),
    );
    const queue = runs.map(({ request }) => request);
    const acknowledged = new Map();
    const statuses = new Set();
    let restarted;
    const deadline = Date.now() + 120_000;
    const sender = async (_, lane) => {
      for (let request; (request = queue.shift()) && Date.now() < deadline;) {
        const answer = await client(lane++)
          .submit(request)
          .catch(() => ({ status: "lost" }));
        statuses.add(answer.status);
        if (answer.status !== 200) {
          queue.push(request);
          await new Promise((resolve) => setTimeout(resolve, 50));
          continue;
        }
        acknowledged.set(request.runId, answer.body);
        if (acknowledged.size === 80)
          restarted = servers[0].stop("SIGKILL").then(async () => (servers[0] = await spawnServer(settings)));
        if (acknowledged.size === 180) {
          postgres.kill();
          setTimeout(() => postgres.start(), 500);
        }
      }
    };
    await Promise.all(Array.from({ length: 16 }, sender));
    await restarted;

    expect(statuses).toEqual(new Set([200, 503, "lost"]));
    const stored = await rows("select id, answer from runs where id = any($1)", [[...acknowledged.keys()]]);
    expect(new Map(stored.map(({ id, answer }) => [id, answer]))).toEqual(acknowledged);
    expect(stored).toHaveLength(300);
    await expect.poll(() => healthOf(servers[0])).toBe(200);
    expect((await client(0).board()).total).toBe(
      (await rows("select count(distinct player_id)::integer from runs where status = 'ranked'"))[0].count,
    );
  });

  test("serve the app and answer 503 while the database is down, even one started meanwhile, and recover alone", async () => {
    postgres.kill();
    await servers[1].stop();
    servers[1] = await spawnServer(settings);
    for (const [index, server] of servers.entries()) {
      const answer = await client(index).call("GET", "/leaderboard");
      expect([
        (await fetch(server.url)).status,
        await healthOf(server),
        answer.code,
        answer.headers.get("Retry-After"),
      ]).toEqual([200, 503, "unavailable", "5"]);
    }
    postgres.start();
    await expect.poll(() => Promise.all(servers.map(healthOf))).toEqual([200, 200]);
    await expectLiveUpdate("live again");
  });

  test("serve what was moved from PGlite, then dumped and restored, with its ranks and tickets", async () => {
    const DATA_DIR = freshDataDir();
    const embedded = await serve({ DATA_DIR });
    const [ticket] = (await embedded.call("POST", "/start", { player: botPlayer("late") })).body.tickets;
    for (const points of [1200, 3000])
      await embedded.submit({ ...(await runScoring(points, `p${points}`)).request, name: "Moved" });
    await embedded.admin("POST", "/decisions", { action: "approveName", subject: "Moved" });
    const board = await embedded.board();
    await embedded.stop();

    const [moved, restored] = [await postgres.createDatabase(), await postgres.createDatabase()];
    const move = () =>
      run(
        ".",
        "env",
        `DATA_DIR=${DATA_DIR}`,
        `DATABASE_URL=${moved}`,
        process.execPath,
        "dist/server.js",
        "move-to-postgres",
      );
    await move();
    await expect(move()).rejects.toThrow("already has players");
    await run(DATA_DIR, "pg_dump", "--format=custom", "--file=t9.dump", moved);
    await run(DATA_DIR, "pg_restore", "--no-owner", `--dbname=${restored}`, "t9.dump");
    const server = await serve({ DATABASE_URL: restored });
    server.clock.aheadMs = 1e7;
    const answers = [
      await server.board(),
      (await server.submit((await runScoring(2000, "late", { ticket })).request)).body.rank,
    ];
    await server.stop();
    expect(answers).toEqual([board, 2]);
  });

  test("answer seeded garbage on every route with no 5xx", async () => {
    const { request } = await runScoring(1100, "fuzz");
    const valid = {
      ...request,
      name: "Fuzz",
      username: "fuzz",
      password: "fuzz fuzz",
      count: 2,
      action: "banPlayer",
      subject: "99999",
      replace: true,
      entries: [{ ...request, finishedAt: 1, localDay: "2026-03-01" }],
      runs: [{ runId: request.runId }],
      deviceName: "Fuzz",
      newPassword: "fuzz fuzz",
      recoveryCode: "1".repeat(16),
    };
    const odd = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.string({ unit: "binary" }),
      fc.constantFrom("\0", "\ud800", "'; --", 1e308, -1, 2 ** 31, "9".repeat(30), "__proto__", "0".repeat(32)),
    );
    const bodies = fc.oneof(
      odd,
      fc
        .tuple(fc.constantFrom(...Object.keys(valid), "startedBy", "ticket"), odd)
        .map(([field, value]) => ({ ...valid, [field]: value })),
      fc
        .tuple(fc.constantFrom(...Object.keys(request.record), "setup"), odd)
        .map(([field, value]) => ({ ...valid, record: { ...request.record, [field]: value } })),
      fc.tuple(fc.nat(request.record.inputs.length), fc.stringMatching(/^[\w-]{1,4}$/)).map(([at, text]) => ({
        ...valid,
        record: {
          ...request.record,
          inputs: request.record.inputs.slice(0, at) + text + request.record.inputs.slice(at + text.length),
        },
      })),
    );
    const segments = fc.oneof(
      fc.constantFrom("campaign", request.runId, "1", "%ff", "%00", "9".repeat(30)),
      fc.webSegment(),
    );
    const queries = fc.dictionary(
      fc.constantFrom(
        "mode",
        "season",
        "day",
        "controls",
        "offset",
        "limit",
        "around",
        "player",
        "runId",
        "before",
        "after",
        "scope",
        "search",
        "text",
        "voice",
        "speed",
      ),
      odd.map((value) => (typeof value === "string" ? value : JSON.stringify(value))),
      { maxKeys: 2 },
    );

    for (const [index, { method, path }] of ROUTES.entries()) {
      const token = path.startsWith("/admin") ? ADMIN_TOKEN : `${request.player.id}.${request.player.secret}`;
      const property = fc.asyncProperty(bodies, segments, queries, async (body, segment, query) => {
        const response = await fetch(
          `${servers[index % 2].url}/api/v1${path.replace(/:\w+/, segment)}?${new URLSearchParams(query)}`,
          {
            method: method.toUpperCase(),
            headers: { Authorization: `Bearer ${token}` },
            body: method === "get" ? undefined : JSON.stringify(body),
          },
        );
        await response.body.cancel();
        expect(response.status, `${method} ${path}`).toBeLessThan(500);
      });
      await fc.assert(property, { seed: 9, numRuns: /account|session/.test(path) ? 8 : 25 });
    }
    expect(await Promise.all(servers.map(healthOf))).toEqual([200, 200]);
  });
});
