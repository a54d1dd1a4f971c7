import { CLASS_LIMITS, FIRST_GAMES } from "../../src/protocol/class-limits.ts";
import type { SchoolClass } from "../../src/protocol/classes.ts";
import { findCode } from "../../src/protocol/codes.ts";
import { CLASS_ROUTES } from "../../src/protocol/contract/classes.ts";
import { utcDay } from "../../src/protocol/days.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { requireUnbanned } from "../clubs/members.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import { serve, type Call } from "../http/route.ts";
import { requireAccount } from "../players/accounts.ts";
import { asCaller, asPlayer, claimedDevice } from "../players/identity.ts";
import { chargeStorage, kilobytesOf } from "../players/quota.ts";
import { randomCode } from "../secrets.ts";
import { requireTeacher, roleIn } from "./access.ts";
import { guessClass, unusedCode } from "./codes.ts";
import { eraseClass, erasePupils, lockClass } from "./erase.ts";
import { readClass, readListings } from "./read.ts";
import { addPupils, firstNameOf, movePupil, resetPupil, updatePupil } from "./roster.ts";
import { dropUnneededLists, putList, putWork } from "./work.ts";

/** A class, a pupil or a piece of work, against the day's quota. */
const ROW_KILOBYTES = 2;

/** Opening a class is a use of it. Nobody but its teachers ever holds its lock. */
async function openClass(call: Call<unknown>, tx: Queryable, playerId: string, classId: string): Promise<void> {
  await requireTeacher(tx, playerId, classId);
  await lockClass(tx, classId);
  // Another teacher may have deleted the class, or removed this one, during the wait.
  await requireTeacher(tx, playerId, classId);
  const sql =
    "update classes set used_on = $2::text::date, erases_on = null where id = $1 and used_on < $2::text::date";
  await tx.query(sql, [classId, utcDay(call.now())]);
}

/** Answers with the class as `change` leaves it. */
function asTeacher(
  call: Call<{ id: string }>,
  change?: (tx: Queryable, playerId: string) => Promise<unknown>,
): Promise<SchoolClass> {
  return asCaller(call, async (tx, playerId) => {
    await openClass(call, tx, playerId, call.input.id);
    await change?.(tx, playerId);
    return readClass(call, tx, call.input.id, playerId);
  });
}

async function requireRoomForTeacher(tx: Queryable, classId: string): Promise<void> {
  const { teachers } = CLASS_LIMITS;
  if (await queryOne(tx, `select 1 from class_teachers where class_id = $1 offset ${teachers - 1}`, [classId]))
    throw new Refusal("class_limit", `A class can have at most ${teachers} teachers.`);
}

async function addTeacher(tx: Queryable, classId: string, playerId: string): Promise<void> {
  const { classesPerTeacher: most } = CLASS_LIMITS;
  if (await queryOne(tx, `select 1 from class_teachers where player_id = $1 offset ${most - 1}`, [playerId]))
    throw new Refusal("class_limit", `A teacher can have at most ${most} classes. Delete or leave one first.`);
  await requireRoomForTeacher(tx, classId);
  await tx.query("insert into class_teachers (class_id, player_id) values ($1, $2)", [classId, playerId]);
}

// A code that has been used still leads its user to the class, in case the answer was lost.
const INVITED = `select id from classes c where teacher_code = $1 and (teacher_code_ends_on >= $2::text::date
  or exists (select from class_teachers t join devices d using (player_id) where t.class_id = c.id and d.id = $3))`;

