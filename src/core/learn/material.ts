import { loadSeason } from "../campaign/seasons/index.ts";
import { loadPack, type LanguageCode } from "../languages/registry.ts";
import { LAYOUTS } from "../layouts/layout.ts";
import { loadCommonWords } from "../text/common-words.ts";
import { keyboardCurriculum, keypadCurriculum, type Curriculum } from "./curriculum.ts";

const made = new Map<string, Curriculum>();

/** A keypad has the phone's own words. A keyboard has the games' words too, since few common ones fit the home row. */
export async function loadCurriculum(code: LanguageCode, layoutId: string): Promise<Curriculum> {
  const name = `${code} ${layoutId}`;
  if (!made.has(name)) {
    const layout = LAYOUTS.find(({ id }) => id === layoutId);
    const { language, words, dictionary } = await loadCommonWords(code);
    const more = layout ? ((await loadPack(code)) ?? (await loadSeason(1))).words : [];
    const isWord = new RegExp(`^[${language.alphabet}${language.silent}]{2,}$`);
    const all = Array.from(new Set(words.concat(...more))).filter((word) => isWord.test(word));
    made.set(name, layout ? keyboardCurriculum(language, all, layout) : keypadCurriculum(language, all, dictionary));
  }
  return made.get(name)!;
}
