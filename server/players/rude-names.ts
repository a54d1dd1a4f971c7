import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { RUDE_WORDS } from "../../src/core/languages/rude.generated.ts";

/** Shorter words count only whole and as spelt, since they stand inside or beside too many real names. */
const LONG_WORD = 7;

const wordsOf = (text: string): string => ` ${(text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? []).join(" ")} `;
const squeezed = (text: string): string => text.normalize("NFD").replace(/[\u0300-\u036f]|\u093c| /g, "");

const WHOLE = RUDE_WORDS.map(wordsOf);
const ANYWHERE = WHOLE.map(squeezed).filter((word) => word.length >= LONG_WORD);

const english = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** In English. */
export function isProfane(text: string): boolean {
  return english.hasMatch(text);
}

/** In any language of the game but English. */
export function isRudeName(name: string): boolean {
  const words = wordsOf(name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "));
  const letters = squeezed(words);
  return WHOLE.some((word) => words.includes(word)) || ANYWHERE.some((word) => letters.includes(word));
}

/** The filter for the names of players and clubs. */
export function isFlaggedName(name: string): boolean {
  return isProfane(name) || isRudeName(name);
}
