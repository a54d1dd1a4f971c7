import type { Profile } from "../../src/protocol/api.ts";
import { ERASURE_OF_CLASS } from "../classes/unused.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import type { Settings } from "../settings.ts";
import { isFlaggedName } from "./rude-names.ts";

/** A flagged name waits for a moderator and is never refused: the filter flags real names too. */
export async function setName(tx: Queryable, settings: Settings, playerId: string, name: string): Promise<void> {
  const isFlagged = isFlaggedName(name);
  const status = settings.AUTO_APPROVE_NAMES && !isFlagged ? "approved" : "pending";
  await tx.query("select set_name($1, $2, $3, $4)", [playerId, name, status, isFlagged]);
}

export async function readProfile(tx: Queryable, playerId: string): Promise<Profile> {
  const profile = await queryOne<Profile>(
    tx,
    `select coalesce(pupil.first_name, p.name) as name, pupil.id is not null as "isPupil", n.status as "nameStatus", shown_name(p.id) as "shownAs", a.username, a.public_id as "accountId",
       a.recovery_hash is not null as "hasRecoveryCode", p.ban_id is not null as "isBanned",
       left(md5(a.recovery_hash), 8) as "recoveryCodeId", (select value from shared_secrets where name = 'epoch') as epoch,
       a.username is null and exists (
         select from devices d join former_devices f on f.device_id = d.id where d.player_id = p.id) as "isSignedOut",
       (select json_build_object('name', name, 'day', day) from (
         select c.name, ${ERASURE_OF_CLASS} as day from class_teachers t join classes c on c.id = t.class_id where t.player_id = $1
       ) taught where day is not null order by day limit 1) as "classErasure",
       (select json_build_object('challengeId', challenge_id, 'sentAtMs', floor(extract(epoch from sent_at) * 1000)) from (
         select a.* from runs r join challenge_runs a on a.ranked_id = r.id where r.player_id = $1 and a.ranked_id is not null
         union all select a.* from shared_runs s join challenge_runs a on a.shared_id = s.id where s.player_id = $1
       ) a join players friend on friend.id = a.player_id and friend.ban_id is null
       where a.player_id <> $1 order by sent_at desc limit 1) as "lastAnswer"
     from players p left join names n using (name) left join accounts a on a.player_id = p.id
       left join pupils pupil on pupil.player_id = p.id where p.id = $1`,
    [playerId],
  );
  return profile!;
}
