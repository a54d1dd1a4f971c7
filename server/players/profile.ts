import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import type { Profile } from "../../src/protocol/api.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import type { Settings } from "../settings.ts";

const profanity = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

export function isProfane(text: string): boolean {
  return profanity.hasMatch(text);
}

/** A flagged name waits for a moderator and is never refused: the filter flags real names too. */
export async function setName(tx: Queryable, settings: Settings, playerId: string, name: string): Promise<void> {
  const isFlagged = isProfane(name);
  const status = settings.AUTO_APPROVE_NAMES && !isFlagged ? "approved" : "pending";
  await tx.query("select set_name($1, $2, $3, $4)", [playerId, name, status, isFlagged]);
}

export async function readProfile(tx: Queryable, playerId: string): Promise<Profile> {
  const profile = await queryOne<Profile>(
    tx,
    `select p.name, n.status as "nameStatus", shown_name(p.id) as "shownAs", a.username
     from players p left join names n using (name) left join accounts a on a.player_id = p.id where p.id = $1`,
    [playerId],
  );
  return profile!;
}

/** Removes the player with their devices, account, runs and saves, and their name unless someone else has it. */
export async function erasePlayer(tx: Queryable, playerId: string): Promise<void> {
  await tx.query(
    "delete from decisions where action in ('releaseRun', 'removeRun') and subject in (select id from runs where player_id = $1)",
    [playerId],
  );
  const erased = await queryOne<{ name: string | null }>(tx, "delete from players where id = $1 returning name", [
    playerId,
  ]);
  await tx.query(
    `with gone as (delete from names where name = $1 and not exists (select from players where name = $1) returning name)
     delete from decisions where action in ('approveName', 'denyName') and subject in (select name from gone)`,
    [erased?.name ?? null],
  );
}
