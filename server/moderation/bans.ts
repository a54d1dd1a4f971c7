import { Refusal } from "../../src/protocol/errors.ts";
import { queryOne, type Queryable } from "../db/database.ts";

export async function isPlayerBanned(db: Queryable, playerId: string): Promise<boolean> {
  return (await queryOne(db, "select 1 from players where id = $1 and ban_id is not null", [playerId])) !== undefined;
}

/** Returns the decision's id, which is the ban's. */
export async function ban(tx: Queryable, playerId: string): Promise<string> {
  const player = await queryOne<{ id: string; banId: string | null }>(
    tx,
    `select id, ban_id as "banId" from players where id = substring($1 from '^[0-9]{1,18}$')::bigint for no key update`,
    [playerId],
  );
  if (!player) throw new Refusal("not_found", "There is no such player. A guest may have signed in since.");
  if (player.banId !== null) throw new Refusal("already_decided", "This player is banned already.");
  const logged = await queryOne<{ id: string }>(
    tx,
    "insert into decisions (action, subject, previous, player_id) values ('banPlayer', $1, 'false', $2) returning id",
    [player.id, player.id],
  );
  await tx.query("update players set ban_id = $1 where id = $2", [logged!.id, player.id]);
  await tx.query("select rebuild_entries($1)", [player.id]);
  return logged!.id;
}

const NEXT_BEARER = `
  select id from players where ban_id = $1
  union select player_id from runs where ban_id = $1
  union select player_id from devices where ban_id = $1
  order by 1 limit 1`;

/** Looks again after each player, since one who signs in or out meanwhile carries the ban to another. */
export async function liftBan(tx: Queryable, banId: string): Promise<void> {
  for (let bearer; (bearer = await queryOne<{ id: string }>(tx, NEXT_BEARER, [banId]));) {
    const ids = [banId, bearer.id];
    await tx.query("select 1 from players where id = $1 for no key update", [bearer.id]);
    await tx.query("update players set ban_id = null where ban_id = $1 and id = $2", ids);
    await tx.query("update runs set ban_id = null where ban_id = $1 and player_id = $2", ids);
    await tx.query("update devices set ban_id = null where ban_id = $1 and player_id = $2", ids);
    await tx.query("select rebuild_entries($1)", [bearer.id]);
  }
}
