import { randomBytes } from "node:crypto";
import { cpSync, readFileSync } from "node:fs";
import { describe } from "vitest";
import { checkAnswers } from "../../scripts/harness/described.ts";
import { sql } from "../../scripts/harness/postgres.ts";
import { scratchFolder } from "../../scripts/harness/server-process.ts";
import { apiDescription } from "../../server/routes.ts";
import { startServer } from "../../server/server.ts";
import { readSettings } from "../../server/settings.ts";
import { havePostgres } from "./needs.ts";
import { undescribedAnswers } from "./undescribed.ts";

export const ADMIN_TOKEN = "token-for-tests";

/** "PGlite" in `npm test`, which is then the same on every machine, and "Postgres" in `npm run test:heavy`. */
export const DATABASE = process.env.T9_DATABASE;

const inspect = checkAnswers(apiDescription(), (verdict) => verdict.fault && undescribedAnswers.push(verdict));

// While this lives, every PGlite of the process shares its machine code, and starts in half the time.
globalThis.compiledPglite = await WebAssembly.compile(
  readFileSync("node_modules/@electric-sql/pglite/dist/pglite.wasm"),
);

export function freshDataDir(template = process.env.T9_EMPTY_PGLITE) {
  const folder = scratchFolder();
  cpSync(template, folder, { recursive: true });
  return folder;
}

/** A new database with all its tables, on the Postgres that the tests share. */
export async function freshDatabaseUrl() {
  const [, server, template] = /^(.*)\/(\w+)$/.exec(process.env.T9_MIGRATED_POSTGRES);
  const name = `t9_${randomBytes(6).toString("hex")}`;
  await sql(`${server}/postgres`, `create database ${name} template ${template}`);
  return `${server}/${name}`;
}

/** Settings for a test of something other than the database. Postgres starts in a tenth of PGlite's time. */
export async function anyDatabase() {
  return DATABASE === "Postgres" && process.env.T9_MIGRATED_POSTGRES
    ? { DATABASE_URL: await freshDatabaseUrl(), DATA_DIR: scratchFolder(), DATABASE_POOL_SIZE: "4" }
    : { DATA_DIR: freshDataDir(process.env.T9_MIGRATED_PGLITE) };
}

export async function serveOnAnyDatabase(environment = {}, options = {}) {
  return serve({ ...(!environment.DATA_DIR && (await anyDatabase())), ...environment }, options);
}

export function clientOf(url) {
  async function call(method, path, body, headers = {}) {
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: { "Content-Type": "application/json", ...headers },
      body: typeof body === "string" || body === undefined ? body : JSON.stringify(body),
    });
    const answer = await response.json();
    return { status: response.status, headers: response.headers, body: answer, code: answer.error?.code };
  }
  return {
    url,
    call,
    as: (player, method, path, body) =>
      call(method, path, body, { Authorization: `Bearer ${player.id}.${player.secret}` }),
    admin: (method, path, body) => call(method, `/admin${path}`, body, { Authorization: `Bearer ${ADMIN_TOKEN}` }),
    submit: (request) => call("POST", "/submit", request),
    board: async (query = "") => (await call("GET", `/leaderboard?${query}`)).body,
  };
}

/** The real server in this process, with a clock that tests can move. */
export async function serve(environment = {}, options = {}) {
  const clock = { aheadMs: 0 };
  const settings = readSettings({
    PORT: "0",
    LOG_LEVEL: "error",
    // On a busy machine, a crowd's queries can wait longer than the default allows.
    DATABASE_TIMEOUT_MS: "120000",
    ADMIN_TOKEN,
    ...environment,
    DATA_DIR: environment.DATA_DIR ?? (environment.DATABASE_URL ? "" : freshDataDir(process.env.T9_MIGRATED_PGLITE)),
  });
  const server = await startServer({
    settings,
    root: ".",
    announce() {},
    inspect,
    now: () => Date.now() + clock.aheadMs,
    ...options,
  });
  return {
    ...server,
    ...clientOf(server.url),
    clock,
    count: async (table) => Number((await server.db.query(`select count(*) from ${table}`))[0].count),
    async reset() {
      clock.aheadMs = 0;
      // For so few rows this is much quicker than truncating.
      for (const table of [
        "players",
        "names",
        "decisions",
        "board_bands",
        "board_ties",
        "rate_counters",
        "likenesses",
        "spent_runs",
        "class_work",
        "classes",
        "clubs",
        "club_codes",
        "deleted_devices",
        "receipts",
      ])
        await server.db.query(`delete from ${table}`);
    },
  };
}

/** A file that calls this runs in both commands. `define` gets a function that starts a server on an empty database. */
export function onEachDatabase(define) {
  if (DATABASE === "PGlite") return describe("on PGlite", () => define(serve));
  describe.runIf(havePostgres())("on Postgres", () => {
    define(async (environment = {}, options) =>
      serve({ DATABASE_URL: await freshDatabaseUrl(), ...environment }, options));
  });
}

/** Lets `DISK_JOURNAL` name a file that lists a built server's writes and flushes, and `KILL_AT_FILE` one whose opening kills it. */
export const WITH_DISK_SPY = { NODE_OPTIONS: `${process.env.NODE_OPTIONS} --import=./tests/support/disk-spy.js` };
