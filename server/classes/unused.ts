import { CLASS_LIMITS } from "../../src/protocol/class-limits.ts";
import { utcDay } from "../../src/protocol/days.ts";
import { queryOne, type Database } from "../db/database.ts";
import type { Services } from "../services.ts";
import { eraseClass, erasePupils, lockClass } from "./erase.ts";

// A class or a pupil that has gone unused is given an `erases_on`, which the teacher is shown. Any use withdraws it.

const SWEEP_MS = 3_600_000;
const { unusedMonths, noticeDays } = CLASS_LIMITS;

const endOf = (usedOn: string): string => `(${usedOn} + interval '${unusedMonths} months')::date`;
const PUPIL_END = endOf("pupil_used_on(p)");
const CLASS_END = endOf("greatest(c.used_on, (select max(pupil_used_on(p)) from pupils p where class_id = c.id))");

/** Use since the notice has put the end after the day that it named. */
const standing = (row: string, end: string): string =>
  `case when ${row}.erases_on is null then null when ${end} <= ${row}.erases_on then ${row}.erases_on end`;

/** SQL for the day on which the pupil `p` will be erased, or null. */
export const ERASURE_OF_PUPIL = standing("p", PUPIL_END);
/** SQL for the first day on which the class `c` or any of its pupils will be erased, or null. */
export const ERASURE_OF_CLASS = `least(${standing("c", CLASS_END)},
  (select min(${ERASURE_OF_PUPIL}) from pupils p where class_id = c.id))`;

const TODAY = "$1::text::date";

function giveNotice(table: string, row: string, end: string): string {
  const due = `case when ${end} <= ${TODAY} + ${noticeDays} then coalesce(${standing(row, end)}, ${TODAY} + ${noticeDays}) end`;
  return `update ${table} ${row} set erases_on = ${due} where erases_on is distinct from ${due}`;
}

const DUE = `
  select id as "classId", null as "pupilId" from classes c where ${standing("c", CLASS_END)} <= ${TODAY}
  union all select class_id, id from pupils p where ${ERASURE_OF_PUPIL} <= ${TODAY}`;

/** Gives notice of what is nearly due, and erases what has had its notice. A server that was off erases nothing unannounced. */
export async function eraseUnused(db: Database, nowMs: number): Promise<void> {
  const today = utcDay(nowMs);
  await db.query(giveNotice("classes", "c", CLASS_END), [today]);
  await db.query(giveNotice("pupils", "p", PUPIL_END), [today]);
  const stillDue = `select 1 from (${DUE}) due where "classId" = $2 and "pupilId" is not distinct from $3`;
  for (const { classId, pupilId } of await db.query<{ classId: string; pupilId: string | null }>(DUE, [today]))
    await db.transaction(async (tx) => {
      await lockClass(tx, classId);
      if (await queryOne(tx, stillDue, [today, classId, pupilId]))
        await (pupilId ? erasePupils(tx, classId, pupilId) : eraseClass(tx, classId));
    });
}

/** Returns the way to stop it. */
export function scheduleErasure({ db, log, now }: Pick<Services, "db" | "log" | "now">): () => void {
  const logFailure = (error: Error): void => log.warn({ error: error.message }, "unused classes could not be erased");
  const timer = setInterval(() => void eraseUnused(db, now()).catch(logFailure), SWEEP_MS).unref();
  return () => clearInterval(timer);
}
