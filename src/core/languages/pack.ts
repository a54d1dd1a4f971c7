import { defineLanguage, type Language } from "./language.ts";

/** All that a language's folder gives the game; a mode adds its own fields with `declare module`. English has no folder. */
export interface Pack {
  language: Language;
  /** By their number of keys. */
  words: readonly (readonly string[])[];
  incantations: readonly string[];
}

/** A pack as the build writes it, small for the phone. */
export interface PackedLanguage extends Omit<Pack, "language" | "words"> {
  code: string;
  alphabet: string;
  keys: string[];
  captions?: string[];
  silent: string;
  /** From 2 keys up. Each word is a digit, for the characters that it shares with the one before, and then the rest. */
  words: string[];
}

function unpackLine(line: string): string[] {
  let word = "";
  return line.match(/\d\D+/g)!.map((packed) => (word = word.slice(0, Number(packed[0])) + packed.slice(1)));
}

export function unpackLanguage({ code, alphabet, keys, captions, silent, words, ...rest }: PackedLanguage): Pack {
  return {
    ...rest,
    language: defineLanguage(code, alphabet, keys, captions, silent),
    words: [[], [], ...words.map(unpackLine)],
  };
}
