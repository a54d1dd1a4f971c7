import type { Language } from "../../core/languages/language.ts";
import type { KeyPress } from "../../platform/keys.ts";

/** Each script that is played has a block of 128 characters to itself. */
export const scriptOf = (text: string): number => text.charCodeAt(0) >> 7;

/**
 * The digits of the letters that a press types: none for a digit key or a silent mark, and null if the keyboard is set
 * to a script that cannot type the words.
 */
export function digitsTyped({ alphabet, digits }: Language, { digit, letter, text }: KeyPress): number[] | null {
  const digitsOf = (letters: string): number[] =>
    Array.from(letters, (each) => digits[each.charCodeAt(0)]!).filter(Boolean);
  const own = digitsOf(text);
  // French and Hindi keyboards have letters on the row of digits.
  if (own.length > 0 || digit !== null) return own;
  const plain = digitsOf(text.normalize("NFD"));
  if (plain.length > 0 || !letter || scriptOf(text) === scriptOf(alphabet)) return plain;
  // Keyboards of other scripts have Latin letters printed on them too.
  return alphabet.includes(letter) ? digitsOf(letter) : null;
}
