// A boss's picture and its sound keep to the same moments.

/** From its banner. */
export const BOSS_LANDS_MS = 1500;
/** From its last sentence. */
export const BOSS_BURSTS_MS = 1200;
