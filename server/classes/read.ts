import { CLASS_LIMITS } from "../../src/protocol/class-limits.ts";
import type { Assignment, ClassList, ClassListing, Pupil, SchoolClass, Work } from "../../src/protocol/classes.ts";
import { utcDay } from "../../src/protocol/days.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import { publicUrl } from "../http/public-url.ts";
import type { Call } from "../http/route.ts";
import type { PupilPlace } from "./access.ts";
import { ERASURE_OF_CLASS, ERASURE_OF_PUPIL } from "./unused.ts";

const CLASS = "id, name, code, language, games";
const WORK = `id, kind, list_id as "listId", amount, from_day::text as "fromDay", due_day::text as "dueDay"`;

/** All of a class's lists, or those with these ids. */
export async function readLists(tx: Queryable, classId: string, ids?: string[]): Promise<ClassList[]> {
  const rows = await tx.query<Omit<ClassList, "sentences"> & { sentences: string }>(
    `select id, name, language, words, sentences, is_deleted as "isDeleted" from class_lists
     where class_id = $1 and ($2::text[] is null or id = any($2)) order by seq`,
    [classId, ids ?? null],
  );
  return rows.map((row) => ({ ...row, sentences: JSON.parse(row.sentences) as ClassList["sentences"] }));
}

export function readWork(tx: Queryable, classId: string): Promise<Work[]> {
  return tx.query<Work>(`select ${WORK}, pupil_ids as pupils from class_work where class_id = $1 order by seq`, [
    classId,
  ]);
}

export function readListings(tx: Queryable, playerId: string): Promise<ClassListing[]> {
  return tx.query<ClassListing>(
    `select c.id, c.name, (select count(*)::integer from pupils where class_id = c.id) as "pupilCount",
       (${ERASURE_OF_CLASS})::text as "erasesOn"
     from classes c join class_teachers t on t.class_id = c.id where t.player_id = $1 order by t.seq`,
    [playerId],
  );
}

/** For a teacher. */
export async function readClass(
  call: Call<unknown>,
  tx: Queryable,
  classId: string,
  playerId: string,
): Promise<SchoolClass> {
  const door = `${publicUrl(call)}/#/class`;
  const head = (await queryOne<Assignment["class"] & Pick<SchoolClass, "teacherCode">>(
    tx,
    `select ${CLASS}, case when teacher_code_ends_on >= $2::text::date then teacher_code end as "teacherCode"
     from classes where id = $1`,
    [classId, utcDay(call.now())],
  ))!;
  const teachers = await tx.query<SchoolClass["teachers"][number]>(
    `select username, player_id = $2 as "isYou" from class_teachers join accounts using (player_id)
     where class_id = $1 order by seq`,
    [classId, playerId],
  );
  const pupils = await tx.query<Pupil>(
    `select id, name, first_name as "firstName", badge, pictures, $2::text || card as link,
       wrong_tries >= ${CLASS_LIMITS.wrongTries} as "isBlocked", (${ERASURE_OF_PUPIL})::text as "erasesOn"
     from pupils p where class_id = $1 order by player_id`,
    [classId, `${door}?card=`],
  );
  const [lists, work] = [await readLists(tx, classId), await readWork(tx, classId)];
  return { ...head, link: `${door}?code=${head.code}`, teachers, pupils, lists, work };
}

/** For a pupil. It says nothing of a classmate. */
export async function readAssignment(
  tx: Queryable,
  { classId, ...pupil }: PupilPlace,
  nowMs: number,
): Promise<Assignment> {
  const head = await queryOne<Assignment["class"]>(tx, `select ${CLASS} from classes where id = $1`, [classId]);
  // One day more, since the pupil's calendar may be behind the server's.
  const work = await tx.query<Assignment["work"][number]>(
    `select ${WORK} from class_work where class_id = $1 and (pupil_ids is null or $2 = any(pupil_ids))
       and due_day >= $3::text::date - ${CLASS_LIMITS.pastDays + 1} order by due_day, seq`,
    [classId, pupil.id, utcDay(nowMs)],
  );
  const listIds = work.flatMap(({ listId }) => listId ?? []);
  return { pupil, class: head!, work, lists: listIds.length > 0 ? await readLists(tx, classId, listIds) : [] };
}
