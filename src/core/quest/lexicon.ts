import type { Table } from "../engine/table.ts";
import type { Language } from "../languages/language.ts";
import { codeOf } from "../t9/keypad.ts";
import type { BossId, CardId, SpellId } from "./ids.ts";

/** All that a language gives Quest. */
export interface LanguagePack {
  language: Language;
  /** By their number of keys, with some of every number from 2 to 12. */
  words: readonly (readonly string[])[];
  /** Sentences of many lengths, and the book that they are from. */
  speeches: Table<BossId, { book: string | null; sentences: readonly string[] }>;
  /** What is typed to take each card. */
  spellNames: Table<SpellId, string>;
  cardNames: Table<CardId, string>;
}

export interface Lexicon extends LanguagePack {
  /** The groups of words of that many keys that share a code. */
  twinsOf(keys: number): readonly (readonly string[])[];
}

/** The characters that take a press. Spaces take none, and nor do some scripts' marks. */
export function lettersOf({ digits }: Language, text: string): string {
  let letters = "";
  for (let i = 0; i < text.length; i++) if (digits[text.charCodeAt(i)]) letters += text[i];
  return letters;
}

export function keysOf({ digits }: Language, text: string): number {
  let keys = 0;
  for (let i = 0; i < text.length; i++) if (digits[text.charCodeAt(i)]) keys++;
  return keys;
}

function groupTwins(language: Language, words: readonly string[]): string[][] {
  const byCode = new Map<string, string[]>();
  for (const word of words) {
    const code = codeOf(language, word);
    byCode.set(code, [...(byCode.get(code) ?? []), word]);
  }
  return Array.from(byCode.values()).filter((group) => group.length > 1);
}

export function lexiconOf(pack: LanguagePack): Lexicon {
  // Found when first dealt, so that the first word does not wait for them.
  const twins: string[][][] = [];
  return { ...pack, twinsOf: (keys) => (twins[keys] ??= groupTwins(pack.language, pack.words[keys]!)) };
}
