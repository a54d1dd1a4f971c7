import { RecordError } from "../engine/record-error.ts";
import { findLanguage, LANGUAGES, type LanguageCode } from "../languages/registry.ts";

export { LANGUAGES, type LanguageCode };

/** The most that any season has. */
export const MAX_CURSE = 10;

export interface QuestSetup {
  language: LanguageCode;
  /** How many of the curses are on, from 0. */
  curse: number;
  /** Its place in the season's table, from 0. */
  wizard: number;
  /** How many levels of spells and relics are open. None gives an edge, so nobody checks it against history. */
  level: number;
}

/** "en 3", or with a wizard or a level "en 3 2 7". */
export function packSetup({
  language = LANGUAGES[0],
  curse = 0,
  wizard = 0,
  level = 0,
}: Partial<QuestSetup> = {}): string {
  return `${language} ${curse}${wizard || level ? ` ${wizard} ${level}` : ""}`;
}

/** A record without a setup is English, with no curse. */
export function unpackSetup(setup = packSetup()): QuestSetup {
  const [, code, curse, wizard = 0, level = 0] = /^([a-z]{2}) ([1-9]?\d)(?: (\d) ([1-9]?\d))?$/.exec(setup) ?? [];
  const language = findLanguage(code);
  if (!language || Number(curse) > MAX_CURSE)
    throw new RecordError("bad_record", "The run's record names a language or a curse that is not known here.");
  return { language, curse: Number(curse), wizard: Number(wizard), level: Number(level) };
}
