import { LIMITS } from "./limits.ts";
import type { deviceMessage, racerPoints, room, serverMessage } from "./contract/race-socket.ts";
import type { Infer } from "./contract/route.ts";

export const RACE_SOCKET = "/races/socket";

export const RACE_LIMITS = {
  codeDigits: LIMITS.raceCodeDigits,
  players: { min: 2, max: 8 },
  messageBytes: 32 * 1024,
  /** Of one socket. */
  messagesPerSecond: 30,
  bytesPerSecond: 6 * 1024,
  inputs: 10_000,
  /** How far a record may be ahead of the server's clock. */
  aheadMs: 1000,
  /** How long after the end the podium waits for a run. One that comes later is placed until the next round starts. */
  lateMs: 10_000,
  /** A room that has been empty for this long has expired. */
  emptyMs: 3_600_000,
} as const;

/** A device sends its inputs this often. */
export const BATCH_MS = 150;
/** The server says something at least this often. */
export const BEAT_MS = 2000;
/** The time between two entries of a `track`. */
export const TRACK_TICKS = 60;

export type Room = Infer<typeof room>;
export type Seat = Room["seats"][number];
export type SeatState = Seat["state"];
export type RacerPoints = Infer<typeof racerPoints>;
export type DeviceMessage = Infer<typeof deviceMessage>;
export type ServerMessage = Infer<typeof serverMessage>;

/** Short, since every batch carries it. */
export function roundOf(seed: string): string {
  return seed.slice(0, 6);
}

export function isUnderWay({ seats }: Room): boolean {
  return seats.some(({ state }) => state === "racing");
}

/** Whether the server still takes this seat's keys. */
export function isAwaited({ state }: Seat): boolean {
  return state === "racing" || state === "dropped";
}

/** Those who would race if a round started now. A pupil need not say that they are ready. */
export function startersOf({ seats, isOfClass }: Room): Seat[] {
  return seats.filter(({ isPresent, isReady, isWatching }) => isPresent && (isOfClass ? !isWatching : isReady));
}

/** A class's teachers, or else the first who is there and ready, so that one who goes away stalls nobody. */
export function isHost(room: Room, seat: Seat | undefined): boolean {
  return room.isOfClass ? seat?.isWatching === true : seat !== undefined && startersOf(room)[0] === seat;
}

/** What the record of a run in this room has as its setup. `setup` is its seat's. */
export function runSetupIn({ list }: Partial<Pick<Room, "list">>, setup: string): string {
  return list ? `${setup}|${list.words}` : setup;
}
