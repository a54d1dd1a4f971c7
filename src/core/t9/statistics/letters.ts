import type { Language } from "../../languages/language.ts";
import { isLetterKey } from "../keys.ts";
import type { Target } from "../state.ts";
import { tally, type Logged } from "./run-log.ts";
import type { Confusion, LetterTally } from "./types.ts";

/** A longer gap is a distraction, and says nothing about the letter. */
const MAX_GAP_TICKS = 90;
const MAX_WEAK_LETTERS = 3;
const MAX_CONFUSIONS = 5;
const BEGINNER_GAP_TICKS = 40;
/** A mistake counts as this much lost time. */
const MISTAKE_TICKS = 30;
/** Each letter starts from this many average presses, so that one slip does not make it the weakest. */
const PRIOR_PRESSES = 3;

export function emptyTallies({ alphabet }: Language): LetterTally[] {
  return Array.from(alphabet, () => ({ correct: 0, mistakes: 0, timed: 0, gapTicks: 0 }));
}

export function letterTallies(language: Language, keys: readonly Logged<"key">[]): LetterTally[] {
  const letters = emptyTallies(language);
  const tallyOf = (target: Target, index: number): LetterTally =>
    letters[language.alphabet.indexOf(target.letters[index]!)]!;
  let lastCorrectTick = 0;
  for (const { target, result, isSlip, tick } of keys) {
    if (!target) continue;
    if (isSlip) tallyOf(target, target.typed).mistakes++;
    if (result !== "correct") continue;
    const letter = tallyOf(target, target.typed - 1);
    letter.correct++;
    if (target.typed > 1) {
      letter.timed++;
      letter.gapTicks += Math.min(tick - lastCorrectTick, MAX_GAP_TICKS);
    }
    lastCorrectTick = tick;
  }
  return letters;
}

/** The wrong letters that were typed most often, each with the letter that was wanted. */
export function commonestConfusions(keys: readonly Logged<"key">[]): Confusion[] {
  const pairs = keys
    .filter(({ key, isSlip, target }) => isSlip && target && isLetterKey(key))
    .map(({ key, target }) => target!.letters[target!.typed]! + String.fromCodePoint(key));
  return Array.from(tally(pairs), ([pair, count]) => ({ wanted: pair[0]!, typed: pair.slice(1), count }))
    .sort((a, b) => b.count - a.count || (a.wanted + a.typed < b.wanted + b.typed ? -1 : 1))
    .slice(0, MAX_CONFUSIONS);
}

export function addTallies(a: LetterTally, b: LetterTally): LetterTally {
  return {
    correct: a.correct + b.correct,
    mistakes: a.mistakes + b.mistakes,
    timed: a.timed + b.timed,
    gapTicks: a.gapTicks + b.gapTicks,
  };
}

function costTicks(letter: LetterTally, priorTicks: number, priorPresses: number): number {
  const gap = (letter.gapTicks + priorTicks * priorPresses) / (letter.timed + priorPresses);
  return gap + (MISTAKE_TICKS * letter.mistakes) / (letter.correct + priorPresses);
}

function averageCostTicks(letters: readonly LetterTally[]): number {
  return costTicks(letters.reduce(addTallies), BEGINNER_GAP_TICKS, 1);
}

/** The letters that cost clearly more than the player's average, worst first. */
export function weakestLetters({ alphabet }: Language, letters: readonly LetterTally[]): string[] {
  const average = averageCostTicks(letters);
  const ranked = letters
    .map((letter, index) => ({
      letter: alphabet[index]!,
      excess: costTicks(letter, average, PRIOR_PRESSES) / average - 1,
    }))
    .sort((a, b) => b.excess - a.excess);
  return ranked
    .filter(({ excess }) => excess > 0.15 && excess > ranked[0]!.excess / 3)
    .slice(0, MAX_WEAK_LETTERS)
    .map(({ letter }) => letter);
}
