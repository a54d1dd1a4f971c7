import { gameOf } from "../../src/core/liverace/games.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { isHost, isUnderWay, RACE_LIMITS, startersOf, type DeviceMessage } from "../../src/protocol/races.ts";
import type { Queryable } from "../db/database.ts";
import { randomId } from "../secrets.ts";
import { fillRoom } from "./fillers.ts";
import { renewUsualPaces } from "./paces.ts";
import { isTooLate, type StoredRoom } from "./rooms.ts";
import { GATHER_MS } from "./seating.ts";

const COUNTDOWN_MS = 4000;

// Each function here is given a room that the caller has locked.

async function startRound(tx: Queryable, room: StoredRoom, nowMs: number): Promise<void> {
  const { code } = room;
  const seed = randomId();
  await tx.query(
    `update race_seats set ticks = 0, score = 0, points = 0, is_ready = false, is_inhuman = false, is_late = false,
       setup = coalesce($3, own_setup),
       state = case when seat = any($2::text::integer[]) then 'racing' else 'waiting' end where code = $1`,
    [
      code,
      `{${startersOf(room)
        .map(({ seat }) => seat)
        .join()}}`,
      room.sharedSetup,
    ],
  );
  await renewUsualPaces(tx, code);
  if (room.isPublic) await fillRoom(tx, room, seed);
  await tx.query("update race_rooms set kind = next_kind, seed = $2, starts_ms = $3 where code = $1", [
    code,
    seed,
    nowMs + COUNTDOWN_MS,
  ]);
}

/** "Race now" starts after its wait, and another round starts once everyone who is there has asked for it. */
function isStartDue(room: StoredRoom, nowMs: number): boolean {
  const starters = startersOf(room).length;
  if (room.isPublic) return room.seed === null && starters > 0 && nowMs >= room.openedMs + GATHER_MS;
  if (room.isOfClass) return false;
  const isEveryoneReady = room.seats.every(({ isPresent, isReady }) => isReady || !isPresent);
  return room.seed !== null && !isUnderWay(room) && starters >= RACE_LIMITS.players.min && isEveryoneReady;
}

export function isChangeDue(room: StoredRoom, nowMs: number): boolean {
  return isUnderWay(room) ? isTooLate(room, nowMs) : room.isPublic && isStartDue(room, nowMs);
}

/** Does what the time has made due. Any process may, and only the first finds anything to do. */
export async function keepTime(tx: Queryable, room: StoredRoom, nowMs: number): Promise<void> {
  if (!isChangeDue(room, nowMs)) return;
  if (!isUnderWay(room)) return startRound(tx, room, nowMs);
  await tx.query("update race_seats set state = 'dropped' where code = $1 and state = 'racing'", [room.code]);
}

export type Command = Exclude<DeviceMessage, { type: "join" | "keys" }>;

export async function obey(
  tx: Queryable,
  room: StoredRoom,
  deviceId: string,
  command: Command,
  nowMs: number,
): Promise<void> {
  const own = room.seats.find((seat) => seat.deviceId === deviceId);
  if (!own) return;
  const seat = [room.code, own.seat];
  if (command.type === "leave") {
    await tx.query(
      `update race_seats set is_ready = false, state = case state when 'racing' then 'left' else state end
       where code = $1 and seat = $2`,
      seat,
    );
    return;
  }
  // A second press, or one that crossed the start, asks for what has happened.
  if (room.isPublic || own.state === "racing") return;
  if (command.type === "again") {
    await tx.query("update race_seats set is_ready = true where code = $1 and seat = $2", seat);
    own.isReady = true;
    if (isStartDue(room, nowMs)) await startRound(tx, room, nowMs);
    return;
  }
  if (isUnderWay(room)) return;
  const starters = startersOf(room);
  if (!isHost(room, own))
    throw new Refusal("not_the_host", "Only the host can start the race or change how it is played.");
  if (command.type === "kind")
    await tx.query("update race_rooms set next_kind = $2 where code = $1", [room.code, command.kind]);
  else if (command.type === "words")
    await tx.query("update race_rooms set shared_setup = $2 where code = $1 and class_id is null", [
      room.code,
      command.language && gameOf(room).setupOf(command.language),
    ]);
  else if (starters.length < RACE_LIMITS.players.min)
    throw new Refusal("too_few_racers", `A race needs at least ${RACE_LIMITS.players.min} players who are ready.`);
  else await startRound(tx, room, nowMs);
}
