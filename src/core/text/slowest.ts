import { TICK_MS } from "../engine/record.ts";
import type { TextReport } from "./report.ts";

const MOST_LETTERS = 3;
/** Each letter starts from this many average presses, so that one hesitation does not make it the slowest. */
const PRIOR_PRESSES = 2;

/** The letters that took longer than the run's average, the slowest first. `ms` is each one's own mean. */
export function slowestLetters({ letters, language }: TextReport): { letter: string; ms: number }[] {
  const timed = language.alphabet
    .split("")
    .map((letter) => ({ letter, timed: 0, gapTicks: 0, ...letters[letter] }))
    .filter(({ timed }) => timed > 0);
  const average =
    timed.reduce((sum, { gapTicks }) => sum + gapTicks, 0) / timed.reduce((sum, { timed }) => sum + timed, 0);
  const excess = (tally: { timed: number; gapTicks: number }): number =>
    (tally.gapTicks - average * tally.timed) / (tally.timed + PRIOR_PRESSES);
  return timed
    .filter((tally) => excess(tally) > 0)
    .sort((a, b) => excess(b) - excess(a))
    .slice(0, MOST_LETTERS)
    .map(({ letter, timed, gapTicks }) => ({ letter, ms: (gapTicks * TICK_MS) / timed }))
    .sort((a, b) => b.ms - a.ms);
}
