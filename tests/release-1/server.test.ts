import { readdirSync, readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Postgres, sql } from "../../scripts/harness/postgres.ts";
import { scratchFolder } from "../../scripts/harness/server-process.ts";
import { havePostgres } from "../support/needs.ts";
import { serve } from "../support/servers.ts";
import { expected, fixture, fixtureText, FROZEN_AT_MS, frozenDataDir, HOUR_MS, sha256 } from "./fixtures.ts";

/** A packaged phone app is always cross-origin. */
const PHONE_ORIGIN = "app://t9-wizard";
const TWO_YEARS_MS = 2 * 365 * 24 * HOUR_MS;
const hexId = expect.stringMatching(/^[0-9a-f]{32}$/);
const someText = expect.stringMatching(/\S/);

/** Sentences are only shown, so they may be reworded, and new tickets are random. */
const FREE_FIELDS = {
  message: () => someText,
  note: () => someText,
  tickets: (tickets) => tickets.map(() => ({ runId: hexId, seed: hexId, token: someText })),
};
/** The database's own clock dates a backup. */
const NEW_BACKUPS = { savedAt: () => expect.toSatisfy((time) => !Number.isNaN(Date.parse(time))) };

function pattern(answer, freeFields) {
  return JSON.parse(JSON.stringify(answer), (field, value) =>
    Object.hasOwn(freeFields, field) ? freeFields[field](value) : value,
  );
}

/** Asks what a browser asks before it sends such a request to another origin. */
async function expectPreflightToPass(api, { method, url, headers }) {
  const names = Object.keys(headers);
  if (method === "GET" && names.length === 0) return;
  const response = await fetch(api.url + url, {
    method: "OPTIONS",
    headers: {
      Origin: PHONE_ORIGIN,
      "Access-Control-Request-Method": method,
      "Access-Control-Request-Headers": names.join(),
    },
  });
  const allowed = (what) => (response.headers.get(`Access-Control-Allow-${what}`) ?? "").toLowerCase().split(/, */);
  expect([response.ok, allowed("Origin")[0], allowed("Methods"), allowed("Headers")], `OPTIONS ${url}`).toEqual([
    true,
    expect.toBeOneOf(["*", PHONE_ORIGIN]),
    expect.arrayContaining([method.toLowerCase()]),
    expect.arrayContaining(names),
  ]);
}

/** Release 1 refused the second device's ending of a run, even with the higher score. It is now an answer like any submit's. */
function corrected(exchange) {
  if (exchange.answer?.error?.code !== "run_id_used") return exchange;
  return { ...exchange, status: 200, answer: { runId: exchange.body.runId } };
}

/** The recorded Night Ward boards are season 1's, and a query that names no season means the newest. */
const withSeason = (url) => (url.includes("mode=ward") && !url.includes("season=") ? `${url}&season=1` : url);

/** Sends each request at its recorded time. An answer may have gained fields, but must have lost or changed none. */
async function expectSameAnswers(api, file, freeFields) {
  const exchanges = fixture(file);
  expect(exchanges).not.toEqual([]);
  for (const [index, exchange] of exchanges.entries()) {
    const { at, method, url, headers, body, status, type, answer } = corrected(exchange);
    const where = `${file}, line ${index + 2}: ${method} ${url}`;
    api.time.nowMs = Date.parse(at);
    await expectPreflightToPass(api, exchange);
    const response = await fetch(api.url + withSeason(url), {
      method,
      headers: { ...headers, Origin: PHONE_ORIGIN },
      body: JSON.stringify(body),
    });
    expect([response.status, response.headers.get("Content-Type")?.split(";")[0]], where).toEqual([status, type]);
    expect(response.headers.get("Access-Control-Allow-Origin"), where).toBeOneOf(["*", PHONE_ORIGIN]);
    if (answer) expect(await response.json(), where).toMatchObject(pattern(answer, freeFields));
    else if (exchange.sha256) expect(sha256(Buffer.from(await response.arrayBuffer())), where).toBe(exchange.sha256);
    else await response.body.cancel();
  }
}

const recorded = (file, isWanted) => fixture(file).find(isWanted);

function defineTests(frozenDatabase) {
  async function open(nowMs = FROZEN_AT_MS + HOUR_MS) {
    const time = { nowMs };
    // Without ADMIN_TOKEN, the token that release 1 generated must still open the queue.
    const environment = { ADMIN_TOKEN: "", VOICE_DIR: scratchFolder(), ...(await frozenDatabase()) };
    const api = await serve(environment, { now: () => time.nowMs });
    onTestFinished(() => api.stop());
    return { ...api, time };
  }

  test("boards, runs, names, backups, stories, the account and the moderator's log are kept, and take changes", async () => {
    await expectSameAnswers(await open(), "requests-database.json", FREE_FIELDS);
  });

  test("a release 1 phone sends what waited, browses the boards, and shares its run with a second device", async () => {
    await expectSameAnswers(await open(), "requests-returning.json", { ...FREE_FIELDS, ...NEW_BACKUPS });
  });

  test("two years on, every ticket still ranks a run, and a daily run is kept without a rank", async () => {
    const api = await open(FROZEN_AT_MS + TWO_YEARS_MS);
    const { player } = expected;
    const tickets = fixture("tickets.json");
    expect(tickets).not.toEqual([]);
    for (const { runId, token, record, score } of tickets) {
      const { body } = await api.submit({ player, runId, ticket: token, record });
      expect(body).toMatchObject({ runId, score, status: "ranked", selfSeeded: false });
    }

    const daily = recorded(
      "requests-returning.json",
      ({ url, body }) => url.endsWith("/submit") && body.record.mode === "daily",
    );
    expect((await api.submit(daily.body)).body).toMatchObject({
      score: daily.answer.score,
      status: "unranked",
      note: someText,
    });
  });
}

describe("on release 1's PGlite folder", () => defineTests(() => ({ DATA_DIR: frozenDataDir() })));

describe.runIf(havePostgres())("on release 1's Postgres dump", () => {
  let postgres;
  beforeAll(async () => void (postgres = await Postgres.create()));
  afterAll(() => postgres.destroy());

  // As on a managed host, the owner is no superuser.
  defineTests(async () => {
    const url = new URL(await postgres.createDatabase());
    const name = url.pathname.slice(1);
    await sql(url.href, `create role ${name} login; alter database ${name} owner to ${name}`);
    url.username = name;
    await sql(url.href, fixtureText("postgres.sql"));
    return { DATABASE_URL: url.href };
  });
});

test("release 1's migrations are unchanged and still come first, since its databases will not run them again", () => {
  const first = readdirSync("migrations").sort().slice(0, 5);
  expect(Object.fromEntries(first.map((file) => [file, sha256(readFileSync(`migrations/${file}`))]))).toEqual({
    "0001_players.sql": "6879af14d71af712697151633e993d0e3af43d9a6d04954ee89569ec935c6908",
    "0002_runs.sql": "9bd15feb4187fc97d4ebb940d34a8acac760a7b8fbc7a9b15332e5db1f1c1378",
    "0003_boards.sql": "2c1ab3b8dfb31828180b7d4a9b955c4b7a1bdaab9defac641bf92032dd5c6412",
    "0004_moderation.sql": "d49e8c9ad6327b8bac074101bff3b535b5acf0a415e826472cfa2dd5d61b466a",
    "0005_stories.sql": "0a51ebfadd528bdf8a188730c026a8845c413237fa8009108c382f186cc2d963",
  });
});
