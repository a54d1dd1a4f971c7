/** Text that a keyboard has typed, with what is known of the key that typed it. */
export interface TypedText {
  /** One key can type several characters, as InScript's Shift+6 types त्र. */
  text: string;
  /** The digit that is printed on the key. */
  digit: number | null;
  /** What the key types on a US keyboard. Keyboards of other scripts have that printed on them too. */
  latin: string | null;
}

/** 0 for Latin. Each other script that is played has a block of 128 characters to itself. */
export function scriptOf(text: string): number {
  return text < "\u0370" ? 0 : text.charCodeAt(0) >> 7;
}

/** Digits, punctuation and symbols belong to every script. */
const LETTER = /[a-z\u00c0-\u024f\u0370-\u1dff\u2e80-\ud7ff]/i;

/** The text as it counts toward words in `alphabet`'s script. Null if the keyboard is set to one that cannot type them. */
export function textInScriptOf(alphabet: string, { text, latin }: TypedText): string | null {
  const [letter] = LETTER.exec(text) ?? [];
  if (!letter || scriptOf(letter) === scriptOf(alphabet)) return text;
  return scriptOf(alphabet) === 0 ? latin : null;
}
