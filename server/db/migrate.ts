import { runner } from "node-pg-migrate";
import type { ClientBase } from "pg";

export async function runMigrations(client: Pick<ClientBase, "query">, folder: string): Promise<void> {
  await runner({
    dbClient: client as ClientBase,
    dir: folder,
    direction: "up",
    migrationsTable: "migrations",
    singleTransaction: true,
    advisoryLockMode: "wait",
    log: () => undefined,
  });
}
