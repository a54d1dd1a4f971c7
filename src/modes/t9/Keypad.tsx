import type { JSX } from "preact";
import type { Language } from "../../core/languages/language.ts";
import { t } from "../../platform/messages.ts";
import { useKeyTaps } from "./use-key-taps.ts";

const captionsOf = ({ captions }: Language, canPause = true): string[] => [
  canPause ? t("pause") : t("leave"),
  ...captions,
];

interface Props {
  language: Language;
  canPause?: boolean;
  onDigit(digit: number): void;
}

/** The on-screen keypad. */
export function Keypad({ language, canPause, onDigit }: Props): JSX.Element {
  const pad = useKeyTaps(({ digit }) => onDigit(Number(digit)));

  return (
    <div ref={pad} class="keypad" translate={false} lang={language.code} role="group" aria-label={t("Keypad")}>
      {captionsOf(language, canPause).map((caption, index) => (
        <button key={caption} type="button" tabIndex={-1} data-digit={index + 1}>
          <b>{index + 1}</b> {caption}
        </button>
      ))}
    </div>
  );
}

export function KeypadMap({ language }: { language: Language }): JSX.Element {
  return (
    <ul class="keymap" translate={false} lang={language.code} aria-label={t("Keypad map")}>
      {captionsOf(language).map((caption, index) => (
        <li key={caption}>
          <b>{index + 1}</b> {caption}
        </li>
      ))}
    </ul>
  );
}
