import { Refusal } from "../../src/protocol/errors.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import { isPlayerBanned } from "../moderation/bans.ts";
import { retireCode } from "./codes.ts";

// Whatever changes a club locks the player first and then the club's row, and several clubs in the order of their ids.

export async function lockClub(tx: Queryable, clubId: string): Promise<void> {
  await tx.query("select 1 from clubs where id = $1 for update", [clubId]);
}

export async function requireUnbanned(tx: Queryable, playerId: string): Promise<void> {
  if (await isPlayerBanned(tx, playerId))
    throw new Refusal("player_banned", "A moderator has taken this player off the boards, and so out of clubs too.");
}

export async function isMember(db: Queryable, clubId: string, playerId: string): Promise<boolean> {
  const sql = "select 1 from present_members where club_id = $1 and player_id = $2";
  return (await queryOne(db, sql, [clubId, playerId])) !== undefined;
}

/** An outsider is not told whether the club exists. */
export async function requireMember(db: Queryable, clubId: string, playerId: string): Promise<void> {
  if (await isMember(db, clubId, playerId)) return;
  await requireUnbanned(db, playerId);
  throw new Refusal("not_club_member", "You are not a member of this club, or it has been closed.");
}

/** Also locks the club. */
export async function requireOwner(tx: Queryable, clubId: string, playerId: string): Promise<void> {
  await lockClub(tx, clubId);
  await requireMember(tx, clubId, playerId);
  if (!(await queryOne(tx, "select 1 where club_owner($1) = $2", [clubId, playerId])))
    throw new Refusal("not_club_owner", "Only the club's owner can do that.");
}

export async function requireRoomForClub(tx: Queryable, playerId: string): Promise<void> {
  const sql = "select 1 from club_members where player_id = $1 and not is_removed having count(*) >= $2";
  if (await queryOne(tx, sql, [playerId, LIMITS.clubsPerPlayer]))
    throw new Refusal(
      "too_many_clubs",
      `You are in ${LIMITS.clubsPerPlayer} clubs, which is the most. Leave one first.`,
    );
}

/** Refuses a player who is not in the club and could not join it. The club must be locked. */
export async function requireWelcome(tx: Queryable, clubId: string, playerId: string): Promise<void> {
  await requireUnbanned(tx, playerId);
  if (await queryOne(tx, "select 1 from club_members where club_id = $1 and player_id = $2", [clubId, playerId]))
    throw new Refusal("removed_from_club", "The owner has removed you from this club, so this code is not for you.");
  const sql = "select 1 from present_members where club_id = $1 having count(*) >= $2";
  if (await queryOne(tx, sql, [clubId, LIMITS.clubMembers]))
    throw new Refusal("club_full", `This club is full: it has ${LIMITS.clubMembers} members.`);
  await requireRoomForClub(tx, playerId);
}

export async function closeClub(tx: Queryable, clubId: string): Promise<void> {
  await retireCode(tx, clubId);
  await tx.query("delete from clubs where id = $1", [clubId]);
}

/** The last to leave closes the club. It must be locked. */
export async function leaveClub(tx: Queryable, clubId: string, playerId: string): Promise<void> {
  const ids = [clubId, playerId];
  await tx.query("delete from club_members where club_id = $1 and player_id = $2 and not is_removed", ids);
  if (!(await queryOne(tx, "select 1 from club_members where club_id = $1 and not is_removed limit 1", [clubId])))
    await closeClub(tx, clubId);
}

function lockClubsOf(tx: Queryable, playerId: string): Promise<{ id: string }[]> {
  const sql =
    "select id from clubs where id in (select club_id from club_members where player_id = $1) order by id for update";
  return tx.query(sql, [playerId]);
}

export async function leaveAllClubs(tx: Queryable, playerId: string): Promise<void> {
  for (const { id } of await lockClubsOf(tx, playerId)) await leaveClub(tx, id, playerId);
}

/** The account takes the guest's places, even past the limit on clubs. A banned guest brings none. */
export async function mergeMemberships(tx: Queryable, guestId: string, accountPlayerId: string): Promise<void> {
  if (await isPlayerBanned(tx, guestId)) return leaveAllClubs(tx, guestId);
  await lockClubsOf(tx, guestId);
  const ids = [guestId, accountPlayerId];
  // Where both have a row, one that is still in the club wins: an owner may have removed the other as a double.
  await tx.query(
    `update club_members account set is_owner = account.is_owner or guest.is_owner, is_removed = account.is_removed and guest.is_removed
     from club_members guest where guest.player_id = $1 and account.player_id = $2 and guest.club_id = account.club_id`,
    ids,
  );
  await tx.query(
    `update club_members set player_id = $2
     where player_id = $1 and club_id not in (select club_id from club_members where player_id = $2)`,
    ids,
  );
}