export const classRoutes = serve(CLASS_ROUTES, {
  "GET /classes": (call) => asCaller(call, async (tx, playerId) => ({ classes: await readListings(tx, playerId) })),

  "POST /classes": (call) =>
    asCaller(call, async (tx, playerId) => {
      const { id, name, language, pupils } = call.input;
      const today = utcDay(call.now());
      await requireAccount(tx, playerId);
      await requireUnbanned(tx, playerId);
      const isNew = await queryOne(
        tx,
        `insert into classes (id, name, code, language, games, used_on) values ($1, $2, $3, $4, $5, $6::text::date)
         on conflict (id) do nothing returning 1`,
        [id, name, await unusedCode(tx), language, FIRST_GAMES, today],
      );
      if (isNew) await addTeacher(tx, id, playerId);
      await openClass(call, tx, playerId, id);
      const added = await addPupils(tx, id, pupils, today);
      await chargeStorage(call, tx, playerId, ROW_KILOBYTES * (added + (isNew ? 1 : 0)));
      return readClass(call, tx, id, playerId);
    }),

  async "POST /classes/join"(call) {
    const device = await claimedDevice(call);
    const code = findCode(String(call.input.code), CLASS_LIMITS.teacherCodeDigits);
    const values = [code, utcDay(call.now()), device.id];
    const id = code && (await guessClass(call, device, INVITED, values));
    return asPlayer(call, device, async (tx, playerId) => {
      await requireAccount(tx, playerId);
      if (!id || !(await lockClass(tx, id)) || !(await queryOne(tx, INVITED, values)))
        throw new Refusal(
          "wrong_teacher_code",
          "That code is wrong, or has been used or has expired. Ask for a new one.",
        );
      if (!(await roleIn(tx, playerId, id))) {
        await addTeacher(tx, id, playerId);
        await tx.query("update classes set teacher_code_ends_on = null where id = $1", [id]);
      }
      return readClass(call, tx, id, playerId);
    });
  },

  "GET /classes/:id": (call) => asTeacher(call),

  "PUT /classes/:id": (call) =>
    asTeacher(call, (tx) => {
      const { id, name = null, language = null, games } = call.input;
      return tx.query(
        `update classes set name = coalesce($2, name), language = coalesce($3, language), games = coalesce($4, games)
         where id = $1`,
        [id, name, language, games ? [...new Set(games)] : null],
      );
    }),

  "DELETE /classes/:id": (call) =>
    asCaller(call, async (tx, playerId) => {
      const { id } = call.input;
      if (await queryOne(tx, "select 1 from classes where id = $1", [id])) {
        await openClass(call, tx, playerId, id);
        await eraseClass(tx, id);
      }
      return { deleted: true as const };
    }),

  "POST /classes/:id/code": (call) =>
    asTeacher(call, async (tx) =>
      tx.query("update classes set code = $2 where id = $1", [call.input.id, await unusedCode(tx)]),
    ),

  "POST /classes/:id/keep": (call) =>
    asTeacher(call, (tx) =>
      tx.query(
        "update pupils set used_on = $2::text::date, erases_on = null where class_id = $1 and erases_on is not null",
        [call.input.id, utcDay(call.now())],
      ),
    ),

  "POST /classes/:id/teachers": (call) =>
    asTeacher(call, async (tx) => {
      await requireRoomForTeacher(tx, call.input.id);
      await tx.query(
        `update classes set teacher_code = $2, teacher_code_ends_on = $3::text::date + ${CLASS_LIMITS.teacherCodeDays}
         where id = $1`,
        [call.input.id, randomCode(CLASS_LIMITS.teacherCodeDigits), utcDay(call.now())],
      );
    }),

  "DELETE /classes/:id/teachers/:username": (call) =>
    asCaller(call, async (tx, playerId) => {
      const { id, username } = call.input;
      const removed = { removed: true as const };
      const isSelf = await queryOne(tx, "select 1 from accounts where player_id = $1 and username = $2", [
        playerId,
        username,
      ]);
      // They have left already, and lost the answer.
      if (isSelf && !(await roleIn(tx, playerId, id))) return removed;
      await openClass(call, tx, playerId, id);
      await tx.query(
        "delete from class_teachers where class_id = $1 and player_id = (select player_id from accounts where username = $2)",
        [id, username],
      );
      if (!(await queryOne(tx, "select 1 from class_teachers where class_id = $1", [id])))
        throw new Refusal("last_teacher", "A class needs a teacher. Add another first, or delete the class.");
      // They may have seen a code that would let them back in.
      await tx.query("update classes set teacher_code = null, teacher_code_ends_on = null where id = $1", [id]);
      return removed;
    }),

  "POST /classes/:id/pupils": (call) =>
    asTeacher(call, async (tx, playerId) => {
      const added = await addPupils(tx, call.input.id, call.input.pupils, utcDay(call.now()));
      await chargeStorage(call, tx, playerId, ROW_KILOBYTES * added);
    }),

  "PUT /classes/:id/pupils/:pupilId": (call) =>
    asTeacher(call, (tx) =>
      updatePupil(tx, call.input, "name = $3, first_name = $4", [call.input.name, firstNameOf(call.input.name)]),
    ),

  "POST /classes/:id/pupils/:pupilId/unblock": (call) =>
    asTeacher(call, (tx) => updatePupil(tx, call.input, "wrong_tries = 0")),

  "POST /classes/:id/pupils/:pupilId/reset": (call) => asTeacher(call, (tx) => resetPupil(tx, call.input)),

  "POST /classes/:id/pupils/:pupilId/move": (call) =>
    asCaller(call, async (tx, playerId) => {
      const { id, toClassId } = call.input;
      // In one order, so that two moves in opposite directions cannot wait for each other.
      for (const each of [id, toClassId].sort()) await openClass(call, tx, playerId, each);
      await movePupil(tx, call.input, toClassId);
      await dropUnneededLists(tx, id);
      return readClass(call, tx, id, playerId);
    }),

  "DELETE /classes/:id/pupils/:pupilId": (call) =>
    asTeacher(call, async (tx) => {
      await erasePupils(tx, call.input.id, call.input.pupilId);
      await dropUnneededLists(tx, call.input.id);
    }),

  "PUT /classes/:id/lists/:listId": (call) =>
    asTeacher(call, async (tx, playerId) => {
      await putList(tx, call.input);
      await chargeStorage(call, tx, playerId, kilobytesOf(Buffer.byteLength(JSON.stringify(call.input))));
    }),

  "DELETE /classes/:id/lists/:listId": (call) =>
    asTeacher(call, async (tx) => {
      const { id, listId } = call.input;
      await tx.query("update class_lists set is_deleted = true where class_id = $1 and id = $2", [id, listId]);
      await dropUnneededLists(tx, id);
    }),

  "PUT /classes/:id/work/:workId": (call) =>
    asTeacher(call, async (tx, playerId) => {
      await putWork(tx, call.input);
      await chargeStorage(call, tx, playerId, ROW_KILOBYTES);
    }),

  "DELETE /classes/:id/work/:workId": (call) =>
    asTeacher(call, async (tx) => {
      await tx.query("delete from class_work where class_id = $1 and id = $2", [call.input.id, call.input.workId]);
      await dropUnneededLists(tx, call.input.id);
    }),
});
