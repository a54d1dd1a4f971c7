import type { JSX } from "preact";
import type { Rate } from "../core/engine/ratio.ts";
import { t } from "../platform/messages.ts";
import { decimal, percent } from "../ui/format.ts";

/** The speed and accuracy that the result of every typed run begins with. */
export function typingFigures(wordsPerMinute: number | null, accuracy: Rate): Record<string, JSX.Element> {
  return {
    [t("WPM")]: <span data-wpm={(wordsPerMinute ?? 0).toFixed(1)}>{decimal(wordsPerMinute)}</span>,
    [t("Accuracy")]: <span data-accuracy={(100 * (accuracy ?? 0)).toFixed(1)}>{percent(accuracy)}</span>,
  };
}
