import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { PG_MIGRATE_LOCK_ID, runner } from "node-pg-migrate";
import type { ClientBase } from "pg";
import { DatabaseUnavailable } from "./database.ts";

/** Keeps to one connection. Without values it takes several statements, and runs them as one transaction. */
type Send = (sql: string, values?: unknown[]) => Promise<unknown[]>;

/** Applies `functions/*.sql`. A folder of only the earlier migrations has none, and keeps the functions that those made. */
async function defineFunctions(send: Send, folder: string): Promise<void> {
  const names = (await readdir(folder, { recursive: true })).filter((name) => name.endsWith(".sql")).sort();
  const files = names.filter((name) => dirname(name) === "functions");
  // An older server that restarts in the middle of an upgrade must not take the newer one's functions away.
  const isDatabaseNewer = (await send("select name from migrations")).length > names.length - files.length;
  if (files.length === 0 || isDatabaseNewer) return;
  await send((await Promise.all(files.map((name) => readFile(join(folder, name), "utf8")))).join("\n"));
}

/** Brings the tables and then the functions up to date, under a lock that other processes wait for. */
export async function runMigrations(send: Send, folder: string): Promise<void> {
  let outage: DatabaseUnavailable | undefined;
  async function query(sql: string, values?: unknown[]): Promise<{ rows: unknown[] }> {
    try {
      return { rows: await send(sql, values) };
    } catch (error) {
      if (error instanceof DatabaseUnavailable) outage ??= error;
      throw error;
    }
  }

  await send(`select pg_advisory_lock(${PG_MIGRATE_LOCK_ID})`);
  try {
    await runner({
      dbClient: { query } as ClientBase,
      dir: folder,
      direction: "up",
      migrationsTable: "migrations",
      singleTransaction: true,
      noLock: true,
      log: () => undefined,
    });
    await defineFunctions(send, folder);
  } catch (error) {
    // The runner wraps some failures, which would hide that they may pass.
    throw outage ?? error;
  } finally {
    // A connection that is lost gives up its lock by itself.
    if (!outage) await send(`select pg_advisory_unlock(${PG_MIGRATE_LOCK_ID})`);
  }
}
