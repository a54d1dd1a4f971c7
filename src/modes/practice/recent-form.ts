import { unpackRecord } from "../../core/engine/codec.ts";
import { hasText } from "../../core/engine/record.ts";
import type { Language } from "../../core/languages/language.ts";
import { loadRules } from "../../core/modes.ts";
import { isT9Rules } from "../../core/t9/rules.ts";
import { addTallies, emptyTallies } from "../../core/t9/statistics/letters.ts";
import { reportRun } from "../../core/t9/statistics/report.ts";
import type { LetterTally } from "../../core/t9/statistics/types.ts";
import { loadFinishedRun, recentSummaries } from "../../storage/history.ts";
import { unlessDamaged } from "../../storage/set-aside.ts";
import type { Store } from "../../storage/store.ts";

const MAX_RUNS = 20;
const ENOUGH_KEYS = 2000;

export interface RecentForm {
  letters: LetterTally[];
  /** The last run's words that landed or had a mistake. */
  missedWords: string[];
  /** That run's. The campaign is in English whatever the words are set to. */
  missedLanguage: Language;
  /** Whether runs in other languages were left out of `letters`. */
  hasOtherLanguages: boolean;
  /** Which kind of run `letters` is from. Undefined if there has been none. */
  isOnKeyboard?: boolean;
}

export function noForm(language: Language): RecentForm {
  return { letters: emptyTallies(language), missedWords: [], missedLanguage: language, hasOtherLanguages: false };
}

/**
 * How the player has typed a language lately, from replays of their newest runs. Letter keys say nothing about a
 * keypad, so only runs of one kind count: those with letter keys if `withLetters`, and by default the newest run's.
 */
export async function recentForm(store: Store, language: Language, withLetters?: boolean): Promise<RecentForm> {
  const form = noForm(language);
  let keys = 0;
  let isLastRun = true;
  for (const { runId, controls, lifetime } of await recentSummaries(store, MAX_RUNS)) {
    const played = await unlessDamaged(async () => {
      const run = await loadFinishedRun(store, runId);
      const rules = run && (await loadRules(run.record));
      return rules && isT9Rules(rules) && { rules, record: unpackRecord(run.record) };
    });
    if (!played) continue;
    const isOwnLanguage = played.rules.language === language;
    form.hasOtherLanguages ||= !isOwnLanguage;
    const report =
      (isOwnLanguage || isLastRun) && (await unlessDamaged(async () => reportRun(played.rules, played.record)));
    if (!report) continue;
    if (isLastRun) [form.missedWords, form.missedLanguage] = [report.troubleWords, played.rules.language];
    isLastRun = false;
    if (lifetime.correctKeypresses === 0) continue;
    if ((controls === "letters") !== (withLetters ??= controls === "letters")) continue;
    form.isOnKeyboard = withLetters;
    // Letter keys that were recorded as digits say nothing of any letter.
    if (!isOwnLanguage || (withLetters && !hasText(played.record))) continue;
    form.letters = form.letters.map((letter, index) => addTallies(letter, report.letters[index]!));
    if ((keys += lifetime.correctKeypresses) >= ENOUGH_KEYS) break;
  }
  return form;
}
