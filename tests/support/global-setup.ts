import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Postgres, postgresPrograms } from "../../scripts/harness/postgres.ts";
import { openPglite } from "../../server/db/pglite.ts";
import { openPostgres } from "../../server/db/postgres.ts";

async function migrate(db) {
  await db.migrate("migrations");
  await db.close();
}

/** A folder that is made once for these `inputs`, and kept from one run of the tests to the next. */
async function template(scratch, inputs, make) {
  const hash = inputs.reduce((sum, input) => sum.update(input), createHash("sha256")).digest("hex");
  const folder = join(tmpdir(), `t9-template-${hash.slice(0, 16)}`);
  if (existsSync(folder)) return folder;
  const draft = join(scratch, hash);
  await make(draft);
  // Another run may have finished it meanwhile.
  if (!existsSync(folder)) renameSync(draft, folder);
  return folder;
}

async function preparePglite() {
  const scratch = (process.env.T9_SCRATCH = mkdtempSync(join(tmpdir(), "t9-tests-")));
  // A first start takes seconds, so each server gets a copy of a database that has had it.
  const engine = readFileSync("node_modules/@electric-sql/pglite/package.json");
  const empty = await template(scratch, [engine], async (folder) => (await openPglite(folder)).close());
  const migrations = readdirSync("migrations", { recursive: true })
    .filter((name) => name.endsWith(".sql"))
    .sort()
    .map((name) => readFileSync(join("migrations", name)));
  const migrated = await template(scratch, [engine, ...migrations], async (folder) => {
    cpSync(empty, folder, { recursive: true });
    await migrate(await openPglite(folder));
  });
  Object.assign(process.env, { T9_EMPTY_PGLITE: empty, T9_MIGRATED_PGLITE: migrated });
  return () => rm(scratch, { recursive: true, force: true });
}

async function startPostgres() {
  const postgres = await Postgres.create();
  await migrate(openPostgres((process.env.T9_MIGRATED_POSTGRES = await postgres.createDatabase()), 1, 0));
  return () => postgres.destroy();
}

/** Each project asks for this, and one copy of each part serves all. */
export default async function setUp({ config }) {
  const needsPostgres = config.env?.T9_DATABASE === "Postgres" && postgresPrograms();
  const endings = [
    !process.env.T9_EMPTY_PGLITE && (await preparePglite()),
    needsPostgres && !process.env.T9_MIGRATED_POSTGRES && (await startPostgres()),
  ];
  return () => Promise.all(endings.map((end) => end && end()));
}
