// The keys that a touch screen shows under a line of text.
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { letterRows, likeliestLayout } from "../../core/layouts/layout.ts";
import { ERASE_KEY, type TextLine } from "../../core/text/state.ts";
import { t } from "../../platform/messages.ts";
import { seenKeys } from "../../platform/seen-keys.ts";
import { letterText } from "../../ui/letter-text.ts";
import { useKeyTaps } from "../t9/use-key-taps.ts";
import type { LiveText } from "./live-text.ts";
import "../t9/letter-keys.css";

const SHIFT = "Shift"; // not a message

interface Props {
  text: LiveText;
  /** Asked at each key: whether the next one is lit. */
  lightsNextKey?(): boolean;
}

export function TextKeypad({ text, lightsNextKey }: Props): JSX.Element {
  const { language } = text.state.line;
  const pad = useKeyTaps(({ key }) => text.press("keypad", key!, true));
  const due = lightsNextKey && text.next.value.key;
  const captions = [".,?", ...language.captions, t("next word"), t("space"), language.keys[0]!.slice(0, 3)];
  return (
    <div ref={pad} class="keypad texting" translate={false} lang={language.code} role="group" aria-label={t("Keypad")}>
      {"123456789*0#".split("").map((key, index) => (
        <button
          key={key}
          type="button"
          tabIndex={-1}
          data-key={key}
          data-digit={/\d/.test(key) ? key : undefined}
          data-due={(due === key && lightsNextKey?.()) || undefined}
        >
          <b>{key}</b> {captions[index]}
        </button>
      ))}
    </div>
  );
}

/** The layout's letters, under rows of whatever else the line needs: accents, punctuation and digits. */
function rowsFor({ language, words }: TextLine): string[][] {
  const rows = letterRows(likeliestLayout(language, seenKeys()), language);
  const longest = Math.max(...rows.map(({ length }) => length));
  const others = Array.from(new Set(words.join("").toLowerCase().split("")))
    .filter((character) => !rows.some((row) => row.includes(character)))
    .sort();
  while (others.length > 0) rows.unshift(others.splice(-longest));
  return rows;
}

export function TextKeyboard({ text, lightsNextKey }: Props): JSX.Element {
  const { line } = text.state;
  const rows = useMemo(() => rowsFor(line), [line]);
  const hasCapitals = useMemo(() => line.words.some((word) => word !== word.toLowerCase()), [line]);
  const [isShifted, showShifted] = useState(false);
  // Two taps can come before one render.
  const shift = useRef(false);
  const pad = useKeyTaps(({ key = "" }) => {
    if (key !== SHIFT) text.press("keyboard", shift.current && key.length === 1 ? key.toUpperCase() : key);
    showShifted((shift.current = key === SHIFT && !shift.current));
  });
  const next = lightsNextKey && text.next.value.key;
  const due = next?.length !== 1 ? next : (next !== next.toLowerCase()) === isShifted ? next.toLowerCase() : SHIFT;
  const button = (key: string, label: string, percent: number, name?: string): JSX.Element => (
    <button
      key={key}
      type="button"
      tabIndex={-1}
      data-key={key}
      data-letter={key.length === 1 ? key : undefined}
      data-due={(due === key && lightsNextKey?.()) || undefined}
      aria-label={name}
      aria-pressed={key === SHIFT ? isShifted : undefined}
      style={{ width: `${percent}%` }}
    >
      {label}
    </button>
  );
  const percent = 100 / Math.max(...rows.map(({ length }) => length));
  const height = `${100 / (rows.length + 1)}%`;
  return (
    <div
      ref={pad}
      class="keypad letter-keys texting"
      translate={false}
      lang={line.language.code}
      role="group"
      aria-label={t("Keyboard")}
    >
      {rows.map((row) => (
        <div key={row[0]} style={{ height }}>
          {row.map((key) => button(key, letterText(isShifted ? key.toUpperCase() : key), percent))}
        </div>
      ))}
      <div style={{ height }}>
        {hasCapitals && button(SHIFT, "⇧", 20, t("Capital"))}
        {button(" ", t("space"), 60)}
        {button(ERASE_KEY, "←", 20, t("Erase"))}
      </div>
    </div>
  );
}
