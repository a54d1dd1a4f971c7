import type { Language } from "../languages/language.ts";

const CODE_OF_ZERO = 48;

/** The digits that type a text. */
export function codeOf({ digits }: Language, text: string): string {
  const characters: number[] = [];
  for (let i = 0; i < text.length; i++) {
    const digit = digits[text.charCodeAt(i)];
    if (digit) characters.push(CODE_OF_ZERO + digit);
  }
  return String.fromCharCode(...characters);
}

/** The digit for the lower-case letter at `index`. */
export function digitAt({ digits }: Language, letters: string, index = 0): number {
  return digits[letters.charCodeAt(index)]!;
}

/** Digits 2-9 are recorded as codes 0-7. */
export function codeOfDigit(digit: number): number {
  return digit - 2;
}

export function digitOfCode(code: number): number {
  return code + 2;
}
