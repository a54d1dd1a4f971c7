import { TICK_MS } from "../../src/core/engine/record.ts";
import { gameOf } from "../../src/core/liverace/games.ts";
import { RACE_LIMITS, type Room, type Seat } from "../../src/protocol/races.ts";
import type { Queryable } from "../db/database.ts";

/** A seat stays taken for this long after its socket was last known to be open. */
export const PRESENCE_MS = 10_000;
/** An expired room is kept for this long, so that its code can be told from a wrong one. */
const KEPT_MS = 86_400_000;

export interface StoredSeat extends Seat {
  deviceId: string | null;
  socketId: string | null;
}

export interface StoredRoom extends Room {
  clubId: string | null;
  classId: string | null;
  openedMs: number;
  startsMs: number | null;
  lastUsedMs: number;
  seats: StoredSeat[];
}

// A few keys can look odd, so a run is judged once no more of it is expected.
const IS_UNPLACED = "s.is_inhuman and s.state <> 'racing'";

// Names, bans and memberships are read each time, so a change to any of them holds in a room within a beat.
const READ = `
  select r.code, r.game, r.kind, r.next_kind as "nextKind", r.is_public as "isPublic", r.club_id is not null as "isOfClub", r.season, r.setup, r.seed,
    r.shared_setup as "sharedSetup", r.class_id as "classId", r.class_id is not null as "isOfClass",
    case when r.words is not null then json_build_object('name', r.list_name, 'words', r.words) end as list,
    r.club_id as "clubId", r.opened_ms as "openedMs", r.starts_ms as "startsMs",
    greatest(r.opened_ms, (select max(present_until_ms) from race_seats where code = r.code)) as "lastUsedMs",
    (select coalesce(json_agg(shown order by seat), '[]') from (
      select s.seat, s.state, s.is_ready as "isReady", s.present_until_ms > $2 as "isPresent", s.usual_pace as "usualPace",
        coalesce(s.setup, r.setup) as setup, coalesce(r.shared_setup, s.own_setup, r.setup) as "nextSetup",
        s.is_watching as "isWatching", s.is_late as "isLate", ${IS_UNPLACED} as "isInhuman", case when ${IS_UNPLACED} then 0 else s.points end as points,
        s.ticks, s.score, s.track, s.device_id as "deviceId", s.socket_id as "socketId",
        case when d.id is not null then 'player' when run.id is not null then 'replay' else 'bot' end as kind,
        case when r.class_id is not null then pupil.first_name when r.is_public then shown_name(p.id) else friend_name(p.id) end as name
      from race_seats s left join devices d on d.id = s.device_id left join runs run on run.id = s.run_id
        left join players p on p.id = coalesce(d.player_id, run.player_id)
        left join pupils pupil on pupil.player_id = p.id and pupil.class_id = r.class_id
      where s.code = r.code and p.ban_id is null and (run.id is null or run.status = 'ranked')
        and (r.club_id is null or exists (select from present_members where club_id = r.club_id and player_id = p.id))
        and (r.class_id is null or pupil.id is not null
          or exists (select from class_teachers where class_id = r.class_id and player_id = p.id))
    ) shown) as seats
  from race_rooms r where r.code = any($1::text[])`;

export function readRooms(db: Queryable, codes: string[], nowMs: number): Promise<StoredRoom[]> {
  return db.query<StoredRoom>(READ, [codes, nowMs]);
}

/** Every change to a room but a seat's own progress is made under this lock. */
export async function lockRoom(tx: Queryable, code: string, nowMs: number): Promise<StoredRoom | undefined> {
  await tx.query("select 1 from race_rooms where code = $1 for no key update", [code]);
  return (await readRooms(tx, [code], nowMs))[0];
}

/** What its players may see. */
export function shownRoom(room: StoredRoom): Room {
  const { code, game, kind, nextKind, isPublic, isOfClub, isOfClass, season, setup, sharedSetup, list, seed } = room;
  const seats = room.seats.map(shownSeat);
  return { code, game, kind, nextKind, isPublic, isOfClub, isOfClass, season, setup, sharedSetup, list, seed, seats };
}

function shownSeat(stored: StoredSeat): Seat {
  const { seat, kind, name, state, isPresent, isReady, isWatching, setup, nextSetup } = stored;
  const { isLate, isInhuman, usualPace, ticks, score, points, track } = stored;
  const result = { isLate, isInhuman, usualPace, ticks, score, points, track };
  return { seat, kind, name, state, isPresent, isReady, isWatching, setup, nextSetup, ...result };
}

export function hasExpired({ lastUsedMs }: StoredRoom, nowMs: number): boolean {
  return nowMs > lastUsedMs + RACE_LIMITS.emptyMs;
}

export function isTooLate(room: StoredRoom, nowMs: number): boolean {
  const { startsMs } = room;
  return startsMs !== null && nowMs > startsMs + gameOf(room).ticks * TICK_MS + RACE_LIMITS.lateMs;
}

export async function clearOldRooms(db: Queryable, nowMs: number): Promise<void> {
  await db.query(
    `delete from race_rooms where code in (
       select code from race_rooms r
       where opened_ms < $1 and not exists (select from race_seats where code = r.code and present_until_ms >= $1)
       for update skip locked)`,
    [nowMs - KEPT_MS],
  );
}
