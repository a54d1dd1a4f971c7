import { gameOf, type RaceGameName } from "../../src/core/liverace/games.ts";
import type { RaceKind } from "../../src/core/liverace/points.ts";
import { CLASS_LIMITS } from "../../src/protocol/class-limits.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { isUnderWay, RACE_LIMITS, type Room } from "../../src/protocol/races.ts";
import { findPupil, roleIn } from "../classes/access.ts";
import { requireMember } from "../clubs/members.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import { isPlayerBanned } from "../moderation/bans.ts";
import { randomCode } from "../secrets.ts";
import { usualPace } from "./paces.ts";
import { hasExpired, isTooLate, lockRoom, PRESENCE_MS, type StoredRoom, type StoredSeat } from "./rooms.ts";

const { codeDigits, players } = RACE_LIMITS;
const CODE_TRIES = 20;
/** How long "Race now" waits for other people. */
export const GATHER_MS = 6000;

export interface Entrant {
  playerId: string;
  deviceId: string;
  nowMs: number;
  /** The words that they ask for. */
  setup?: string;
  /** Set for a class's teacher. */
  isWatching?: boolean;
}

export interface RoomPlan {
  game: RaceGameName;
  kind: RaceKind;
  setup: string;
  isPublic: boolean;
  clubId?: string;
  classId?: string;
  list?: Room["list"];
}

export function wrongCode(): Refusal {
  return new Refusal("wrong_race_code", "No race has this code. Check the digits.");
}

/** Refuses a player who may not sit in that room. A class's room is for its own alone, and a pupil may sit in no other. */
export async function admitTo(
  tx: Queryable,
  playerId: string,
  { clubId, classId }: Partial<Pick<StoredRoom, "clubId" | "classId">>,
): Promise<Pick<Entrant, "isWatching">> {
  if (await isPlayerBanned(tx, playerId))
    throw new Refusal("barred_from_races", "A moderator has taken this player out of live races.");
  const role = classId ? await roleIn(tx, playerId, classId) : undefined;
  if (classId ? !role : await findPupil(tx, playerId)) throw wrongCode();
  if (clubId) await requireMember(tx, clubId, playerId);
  return { isWatching: role === "teacher" };
}

const placesIn = ({ isOfClass }: Room): number => (isOfClass ? CLASS_LIMITS.pupils : players.max);

/** Someone who has gone away holds no place, unless their race is under way. */
function isFullFor(room: StoredRoom, { deviceId, isWatching }: Entrant): boolean {
  const holdsPlace = (seat: StoredSeat): boolean => !seat.isWatching && (seat.isPresent || seat.state === "racing");
  return (
    !isWatching && room.seats.filter((seat) => seat.deviceId !== deviceId && holdsPlace(seat)).length >= placesIn(room)
  );
}

// The first seat is kept, since its player may only be away to send the link.
const CLEAR_UNUSED_SEATS = `
  delete from race_seats where code = $1 and state = 'waiting' and present_until_ms <= $2 and seat > 1 and device_id <> $3`;

const TAKE_SEAT = `
  insert into race_seats (code, seat, device_id, socket_id, present_until_ms, usual_pace, own_setup, is_watching)
  select $1, coalesce(max(seat), 0) + 1, $2, $3, $4, $5, $6, $7 from race_seats where code = $1
  on conflict (device_id, code) do update set socket_id = $3, present_until_ms = $4,
    own_setup = coalesce(excluded.own_setup, race_seats.own_setup),
    is_ready = race_seats.is_ready or race_seats.state = 'waiting'`;

/** Seats the device in a room that the caller has locked, or gives it back the seat that it had. */
export async function takeSeat(tx: Queryable, room: StoredRoom, entrant: Entrant, socketId?: string): Promise<void> {
  const { playerId, deviceId, nowMs, isWatching = false } = entrant;
  // A class types the words that its teacher chose.
  const setup = room.isOfClass ? undefined : entrant.setup;
  if (hasExpired(room, nowMs))
    throw new Refusal("race_expired", "This race's code has expired. Ask for a new one, or host a race yourself.");
  if (isFullFor(room, entrant))
    throw new Refusal("race_full", `This race is full. It takes ${placesIn(room)} players.`);
  const isNew = !room.seats.some((seat) => seat.deviceId === deviceId);
  if (isNew) await tx.query(CLEAR_UNUSED_SEATS, [room.code, nowMs, deviceId]);
  const pace = isNew ? await usualPace(tx, playerId, { ...room, setup: setup ?? room.setup }) : null;
  await tx.query(TAKE_SEAT, [room.code, deviceId, socketId, nowMs + PRESENCE_MS, pace, setup, isWatching]);
}

