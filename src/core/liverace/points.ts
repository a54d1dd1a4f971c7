import { scoreOf } from "../t9/state.ts";
import type { RaceState } from "./rules.ts";

/** In an open race the score decides. In an even one it is measured against each player's usual pace. */
export const RACE_KINDS = ["open", "even"] as const;
export type RaceKind = (typeof RACE_KINDS)[number];

/** The pace at which points and score are the same. Paces are in hundredths of a key a second. */
export const PAR_PACE = 200;
/** A usual pace counts as at least this much of the pace shown, so that typing slowly beforehand gains little. */
const LEAST_USUAL_PERCENT = 90;
/** A slow player takes longer to build a streak. At this pace that costs half the score; it is fitted to the bot's races. */
const HALF_STREAK_PACE = 65;

/** The average pace at which the score was earned. */
export function shownPace({ typedTenths, pacedTenths, pace }: RaceState): number {
  return typedTenths > 0 ? Math.round(pacedTenths / typedTenths) : pace;
}

/** In proportion to the score that a pace earns: twice the pace types twice the keys, and each pays double. */
function parOf(pace: number): number {
  return Math.floor((pace * pace * pace) / (pace + HALF_STREAK_PACE));
}

/** A player with no `usualPace` is measured against the pace that they show. */
export function measuringPace(shown: number, usualPace: number | null): number {
  return usualPace === null ? shown : Math.max(usualPace, Math.floor((shown * LEAST_USUAL_PERCENT) / 100));
}

/** What a race is ranked by. */
export function pointsOf(state: RaceState, kind: RaceKind, usualPace: number | null): number {
  if (kind === "open") return scoreOf(state);
  return Math.floor((scoreOf(state) * parOf(PAR_PACE)) / parOf(measuringPace(shownPace(state), usualPace)));
}
