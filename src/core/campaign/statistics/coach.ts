import { below, openStream, pick, shuffled } from "../../engine/random.ts";
import { digitAt } from "../keypad.ts";
import { clampPace } from "../lesson.ts";
import type { Season } from "../season.ts";
import { addTallies } from "./over-time.ts";
import { sumOf, topOf } from "./run-log.ts";
import type { LetterTally } from "./types.ts";

// The coach only chooses a lesson's words and first pace. Those go into the record, so floats here decide no replay.

export const LESSON_WORDS = 24;
const LONGEST_LESSON_WORD = 7;
const CANDIDATES_PER_WORD = 30;
const MAX_WEAK_LETTERS = 3;
const BEGINNER_GAP_TICKS = 40;
const MASTERED_GAP_TICKS = 12;
const PRESSES_TO_MASTER = 20;
/** A mistake counts as this much lost time. */
const MISTAKE_TICKS = 30;
/** Each letter starts from this many average presses, so that one slip does not make it the weakest. */
const PRIOR_PRESSES = 3;

function costTicks(letter: LetterTally, priorTicks: number, priorPresses: number): number {
  const gap = (letter.gapTicks + priorTicks * priorPresses) / (letter.timed + priorPresses);
  return gap + (MISTAKE_TICKS * letter.mistakes) / (letter.correct + priorPresses);
}

function averageCostTicks(letters: readonly LetterTally[]): number {
  return costTicks(letters.reduce(addTallies), BEGINNER_GAP_TICKS, 1);
}

/** For each letter, from 0 (new, or slow) to 1 (typed often, quickly and cleanly). */
export function mastery(letters: readonly LetterTally[]): number[] {
  return letters.map((letter) => {
    const speed =
      (BEGINNER_GAP_TICKS - costTicks(letter, MASTERED_GAP_TICKS, 1)) / (BEGINNER_GAP_TICKS - MASTERED_GAP_TICKS);
    return Math.max(0, Math.min(1, speed)) * Math.min(1, letter.correct / PRESSES_TO_MASTER);
  });
}

/** The letters that cost clearly more than the player's average, worst first. */
export function weakestLetters(letters: readonly LetterTally[]): string[] {
  const average = averageCostTicks(letters);
  const ranked = letters
    .map((letter, index) => ({
      letter: String.fromCharCode(97 + index),
      excess: costTicks(letter, average, PRIOR_PRESSES) / average - 1,
    }))
    .sort((a, b) => b.excess - a.excess);
  return ranked
    .filter(({ excess }) => excess > 0.15 && excess > ranked[0]!.excess / 3)
    .slice(0, MAX_WEAK_LETTERS)
    .map(({ letter }) => letter);
}

export function startingPace(letters: readonly LetterTally[]): number {
  return clampPace(averageCostTicks(letters) * 15);
}

function lessonPool(season: Season): string[] {
  return ([] as string[]).concat(...season.words.slice(3, LONGEST_LESSON_WORD + 1));
}

/** Takes the wanted letters in turn, and for each a word that has it and is rich in the others. */
export function wordsForLetters(season: Season, seed: string, wanted: readonly string[]): string[] {
  const random = openStream(seed, "lesson");
  const pool = lessonPool(season);
  if (wanted.length === 0) return shuffled(random, pool).slice(0, LESSON_WORDS);
  const richness = (word: string): number =>
    sumOf(word.split(""), (letter) => Number(wanted.includes(letter))) / word.length;
  const words: string[] = [];
  const first = below(random, wanted.length);
  while (words.length < LESSON_WORDS) {
    const letter = wanted[(first + words.length) % wanted.length]!;
    const unused = pool.filter((word) => word.includes(letter) && !words.includes(word));
    const candidates = Array.from({ length: CANDIDATES_PER_WORD }, () =>
      pick(random, unused.length > 0 ? unused : pool),
    );
    words.push(topOf(candidates, (a, b) => richness(a) - richness(b))!);
  }
  return words;
}

/** Words typed on those keys alone; if there are too few, the words that use them most. */
export function wordsForKeys(season: Season, seed: string, digits: readonly number[]): string[] {
  const share = (word: string): number =>
    sumOf(word.split(""), (letter) => Number(digits.includes(digitAt(letter, 0)))) / word.length;
  const random = openStream(seed, "lesson");
  const ranked = shuffled(random, lessonPool(season))
    .map((word, order) => ({ word, order, share: share(word) }))
    .sort((a, b) => b.share - a.share || a.order - b.order);
  return shuffled(random, ranked.slice(0, LESSON_WORDS)).map(({ word }) => word);
}

/** Each word up to three times over, in rounds. */
export function wordsForDrill(seed: string, missed: readonly string[]): string[] {
  const round = shuffled(openStream(seed, "lesson"), missed);
  return [...round, ...round, ...round].slice(0, LESSON_WORDS);
}
