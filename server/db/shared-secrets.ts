import { randomId } from "../secrets.ts";
import { queryOne, type Queryable } from "./database.ts";

/** The first process to offer a value under a name decides it for all. */
export async function agreeOnSecret(db: Queryable, name: string, offer: string): Promise<string> {
  const row = await queryOne<{ value: string }>(
    db,
    "insert into shared_secrets values ($1, $2) on conflict (name) do update set name = excluded.name returning value",
    [name, offer],
  );
  return row!.value;
}

/** Tells every device, at its next sync, that the database may have lost what it was sent. */
export async function renewEpoch(db: Queryable): Promise<void> {
  await db.query("update shared_secrets set value = $1 where name = 'epoch'", [randomId()]);
}
