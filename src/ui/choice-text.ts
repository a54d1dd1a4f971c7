import { t } from "../platform/messages.ts";

/** Names the stored value of a setting, or a kind of controls. */
export function choiceText(value: string): string {
  const names: Record<string, string | undefined> = {
    on: t("on"),
    off: t("off"),
    auto: t("auto"),
    system: t("system"),
    normal: t("normal"),
    large: t("large"),
    ask: t("ask"),
    yes: t("yes"),
    no: t("no"),
    keypad: t("keypad"),
    touch: t("touch"),
    letters: t("letters"),
    all: t("all controls"),
  };
  return names[value] ?? value;
}
