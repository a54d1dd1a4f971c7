import { LIMITS } from "../../src/protocol/limits.ts";
import { queryOne, type Database, type Queryable } from "../db/database.ts";
import type { Services } from "../services.ts";

const PRUNE_MS = 3_600_000;
const BATCH_PLAYERS = 2000;

// Read from the schema, so that a row in a table that is added later keeps its player too.
const NOTHING_REFERS = `
  select string_agg(format('not exists (select from %s r where r.%I = %s)', conrelid::regclass, attname,
    case confrelid when 'players'::regclass then 'p.id' else 'd.id' end), ' and ' order by conname) as condition
  from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
  where confrelid in ('players'::regclass, 'devices'::regclass) and conrelid not in ('devices'::regclass, 'storage_used'::regclass)`;

const emptyGuestQueries = new WeakMap<Database, string>();

/** Selects the id of each player `p`, with their device `d`, of whom nothing else is stored. */
async function emptyGuests(db: Database, tx: Queryable): Promise<string> {
  if (!emptyGuestQueries.has(db)) {
    const { condition } = (await queryOne<{ condition: string }>(tx, NOTHING_REFERS))!;
    emptyGuestQueries.set(
      db,
      `select p.id from players p join devices d on d.player_id = p.id
       where p.name is null and p.ban_id is null and d.ban_id is null and ${condition}`,
    );
  }
  return emptyGuestQueries.get(db)!;
}

/** `tx` must have locked the players in an earlier statement, so that this one sees all that they have stored. */
export async function dropEmptyGuests(db: Database, tx: Queryable, playerIds: string[]): Promise<void> {
  const sql = `delete from players where id in (${await emptyGuests(db, tx)} and p.id = any($1::bigint[]))`;
  await tx.query(sql, [playerIds]);
}

/** Such a guest only ever asked for tickets. Those stay valid, and the device is registered again when it returns. */
export async function pruneEmptyGuests(db: Database): Promise<void> {
  const idle = `${await emptyGuests(db, db)} and p.id > $1 and p.id <= $2
    and coalesce(d.last_seen_on, p.created_at::date) < current_date - ${LIMITS.emptyGuestDays} for update of p skip locked`;
  const next = `select max(id)::text as id from (select id from players where id > $1 order by id limit ${BATCH_PLAYERS}) batch`;
  let after = "0";
  for (let last; (last = (await queryOne<{ id: string | null }>(db, next, [after]))!.id); after = last) {
    const range = [after, last];
    await db.transaction(async (tx) => {
      const ids = (await tx.query<{ id: string }>(idle, range)).map(({ id }) => id);
      if (ids.length > 0) await dropEmptyGuests(db, tx, ids);
    });
  }
}

/** Returns the way to stop it. */
export function schedulePruning({ db, log }: Pick<Services, "db" | "log">): () => void {
  const logFailure = (error: Error): void => log.warn({ error: error.message }, "empty guests could not be pruned");
  const timer = setInterval(() => void pruneEmptyGuests(db).catch(logFailure), PRUNE_MS).unref();
  return () => clearInterval(timer);
}
