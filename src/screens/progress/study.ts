// The speeds of 1,879 people in Dhakal, Feit, Kristensson and Oulasvirta, "Observations on Typing from 136 Million
// Keystrokes", CHI 2018. Each row is a percentile and its words a minute.
// prettier-ignore
const PERCENTILES = [[5, 24], [10, 28], [20, 34], [30, 39], [40, 44], [50, 49], [60, 55], [70, 63], [80, 71], [90, 80], [95, 90]] as const;

export const STUDY_TYPISTS = 1879;

/** The percentage of them who are slower, in steps of 5. It is 0 under the slowest that is known, and at most 95. */
export function percentSlower(wordsPerMinute: number): number {
  const above = PERCENTILES.findIndex(([, speed]) => speed > wordsPerMinute);
  if (above <= 0) return above === 0 ? 0 : 95;
  const [[lowShare, low], [highShare, high]] = [PERCENTILES[above - 1]!, PERCENTILES[above]!];
  return 5 * Math.round((lowShare + ((highShare - lowShare) * (wordsPerMinute - low)) / (high - low)) / 5);
}
