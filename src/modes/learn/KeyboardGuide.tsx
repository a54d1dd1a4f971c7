import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { fingerOf, keystrokesOf, type Finger, type Keystroke } from "../../core/learn/keystrokes.ts";
import { characterAt, KEY_ROWS, type Layout } from "../../core/layouts/layout.ts";
import { t } from "../../platform/messages.ts";
import { letterText } from "../../ui/letter-text.ts";
import { Picture } from "../../ui/Picture.tsx";
import { handPicture, litFinger } from "./art.ts";

/** What is printed on a dead key. */
const ACCENTS: Record<string, string | undefined> = {
  "\u0300": "`",
  "\u0301": "´",
  "\u0302": "^",
  "\u0303": "~",
  "\u0308": "¨",
  "\u0327": "¸",
};
/** In key widths, of 15 to a row. Any other is 1. */
// prettier-ignore
const WIDTHS: Record<string, number | undefined> = {
  Backspace: 2, Tab: 1.5, Backslash: 1.5, CapsLock: 1.75, Enter: 2.25, Space: 6.5, AltLeft: 2.5, AltRight: 2.5,
};
// prettier-ignore
const NAMES: Record<string, string | undefined> = {
  ShiftLeft: "Shift", ShiftRight: "Shift", AltRight: "AltGr", Backspace: "←", // not a message
};
const [BACKSPACE, TAB, ENTER, SPACE] = ["Backspace", "Tab", "Enter", "Space"]; // not a message

function rowsOf(layout: Layout): string[][] {
  const [digits, top, home, bottom] = KEY_ROWS;
  const hasKey = (code: string): boolean =>
    code === "IntlBackslash" ? /^(uk|es|latam|br|azerty|qwertz)$/.test(layout.id) : characterAt(layout, code) !== "";
  return [
    [...digits!, BACKSPACE],
    [TAB, ...top!],
    ["CapsLock", ...home!, ENTER],
    ["ShiftLeft", ...bottom!.filter(hasKey), "ShiftRight"],
    ["AltLeft", SPACE, "AltRight"],
  ];
}

/** The keys to hold and press for one keystroke, with their fingers. Shift goes to the other hand. */
function pressesOf({ code, level }: Keystroke): [code: string, finger: Finger][] {
  const finger: Finger = code === BACKSPACE ? { hand: "right", place: 0 } : fingerOf(code);
  const hand = finger.hand === "left" ? "right" : "left";
  const presses: [string, Finger][] = [[code, finger]];
  if (level === 1) presses.push([hand === "left" ? "ShiftLeft" : "ShiftRight", { hand, place: 0 }]);
  if (level === 2) presses.push(["AltRight", { hand: "right", place: 4 }]);
  return presses;
}

function Hand({ hand, lit }: { hand: Finger["hand"]; lit: number[] }): JSX.Element {
  const [glove, fingers] = useMemo(
    () => [
      <Picture paint={handPicture} of="hand" scale={1} />,
      [0, 1, 2, 3, 4].map((place) => <Picture key={place} paint={() => litFinger(place)} of={place} scale={1} />),
    ],
    [],
  );
  return (
    <div class={`guide-hand ${hand}`}>
      {glove}
      {fingers.map((picture, place) => (
        <span
          key={place}
          class={lit.includes(place) ? "lit" : ""}
          data-finger={lit.includes(place) ? place : undefined}
        >
          {picture}
        </span>
      ))}
    </div>
  );
}

interface Props {
  layout: Layout;
  /** The characters that the lesson uses. Other keys are dark. */
  open: string;
  /** The characters to light, or "\b" for Backspace. */
  wanted: string;
  /** From 0, for a letter that is learnt, to 1. */
  strength?: number;
}

/** The keyboard and the hands, with the next key and its finger lit. */
export function KeyboardGuide({ layout, open, wanted, strength = 1 }: Props): JSX.Element {
  const strokesOf = (text: string): Keystroke[] =>
    ([] as Keystroke[]).concat(
      ...text
        .split("")
        .map((each) => (each === "\b" ? [{ code: BACKSPACE, level: 0 }] : (keystrokesOf(layout, each) ?? []))),
    );
  const strokes = strokesOf(wanted);
  const presses = ([] as [string, Finger][]).concat(...strokes.map(pressesOf));

  // The same elements are drawn again at each press, so that only the lit keys cost anything.
  const { rows, plain, cap, needsOuterRows } = useMemo(() => {
    const rows = rowsOf(layout);
    const used = new Set(strokesOf(`${open} `).map(({ code }) => code));
    const cap = (code: string, row: string[], level?: number, order?: number): JSX.Element => {
      const typed = characterAt(layout, code, level);
      const width = WIDTHS[code] ?? (code.startsWith("Shift") ? (17 - row.length) / 2 : 1);
      const kind = used.has(code) ? `open finger-${fingerOf(code).place}` : "";
      return (
        <span
          key={code}
          class={`${kind} ${/^Key[FJ]$/.test(code) ? "bump" : ""} ${level === undefined ? "" : "lit"}`}
          style={{ width: `${(width * 100) / 15}%` }}
          data-lit={level === undefined ? undefined : code}
          data-order={order}
        >
          <b>{NAMES[code] ?? ACCENTS[typed] ?? letterText(typed)}</b>
        </span>
      );
    };
    const needsOuterRows = strokesOf(open).some(({ code, level }) => level === 2 || rows[0]!.includes(code));
    return { rows, cap, needsOuterRows, plain: rows.map((row) => row.map((code) => cap(code, row))) };
  }, [layout, open]);

  const litOn = (hand: Finger["hand"]): number[] =>
    presses.filter(([, finger]) => finger.hand === hand).map(([, { place }]) => place);
  return (
    <div
      class={`guide strength-${Math.ceil(strength * 3)}`}
      role="img"
      aria-label={t("The keyboard and hands, with the next key lit")}
      translate={false}
    >
      <Hand hand="left" lit={litOn("left")} />
      <div class={needsOuterRows ? "guide-keys" : "guide-keys letters-only"}>
        {rows.map((row, rowIndex) => (
          <div key={rowIndex}>
            {row.map((code, index) => {
              if (!presses.some(([pressed]) => pressed === code)) return plain[rowIndex]![index];
              const place = strokes.findIndex((stroke) => stroke.code === code);
              // A dead key and its letter are numbered.
              const order = wanted.length === 1 && strokes.length > 1 && place >= 0 ? place + 1 : undefined;
              return cap(code, row, strokes[place]?.level ?? 0, order);
            })}
          </div>
        ))}
      </div>
      <Hand hand="right" lit={litOn("right")} />
    </div>
  );
}
