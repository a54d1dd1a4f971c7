import type { Chronicle } from "../../../core/quest/progress/chronicle.ts";
import type { QuestRules } from "../../../core/quest/rules.ts";
import { codeOf, digitAt } from "../../../core/t9/keypad.ts";
import { weakestLetters } from "../../../core/t9/statistics/letters.ts";
import type { RunReport } from "../../../core/t9/statistics/types.ts";
import { t } from "../../../platform/messages.ts";
import { letterText } from "../../../ui/letter-text.ts";

/** The one thing that would have helped most. `example` is an easy word of the run's language. */
export function adviceFor(
  { language, season }: QuestRules,
  { stats, letters, troubleWords, isOnKeyboard }: RunReport,
  run: Chronicle,
  example: string,
  hasLetterKeys: boolean,
): string {
  const [letter] = weakestLetters(language, letters);
  const unused = run.spells.find(({ id, acts }) => season.spells[id].on.cast && acts === 0);
  if (stats.correctKeypresses === 0 && (stats.totalKeypresses > 0 ? isOnKeyboard : hasLetterKeys))
    return t("Type a word. Its first letter locks on to it.");
  if (stats.correctKeypresses === 0)
    return t("Press each letter's key once. For {word}, that is {digits}.", {
      word: example,
      digits: codeOf(language, example).split("").join(" "),
    });
  if (stats.accuracy !== null && stats.accuracy < 0.9)
    return t("Slow down a little. Clean words pay more, and power your spells.");
  if (unused && run.chapters.length > 10) return t("Cast your spell when words get low. It never left your wand.");
  if (letter && isOnKeyboard) return t("The letter {letter} slowed you most.", { letter: letterText(letter) });
  if (letter)
    return t("The letter {letter}, on key {digit}, slowed you most.", {
      letter: letterText(letter),
      digit: digitAt(language, letter),
    });
  if (troubleWords.length > 0)
    return t('The word "{word}" tripped you last.', { word: troubleWords[troubleWords.length - 1] });
  return t("Read the next word while you finish this one. A higher pace pays more.");
}
