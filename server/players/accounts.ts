import { Refusal } from "../../src/protocol/errors.ts";
import { mergeMemberships } from "../clubs/members.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import { mergeAnswers } from "../sharing/answers.ts";
import { mergeSharedRuns } from "../sharing/share.ts";

export interface Account {
  playerId: string;
  accountId: string;
  username: string;
  passwordHash: string;
  recoveryHash: string | null;
  historyLength: number;
  /** Of its history and its synced data together. */
  historyKilobytes: number;
  syncedLength: number;
}

const ACCOUNT = `select player_id as "playerId", public_id as "accountId", username, password_hash as "passwordHash",
  recovery_hash as "recoveryHash", history_length as "historyLength", history_kilobytes as "historyKilobytes",
  synced_length as "syncedLength" from accounts`;

export function findAccount(db: Queryable, username: string): Promise<Account | undefined> {
  return queryOne<Account>(db, `${ACCOUNT} where username = $1`, [username]);
}

function accountOf(tx: Queryable, playerId: string): Promise<Account | undefined> {
  return queryOne<Account>(tx, `${ACCOUNT} where player_id = $1`, [playerId]);
}

export async function requireAccount(tx: Queryable, playerId: string): Promise<Account> {
  const account = await accountOf(tx, playerId);
  if (!account) throw new Refusal("not_signed_in", "This device is not signed in to an account. Sign in first.");
  return account;
}

export async function requireGuest(tx: Queryable, playerId: string): Promise<void> {
  const account = await accountOf(tx, playerId);
  if (account)
    throw new Refusal("already_signed_in", `This device is signed in as ${account.username}. Sign out first.`);
}

/** A secret is checked outside any transaction, so the caller compares what this gives with what it checked. */
export async function lockAccount(tx: Queryable, playerId: string): Promise<Account | undefined> {
  await tx.query("select 1 from players where id = $1 for no key update", [playerId]);
  return accountOf(tx, playerId);
}

export async function noteSignIn(tx: Queryable, deviceId: string, name: string | undefined): Promise<void> {
  await tx.query("update devices set signed_in_at = now(), name = coalesce($2, name) where id = $1", [
    deviceId,
    name || null,
  ]);
}

/** The guest's runs, saves, names, clubs and challenges join the account's. A ban stays on the guest's runs and device alone. */
export async function mergeGuest(tx: Queryable, guestId: string, accountPlayerId: string): Promise<void> {
  const ids = [guestId, accountPlayerId];
  const guestBan = "(select ban_id from players where id = $1)";
  for (const sql of [
    "update players set name = coalesce(name, (select name from players where id = $1)) where id = $2",
    "insert into used_names select $2, name from used_names where player_id = $1 on conflict do nothing",
    `update devices set player_id = $2, ban_id = coalesce(ban_id, ${guestBan}) where player_id = $1`,
    `update runs set player_id = $2, ban_id = coalesce(ban_id, ${guestBan}) where player_id = $1`,
    "update saves set player_id = $2 where player_id = $1 and mode not in (select mode from saves where player_id = $2)",
    "update decisions set player_id = $2 where player_id = $1",
  ])
    await tx.query(sql, ids);
  await mergeMemberships(tx, guestId, accountPlayerId);
  await mergeSharedRuns(tx, guestId, accountPlayerId);
  await mergeAnswers(tx, guestId, accountPlayerId);
  await tx.query("delete from players where id = $1", [guestId]);
  await tx.query("select rebuild_entries($1)", [accountPlayerId]);
}

/** The device keeps its id and becomes a new guest, so its queued runs stay valid. Returns the guest's id. */
export async function signOut(tx: Queryable, playerId: string, deviceId: string): Promise<string> {
  const guest = await queryOne<{ id: string }>(
    tx,
    `insert into players (ban_id) select coalesce(d.ban_id, p.ban_id) from devices d join players p on p.id = d.player_id
     where d.id = $1 returning id`,
    [deviceId],
  );
  await tx.query("update devices set player_id = $1, name = null, signed_in_at = null, ban_id = null where id = $2", [
    guest!.id,
    deviceId,
  ]);
  await tx.query("insert into former_devices values ($1, $2) on conflict do nothing", [playerId, deviceId]);
  return guest!.id;
}

export async function signOutOthers(tx: Queryable, playerId: string, deviceId: string): Promise<void> {
  const sql = "select id from devices where player_id = $1 and id <> $2";
  for (const { id } of await tx.query<{ id: string }>(sql, [playerId, deviceId])) await signOut(tx, playerId, id);
}
