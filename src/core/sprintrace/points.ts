import { TICK_MS } from "../engine/record.ts";
import { measuringPace, type RaceKind } from "../liverace/points.ts";
import { SPRINT_TICKS } from "../sprint/rules.ts";
import { rightCharacters } from "../text/score.ts";
import type { TextState } from "../text/state.ts";

/** 18 keys a minute. Without a floor, one key in the last second would be a whole race at that player's pace. */
const LEAST_PACE = 30;
/** For a whole minute at one's usual pace, with no slip. */
const PAR_POINTS = 1000;

/** Hundredths of a key a second, wrong keys too, up to the last key. So stopping early does not lower it. */
export function linePace({ keys, lastKeyTick }: TextState): number {
  return Math.max(LEAST_PACE, Math.round((100_000 * keys) / (Math.max(1, lastKeyTick) * TICK_MS)));
}

/** In an even race, the right characters as a share of the keys that the player's usual pace presses in the minute. */
export function linePoints(state: TextState, kind: RaceKind, usualPace: number | null): number {
  if (kind === "open") return rightCharacters(state);
  const pace = measuringPace(linePace(state), usualPace);
  return Math.floor((PAR_POINTS * 100_000 * rightCharacters(state)) / (pace * SPRINT_TICKS * TICK_MS));
}
