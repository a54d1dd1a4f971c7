import { FIRST_COMMAND, TEXT, type Input } from "../engine/record.ts";
import { BASE_LETTERS } from "../languages/accents.ts";
import type { Language } from "../languages/language.ts";
import { digitOfCode } from "./keypad.ts";

/** What was pressed: a keypad's digit from 2 to 9, or the code point that a keyboard typed, such as 97 for "a". */
export type Key = number;

const SPACE = 32;

export const isLetterKey = (key: Key): boolean => key > SPACE;

/** Null for a command, and for what does nothing among falling words: Space, Backspace, and marks that take no press. */
export function keyOf({ silent }: Language, { code, value }: Input): Key | null {
  if (code < FIRST_COMMAND) return digitOfCode(code);
  if (code !== TEXT || value <= SPACE) return null;
  return silent !== "" && silent.includes(String.fromCodePoint(value)) ? null : value;
}

/** Whether the key types the letter at `index`. A base letter counts for an accented one. */
export function keyTypes({ digits }: Language, key: Key, letters: string, index: number): boolean {
  const letter = letters.charCodeAt(index);
  return isLetterKey(key) ? key === letter || key === BASE_LETTERS[letter] : key === digits[letter];
}

/** The keypad's digit for the same press, or 0 for a character that is on no key. */
export function digitOfKey({ digits }: Language, key: Key): number {
  return isLetterKey(key) ? (digits[key] ?? 0) : key;
}
