import { reviewAfter, type Review } from "./reviews.ts";
import { isMiss, keyOf, type Help, type Round } from "./round.ts";

/** How a child spells one word. */
export interface SpellingResult {
  word: string;
  hits: number;
  misses: number;
  /** A hit fades it, and a miss brings it back. */
  nextHelp: Exclude<Help, "letter">;
  /** Of the latest round. */
  lastHelp: Help;
  wasSpoken: boolean;
  review: Review | null;
  /** Every wrong try as the child wrote it, newest last. */
  misspellings: string[];
  lastRound: number;
}

export function afterSpelling(before: SpellingResult | undefined, round: Round, now: number): SpellingResult {
  const { word, picked, help = "none", isSpoken = true } = round;
  const { hits = 0, misses = 0, nextHelp = "word", review = null, misspellings = [] } = before ?? {};
  const asked = { word, hits, misses, misspellings, lastHelp: help, wasSpoken: isSpoken, lastRound: now };
  if (isMiss(round))
    return {
      ...asked,
      misses: misses + 1,
      nextHelp: help === "none" ? "length" : "word",
      review: reviewAfter(0, now),
      misspellings: picked === null ? misspellings : [...misspellings, picked],
    };
  return {
    ...asked,
    hits: hits + 1,
    nextHelp: !isSpoken ? nextHelp : help === "word" ? "length" : "none",
    review: review && reviewAfter(review.hits + 1, now),
  };
}

/** "unspoken" and "soundAlike" were right with the least help that the word could have, which is still help. */
export type SpellingMastery = "misspelt" | "learning" | "unspoken" | "soundAlike" | "known";

export function spellingMasteryOf({ review, lastHelp, wasSpoken }: SpellingResult): SpellingMastery {
  if (review) return "misspelt";
  if (!wasSpoken) return "unspoken";
  return lastHelp === "none" ? "known" : lastHelp === "letter" ? "soundAlike" : "learning";
}

/**
 * What two spellings must share. Accents, hyphens and apostrophes count. Capitals do not, nor the shape of a hyphen or
 * an apostrophe, nor whether "œ" is one letter, since a child's keys may lack those.
 */
export function spellingKey(text: string): string {
  return keyOf(text.normalize("NFC"))
    .replace(/[’‘ʼ`´]/g, "'")
    .replace(/[\u2010-\u2014]/g, "-")
    .replace(/[\u00ad\u200b-\u200d]/g, "")
    .replace(/œ/g, "oe")
    .replace(/\s+/g, " ")
    .trim();
}

/** The other words that sound like `word`, in lower case. */
export function soundAlikesOf(word: string, homophones: readonly (readonly string[])[]): string[] {
  const key = spellingKey(word);
  return ([] as string[]).concat(...homophones.filter((group) => group.includes(key))).filter((each) => each !== key);
}

/**
 * Which of a word's `letters` best tells it from its sound-alikes, as the "i" of "their" does. Its length is shown
 * too, so those as long as it matter most. Null if the length is enough and the letter would be the whole word.
 */
export function tellingLetter(letters: readonly string[], soundAlikes: readonly string[]): number | null {
  const { length } = letters.join("");
  if (letters.length === 1 && soundAlikes.every((other) => other.length !== length)) return null;
  let start = 0;
  const toldApart = letters.map((letter) => {
    const at = start;
    start += letter.length;
    const others = soundAlikes.filter((other) => !other.startsWith(spellingKey(letter), at));
    return others.length + soundAlikes.length * others.filter((other) => other.length === length).length;
  });
  return toldApart.indexOf(Math.max(...toldApart));
}

const IS_LETTER = /[^\s!-&(-,./:-@[-`{-¿\u2018\u201c-\u2026।]/;

/** The pieces of a sentence around each place where the word stands. If it stands nowhere alone, "dogs" hides "dog". */
export function piecesAround(sentence: string, word: string): string[] {
  const fold = (text: string): string => text.replace(/[^]/g, (letter) => spellingKey(letter).charAt(0) || " ");
  const [text, wanted] = [fold(sentence), fold(word)];
  const places: number[] = [];
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + wanted.length)) places.push(at);
  const isLetter = (at: number): boolean => IS_LETTER.test(text.charAt(at)) && text[at] !== "'" && text[at] !== "-";
  const alone = places.filter((at) => !isLetter(at - 1) && !isLetter(at + wanted.length));
  const gaps = alone.length > 0 ? alone : places;
  return [-wanted.length, ...gaps].map((at, index) => sentence.slice(at + wanted.length, gaps[index]));
}
