import { join } from "node:path";
import { PGlite, types, type Transaction } from "@electric-sql/pglite";
import type { ClientBase } from "pg";
import type { Database, Queryable } from "./database.ts";
import { lockFolder } from "./folder-lock.ts";
import { runMigrations } from "./migrate.ts";

function queryable(source: PGlite | Transaction): Queryable {
  return { query: async <Row>(sql: string, values?: unknown[]) => (await source.query<Row>(sql, values)).rows };
}

export async function openPglite(dataFolder: string): Promise<Database> {
  const unlock = await lockFolder(dataFolder);
  // Big integers come as text, as they do from pg.
  const lite = await PGlite.create(join(dataFolder, "pglite"), { parsers: { [types.INT8]: String } });
  // A migration is many statements, which only `exec` takes.
  const asPgClient = async (sql: string, values?: unknown[]): Promise<unknown> =>
    values ? lite.query(sql, values) : (await lite.exec(sql)).pop();

  return {
    ...queryable(lite),
    transaction: (work) => lite.transaction((tx) => work(queryable(tx))),
    migrate: (folder) => runMigrations({ query: asPgClient as ClientBase["query"] }, folder),
    async listen(channel, onMessage) {
      await lite.listen(channel, onMessage);
    },
    async close() {
      await lite.close();
      await unlock();
    },
  };
}
