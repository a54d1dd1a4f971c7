import { gustAt, LIVES, type WardState } from "../../core/ward/rules.ts";
import type { Vigil } from "./vigil.ts";
import { t } from "../../platform/messages.ts";

/** What is said in the rest before a page. */
export function restText({ state: { chapter, lives, setup, tick }, staging, haunting }: Vigil): string {
  if (chapter === 0) return t("Something is standing at the far end of {place}.", { place: staging.place });
  if (chapter === setup.wordLengths.length - 1) return t("The last page. It knows.");
  if (setup.difficulty === "nightmare")
    return lives === LIVES ? t("It has not moved. The walls have.") : t("It stays where it is.");
  const steps = haunting.memoryAt(tick).steps[chapter - 1]!;
  if (steps === 0) return t("It has not moved. The walls have.");
  return steps === 1 ? t("It has gone back, but not so far.") : t("It has gone back, and left someone where it stood.");
}

function firstLesson({ setup, season }: WardState): string {
  if (setup.way === "camera") return t("It moves when you blink or look away. Five times, and it has you.");
  return season === 1
    ? t("The bar below is your lamp. Typing feeds it and slips drain it. In the dark, the thing moves.")
    : t(
        "The bar below is your lamp. It burns at your own pace. Typing feeds it and slips drain it. In the dark, the thing moves.",
      );
}

/** The line above the text: a warning, or a lesson where it is first needed. */
export function adviceOf({
  state,
  words,
  hasCapsLock,
  hasWrongScript,
}: Vigil): { text: string; isUrgent?: boolean } | null {
  const { outcome, chapter, word, isResting, isAway, gusts, blinks, lives, setup } = state;
  const hasNumbers = (page: string[] = []): boolean => /\d/.test(page.join());
  if (outcome !== null) return null;
  if (isAway) return { text: t("Look at the screen. It is moving."), isUrgent: true };
  if (hasWrongScript.value)
    return { text: t("Your keyboard is set to another script than the story. Switch it."), isUrgent: true };
  if (hasCapsLock.value) return { text: t("Caps Lock is on."), isUrgent: true };
  if (isResting && chapter === 0) return { text: firstLesson(state) };
  if (isResting && setup.way === "keypad" && hasNumbers(words[chapter]) && !hasNumbers(words[chapter - 1]))
    return { text: t("Type each number with its own key, 0 and 1 too.") };
  if (chapter > 0) return null;
  if (gustAt(gusts, word) ?? gustAt(gusts, word + 1))
    return { text: t("A gust! A slip in the blue words costs far more.") };
  return blinks > 0 && lives < LIVES && setup.way !== "camera" ? { text: t("The lamp went out, and it moved.") } : null;
}
