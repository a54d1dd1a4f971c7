import { codeOf } from "../t9/keypad.ts";
import { targetOf } from "./keys.ts";
import type { TextState } from "./state.ts";
import { settledText } from "./texting.ts";

/** Whether the character at `place` in the word at the caret is right. One that is being predicted is judged by its key. */
export function isRightAt(state: TextState, place: number): boolean {
  const wanted = targetOf(state).charAt(place);
  const predicted = place - settledText(state).length;
  if (predicted < 0) return state.typed[state.index]![place] === wanted;
  return state.digits[predicted] === codeOf(state.line.language, wanted);
}

/** The characters of the right words, with a space each, and of the word at the caret if it is right so far. */
export function rightCharacters(state: TextState): number {
  const { length } = state.typed[state.index]!;
  for (let place = 0; place < length; place++) if (!isRightAt(state, place)) return state.wordCharacters;
  return state.wordCharacters + length;
}
