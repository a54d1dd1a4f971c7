import { queryOne, type Queryable } from "../db/database.ts";
import { noteDevicesDeleted } from "../players/expected.ts";
import { dropFromWork } from "./roster.ts";

/** A change to a class takes this lock after its teacher's, and before any pupil's. False if the class has gone. */
export async function lockClass(tx: Queryable, classId: string): Promise<boolean> {
  return !!(await queryOne(tx, "select 1 from classes where id = $1 for no key update", [classId]));
}

/** Erases one pupil of a locked class, or all. Their devices erase them at the next sync, and upload nothing first. */
export async function erasePupils(tx: Queryable, classId: string, pupilId?: string): Promise<void> {
  const pupils = await tx.query<{ playerId: string; accountId: string }>(
    `select p.player_id as "playerId", a.public_id as "accountId"
     from pupils p join accounts a using (player_id) join players on players.id = p.player_id
     where class_id = $1 and p.id = coalesce($2, p.id) order by p.player_id for update of players`,
    [classId, pupilId ?? null],
  );
  for (const { playerId, accountId } of pupils) await noteDevicesDeleted(tx, playerId, accountId);
  await tx.query("delete from players where id = any($1::bigint[])", [pupils.map(({ playerId }) => playerId)]);
  if (pupilId) await dropFromWork(tx, classId, pupilId);
}

export async function eraseClass(tx: Queryable, classId: string): Promise<void> {
  await erasePupils(tx, classId);
  await tx.query("delete from class_work where class_id = $1", [classId]);
  await tx.query("delete from classes where id = $1", [classId]);
}

/** Before a teacher is deleted: erases the classes that have no other. Resolves with how many. */
export async function leaveAllClasses(tx: Queryable, playerId: string): Promise<number> {
  const sql = `select class_id as id from class_teachers where player_id = $1 order by class_id`;
  let erased = 0;
  for (const { id } of await tx.query<{ id: string }>(sql, [playerId])) {
    await lockClass(tx, id);
    await tx.query("delete from class_teachers where class_id = $1 and player_id = $2", [id, playerId]);
    if (await queryOne(tx, "select 1 from class_teachers where class_id = $1", [id])) continue;
    await eraseClass(tx, id);
    erased++;
  }
  return erased;
}
