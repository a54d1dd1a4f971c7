import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { sql } from "../../scripts/harness/postgres.ts";
import { scratchFolder } from "../../scripts/harness/server-process.ts";
import { restore } from "../../server/commands.ts";
import { readSettings } from "../../server/settings.ts";
import { DATABASE, freshDataDir, serve } from "../support/servers.ts";

export const fixturePath = (name) => `tests/fixtures/release-2/${name}`;
export const fixtureText = (name) => readFileSync(fixturePath(name), "utf8");
export const fixture = (name) => JSON.parse(fixtureText(name));

/** What release 2 itself showed for these fixtures, and the ids of what is in them. */
export const expected = fixture("expected.json");

/** An hour after the copy, since a daily board closes and a ticket cannot come from the future. */
export const NOW_MS = Date.parse(expected.frozenAt) + 3_600_000;

/** Settings for a database with no tables. */
export async function emptyDatabase() {
  const shared = DATABASE === "Postgres" && process.env.T9_MIGRATED_POSTGRES;
  if (!shared) return { DATA_DIR: freshDataDir() };
  const name = `t9_${randomBytes(6).toString("hex")}`;
  await sql(shared, `create database ${name}`);
  return { DATABASE_URL: shared.replace(/\w+$/, name), DATA_DIR: scratchFolder() };
}

let restoredFolder;

/** Settings for a database that `t9-wizard restore` has filled from release 2's backup. */
export async function restoredDatabase() {
  if (restoredFolder) return { DATA_DIR: freshDataDir(restoredFolder) };
  const environment = await emptyDatabase();
  await restore(readSettings(environment), fixturePath("backup.gz"), "migrations");
  if (!environment.DATABASE_URL) restoredFolder = freshDataDir(environment.DATA_DIR);
  return environment;
}

/** Today's server, for one test. */
export async function serveOn(database) {
  const server = await serve({ RATE_LIMIT_SCALE: "100", ...(await database) }, { now: () => NOW_MS });
  onTestFinished(() => server.stop());
  return server;
}
