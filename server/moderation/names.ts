import type { NameStatus } from "../../src/protocol/api.ts";
import { ROWS } from "../../src/protocol/contract/moderation.ts";
import type { NamePage, WaitingName } from "../../src/protocol/moderation.ts";
import type { Queryable } from "../db/database.ts";

// What waits is taken oldest first, and what is decided newest first.
const NAMES = `
  select name, is_flagged as "isFlagged",
    (select count(*)::integer from players where name = page.name and ban_id is null) as "playerCount",
    (select coalesce(jsonb_agg(
       player_label(p.id) || (select jsonb_build_object('runs', count(*), 'bestScore', max(score)) from runs where player_id = p.id)
       order by p.id), '[]')
     from (select id from players where name = page.name and ban_id is null order by id limit 20) p) as players
  from (
    select *, extract(epoch from created_at) * case status when 'pending' then 1 else -1 end as turn from names n
    where status = $1 and strpos(lower(name), lower($2)) > 0
      and exists (select from players where name = n.name and ban_id is null)
    order by turn, name offset $3::integer limit ${ROWS + 1}
  ) page order by turn, name`;

/** Names that somebody has now. */
export async function readNames(db: Queryable, status: NameStatus, search: string, offset: number): Promise<NamePage> {
  const rows = await db.query<Omit<WaitingName, "playerId">>(NAMES, [status, search, offset]);
  return {
    names: rows
      .slice(0, ROWS)
      .map((row) => ({ ...row, playerId: row.playerCount === 1 ? row.players[0]!.playerId : "" })),
    hasMore: rows.length > ROWS,
  };
}
