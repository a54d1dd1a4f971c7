import type { LanguageCode } from "../core/languages/registry.ts";
import type { RaceKind } from "../core/liverace/points.ts";
import type { Credentials } from "./api.ts";
import type { ErrorCode } from "./errors.ts";

export const RACE_SOCKET = "/races/socket";

export const RACE_LIMITS = {
  codeDigits: 6,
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

/** `waiting`: not in this round. `out`: lost the last life. `dropped`: the end of the run has not come, and the podium is up. */
export type SeatState = "waiting" | "racing" | "finished" | "out" | "left" | "dropped";

export interface Seat {
  seat: number;
  kind: "player" | "replay" | "bot";
  /** Null for a bot. */
  name: string | null;
  state: SeatState;
  isPresent: boolean;
  /** Wants to be in the next round. */
  isReady: boolean;
  /** This seat's words in the round under way or last raced, as in "es 0". */
  setup: string;
  /** Its words in the next round. */
  nextSetup: string;
  /** The run's end came after the podium was first shown. */
  isLate: boolean;
  /** The keys were too quick or too even for a person. The seat has no points and no place. */
  isInhuman: boolean;
  usualPace: number | null;
  ticks: number;
  score: number;
  points: number;
  /** A replay's or a bot's points through the race. */
  track: number[] | null;
}

export interface Room {
  code: string;
  nextKind: RaceKind;
  /** Made by "Race now". It starts by itself, and holds one round. */
  isPublic: boolean;
  isOfClub: boolean;
  season: number;
  /** The words of whoever opened the room, and of a device that asks for none. */
  setup: string;
  /** Set if the host has chosen these words for everybody. */
  sharedSetup: string | null;
  /** Of the round under way or last raced. */
  seed: string | null;
  kind: RaceKind;
  seats: Seat[];
}

export type RacerPoints = [seat: number, ticks: number, points: number];

export type DeviceMessage =
  | { type: "join"; player: Credentials; code: string; language?: LanguageCode }
  | { type: "kind"; kind: RaceKind }
  /** One language for everybody, or null for each player's own. */
  | { type: "words"; language: LanguageCode | null }
  | { type: "start" }
  | { type: "again" }
  | { type: "leave" }
  /** The inputs since the last batch on this socket, and the ticks played in all. */
  | { type: "keys"; round: string; inputs: string; ticks: number };

/** `raceMs` is the time since the round's start: negative in the countdown, and null before the first. */
export type ServerMessage =
  | { type: "room"; room: Room; you: number; raceMs: number | null; publicUrl?: string }
  | { type: "beat"; raceMs: number | null }
  | { type: "standings"; of: RacerPoints[] }
  | { type: "refused"; code: ErrorCode; message: string; isFinal: boolean };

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

/** Those who would race if a round started now. The first is the host, so one who goes away stalls nobody. */
export function startersOf({ seats }: Room): Seat[] {
  return seats.filter(({ isPresent, isReady }) => isPresent && isReady);
}
