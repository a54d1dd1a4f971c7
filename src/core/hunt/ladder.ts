import type { Round } from "./round.ts";

export interface Step {
  vehicles: number;
  /** Null asks for labels that are plainly unlike each other. */
  lookAlikes: number | null;
  /** The words' level, unless a parent has chosen the words. */
  level: number;
  /** Set if only the level's words of two to four letters are asked for. */
  isShort?: boolean;
}

/** From the gentlest. On the lowest, the word is also shown, for a child who can only match it. */
export const STEPS: readonly Step[] = [
  { vehicles: 3, lookAlikes: null, level: 0, isShort: true },
  { vehicles: 3, lookAlikes: null, level: 0, isShort: true },
  { vehicles: 4, lookAlikes: null, level: 0 },
  { vehicles: 4, lookAlikes: 1, level: 0 },
  { vehicles: 5, lookAlikes: 1, level: 1 },
  { vehicles: 6, lookAlikes: 2, level: 1 },
  { vehicles: 8, lookAlikes: 2, level: 2 },
  { vehicles: 10, lookAlikes: 3, level: 3 },
  { vehicles: 12, lookAlikes: 4, level: 4 },
  { vehicles: 15, lookAlikes: 5, level: 5 },
];
export const TOP_STEP = STEPS.length - 1;

const RUNGS_PER_STEP = 4;
const TOP_RUNG = STEPS.length * RUNGS_PER_STEP - 1;
/** A hit climbs one rung, so a child settles where three tests in four are right. */
const RUNGS_PER_MISS = 3;
/** Each so many hits in a row, a hit climbs a rung more, up to a whole step. */
const EASY_RUN = 4;
/** However well a day goes, the next must bear it out. */
const MOST_STEPS_A_DAY = 3;

/** Where a child stands. */
export interface Footing {
  rung: number;
  rounds: number;
  /** Unhelped hits in a row or, below 0, misses in a row. */
  run: number;
  /** The latest day of play, and the highest rung that it can reach. */
  limit?: { day: string; rung: number };
}

export const FIRST_FOOTING: Footing = { rung: RUNGS_PER_STEP, rounds: 0, run: 0 };

export function stepOf({ rung }: Footing): number {
  return Math.floor(rung / RUNGS_PER_STEP);
}

function moved(footing: Footing, rung: number, run: number): Footing {
  return { ...footing, rung: Math.max(0, Math.min(TOP_RUNG, rung)), rounds: footing.rounds + 1, run };
}

function runAfter({ run }: Footing, { result }: Round, wasShown: boolean): number {
  return result !== "hit" ? Math.min(0, run) - 1 : wasShown ? 0 : Math.max(0, run) + 1;
}

/** Rounds with no activity were stored under this quicker rule, and keep the step that it gave them. */
function climbedByOldest(footing: Footing, round: Round): Footing {
  const run = runAfter(footing, round, round.isHelped);
  const up = run > 0 && footing.rounds < 10 ? Math.min(run, RUNGS_PER_STEP) : run >= 6 ? 2 : 1;
  return moved(footing, footing.rung + (run < 0 ? Math.max(run, -2) * RUNGS_PER_STEP : up), run);
}

/**
 * Finding a word by ear is a test of the step. So is spelling a built-in word unseen, unless the child `hasFound` it:
 * that has been counted. A word that is shown only leads out of the lowest step, which asks for nothing else.
 */
export function climbed(footing: Footing, round: Round, day: string, hasFound: boolean): Footing {
  const { activity, isHelped, help, listId } = round;
  if (!activity) return climbedByOldest(footing, round);
  const step = stepOf(footing);
  const wasShown = activity === "spell" ? help === "word" : isHelped;
  const isTest = activity === "find" || (activity === "spell" && !hasFound && listId === undefined);
  if (!isTest || (wasShown && step > 0)) return footing;
  const run = runAfter(footing, round, wasShown);
  const limit =
    footing.limit?.day === day ? footing.limit : { day, rung: (step + MOST_STEPS_A_DAY + 1) * RUNGS_PER_STEP - 1 };
  const rung =
    footing.rung + (run < 0 ? -RUNGS_PER_MISS : Math.min(RUNGS_PER_STEP, Math.max(1, Math.ceil(run / EASY_RUN))));
  // A child who falls to the lowest step gets the whole of it.
  return { ...moved(footing, run < 0 && rung < RUNGS_PER_STEP ? 0 : Math.min(rung, limit.rung), run), limit };
}
