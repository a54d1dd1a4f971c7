import { randomInt } from "node:crypto";
import { CLASS_LIMITS, PASSWORD_LENGTH, PASSWORD_PICTURES } from "../../src/protocol/class-limits.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import { randomId } from "../secrets.ts";

// Each of these needs the class to be locked.

export const noSuchPupil = (): Refusal => new Refusal("no_such_pupil", "That pupil is not in this class.");

/** "Ana" of "Ana López", and of "López, Ana" as a register has it. */
export function firstNameOf(name: string): string {
  const wordsOf = (text: string): string[] => text.match(/[^\s,]+/g) ?? [];
  const afterComma = wordsOf(name.slice(name.indexOf(",") + 1));
  return [...afterComma, ...wordsOf(name)].find((word) => /\p{L}/u.test(word)) ?? wordsOf(name)[0] ?? name;
}

/** No picture comes twice, so a tap that lands twice can be passed over. */
function randomPictures(): string {
  const keys = Array.from({ length: PASSWORD_PICTURES }, (_, index) => index + 1);
  return Array.from({ length: PASSWORD_LENGTH }, () => keys.splice(randomInt(keys.length), 1)[0]).join("");
}

/** Refuses unless the class has room for `count` more. */
async function freeBadges(tx: Queryable, classId: string, count: number): Promise<number[]> {
  const taken = await tx.query<{ badge: number }>("select badge from pupils where class_id = $1", [classId]);
  const { pupils: most } = CLASS_LIMITS;
  if (taken.length + count > most)
    throw new Refusal("class_full", `A class can have at most ${most} pupils. This one has ${taken.length}.`);
  return Array.from({ length: most }, (_, badge) => badge).filter((free) => !taken.some(({ badge }) => badge === free));
}

const ADD_PUPIL = `
  with player as (insert into players default values returning id),
  account as (insert into accounts (player_id, username, password_hash) select id, 'pupil:' || $1, '' from player returning player_id)
  insert into pupils (player_id, id, class_id, name, first_name, badge, pictures, card, used_on)
  select player_id, $1, $2, $3, $4, $5, $6, $7, $8::text::date from account`;

/** Passes over those whom an earlier try has added. Resolves with how many are new. */
export async function addPupils(
  tx: Queryable,
  classId: string,
  pupils: { id: string; name: string }[],
  today: string,
): Promise<number> {
  const ids = pupils.map(({ id }) => id);
  if (new Set(ids).size < ids.length) throw new Refusal("bad_request", "Each pupil needs an id of their own.");
  const known = await tx.query<{ id: string }>("select id from pupils where id = any($1::text[])", [ids]);
  const added = pupils.filter((pupil) => !known.some(({ id }) => id === pupil.id));
  const badges = await freeBadges(tx, classId, added.length);
  for (const [index, { id, name }] of added.entries()) {
    const secrets = [randomPictures(), randomId()];
    await tx.query(ADD_PUPIL, [id, classId, name, firstNameOf(name), badges[index], ...secrets, today]);
  }
  return added.length;
}

/** `assignments` is a constant, whose values are numbered from $3. */
export async function updatePupil(
  tx: Queryable,
  { id, pupilId }: { id: string; pupilId: string },
  assignments: string,
  values: unknown[] = [],
): Promise<void> {
  const sql = `update pupils set ${assignments} where class_id = $1 and id = $2 returning 1`;
  if (!(await queryOne(tx, sql, [id, pupilId, ...values]))) throw noSuchPupil();
}

export async function resetPupil(tx: Queryable, path: { id: string; pupilId: string }): Promise<void> {
  const old = await queryOne<{ pictures: string }>(tx, "select pictures from pupils where id = $1", [path.pupilId]);
  let pictures;
  while ((pictures = randomPictures()) === old?.pictures);
  const assignments = "pictures = $3, card = $4, wrong_tries = 0, reset_at = clock_timestamp()";
  await updatePupil(tx, path, assignments, [pictures, randomId()]);
}

/** Work that was set for nobody else goes too. */
export async function dropFromWork(tx: Queryable, classId: string, pupilId: string): Promise<void> {
  const values = [classId, pupilId];
  await tx.query("delete from class_work where class_id = $1 and pupil_ids = array[$2::text]", values);
  await tx.query(
    "update class_work set pupil_ids = array_remove(pupil_ids, $2) where class_id = $1 and $2 = any(pupil_ids)",
    values,
  );
}

/** They keep their badge if it is free there. */
export async function movePupil(tx: Queryable, path: { id: string; pupilId: string }, toId: string): Promise<void> {
  if (await queryOne(tx, "select 1 from pupils where class_id = $1 and id = $2", [toId, path.pupilId])) return;
  const assignments = "class_id = $3, badge = case when badge = any($4::integer[]) then badge else $4[1] end";
  await updatePupil(tx, path, assignments, [toId, await freeBadges(tx, toId, 1)]);
  await dropFromWork(tx, path.id, path.pupilId);
}
