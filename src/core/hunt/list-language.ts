import type { LanguageCode } from "../languages/registry.ts";
import type { Lexicon } from "./labels.ts";
import { loadLexicon } from "./lexicon.ts";

/** A list with this share of common English words is English, whatever else it holds. */
const ENGLISH_SHARE = 0.25;

/** Letters that give a language away, the surest first. */
const TELLTALES: [LanguageCode, RegExp][] = [
  ["hi", /[\u0904-\u0939]/],
  ["ru", /[а-яё]/],
  ["pt", /[ãõ]/],
  ["es", /ñ/],
  ["fr", /[èùîûëïœ]/],
];

/** By its letters, or else by `typed`, the language whose words the player types in the other games. */
export function languageOfList(words: readonly string[], english: Lexicon, typed: LanguageCode): LanguageCode {
  const known = new Set(english.bank);
  if (words.filter((word) => known.has(word.toLowerCase())).length >= words.length * ENGLISH_SHARE) return "en";
  const text = words.join(" ").toLowerCase();
  const told = TELLTALES.find(([, letters]) => letters.test(text));
  return told?.[0] ?? (typed === "hi" || typed === "ru" ? "en" : typed);
}

/** Null for English, which is loaded already. */
export const loadOtherLexicon = async (code: LanguageCode): Promise<Lexicon | null> =>
  code === "en" ? null : loadLexicon(code);
