import { clampPace } from "../campaign/lesson.ts";
import type { CampaignRules } from "../campaign/rules.ts";
import type { Season } from "../campaign/season.ts";
import { below, openStream, pick, shuffled } from "../engine/random.ts";
import { digitAt } from "../t9/keypad.ts";
import { averageCostTicks } from "../t9/statistics/letters.ts";
import { sumOf, topOf } from "../t9/statistics/run-log.ts";
import type { LetterTally } from "../t9/statistics/types.ts";

// The coach only chooses a lesson's words and first pace. Those go into the record, so floats here decide no replay.

const LESSON_WORDS = 24;
const LONGEST_LESSON_WORD = 7;
const CANDIDATES_PER_WORD = 30;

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
export function wordsForKeys({ language, season }: CampaignRules, seed: string, digits: readonly number[]): string[] {
  const share = (word: string): number => {
    const letters = word.replace(language.unpressed, "").split("");
    return sumOf(letters, (letter) => Number(digits.includes(digitAt(language, letter)))) / letters.length;
  };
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
