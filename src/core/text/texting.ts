// A keypad's way of writing: prediction, and multi-tap.
import type { Language } from "../languages/language.ts";
import { codeOf } from "../t9/keypad.ts";
import { ERASE_KEY, type TextKey, type TextState } from "./state.ts";

/** What 1 steps through. Released records are judged by it, so it never changes. */
export const PUNCTUATION_KEY = ".,?!'-:;\"()¿¡।1";
/** A multi-tap letter settles after a second. */
export const SETTLE_TICKS = 30;

/** A word as a keypad writes it: the phone sees to capitals, and to the marks that take no press. */
export function keypadForm({ unpressed }: Language, word: string): string {
  return word.toLowerCase().replace(unpressed, "");
}

/** What multi-tap steps through on a key from "1" to "9". */
export function charactersOn({ keys }: Language, key: string): string {
  return key === "1" ? PUNCTUATION_KEY : keys[Number(key) - 2]! + key;
}

/** The key that holds a character of a word's `keypadForm`, if any does. */
export function keypadKeyOf(language: Language, character: string): string | undefined {
  return "123456789".split("").find((key) => charactersOn(language, key).includes(character));
}

/** What stands in the word at the caret, without the letters that are still being predicted. */
export function settledText({ typed, index, digits }: TextState): string {
  return typed[index]!.slice(0, typed[index]!.length - digits.length);
}

/** The words that `*` steps through now. */
export function candidatesOf({ line, digits }: TextState): readonly string[] {
  return line.dictionary.wordsFor(digits);
}

/** One letter for each digit: a whole word, or else the start of one, or else the last guess and the key's first letter. */
function predict(state: TextState, digits: string, choice = 0): string {
  if (digits === "") return "";
  const { language, dictionary } = state.line;
  const words = dictionary.wordsFor(digits);
  const word = words[choice % words.length] ?? dictionary.completionOf(digits);
  if (word) return keypadForm(language, word).slice(0, digits.length);
  return predict(state, digits.slice(0, -1)) + charactersOn(language, digits.slice(-1)).charAt(0);
}

export function setDigits(state: TextState, digits: string, choice = 0): void {
  state.typed[state.index] = settledText(state) + predict(state, digits, choice);
  state.digits = digits;
  state.choice = choice;
}

/** What stands can no longer change by itself. */
export function settle(state: TextState): void {
  state.digits = "";
  state.choice = 0;
  state.tap = null;
}

export function multiTap(state: TextState, key: string): void {
  const presses = state.tap?.key === key ? state.tap.presses : 0;
  const characters = charactersOn(state.line.language, key);
  const standing = state.typed[state.index]!;
  settle(state);
  state.typed[state.index] = (presses > 0 ? standing.slice(0, -1) : standing) + characters[presses % characters.length];
  state.tap = { key, presses: presses + 1 };
}

/** The key that leads to `target`, which is in its `keypadForm`, and the character that the key is for. */
export function dueOnKeypad(state: TextState, target: string): [key: TextKey, wanted: string] {
  const { line, digits, tap, isSpelling } = state;
  const { language } = line;
  const standing = state.typed[state.index]!;
  const settled = settledText(state);
  if (!target.startsWith(settled)) {
    const wanted = target.charAt(standing.length - 1);
    const isOnItsWay =
      tap && wanted && target.startsWith(standing.slice(0, -1)) && keypadKeyOf(language, wanted) === tap.key;
    return isOnItsWay ? [tap.key, wanted] : [ERASE_KEY, ""];
  }

  let end = settled.length;
  while (language.digits[target.charCodeAt(end)]) end++;
  const letters = target.slice(settled.length, end);
  if (letters && !isSpelling) {
    const code = codeOf(language, letters);
    const isKnown = line.dictionary.wordsFor(code).some((word) => keypadForm(language, word) === letters);
    if (!isKnown && digits === "") return ["#", ""];
    if (!isKnown || !code.startsWith(digits)) return [ERASE_KEY, ""];
    if (digits !== code) return [code[digits.length]!, letters[digits.length]!];
    if (standing !== settled + letters) return ["*", ""];
  } else if (digits !== "") return [ERASE_KEY, ""];

  const wanted = target.charAt(standing.length);
  if (wanted === "") return ["0", " "];
  const key = keypadKeyOf(language, wanted) ?? "0";
  if (key !== "1" && key !== "0" && !isSpelling) return ["#", ""];
  return key === tap?.key ? ["*", ""] : [key, wanted];
}
