import { readdirSync, readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../server/server.ts";
import { readSettings } from "../../server/settings.ts";
import { freshDataDir } from "../support/servers.ts";

const sql = readdirSync("migrations/functions")
  .map((name) => readFileSync(`migrations/functions/${name}`, "utf8"))
  .join("\n");
const inFiles = Array.from(
  sql.matchAll(/^create or replace function (\w+)\(.*?\$\$(.*?)\$\$;/gms),
  ([, name, body]) => [name, body],
).sort();

async function functionsOf(db) {
  const rows = await db.query(
    "select proname, prosrc from pg_proc where pronamespace = current_schema()::regnamespace",
  );
  return rows.map(({ proname, prosrc }) => [proname, prosrc]).sort();
}

test("the database's functions are those of migrations/functions, each once, and a start makes them so again", async () => {
  const db = await openDatabase(readSettings({ DATA_DIR: freshDataDir(process.env.T9_MIGRATED_PGLITE) }));
  onTestFinished(() => db.close());
  expect(inFiles).not.toEqual([]);
  expect(await functionsOf(db)).toEqual(inFiles);

  const change = () =>
    db.query("create or replace function seniority_of(player bigint) returns text language sql as $$select 'other'$$");
  await change();
  await db.migrate("migrations");
  expect(await functionsOf(db)).toEqual(inFiles);
  expect(await db.query("select 1 from pg_locks where locktype = 'advisory'")).toEqual([]);

  // Unless a newer server has been at the database.
  await change();
  await db.query("insert into migrations (name, run_on) values ('9999_newer', now())");
  await db.migrate("migrations");
  expect(await functionsOf(db)).toContainEqual(["seniority_of", "select 'other'"]);
});
