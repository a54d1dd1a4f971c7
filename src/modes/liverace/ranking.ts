import { isUnderWay, RACE_LIMITS, TRACK_TICKS, type Seat } from "../../protocol/races.ts";
import { nameText } from "../../ui/name-text.ts";
import type { Visit } from "./visit.ts";
import { t } from "../../platform/messages.ts";

const NEAREST = 4;

export interface Ranked {
  seat: Seat;
  name: string;
  points: number;
  /** Equal points share a place. Null for keys that were not a person's. */
  place: number | null;
  isYou: boolean;
}

/** A replay or a bot never passes for a person. */
export function nameOf({ kind, name, seat }: Seat): string {
  if (kind === "bot") return t("Bot {seat}", { seat });
  return kind === "replay" ? t("Replay of {name}", { name: nameText(name!) }) : nameText(name!);
}

/** Those in the round, in the order of their seats. Once it is over, only the server's stored figures count. */
export function rankedIn(visit: Visit): Ranked[] {
  const room = visit.room.value;
  if (!room) return [];
  const pointsOf = ({ seat, state, track, ticks, points }: Seat): number => {
    if (track && isUnderWay(room)) return track[Math.max(0, Math.floor(visit.dueTick() / TRACK_TICKS))] ?? points;
    const standing = visit.standings.value[seat];
    return state === "racing" && standing && standing[1] >= ticks ? standing[2] : points;
  };
  const all = room.seats.filter(({ state }) => state !== "waiting").map((seat) => ({ seat, points: pointsOf(seat) }));
  return all.map(({ seat, points }) => ({
    seat,
    points,
    name: nameOf(seat),
    place: seat.isInhuman ? null : 1 + all.filter((other) => other.points > points).length,
    isYou: seat.seat === visit.seat,
  }));
}

export function bestFirst(ranked: Ranked[]): Ranked[] {
  return ranked
    .slice()
    .sort((a, b) => Number(!a.place) - Number(!b.place) || b.points - a.points || a.seat.seat - b.seat.seat);
}

/** A class is too many for a phone's screen, so a pupil sees themselves and the three whose points are nearest. */
export function nearestIn(ranked: Ranked[]): Ranked[] {
  if (ranked.length <= RACE_LIMITS.players.max) return ranked;
  const inOrder = bestFirst(ranked);
  const first = Math.max(0, Math.min(inOrder.findIndex(({ isYou }) => isYou) - 2, inOrder.length - NEAREST));
  return inOrder.slice(first, first + NEAREST);
}
