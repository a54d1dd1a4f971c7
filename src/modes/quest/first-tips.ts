import { t } from "../../platform/messages.ts";

const HOW_TO_TYPE = {
  keypad: t("Press the digit under each letter, once."),
  touch: t("Tap the digit under each letter, once."),
  keyboard: t("Type the word, or the digits under it."),
};
const RULE_TIPS = [
  t("A wrong key costs no life. A word that lands does."),
  t("Clean words raise your multiplier. The game follows your pace."),
];

/** For the first waves, by the words gone so far. */
export const FIRST_TIPS = {
  digits: [
    HOW_TO_TYPE,
    t("One press a letter, even if the key has others before it."),
    ...RULE_TIPS,
    t("The digits fade as you learn them."),
  ],
  letters: [
    t("Type a word. Its first letter locks on to it."),
    t("After a slip, just type the right letter. Space and Backspace do nothing."),
    ...RULE_TIPS,
  ],
};
