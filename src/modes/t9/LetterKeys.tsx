import type { JSX } from "preact";
import type { Language } from "../../core/languages/language.ts";
import { letterRows, likeliestLayout } from "../../core/layouts/layout.ts";
import { t } from "../../platform/messages.ts";
import { seenKeys } from "../../platform/seen-keys.ts";
import { letterText } from "../../ui/letter-text.ts";
import { useKeyTaps } from "./use-key-taps.ts";
import "./letter-keys.css";

/** The on-screen letter keyboard. Falling words need no Shift, Space or Backspace. */
export function LetterKeys({ language, onType }: { language: Language; onType(letter: string): void }): JSX.Element {
  const pad = useKeyTaps(({ letter }) => onType(letter!));
  const rows = letterRows(likeliestLayout(language, seenKeys()), language);
  const width = `${100 / Math.max(...rows.map(({ length }) => length))}%`;
  return (
    <div
      ref={pad}
      class="keypad letter-keys"
      translate={false}
      lang={language.code}
      role="group"
      aria-label={t("Keyboard")}
    >
      {rows.map((row) => (
        <div key={row[0]} style={{ height: `${100 / rows.length}%` }}>
          {row.map((letter) => (
            <button key={letter} type="button" tabIndex={-1} data-letter={letter} style={{ width }}>
              {letterText(letter)}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
