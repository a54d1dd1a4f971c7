import type { RunDigest } from "../engine/mode-rules.ts";
import { openStream, shuffled } from "../engine/random.ts";
import { RecordError } from "../engine/record.ts";
import { languageOf, loadSprintRules, SPRINT_TICKS, TEXT_WORDS } from "../sprint/rules.ts";
import { loadCommonWords } from "../text/common-words.ts";
import { makeDictionary } from "../text/dictionary.ts";
import { digestOf, reportText } from "../text/report.ts";
import { textRules, type TextRules } from "../text/rules.ts";
import { keypadForm } from "../text/texting.ts";

/** Every word of the list comes once before any comes again. */
function dealList(seed: string, list: readonly string[]): string[] {
  const random = openStream(seed, "list");
  const text: string[] = [];
  while (text.length < TEXT_WORDS) text.push(...shuffled(random, list));
  return text;
}

/** A setup is a language's code, as Sprint's is. For a class's list its words follow: "en|because friend". */
export async function loadSprintRaceRules(season: number, setup?: string): Promise<TextRules> {
  if (season !== 1 || !setup?.includes("|")) return loadSprintRules(season, setup);
  const [, code, text] = /^([a-z]+)\|(\S+(?: \S+)*)$/.exec(setup) ?? [];
  if (!text) throw new RecordError("bad_record", "The run's record is damaged: its words cannot be read.");
  const { language, words: common } = await loadCommonWords(languageOf(code));
  const list = text.split(" ");
  // A keypad would otherwise have to spell out most of a spelling list.
  const dictionary = makeDictionary(language, [...list.map((word) => keypadForm(language, word)), ...common]);
  const rules = textRules(({ seed }) => ({
    language,
    dictionary,
    words: dealList(seed, list),
    limitTicks: SPRINT_TICKS,
  }));
  // Its speed is a lesson's, since a list is no measure to set beside Sprints.
  return { ...rules, digest: (record): RunDigest => digestOf(reportText(rules, record)) };
}
