import { LANGUAGE_NAMES } from "../../core/languages/registry.ts";
import { LAYOUTS } from "../../core/layouts/layout.ts";
import { drilledLetters, isBattle, KEYPAD, type Lesson } from "../../core/learn/setup.ts";
import { t } from "../../platform/messages.ts";
import { letterText } from "../../ui/letter-text.ts";

type Named = Pick<Lesson, "step" | "layout">;

export const spaced = (letters: string | string[]): string => Array.from(letters, letterText).join(" ");

const NAMES: Record<string, string | undefined> = {
  placement: t("Placement"),
  review: t("Weakest letters"),
  text: t("Your own text"),
  missed: t("Drill missed words"),
  capitals: t("Capitals"),
  punctuation: t("Punctuation"),
  digits: t("Digits"),
  sentences: t("Sentences"),
  nextWord: t("The next-word key"),
  multiTap: t("Multi-tap"),
  messages: t("Whole messages"),
  finale: t("The last battle"),
};

export function stepName({ step, layout }: Named): string {
  if (drilledLetters(step)) return t("Drill: {letters}", { letters: spaced(drilledLetters(step)) });
  if (!step.startsWith("+")) return NAMES[step] ?? (isBattle(step) ? t("Battle") : t("Learn"));
  const values = { letters: spaced(step.slice(1)) };
  return layout === KEYPAD ? t("Keys: {letters}", values) : t("Letters: {letters}", values);
}

/** What stands on a step's stone on the map. */
export function stepSign(step: string): string {
  // not a message
  const signs = { capitals: "Aa", punctuation: ",.?", digits: "123", sentences: "A b.", nextWord: "*", multiTap: "#" };
  if (/^\+\d/.test(step)) return spaced(step.slice(1));
  if (step.startsWith("+")) return step.slice(1).split("").map(letterText).join("");
  return (signs as Record<string, string | undefined>)[step] ?? "SMS"; // not a message
}

/** How to type the lesson. */
export function stepTip({ step, layout }: Named, isOnScreen: boolean): string {
  const tips: Record<string, string | undefined> = {
    capitals: isOnScreen ? undefined : t("Hold Shift with the little finger of the other hand."),
    nextWord: t("If the wrong word shows, * gives the next with the same keys."),
    multiTap: t("For a new word, choose #, then repeat a key until its letter shows."),
    messages: t("Punctuation is on 1. Repeat it until the mark shows."),
  };
  if (tips[step]) return tips[step];
  if (layout === KEYPAD) return t("One press for each letter, then 0 for the space.");
  if (step === "placement") return t("Type at your own pace for one minute. You will skip what you know.");
  return isOnScreen
    ? t("Space moves on. Backspace corrects.")
    : t("Rest your index fingers on the two keys with a bump, and watch the screen.");
}

/** A keypad's letters are the game's own, which matters most in Hindi. */
export function layoutText({ language, layout }: Pick<Lesson, "language" | "layout">): string {
  const name = LAYOUTS.find(({ id }) => id === layout)?.name;
  if (name) return `${LANGUAGE_NAMES[language]}, ${name}`;
  return t("Our {language} keypad. Yours may differ.", { language: LANGUAGE_NAMES[language] });
}

export const starsText = (count: number): string => t("{count} of 3 stars", { count });
