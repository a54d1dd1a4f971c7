import { ERASE_CHARACTER, ERASE_WORD, FIRST_COMMAND, TEXT, type Input } from "../engine/record.ts";
import { codeOfDigit, digitOfCode } from "../t9/keypad.ts";
import { ERASE_KEY, ERASE_WORD_KEY, type TextKey, type TextState, type Way } from "./state.ts";
import { dueOnKeypad, keypadForm } from "./texting.ts";

/** A keypad's keys beyond 2-9 are recorded as commands, from this code on. */
const FIRST_KEYPAD_COMMAND = 10;
const KEYPAD_COMMANDS = ["0", "*", ERASE_KEY, "#", "1"];

/** How a key is recorded. */
export function inputOf(way: Way, key: TextKey): [code: number, value: number] {
  if (way === "keyboard")
    return [TEXT, key === ERASE_KEY ? ERASE_CHARACTER : key === ERASE_WORD_KEY ? ERASE_WORD : key.codePointAt(0)!];
  const command = KEYPAD_COMMANDS.indexOf(key);
  return [command < 0 ? codeOfDigit(Number(key)) : FIRST_KEYPAD_COMMAND + command, 0];
}

/** Undefined for what is no key. */
export function keyOfInput({ code, value }: Input): TextKey | undefined {
  if (code < FIRST_COMMAND) return String(digitOfCode(code));
  if (code !== TEXT) return value === 0 ? KEYPAD_COMMANDS[code - FIRST_KEYPAD_COMMAND] : undefined;
  if (value === ERASE_CHARACTER) return ERASE_KEY;
  if (value === ERASE_WORD) return ERASE_WORD_KEY;
  // A character past U+FFFF, such as an emoji, would take two places in a word.
  return value < 32 ? undefined : String.fromCharCode(value > 0xffff ? 0xfffd : value);
}

/** What must stand for a word to be right. */
export function targetOf({ line, index: atCaret, way: used }: TextState, index = atCaret, way = used): string {
  const word = line.words[index] ?? "";
  return way === "keypad" ? keypadForm(line.language, word) : word;
}

/** The key to press now, and the character that it is for. It is `ERASE_KEY` while the word is wrong. */
export function dueKey(state: TextState, way: Way): [key: TextKey, wanted: string] {
  const target = targetOf(state, state.index, way);
  if (way === "keypad") return dueOnKeypad(state, target);
  const standing = state.typed[state.index]!;
  const wanted = target[standing.length] ?? " ";
  return target.startsWith(standing) ? [wanted, wanted] : [ERASE_KEY, ""];
}
