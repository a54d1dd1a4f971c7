// The menu needs only the error, so it has a file of its own.
export { RecordError, type RecordErrorCode } from "./record-error.ts";

export const TICK_MS = 33;
/** The newest. Version 2 adds `TEXT`, and a record without any is written as version 1. */
export const RECORD_VERSION = 2;
export const MAX_TICKS = 500_000;
export const MAX_INPUTS = 100_000;
/** The longest pause that one input can hold: a little over a year. */
export const MAX_INPUT_VALUE = 0x3fffffff;
export const MAX_SETUP_LENGTH = 2000;

/** From hardest to easiest. A run takes the easiest that it used. */
export const CONTROLS = ["keypad", "touch", "letters"] as const;
export type Controls = (typeof CONTROLS)[number];

/** Codes below this are a mode's keys; from here to 14 they are commands, which carry a value. */
export const FIRST_COMMAND = 8;
/** Its value is the length of the pause in ticks. Two in a row on one tick are one pause. */
export const PAUSE = 8;
export const RETIRE = 9;
/** A character that a keyboard typed. Its value is the code point, such as 233 for "é", or one of the two below. */
export const TEXT = 15;
/** Backspace. */
export const ERASE_CHARACTER = 8;
/** Ctrl+Backspace, as terminals code it. */
export const ERASE_WORD = 23;
export const MAX_CODE_POINT = 0x10ffff;

/** Whether an input is a press of a keypad or keyboard, and not a command. */
export const isKey = ({ code }: Input): boolean => code < FIRST_COMMAND || code === TEXT;
export const hasText = ({ inputs }: RunRecord): boolean => inputs.some(({ code }) => code === TEXT);

export interface Input {
  /** The number of ticks that had been played when it came. */
  tick: number;
  code: number;
  value: number;
}

/** What is fixed before the first tick. */
export interface RunSetup {
  mode: string;
  season: number;
  /** 128 bits as lower-case hex. */
  seed: string;
  /** What a mode needs beyond the seed, such as the words of a practice run. */
  setup?: string;
}

export interface RunRecord extends RunSetup {
  controls: Controls;
  ticks: number;
  inputs: Input[];
}

/** A record as it is stored and sent. */
export interface PackedRecord extends RunSetup {
  version: number;
  controls: Controls;
  ticks: number;
  inputs: string;
}

export function setupOf({ mode, season, seed, setup }: RunSetup): RunSetup {
  return setup === undefined ? { mode, season, seed } : { mode, season, seed, setup };
}

export function newRecord(setup: RunSetup): RunRecord {
  return { ...setupOf(setup), controls: "keypad", ticks: 0, inputs: [] };
}

/** Whether `later` is `earlier` played on, or the same. A pause at the very end of `earlier` is no play, and does not count. */
export function extendsRecord(later: RunRecord, earlier: RunRecord): boolean {
  if (JSON.stringify(setupOf(later)) !== JSON.stringify(setupOf(earlier)) || later.ticks < earlier.ticks) return false;
  const played = earlier.inputs.slice();
  while (played[played.length - 1]?.code === PAUSE && played[played.length - 1]!.tick === earlier.ticks) played.pop();
  const firstNew = later.inputs[played.length];
  if (firstNew && firstNew.tick < earlier.ticks) return false;
  return played.every((input, index) => {
    const other = later.inputs[index];
    return other?.tick === input.tick && other.code === input.code && other.value === input.value;
  });
}