async function newRoom(tx: Queryable, plan: RoomPlan, nowMs: number): Promise<string> {
  const { game, kind, setup, isPublic, clubId, classId, list } = plan;
  for (let tries = 0; tries < CODE_TRIES; tries++) {
    const room = await queryOne<{ code: string }>(
      tx,
      `insert into race_rooms (code, club_id, is_public, kind, next_kind, season, setup, opened_ms, game, class_id, list_name, words)
       values ($1, $2, $3, $4, $4, $5, $6, $7, $8, $9, $10, $11) on conflict do nothing returning code`,
      [
        randomCode(codeDigits),
        clubId,
        isPublic,
        kind,
        gameOf(plan).mode.season,
        setup,
        nowMs,
        game,
        classId,
        list?.name,
        list?.words,
      ],
    );
    if (room) return room.code;
  }
  throw new Refusal("rate_limited", "Too many races are open. Try again in a minute.", 60);
}

const GATHERING = `
  select code from race_rooms where is_public and seed is null and setup = $1 and opened_ms > $2 and game = $3 order by opened_ms`;
const OF_CLUB = `
  select code from race_rooms r where club_id = $1 and game = $3
    and exists (select from race_seats where code = r.code and (present_until_ms > $2 or state = 'racing'))
  order by opened_ms`;

/** The rooms that people are already gathering in, for a club or for strangers. */
async function sharedRooms(
  tx: Queryable,
  { game, isPublic, clubId, setup }: RoomPlan,
  nowMs: number,
): Promise<string[]> {
  if (!isPublic && clubId === undefined) return [];
  // Two who ask at once must meet.
  await tx.query("select pg_advisory_xact_lock(14, hashtext($1))", [clubId ?? setup]);
  const rows = await tx.query<{ code: string }>(
    isPublic ? GATHERING : OF_CLUB,
    isPublic ? [setup, nowMs - GATHER_MS, game] : [clubId, nowMs, game],
  );
  return rows.map(({ code }) => code);
}

async function gatheringRoom(tx: Queryable, plan: RoomPlan, entrant: Entrant): Promise<StoredRoom | undefined> {
  const { nowMs } = entrant;
  for (const code of await sharedRooms(tx, plan, nowMs)) {
    const room = await lockRoom(tx, code, nowMs);
    if (room && !isFullFor(room, entrant) && !hasExpired(room, nowMs) && !(room.isPublic && room.seed)) return room;
  }
}

/** A class has one room. One of another plan is closed, and its pupils look for the next. */
async function classRoom(tx: Queryable, plan: RoomPlan, { nowMs }: Entrant): Promise<StoredRoom | undefined> {
  await tx.query("select pg_advisory_xact_lock(14, hashtext($1))", [plan.classId]);
  const found = await queryOne<{ code: string }>(tx, "select code from race_rooms where class_id = $1", [plan.classId]);
  const room = found && (await lockRoom(tx, found.code, nowMs));
  if (!room) return undefined;
  const isAsPlanned = room.game === plan.game && room.setup === plan.setup && room.list?.words === plan.list?.words;
  if (isUnderWay(room) ? !isTooLate(room, nowMs) : isAsPlanned && !hasExpired(room, nowMs)) return room;
  await tx.query("delete from race_rooms where code = $1", [room.code]);
}

/** Seats the player in a room of that plan, and gives its code. */
export async function findRoom(tx: Queryable, plan: RoomPlan, caller: Entrant): Promise<string> {
  const { playerId, deviceId, nowMs } = caller;
  const entrant = { ...caller, ...(await admitTo(tx, playerId, plan)) };
  const room =
    (await (plan.classId ? classRoom : gatheringRoom)(tx, plan, entrant)) ??
    (await lockRoom(tx, await newRoom(tx, plan, nowMs), nowMs))!;
  // A tab that already has the seat keeps it until this one's socket comes.
  if (!room.seats.some((seat) => seat.deviceId === deviceId && seat.isPresent))
    await takeSeat(tx, room, { ...entrant, setup: plan.setup });
  return room.code;
}
