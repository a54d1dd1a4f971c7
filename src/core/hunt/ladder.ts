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

/** A hit climbs one rung and a miss falls a whole step, so a child settles where four rounds in five are right. */
const RUNGS_PER_STEP = 4;
const PLACEMENT_ROUNDS = 10;
/** What each hit in a row climbs during placement. It starts low, since the first few may be luck. */
const PLACEMENT_CLIMBS = [1, 2, 3, 4];
/** A run of hits this long means that the step is too easy. */
const EASY_RUN = 6;

/** Where a child stands. */
export interface Footing {
  rung: number;
  rounds: number;
  /** Unhelped hits in a row or, below 0, misses in a row. */
  run: number;
}

export const FIRST_FOOTING: Footing = { rung: RUNGS_PER_STEP, rounds: 0, run: 0 };

export function stepOf({ rung }: Footing): number {
  return Math.floor(rung / RUNGS_PER_STEP);
}

export function climbed(footing: Footing, isHit: boolean, isHelped: boolean): Footing {
  // Matching leads out of the lowest step, which asks for nothing else. It says nothing about the others.
  if (isHelped && stepOf(footing) > 0) return footing;
  const { rung, rounds, run: before } = footing;
  const run = !isHit ? Math.min(0, before) - 1 : isHelped ? 0 : Math.max(0, before) + 1;
  let change = run >= EASY_RUN ? 2 : 1;
  if (run > 0 && rounds < PLACEMENT_ROUNDS) change = PLACEMENT_CLIMBS[Math.min(run, PLACEMENT_CLIMBS.length) - 1]!;
  if (run < 0) change = (run === -1 ? -1 : -2) * RUNGS_PER_STEP;
  return { rung: Math.max(0, Math.min(STEPS.length * RUNGS_PER_STEP - 1, rung + change)), rounds: rounds + 1, run };
}
