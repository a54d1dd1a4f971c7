import type { Language } from "../languages/language.ts";
import { codeOf } from "../t9/keypad.ts";

/** What a keypad's prediction knows. */
export interface Dictionary {
  /** The words with exactly these keys, the likeliest first: "4663" gives good, home, gone. */
  wordsFor(digits: string): readonly string[];
  /** The likeliest longer word that begins with these keys. */
  completionOf(digits: string): string | undefined;
}

/** `words` are in lower case, the likeliest first. Nothing is indexed until a keypad asks. */
export function makeDictionary(language: Language, words: readonly string[]): Dictionary {
  let byCode: Map<string, string[]> | undefined;
  const byStem = new Map<string, string>();
  function index(): Map<string, string[]> {
    byCode = new Map();
    for (const word of words) {
      const code = codeOf(language, word);
      const same = byCode.get(code) ?? [];
      if (!same.includes(word)) byCode.set(code, [...same, word]);
      for (let length = code.length - 1; length > 0 && !byStem.has(code.slice(0, length)); length--)
        byStem.set(code.slice(0, length), word);
    }
    return byCode;
  }
  return {
    wordsFor: (digits) => (byCode ?? index()).get(digits) ?? [],
    completionOf: (digits) => (byCode ?? index()) && byStem.get(digits),
  };
}
