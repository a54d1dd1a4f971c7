/** The letters of keys 2 to 9. */
export const KEY_LETTERS = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"] as const;

const DIGITS = "22233344455566677778889999";

/** The digit for the lower-case letter at `index`. */
export function digitAt(letters: string, index: number): number {
  return DIGITS.charCodeAt(letters.charCodeAt(index) - 97) - 48;
}

/** Digits 2-9 are recorded as codes 0-7. */
export function codeOfDigit(digit: number): number {
  return digit - 2;
}

export function digitOfCode(code: number): number {
  return code + 2;
}
