import type { RunReport } from "./types.ts";

const TOTALS = [
  "runs",
  "playMs",
  "score",
  "correctKeypresses",
  "charactersTyped",
  "wordsCompleted",
  "bossesDefeated",
] as const;
export const RECORDS = ["highestScore", "highestMultiplier", "longestLetterCombo", "longestPerfectWordStreak"] as const;

export type PersonalRecord = (typeof RECORDS)[number];

/** The 11 lifetime statistics, of one run or of many. */
export type Lifetime = Record<(typeof TOTALS)[number] | PersonalRecord, number>;

export const EMPTY_LIFETIME: Lifetime = {
  runs: 0,
  playMs: 0,
  score: 0,
  correctKeypresses: 0,
  charactersTyped: 0,
  wordsCompleted: 0,
  bossesDefeated: 0,
  highestScore: 0,
  highestMultiplier: 0,
  longestLetterCombo: 0,
  longestPerfectWordStreak: 0,
};

export function lifetimeOfRun({ stats, charactersTyped }: RunReport, setsRecords: boolean): Lifetime {
  const {
    score,
    correctKeypresses,
    wordsCompleted,
    bossesDefeated,
    highestMultiplier,
    longestLetterCombo,
    longestPerfectWordStreak,
  } = stats;
  const records = { highestScore: score, highestMultiplier, longestLetterCombo, longestPerfectWordStreak };
  return {
    ...EMPTY_LIFETIME,
    runs: 1,
    playMs: stats.completionMs,
    score,
    correctKeypresses,
    charactersTyped,
    wordsCompleted,
    bossesDefeated,
    ...(setsRecords && records),
  };
}

export function addLifetimes(a: Lifetime, b: Lifetime): Lifetime {
  const sum = { ...a };
  for (const total of TOTALS) sum[total] += b[total];
  for (const record of RECORDS) sum[record] = Math.max(a[record], b[record]);
  return sum;
}

/** A run that scored nothing sets no record worth announcing. */
export function recordsBroken(before: Lifetime, run: Lifetime): PersonalRecord[] {
  return run.highestScore === 0 ? [] : RECORDS.filter((record) => run[record] > before[record]);
}
