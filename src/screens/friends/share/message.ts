import type { Highlights } from "../../../core/engine/highlights.ts";
import { IS_KAIOS } from "../../../platform/device.ts";
import { formTexts, type CardFacts, type FormWording } from "../../../protocol/result-card.ts";
import { dayText, decimal, percent } from "../../../ui/format.ts";
import { numberText, t } from "../../../platform/messages.ts";

export const FORM_WORDING: FormWording = {
  score: numberText,
  speed: (wpm) => t("{wpm} words a minute", { wpm: decimal(wpm, 0) }),
  accuracy: (rate) => t("{percent} accuracy", { percent: percent(rate) }),
};

/** One emoji would make a text message less than half as long. */
const MARKS = IS_KAIOS ? { clean: "O", hurt: "o", lost: "X" } : { clean: "🟩", hurt: "🟨", lost: "🟥" };

/** A daily run's is a few lines that give away no word. `isChallenge` if the link leads to "Beat this". */
export function messageOfRun(facts: CardFacts & Highlights, link: string, isChallenge: boolean): string {
  const { title, day, score, stages } = facts;
  if (day) {
    const marks = stages.map((stage) => MARKS[stage]).join("");
    // The game's name is not a message.
    return [
      `T9 Wizard, ${title} ${dayText(day)}`,
      marks,
      [t("{count} point|{count} points", { count: score }), ...formTexts(facts, FORM_WORDING)].join(", "),
      link,
    ].join("\n");
  }
  return isChallenge
    ? t("I scored {score} in T9 Wizard ({title}). Beat this: {link}", { score, title, link })
    : t("I scored {score} in T9 Wizard ({title}). {link}", { score, title, link });
}
