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
