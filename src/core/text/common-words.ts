import { COMMON_WORDS } from "../languages/common.generated.ts";
import { ENGLISH } from "../languages/en.ts";
import type { Language } from "../languages/language.ts";
import { loadPack, type LanguageCode } from "../languages/registry.ts";
import { makeDictionary, type Dictionary } from "./dictionary.ts";

export interface CommonWords {
  language: Language;
  /** The commonest first. Released records depend on them, so they never change. */
  words: readonly string[];
  /** Of the same words. */
  dictionary: Dictionary;
}

const loaded = new Map<LanguageCode, CommonWords>();

export async function loadCommonWords(code: LanguageCode): Promise<CommonWords> {
  if (!loaded.has(code)) {
    const [pack, { text }] = await Promise.all([loadPack(code), COMMON_WORDS[code]()]);
    const language = pack?.language ?? ENGLISH;
    const words = text.split(" ");
    loaded.set(code, { language, words, dictionary: makeDictionary(language, words) });
  }
  return loaded.get(code)!;
}
