import type { Outcome } from "../../../core/engine/ruleset.ts";
import { LIVES, type WardState } from "../../../core/ward/rules.ts";
import type { Haunting, Memory } from "../haunting.ts";

/** About every nine seconds the lamp gutters, and her head is found at its other angle. */
const TURN_TICKS = 280;
export const LAST_PAGE = 7;

/** What is seen for a moment: a cue's visitors, the two halves of a step, or the end of her last one. */
export type Glimpse = "crowd" | "whisperer" | "passer" | "setOff" | "arriving" | "lunge";

/** All that decides a still picture of the room. */
export interface Tableau extends Memory {
  /** The lives that are gone, up to all but one. */
  lost: number;
  turn: 0 | 1;
  glimpse?: Glimpse;
  /** In a "vacant" room she is nowhere. */
  ending?: Outcome | "vacant";
}

/** Retiring has no ending. */
export const hasEnding = ({ outcome, lives }: WardState): boolean => outcome === "win" || lives === 0;

export const pageOf = ({ steps }: Memory): number => Math.min(LAST_PAGE, steps.length - 1);
export const stepsIn = (steps: number[]): number => steps.reduce((sum, each) => sum + each, 0);

export function tableauOf(state: WardState, haunting: Haunting, isCalm: boolean): Tableau {
  const memory = haunting.memoryAt(state.tick);
  if (hasEnding(state)) return { ...memory, lost: 0, turn: 0, ending: state.outcome! };
  const turn = !isCalm && Math.floor(state.tick / TURN_TICKS) % 2 ? 1 : 0;
  return { ...memory, lost: LIVES - state.lives, turn };
}
