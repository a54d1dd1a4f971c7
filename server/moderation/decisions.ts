import { Refusal } from "../../src/protocol/errors.ts";
import type { ModerationAction } from "../../src/protocol/moderation.ts";
import { queryOne, type Queryable } from "../db/database.ts";

/** Something with one value that a moderator can change. */
interface Subject {
  noun: string;
  /** Locks the row and gives its `value`. */
  read: string;
  /** Sets the value, and gives the `playerId` whose board entries follow from it. */
  write: string;
}

const NAME: Subject = {
  noun: "name",
  read: "select status as value from names where name = $1 for update",
  write: `update names set status = $2 where name = $1 returning null as "playerId"`,
};
const RUN: Subject = {
  noun: "run",
  read: "select status as value from runs where id = $1 for update",
  write: `update runs set status = $2 where id = $1 returning player_id as "playerId"`,
};
const PLAYER: Subject = {
  noun: "player",
  read: "select is_banned::text as value from players where id = substring($1 from '^\\d{1,18}$')::bigint for no key update",
  write: `update players set is_banned = $2::text::boolean where id = $1::text::bigint returning id as "playerId"`,
};

const ACTIONS: Record<ModerationAction, { subject: Subject; from: string[]; to: string }> = {
  approveName: { subject: NAME, from: ["pending", "denied"], to: "approved" },
  denyName: { subject: NAME, from: ["pending", "approved"], to: "denied" },
  releaseRun: { subject: RUN, from: ["held"], to: "ranked" },
  removeRun: { subject: RUN, from: ["held", "ranked"], to: "removed" },
  banPlayer: { subject: PLAYER, from: ["false"], to: "true" },
};

/** Returns the value that it replaced. */
async function change(tx: Queryable, subject: Subject, key: string, from: string[], to: string): Promise<string> {
  const current = await queryOne<{ value: string }>(tx, subject.read, [key]);
  if (!current) throw new Refusal("not_found", `There is no such ${subject.noun}.`);
  if (!from.includes(current.value))
    throw new Refusal("already_decided", `This ${subject.noun} has been decided already.`);
  const changed = await queryOne<{ playerId: string | null }>(tx, subject.write, [key, to]);
  if (changed?.playerId) await tx.query("select rebuild_entries($1)", [changed.playerId]);
  return current.value;
}

/** A decision names its subject, never a row of a list, so it cannot land on a neighbour. Returns its id. */
export async function decide(tx: Queryable, action: ModerationAction, key: string): Promise<string> {
  const { subject, from, to } = ACTIONS[action];
  const previous = await change(tx, subject, key, from, to);
  const logged = await queryOne<{ id: string }>(
    tx,
    "insert into decisions (action, subject, previous) values ($1, $2, $3) returning id",
    [action, key, previous],
  );
  return logged!.id;
}

/** Refused if a later decision has changed the same subject; undo that one first. */
export async function undo(tx: Queryable, decisionId: string): Promise<void> {
  const decision = await queryOne<{ action: ModerationAction; subject: string; previous: string; isUndone: boolean }>(
    tx,
    `select action, subject, previous, undone_at is not null as "isUndone" from decisions where id = $1 for update`,
    [decisionId],
  );
  if (!decision) throw new Refusal("not_found", "There is no such decision.");
  if (decision.isUndone) throw new Refusal("already_decided", "This decision has been undone already.");
  const { subject, to } = ACTIONS[decision.action];
  await change(tx, subject, decision.subject, [to], decision.previous);
  await tx.query("update decisions set undone_at = now() where id = $1", [decisionId]);
}
