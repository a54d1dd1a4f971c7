import { CURRENT_PREFIX } from "./keys.ts";

const RACE = "-race";

export interface UnfinishedRun {
  slot: string;
  runId: string;
  /** False once the player has left it for the menu. */
  isOpen: boolean;
  /** For the menu's label only. */
  score: number;
  wave: number;
  /** In a mode that is seeded by the day: the UTC date of its seed. */
  day?: string | null;
}

/** A mode holds one unfinished run, and one more against a ghost, so that a race displaces no run. */
export function slotFor(mode: string, isRace: boolean): string {
  return isRace ? mode + RACE : mode;
}

export function slotContents(slot: string): { mode: string; isRace: boolean } {
  return { mode: slot.replace(RACE, ""), isRace: slot.endsWith(RACE) };
}

export const slotPrefix = (slot: string): string => `${CURRENT_PREFIX}${slot}/`;
export const headKey = (slot: string): string => `${slotPrefix(slot)}head`;
export const progressKey = (slot: string): string => `${slotPrefix(slot)}progress`;
