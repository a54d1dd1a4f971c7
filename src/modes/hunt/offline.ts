import type { App } from "../../app/app.ts";
import type { Lexicon } from "../../core/hunt/labels.ts";
import { stepOf, STEPS } from "../../core/hunt/ladder.ts";
import { isHuntLanguage } from "../../core/hunt/languages.ts";
import { lexiconOf, loadLexicon } from "../../core/hunt/lexicon.ts";
import { languageOfList } from "../../core/hunt/list-language.ts";
import { wordsUpTo } from "../../core/hunt/plan.ts";
import type { WordWork } from "../../core/hunt/work.ts";
import { findLanguage } from "../../core/languages/registry.ts";
import type { Family } from "./family.ts";
import { deviceLanguage } from "./language.ts";
import { Voice } from "./voice.ts";

/** The built-in words from a level up, and then those below it. */
function wordsFrom(lexicon: Lexicon, level: number): string[] {
  return ([] as string[]).concat(...lexicon.levels.slice(level), wordsUpTo(lexicon, level - 1));
}

/** Starts to fetch the current child's voice pack, with the words that they will meet soonest first. */
export function fetchVoice(family: Family, language: string, list: readonly string[] = []): void {
  if (!isHuntLanguage(language)) return;
  const lexicon = language === "en" ? family.lexicon : lexiconOf(language);
  const level = family.current.value.options.level ?? STEPS[stepOf(family.progress.value.learner.footing)]!.level;
  void family.voice.library.fill(language, [...list, ...wordsFrom(lexicon, level)]);
}

/** Fetches all that a class's lists need, or with none, all that free play does. */
export async function prepareOffline(app: App, lists: readonly Omit<WordWork["list"], "id" | "name">[]): Promise<void> {
  const own = deviceLanguage(app.settings.peek());
  const english = await loadLexicon();
  const voice = new Voice(app, () => true);
  for (const { words, sentences = {}, language: code } of lists.length > 0 ? lists : [{ words: [], language: own }]) {
    const language = findLanguage(code) ?? languageOfList(words, english, own);
    await Promise.all([loadLexicon(language), document.fonts.load("18px Andika", `a${words.join("")}`)]);
    app.keepOffline();
    if (isHuntLanguage(language) && !(await voice.library.fill(language, words)))
      // not a message: it is only logged.
      throw new Error("The voice pack is not all here.");
    if (language === "en") await voice.prefetch(words, Object.values(sentences));
  }
}
