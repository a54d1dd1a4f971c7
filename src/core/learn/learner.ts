import type { LetterTally as Tally } from "../t9/statistics/types.ts";
import type { Tallies } from "../text/report.ts";
import { isBattle } from "./setup.ts";
import type { Attempt } from "./verdict.ts";

// The model only chooses a lesson's text and target. Those go into the record, so floats here decide no replay.

/** How many of the latest lessons it reads. */
export const REMEMBERED_LESSONS = 12;
/** What a lesson counts for, beside the one after it. */
const MEMORY = 0.8;
export const MAX_WEAK = 3;
/** A slip counts as this many average presses of lost time. */
const SLIP_PRESSES = 3;
/** Each letter starts from this many average presses, so that one slip does not make it the weakest. */
const PRIOR_PRESSES = 4;
const WEAK_LETTER_COST = 1.3;
const SUSPECT_COST = 1.1;
const WEAK_PAIR_COST = 1.5;
const PRESSES_TO_TELL = 8;
const PRESSES_TO_LEARN = 40;
const NEWCOMER_WPM = 10;
const [LEAST_TARGET_WPM, HIGHEST_TARGET_WPM] = [2, 40];

/** What the latest lessons say of a learner. */
export interface Learner {
  /** Their usual speed in a line of text. */
  wpm: number;
  letters: Tallies;
  /** Worst first. */
  weakLetters: string[];
  weakPairs: string[];
  /** Open letters that have been timed too seldom to tell: those that seem slow, and then the least known. */
  untriedLetters: string[];
}

const NOTHING: Tally = { correct: 0, mistakes: 0, timed: 0, gapTicks: 0 };

function added(sum: Tally, more: Tally, weight = 1): Tally {
  return {
    correct: sum.correct + weight * more.correct,
    mistakes: sum.mistakes + weight * more.mistakes,
    timed: sum.timed + weight * more.timed,
    gapTicks: sum.gapTicks + weight * more.gapTicks,
  };
}

function remembered(newestFirst: Tallies[]): Tallies {
  const sums: Tallies = {};
  let weight = 1;
  for (const tallies of newestFirst) {
    for (const name of Object.keys(tallies)) sums[name] = added(sums[name] ?? NOTHING, tallies[name]!, weight);
    weight *= MEMORY;
  }
  return sums;
}

function median(values: number[]): number | undefined {
  const sorted = values.slice().sort((a, b) => a - b);
  return sorted.length > 0 ? (sorted[sorted.length >> 1]! + sorted[(sorted.length - 1) >> 1]!) / 2 : undefined;
}

/** Each one's time and slips, where the middle one costs about 1. A mean would rise as the weak ones are drilled. */
function costsOf(tallies: Tallies): Record<string, number> {
  const timed = (Object.values(tallies) as Tally[]).filter((tally) => tally.timed > 0);
  const gap = median(timed.map((tally) => tally.gapTicks / tally.timed)) || 1;
  const all = timed.reduce((sum, tally) => added(sum, tally), NOTHING);
  const slips = all.mistakes / (all.correct || 1);
  const costs: Record<string, number> = {};
  for (const [name, tally] of Object.entries(tallies) as [string, Tally][]) {
    const time = (tally.gapTicks / gap + PRIOR_PRESSES) / (tally.timed + PRIOR_PRESSES);
    const slipRate = (tally.mistakes + slips * PRIOR_PRESSES * 2) / (tally.correct + PRIOR_PRESSES * 2);
    costs[name] = (time + SLIP_PRESSES * slipRate) / (1 + SLIP_PRESSES * slips);
  }
  return costs;
}

function weakest(tallies: Tallies, leastCost: number, isWanted: (name: string) => boolean): string[] {
  const costs = costsOf(tallies);
  return Object.keys(costs)
    .filter((name) => costs[name]! > leastCost && isWanted(name))
    .sort((a, b) => costs[b]! - costs[a]! || (a < b ? -1 : 1))
    .slice(0, MAX_WEAK);
}

/** `attempts` are of one track, newest first. Only the letters in `open` can be named as weak. `guessedWpm` serves until there is one. */
export function learnerOf(attempts: readonly Attempt[], open: string, guessedWpm = 0): Learner {
  const lines = attempts.filter(({ lesson }) => !isBattle(lesson.step));
  const letters = remembered(lines.map((attempt) => attempt.letters));
  const isOpen = (name: string): boolean => name.split("").every((letter) => open.includes(letter));
  const weakLetters = weakest(letters, WEAK_LETTER_COST, isOpen);
  // A pair that ends in a weak letter is slow for that reason alone.
  const isOwnFault = (pair: string): boolean => isOpen(pair) && !weakLetters.includes(pair.slice(-1));
  const costs = costsOf(letters);
  const isSuspect = (letter: string): number => Number((costs[letter] ?? 0) > SUSPECT_COST);
  const timedOf = (letter: string): number => letters[letter]?.timed ?? 0;
  const speeds = lines.filter(({ isFinished, wpm }) => isFinished && wpm > 0).map(({ wpm }) => wpm);
  return {
    wpm: median(speeds.slice(0, 3)) ?? Math.max(NEWCOMER_WPM, guessedWpm),
    letters,
    weakLetters,
    untriedLetters: open
      .split("")
      .filter((letter) => timedOf(letter) < PRESSES_TO_TELL)
      .sort((a, b) => isSuspect(b) - isSuspect(a) || timedOf(a) - timedOf(b) || (a < b ? -1 : 1)),
    weakPairs: weakest(remembered(lines.map(({ pairs }) => pairs)), WEAK_PAIR_COST, isOwnFault),
  };
}

/** Their own recent speed, so that a new letter opens once it no longer slows them. It eases with each try that fails. */
export function targetWpmOf({ wpm }: Learner, failedTries: number): number {
  const eased = Math.min(HIGHEST_TARGET_WPM, wpm) * (1 - 0.04 * failedTries);
  return Math.max(LEAST_TARGET_WPM, Math.floor(eased));
}

/** How strongly the guide lights a letter: 1 while it is new or weak, down to 0 once it has been typed often and cleanly. */
export function guideStrength({ letters, weakLetters }: Learner, letter: string, sinceThen = 0): number {
  const { correct, mistakes } = letters[letter] ?? NOTHING;
  const learnt = (correct + sinceThen - SLIP_PRESSES * mistakes) / PRESSES_TO_LEARN;
  return Math.max(weakLetters.includes(letter) ? 0.5 : 0, Math.min(1, 1 - learnt));
}
