import type { RunDigest } from "../engine/mode-rules.ts";
import { openStream, pick } from "../engine/random.ts";
import { RecordError } from "../engine/record.ts";
import { LANGUAGES, type LanguageCode } from "../languages/registry.ts";
import { loadCommonWords } from "../text/common-words.ts";
import { digestOf, reportText } from "../text/report.ts";
import { textRules, type TextRules } from "../text/rules.ts";

/** Sixty seconds. */
export const SPRINT_TICKS = 1818;
/** The text is drawn from this many of the commonest words. */
const COMMONEST = 200;
/** More than the fastest keys that a board accepts can type. */
export const TEXT_WORDS = 500;

/** A record without a setup is English. */
export function languageOf(setup: string = LANGUAGES[0]): LanguageCode {
  const language = LANGUAGES.find((code) => code === setup);
  if (!language) throw new RecordError("bad_record", "The run's record names a language that is not known here.");
  return language;
}

/** No word is either of the two before it. */
function dealText(seed: string, words: readonly string[]): string[] {
  const random = openStream(seed, "sprint");
  const text: string[] = [];
  while (text.length < TEXT_WORDS) {
    const word = pick(random, words);
    if (word !== text[text.length - 1] && word !== text[text.length - 2]) text.push(word);
  }
  return text;
}

export async function loadSprintRules(season: number, setup?: string): Promise<TextRules> {
  if (season !== 1) throw new RecordError("unknown_season", `Sprint's season ${season} is not known here.`);
  const { language, words, dictionary } = await loadCommonWords(languageOf(setup));
  const commonest = words.slice(0, COMMONEST);
  const rules = textRules(({ seed }) => ({
    language,
    dictionary,
    words: dealText(seed, commonest),
    limitTicks: SPRINT_TICKS,
  }));
  return {
    ...rules,
    digest(record): RunDigest & { language: string } {
      const digest = digestOf(reportText(rules, record));
      // Anybody is quick for a few seconds, so only a whole minute measures.
      const speed = digest.result.outcome === "win" ? digest.speed : undefined;
      return {
        ...digest,
        speed: speed && { ...speed, kind: "test" },
        language: language.code,
      };
    },
  };
}
