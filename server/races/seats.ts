import type { Queryable } from "../db/database.ts";
import { notePace } from "./paces.ts";
import type { JudgedProgress } from "./proof.ts";

/** A socket's claim to a seat. */
export interface Hold {
  code: string;
  deviceId: string;
  socketId: string;
}

export type Report = Hold & Partial<JudgedProgress> & { seed?: string | null };

// It waits for no row, so it cannot deadlock with a change to a room. What it skips goes with the next beat.
const KEEP = `
  with held as (
    select s.code, s.seat, given.ticks, given.score, given.points, given."isInhuman",
      s.state = 'racing' and given.seed = r.seed as is_racing
    from json_to_recordset($1::text::json)
      as given (code text, "deviceId" text, "socketId" text, seed text, ticks integer, score integer, points integer, "isInhuman" boolean)
    join race_seats s on s.code = given.code and s.device_id = given."deviceId" and s.socket_id = given."socketId"
    join race_rooms r on r.code = s.code
    for no key update of s skip locked
  )
  update race_seats s set present_until_ms = $2,
    ticks = case when is_racing then held.ticks else s.ticks end,
    score = case when is_racing then held.score else s.score end,
    points = case when is_racing then held.points else s.points end,
    is_inhuman = case when is_racing then held."isInhuman" else s.is_inhuman end
  from held where s.code = held.code and s.seat = held.seat`;

/** Stores how far each has got, and until when they count as present. */
export async function keepSeats(db: Queryable, reports: Report[], presentUntilMs: number): Promise<void> {
  await db.query(KEEP, [JSON.stringify(reports), presentUntilMs]);
}

const OWN_SEAT = "s.code = $1 and s.device_id = $2 and s.socket_id = $3";

/** Stores a seat's progress now. A dropped seat takes only the end of its run. `pace` is of a race run to its end. */
export async function storeProgress(
  db: Queryable,
  { code, deviceId, socketId }: Hold,
  seed: string,
  { ticks, score, points, state, isInhuman }: JudgedProgress,
  pace?: number,
): Promise<void> {
  const stored = await db.query(
    `update race_seats s set ticks = $5, score = $6, points = $7, state = $8, is_inhuman = $9, is_late = s.state = 'dropped'
     from race_rooms r
     where ${OWN_SEAT} and (s.state = 'racing' or (s.state = 'dropped' and $8 <> 'racing')) and r.code = s.code and r.seed = $4 returning 1`,
    [code, deviceId, socketId, seed, ticks, score, points, state, isInhuman],
  );
  if (stored.length > 0 && pace !== undefined && !isInhuman) await notePace(db, code, deviceId, pace);
}

export async function releaseSeat(db: Queryable, { code, deviceId, socketId }: Hold, nowMs: number): Promise<void> {
  await db.query(`update race_seats s set present_until_ms = $4, socket_id = null where ${OWN_SEAT}`, [
    code,
    deviceId,
    socketId,
    nowMs,
  ]);
}
