import { h, type ComponentChildren } from "preact";
import { lessonSetup } from "../../core/campaign/lesson.ts";
import { loadPack, type LanguageCode } from "../../core/languages/registry.ts";
import { digitAt } from "../../core/t9/keypad.ts";
import type { T9State } from "../../core/t9/state.ts";
import { t } from "../../platform/messages.ts";
import { rich } from "../../ui/rich.ts";

const PACE = 100;
/** A word for each tip. Other languages have theirs in their folders. */
const ENGLISH_WORDS = ["cat", "dog", "moon", "fire+wand", "spell", "magic", "wizard"];

interface Tip {
  keypad: ComponentChildren;
  touch?: ComponentChildren;
  keyboard?: ComponentChildren;
}

const TIPS: ((word: ComponentChildren, digits: string) => Tip)[] = [
  (word, digits) => ({
    keypad: rich("Press each letter's key once. For {word}, that is {digits}.", { word, digits }),
    touch: rich("Tap each letter's key once. For {word}, that is {digits}.", { word, digits }),
    keyboard: rich("Type the letters, or press their phone keys. For {word}, that is {digits}.", { word, digits }),
  }),
  (word, digits) => ({
    keypad: rich("No tapping twice for a later letter: {word} is just {digits}.", { word, digits }),
  }),
  (word, digits) => ({ keypad: rich("Letters that share a key repeat it: {word} is {digits}.", { word, digits }) }),
  () => ({ keypad: t("Your first key locks on to a word. Finish it, then take the next.") }),
  () => ({ keypad: t("A wrong key costs no life, but clean words raise your multiplier.") }),
  () => ({ keypad: t("Here the words wait. In a real run, one that lands costs a life.") }),
  () => ({
    keypad: t("1 pauses and shows the keypad. One more word!"),
    touch: t("Pause whenever you like. One more word!"),
    keyboard: t("Escape pauses and shows the keypad. One more word!"),
  }),
];

/** In place of those that speak of the keypad, by their place. */
const LETTER_TIPS: Record<number, Tip | undefined> = {
  0: { keypad: t("Type a word. Its first letter locks on to it.") },
  1: { keypad: t("After a slip, just type the right letter. Space and Backspace do nothing.") },
  2: { keypad: t("Type a word. Its first letter locks on to it.") },
  6: { keypad: t("Pause whenever you like. One more word!") },
};

export async function tutorialSetup(code: LanguageCode): Promise<string> {
  return lessonSetup(PACE, (await loadPack(code))?.tutorial ?? ENGLISH_WORDS, code);
}

export function tutorialTip(
  wordsTyped: number,
  { dealt, language }: T9State,
  typesLetters = false,
): Tip & { touch: ComponentChildren } {
  const reached = dealt.slice(0, wordsTyped + 1);
  const { text } = reached[reached.length - 1]!;
  const digits = Array.from(text.replace(language.unpressed, ""), (letter) => digitAt(language, letter));
  const step = reached.filter(({ isPaired }) => !isPaired).length - 1;
  const tip =
    (typesLetters && LETTER_TIPS[step]) || TIPS[step]!(h("span", { translate: false }, text), digits.join(" "));
  return { touch: tip.keypad, ...tip };
}
