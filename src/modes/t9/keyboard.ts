import type { Language } from "../../core/languages/language.ts";
import { textInScriptOf, type TypedText } from "../../platform/typed-text.ts";

/**
 * What typed text means among falling words: a keypad's digit, or lower-case characters. Null if the keyboard is set to
 * a script that cannot type the words.
 */
export function meaningOf({ alphabet, silent }: Language, typed: TypedText): number | string | null {
  const text = typed.text.toLowerCase();
  // French and Hindi keyboards have letters on the row of digits.
  if (text !== "" && (alphabet + silent).includes(text.charAt(0))) return text;
  if (typed.digit !== null || /^\d$/.test(text)) return typed.digit ?? Number(text);
  return (
    textInScriptOf(alphabet, typed)
      ?.toLowerCase()
      .replace(/[\s\d*#]/g, "") ?? null
  );
}
