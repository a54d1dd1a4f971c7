import { CLASS_LIMITS } from "../../src/protocol/class-limits.ts";
import type { Declaration } from "../../src/protocol/contract/route.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { queryOne, type Queryable } from "../db/database.ts";

/** A class that does not exist gets the same refusal as another teacher's. */
export async function requireTeacher(tx: Queryable, playerId: string, classId: string): Promise<void> {
  if ((await roleIn(tx, playerId, classId)) !== "teacher")
    throw new Refusal("not_class_teacher", "Only a class's teachers can open it. It may have been deleted.");
}

export async function roleIn(
  tx: Queryable,
  playerId: string,
  classId: string,
): Promise<"teacher" | "pupil" | undefined> {
  const found = await queryOne<{ role: "teacher" | "pupil" }>(
    tx,
    `select 'teacher' as role from class_teachers where player_id = $1 and class_id = $2
     union all select 'pupil' from pupils where player_id = $1 and class_id = $2`,
    [playerId, classId],
  );
  return found?.role;
}

export interface PupilPlace {
  id: string;
  classId: string;
  firstName: string;
  badge: number;
}

/** Undefined for a player who is no pupil. */
export function findPupil(tx: Queryable, playerId: string): Promise<PupilPlace | undefined> {
  const sql = `select id, class_id as "classId", first_name as "firstName", badge from pupils where player_id = $1`;
  return queryOne<PupilPlace>(tx, sql, [playerId]);
}

export const notForPupils = (): Refusal => new Refusal("not_for_pupils", "A pupil's account cannot do that.");

/** Holds a pupil's device to what a route declares. `daysSinceReset` is the SQL function's. */
export function admitPupil(forPupils: Declaration["forPupils"], daysSinceReset: number | null): void {
  if (daysSinceReset === null || forPupils === "always") return;
  if (!forPupils) throw notForPupils();
  if (daysSinceReset >= (forPupils === "sending" ? CLASS_LIMITS.sendingDays : 0))
    throw new Refusal("password_reset", "The teacher has made new pictures for this pupil. Sign in again.");
}
