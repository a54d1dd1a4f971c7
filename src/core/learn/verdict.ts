import type { Rate } from "../engine/ratio.ts";
import type { LetterTally } from "../t9/statistics/types.ts";
import type { Tallies } from "../text/report.ts";
import { isBattle, isExtra, KEYPAD, trackOf, type Lesson } from "./setup.ts";

// History keeps only the marks that these rules give, and the course is counted from them. Changing a number here
// would change old lessons' stars on the next device that replays them.

export const PASS_ACCURACY = 0.95;
export const STAR_ACCURACIES = [PASS_ACCURACY, 0.97, 0.99];
export const PLACEMENT_ACCURACY = 0.93;
/** Quest gives a robe for it. */
export const GRADUATE_MARK = "learn graduate";
/** A letter that is typed at this share of the placement's target, with few slips, is known. */
const KNOWN_SPEED = 0.6;
const TICKS_AT_ONE_WPM = 364;

/** How a lesson went. */
export interface Attempt {
  lesson: Lesson;
  /** False if it was retired, or if most of a battle's words landed. */
  isFinished: boolean;
  wpm: number;
  accuracy: Rate;
  /** Words that were typed to their end, right or wrong. */
  words: number;
  letters: Tallies;
  pairs: Tallies;
}

export interface Verdict {
  /** One or more opens the next step. */
  stars: number;
  isTooSlow: boolean;
  isTooCareless: boolean;
}

/** Speed and accuracy are judged as they are shown: to one decimal. */
const shown = (value: number): number => Math.round(value * 10) / 10;

export function verdictOf({ lesson, isFinished, wpm, accuracy }: Attempt): Verdict {
  const reaches = (least: number): boolean => shown(100 * (accuracy ?? 0)) >= shown(100 * least);
  const earned = STAR_ACCURACIES.filter(reaches).length;
  // A battle is a reward, and holds back nobody who fights it through.
  if (isBattle(lesson.step))
    return { stars: isFinished ? Math.max(1, earned) : 0, isTooSlow: false, isTooCareless: false };
  const isTooSlow = shown(wpm) < lesson.targetWpm;
  const isTooCareless = accuracy !== null && !reaches(lesson.step === "placement" ? PLACEMENT_ACCURACY : PASS_ACCURACY);
  return { stars: isFinished && !isTooSlow ? earned : 0, isTooSlow, isTooCareless };
}

/** What a placement shows to be known: "*" for every letter. Speed without accuracy shows nothing. */
function knownLetters(attempt: Attempt): string {
  const { isTooSlow, isTooCareless } = verdictOf(attempt);
  if (isTooCareless || 2 * attempt.wpm < attempt.lesson.targetWpm) return "";
  if (!isTooSlow) return "*";
  const slowestTicks = TICKS_AT_ONE_WPM / (KNOWN_SPEED * attempt.lesson.targetWpm);
  const isKnown = ({ correct, mistakes, timed, gapTicks }: LetterTally): boolean =>
    timed > 0 && gapTicks / timed <= slowestTicks && mistakes * 3 <= correct;
  return Object.keys(attempt.letters)
    .filter((letter) => isKnown(attempt.letters[letter]!))
    .sort()
    .join("");
}

export const placementTargetWpm = (layout: string): number => (layout === KEYPAD ? 15 : 25);

/** As in "learn en/qwerty +e 2" for two stars, or "learn en/qwerty placement adfs" for the letters that are known. */
export function marksOf(attempt: Attempt): string[] {
  const { lesson, isFinished } = attempt;
  if (!isFinished || isExtra(lesson.step)) return [];
  const outcome = lesson.step === "placement" ? knownLetters(attempt) : verdictOf(attempt).stars;
  return [`learn ${trackOf(lesson)} ${lesson.step} ${outcome}`, ...(lesson.step === "finale" ? [GRADUATE_MARK] : [])];
}
