import type { Deletion, DeletionScope } from "../../src/protocol/accounts.ts";
import type { Profile } from "../../src/protocol/api.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { leaveAllClasses } from "../classes/erase.ts";
import { leaveAllClubs } from "../clubs/members.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import { noteDevicesDeleted } from "./expected.ts";
import { readProfile } from "./profile.ts";

type Counts = Omit<Deletion, "deleted" | "account" | "classes">;

const COUNTS = `select
  (select count(*)::integer from runs where player_id = $1) as runs,
  (select count(*)::integer from saves where player_id = $1) as saves,
  (select count(*)::integer from history where player_id = $1) as "historyEntries",
  (select count(*)::integer from used_names where player_id = $1) as names,
  (select count(*)::integer from devices where player_id = $1) as devices,
  exists (select from devices d join former_devices f on f.device_id = d.id where d.player_id = $1 and f.player_id <> $1)
    as "hasAccountLeft"`;

// The runs that a device sent before it signed out stay with that account.
const FORGET_SENDER = `
  with left_account as (
    delete from former_devices where player_id <> $1 and device_id in (select id from devices where player_id = $1) returning *
  )
  update runs set sent_by = null from left_account f where runs.player_id = f.player_id and runs.sent_by = f.device_id`;

// A ban that a signed-out device still bears keeps its decision, or it could not be undone. That names nobody.
const FORGET_DECISIONS = `
  delete from decisions d where id = any($1::bigint[])
    and not exists (select from players where ban_id = d.id or id = d.player_id)
    and not exists (select from runs where ban_id = d.id)
    and not exists (select from devices where ban_id = d.id)`;

const FORGET_BANNED = `
  update decisions set subject = '' where id = any($1::bigint[]) and action = 'banPlayer' and player_id is null`;

const FORGET_NAMES = `
  with gone as (
    delete from names n where name = any($1::text[]) and not exists (select from used_names where name = n.name) returning name
  )
  delete from decisions where action in ('approveName', 'denyName') and subject in (select name from gone)`;

/** A caller that names no scope may take any success for the deletion of everything. */
function requireScope({ username, isSignedOut }: Profile, scope: DeletionScope | undefined): void {
  if (username !== null && scope === "guest")
    throw new Refusal("already_signed_in", `This device is signed in as ${username}, so nothing was deleted.`);
  if (username === null && (scope === "account" || (scope === undefined && isSignedOut)))
    throw new Refusal(
      "not_signed_in",
      "This device is not signed in, so nothing was deleted. Sign in to delete your account and its scores.",
    );
}

/** Leaves only the hashes of their runs' ids and devices, and the sketches of their runs, none of which leads to anyone. */
export async function erasePlayer(
  tx: Queryable,
  playerId: string,
  scope: DeletionScope | undefined,
): Promise<Deletion> {
  const profile = await readProfile(tx, playerId);
  requireScope(profile, scope);
  const counts = await queryOne<Counts>(tx, COUNTS, [playerId]);
  // Locked, so that nobody takes up a name between the check that it is free and its deletion.
  const names = await tx.query<{ name: string }>(
    `select name from names where name in (select name from used_names where player_id = $1 union select name from names where is_unclaimed)
     order by name for no key update`,
    [playerId],
  );
  const decisions = await tx.query<{ id: string }>(
    `select id from decisions where player_id = $1 union select ban_id from players where id = $1
     union select ban_id from runs where player_id = $1 union select ban_id from devices where player_id = $1`,
    [playerId],
  );
  await tx.query(
    `insert into spent_runs select run_id_hash(coalesce(ending_of, id)) from runs where player_id = $1
     union select run_id_hash(id) from shared_runs where player_id = $1 on conflict do nothing`,
    [playerId],
  );
  await noteDevicesDeleted(tx, playerId, profile.accountId);
  await leaveAllClubs(tx, playerId);
  const classes = await leaveAllClasses(tx, playerId);
  await tx.query(FORGET_SENDER, [playerId]);
  await tx.query("delete from players where id = $1", [playerId]);
  await tx.query(FORGET_DECISIONS, [decisions.map(({ id }) => id)]);
  await tx.query(FORGET_BANNED, [decisions.map(({ id }) => id)]);
  await tx.query(FORGET_NAMES, [names.map(({ name }) => name)]);
  return { deleted: true, account: profile.username, ...counts!, classes };
}
