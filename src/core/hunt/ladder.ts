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

/** A hit climbs one rung and a miss falls a whole step, so a child settles where four tests in five are right. */
const RUNGS_PER_STEP = 4;
const TOP_RUNG = STEPS.length * RUNGS_PER_STEP - 1;
/** A run of hits this long means that the step is too easy. */
const EASY_RUN = 6;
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

function rungsClimbed(run: number): number {
  return run < 0 ? -RUNGS_PER_STEP : run >= EASY_RUN ? 2 : 1;
}

/** Rounds with no activity were stored under this quicker rule, and keep the step that it gave them. */
function rungsOfOldestRounds({ rounds }: Footing, run: number): number {
  if (run < 0) return (run === -1 ? -1 : -2) * RUNGS_PER_STEP;
  if (run > 0 && rounds < 10) return Math.min(run, RUNGS_PER_STEP);
  return run >= EASY_RUN ? 2 : 1;
}

/** `canRead` if the child has found the round's word before. Misspelling such a word costs no rung. */
export function climbed(footing: Footing, round: Round, day: string, canRead: boolean): Footing {
  const { activity, result, isHelped, help } = round;
  const step = stepOf(footing);
  // Seeing the word says nothing about a step. It does lead out of the lowest, which asks for nothing else.
  const wasShown = activity === "spell" ? help === "word" : isHelped;
  if (activity === "build" || (wasShown && step > 0)) return footing;
  const run = result !== "hit" ? Math.min(0, footing.run) - 1 : wasShown ? 0 : Math.max(0, footing.run) + 1;
  const within = (top: number, change: number): Footing => ({
    rung: Math.max(0, Math.min(top, TOP_RUNG, footing.rung + change)),
    rounds: footing.rounds + 1,
    run,
  });
  if (!activity) return within(TOP_RUNG, rungsOfOldestRounds(footing, run));
  const limit =
    footing.limit?.day === day ? footing.limit : { day, rung: (step + MOST_STEPS_A_DAY + 1) * RUNGS_PER_STEP - 1 };
  return {
    ...within(limit.rung, activity === "spell" && canRead ? Math.max(0, rungsClimbed(run)) : rungsClimbed(run)),
    limit,
  };
}
