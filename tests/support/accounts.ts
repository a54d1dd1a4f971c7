import { scryptSync } from "node:crypto";
import { expect } from "vitest";

export const PASSWORD = "correct horse";
// A hash names its own cost, so these sign in at once.
const CHEAP_HASH = `scrypt$16$8$1$00$${scryptSync(PASSWORD, Buffer.of(0), 32, { N: 16, r: 8, p: 1 }).toString("hex")}`;

export async function signIn(api, device, username = "ann") {
  const answer = await api.as(device, "POST", "/session", { username, password: PASSWORD });
  expect(answer.status).toBe(200);
  return answer.body;
}

/** An account without a recovery code, made of the first device, with the others signed in. */
export async function makeAccount(api, [first, ...others], username = "ann") {
  await api.as(first, "POST", "/start");
  await api.db.query(
    "insert into accounts (player_id, username, password_hash) select player_id, $2, $3 from devices where id = $1",
    [first.id, username, CHEAP_HASH],
  );
  for (const device of others) await signIn(api, device, username);
}

/** Every table's rows as text, by table. */
export async function dumpOf(db) {
  const dump = {};
  for (const { name } of await db.query("select tablename as name from pg_tables where schemaname = 'public'"))
    dump[name] = (await db.query(`select t::text as row from ${name} t order by 1`)).map(({ row }) => row);
  return dump;
}
