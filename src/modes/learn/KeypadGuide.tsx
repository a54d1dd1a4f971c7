import type { JSX } from "preact";
import type { Language } from "../../core/languages/language.ts";
import { t } from "../../platform/messages.ts";

interface Props {
  language: Language;
  /** The characters that the lesson uses. Other keys are dark. */
  open: string;
  /** From "0" to "9", "*" or "#". */
  wanted: string;
  strength: number;
}

/** The keypad, with the next key lit. */
export function KeypadGuide({ language, open, wanted, strength }: Props): JSX.Element {
  const captions = [".,?", ...language.captions, t("next word"), t("space"), language.keys[0]!.slice(0, 3)];
  const isOpen = (key: string): boolean =>
    key === "0" || (language.keys[Number(key) - 2] ?? "").split("").some((letter) => open.includes(letter));
  return (
    <div
      class={`guide guide-keypad strength-${Math.ceil(strength * 3)}`}
      role="img"
      aria-label={t("The keypad, with the next key lit")}
      translate={false}
      lang={language.code}
    >
      {"123456789*0#".split("").map((key, index) => (
        <span
          key={key}
          class={`${isOpen(key) ? "open" : ""} ${key === wanted ? "lit" : ""}`}
          data-lit={key === wanted ? key : undefined}
        >
          <b>
            <em>{key}</em> {captions[index]}
          </b>
        </span>
      ))}
    </div>
  );
}
