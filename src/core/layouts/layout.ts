import { BASE_LETTERS } from "../languages/accents.ts";
import type { Language } from "../languages/language.ts";
import { LAYOUT_TABLE } from "./table.ts";

const codes = (prefix: string, names: string): string[] => names.split("").map((name) => prefix + name);

/** The keys that type, by their `KeyboardEvent.code`. Only some keyboards have the two called Intl. */
export const KEY_ROWS: readonly (readonly string[])[] = [
  ["Backquote", ...codes("Digit", "1234567890"), "Minus", "Equal"],
  [...codes("Key", "QWERTYUIOP"), "BracketLeft", "BracketRight", "Backslash"],
  [...codes("Key", "ASDFGHJKL"), "Semicolon", "Quote"],
  ["IntlBackslash", ...codes("Key", "ZXCVBNM"), "Comma", "Period", "Slash", "IntlRo"],
];
const KEY_CODES = ([] as string[]).concat(...KEY_ROWS);

export interface Layout {
  id: string;
  name: string;
  /** Those whose typists most often have it. */
  languages: string[];
  /** What each key types alone, with Shift and with AltGr, in the order of `KEY_ROWS`. A dead key is its combining mark. */
  levels: string[];
}

export const LAYOUTS: readonly Layout[] = LAYOUT_TABLE.map(([id, name, languages, ...levels]) => ({
  id,
  name,
  languages: languages.split(" "),
  levels,
}));

/** Empty if the key types nothing at that level. */
export function characterAt({ levels }: Layout, code: string, level = 0): string {
  return levels[level]!.charAt(KEY_CODES.indexOf(code)).trim();
}

/** What a keyboard's keys have been seen to type with no modifier, by their code. */
export type SeenKeys = Record<string, string>;

/** Of the layouts that can type the language, the one that fits the most keys seen, or else the language's usual. */
export function likeliestLayout({ code, alphabet }: Language, seen: SeenKeys): Layout {
  const fit = (layout: Layout): number =>
    2 * Object.keys(seen).filter((key) => characterAt(layout, key) === seen[key]).length +
    Number(layout.languages.includes(code));
  const able = LAYOUTS.filter(({ levels }) => levels.join("").includes(alphabet.slice(-1)));
  return (able.length > 0 ? able : LAYOUTS).reduce((best, layout) => (fit(layout) > fit(best) ? layout : best));
}

/**
 * The language's letters as the layout's three rows of letters hold them, then those that take Shift, then any others.
 * An accented letter with no key of its own is left to its base letter.
 */
export function letterRows(layout: Layout, { alphabet }: Language): string[][] {
  const left = new Set(alphabet.split(""));
  const rows: string[][] = [];
  for (const level of [0, 1])
    for (const keys of KEY_ROWS.slice(1))
      rows.push(keys.map((code) => characterAt(layout, code, level)).filter((letter) => left.delete(letter)));
  const others = Array.from(left).filter((letter) => !BASE_LETTERS[letter.charCodeAt(0)]);
  rows[rows.length - 1]!.push(...others);
  return rows.filter((row) => row.length > 0);
}
