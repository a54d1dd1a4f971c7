import { RecordError } from "../engine/record-error.ts";
import { findLanguage, LANGUAGES, type LanguageCode } from "../languages/registry.ts";

export { LANGUAGES, type LanguageCode };

/** The most that any season has. */
export const MAX_CURSE = 10;

export interface QuestSetup {
  language: LanguageCode;
  /** How many of the curses are on, from 0. */
  curse: number;
}

export function packSetup({ language = LANGUAGES[0], curse = 0 }: Partial<QuestSetup> = {}): string {
  return `${language} ${curse}`;
}

/** A record without a setup is English, with no curse. */
export function unpackSetup(setup = packSetup()): QuestSetup {
  const [, code, curse] = /^([a-z]{2}) (\d|[1-9]\d)$/.exec(setup) ?? [];
  const language = findLanguage(code);
  if (!language || Number(curse) > MAX_CURSE)
    throw new RecordError("bad_record", "The run's record names a language or a curse that is not known here.");
  return { language, curse: Number(curse) };
}
