import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { restoreBackup, writeBackup } from "./backup/file.ts";
import { requestBackup } from "./backup/requests.ts";
import type { Database } from "./db/database.ts";
import { isFolderInUse } from "./db/folder-lock.ts";
import { moveData } from "./db/move.ts";
import { renewEpoch } from "./db/shared-secrets.ts";
import { openDatabase } from "./server.ts";
import type { Settings } from "./settings.ts";

// What a host does to the database by hand. Each gives a line to print.

async function using<T>(settings: Settings, work: (db: Database) => Promise<T>): Promise<T> {
  const db = await openDatabase({ ...settings, DATABASE_TIMEOUT_MS: 0 });
  return work(db).finally(() => db.close());
}

function requireEmbedded({ DATA_DIR }: Settings): void {
  if (!existsSync(join(DATA_DIR, "pglite")))
    throw new Error(`There is no database in ${DATA_DIR}. Set DATA_DIR to the right folder.`);
}

export async function moveToPostgres(settings: Settings, migrations: string): Promise<string> {
  if (!settings.DATABASE_URL) throw new Error("Set DATABASE_URL to the Postgres to move to.");
  requireEmbedded(settings);
  return using({ ...settings, DATABASE_URL: undefined }, (from) =>
    using(settings, async (to) => {
      for (const db of [from, to]) await db.migrate(migrations);
      return `Copied ${await moveData(from, to)} rows.`;
    }),
  );
}

export async function backup(settings: Settings, file: string): Promise<string> {
  if (existsSync(file)) throw new Error(`${file} exists already. Give a new name.`);
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);
  if (!settings.DATABASE_URL) requireEmbedded(settings);
  if (!settings.DATABASE_URL && (await isFolderInUse(settings.DATA_DIR))) await requestBackup(settings.DATA_DIR, file);
  else await using(settings, (db) => writeBackup(db, file));
  return `Wrote ${file}. It holds the server's secrets and the players' data, so keep it safe.`;
}

export function restore(settings: Settings, file: string, migrations: string): Promise<string> {
  if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
  return using(
    settings,
    async (db) => `Restored ${await restoreBackup(db, file, migrations)} rows. Start the server, or restart it.`,
  );
}

/** For a database that was put back by other means than `restore`, such as a disk's snapshot. */
export function markRestored(settings: Settings, migrations: string): Promise<string> {
  if (!settings.DATABASE_URL) requireEmbedded(settings);
  return using(settings, async (db) => {
    await db.migrate(migrations);
    await renewEpoch(db);
    return "Every device will send and fetch everything again.";
  });
}
