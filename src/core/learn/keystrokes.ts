import { characterAt, KEY_ROWS, type Layout } from "../layouts/layout.ts";

/** A key by its `KeyboardEvent.code`, pressed alone (level 0), with Shift (1) or with AltGr (2). */
export interface Keystroke {
  code: string;
  level: number;
}

/** 0 is the little finger, and 4 the thumb. */
export interface Finger {
  hand: "left" | "right";
  place: number;
}

const LEVELS = [0, 1, 2];
const DEAD_KEY = /[\u0300-\u036f]/;

function keyOf(layout: Layout, character: string, levels = LEVELS): Keystroke | undefined {
  for (const level of levels)
    for (const row of KEY_ROWS) {
      // Not every keyboard has the key beside the left Shift, so its twin is preferred.
      const codes = row.filter((code) => characterAt(layout, code, level) === character);
      const code = codes[codes.length - 1];
      if (code && !(code === "IntlBackslash" && /^(us|dvorak)$/.test(layout.id))) return { code, level };
    }
  return undefined;
}

/** The presses that type a character: "â" on AZERTY is the dead key and then A. Null if the layout cannot type it. */
export function keystrokesOf(layout: Layout, character: string): Keystroke[] | null {
  if (character === " ") return [{ code: "Space", level: 0 }];
  if (DEAD_KEY.test(character)) return null;
  const direct = keyOf(layout, character);
  if (direct) return [direct];
  const [base, accent, ...more] = character.normalize("NFD").split("");
  if (!accent || more.length > 0 || !DEAD_KEY.test(accent)) return null;
  const [deadKey, letter] = [keyOf(layout, accent), keyOf(layout, base!, [0, 1])];
  return deadKey && letter ? [deadKey, letter] : null;
}

/** By column, from the key under the left little finger. */
const FINGER_COLUMNS = "0123333210";

/** The finger that touch typing gives a key. */
export function fingerOf(code: string): Finger {
  const row = KEY_ROWS.findIndex((codes) => codes.includes(code));
  if (row < 0) return { hand: "right", place: 4 };
  // The top and bottom rows begin with one more key.
  const column = Math.max(0, KEY_ROWS[row]!.indexOf(code) - Number(row === 0 || row === 3));
  return { hand: column < 5 ? "left" : "right", place: Number(FINGER_COLUMNS[column] ?? 0) };
}
