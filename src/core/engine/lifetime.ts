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

export type Totals = Record<(typeof TOTALS)[number], number>;
export type Records = Record<PersonalRecord, number>;

/** The 11 lifetime statistics, of one run or of many. */
export type Lifetime = Totals & Records;

export const EMPTY_LIFETIME = {} as Lifetime;
for (const name of [...TOTALS, ...RECORDS]) EMPTY_LIFETIME[name] = 0;

export function bestRecords(a: Records, b: Records): Records {
  const best = {} as Records;
  for (const record of RECORDS) best[record] = Math.max(a[record], b[record]);
  return best;
}

export function addLifetimes(a: Lifetime, b: Lifetime): Lifetime {
  const sum = { ...a, ...bestRecords(a, b) };
  for (const total of TOTALS) sum[total] += b[total];
  return sum;
}

/** A run that scored nothing sets no record worth announcing. */
export function recordsBroken(before: Records, run: Records): PersonalRecord[] {
  return run.highestScore === 0 ? [] : RECORDS.filter((record) => run[record] > before[record]);
}
