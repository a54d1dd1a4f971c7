import type { LanguageCode } from "../languages/registry.ts";
import type { Lexicon } from "./labels.ts";
import { HUNT_LANGUAGES } from "./languages.ts";
import { lexiconOf } from "./lexicon.ts";
import { keyOf } from "./round.ts";

/** A list with this share of a language's common words is in that language, whatever else it holds. */
const KNOWN_SHARE = 0.25;

/** Letters that give a language away, the surest first. */
const TELLTALES: [LanguageCode, RegExp][] = [
  ["hi", /[\u0904-\u0939]/],
  ["ru", /[а-яё]/],
  ["pt", /[ãõ]/],
  ["es", /ñ/],
  ["fr", /[èùîûëïœ]/],
];

/** The language that knows most of its words; or else by its letters; or else `likeliest`, which also settles a tie. */
export function languageOfList(words: readonly string[], english: Lexicon, likeliest: LanguageCode): LanguageCode {
  const text = words.join(" ").toLowerCase();
  const told = TELLTALES.find(([, letters]) => letters.test(text))?.[0];
  const counted = HUNT_LANGUAGES.map((language) => {
    const known = new Set((language === "en" ? english : lexiconOf(language)).bank);
    const count = words.filter((word) => known.has(keyOf(word))).length;
    return { language, count, rank: 8 * count + 4 * Number(language === told) + 2 * Number(language === likeliest) };
  });
  const best = counted.reduce((first, each) => (each.rank > first.rank ? each : first));
  if (best.count >= words.length * KNOWN_SHARE) return best.language;
  return told ?? (likeliest === "hi" || likeliest === "ru" ? "en" : likeliest);
}
