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

/**
 * A right word counts with its space. A wrong one counts what is right at its two ends, and its space if that is half of
 * it, but never as much as a right one. So one slip costs one character: "huse" has 5 of the 6 in "house ".
 */
export function charactersOfWord(typed: string, target: string): number {
  if (typed === target) return target.length + 1;
  const most = Math.min(typed.length, target.length);
  let right = 0;
  while (right < most && typed[right] === target[right]) right++;
  for (let back = 1; right < most && typed[typed.length - back] === target[target.length - back]; back++) right++;
  return 2 * right >= target.length ? Math.min(right + 1, target.length) : right;
}

/** How much of the word at the caret is right, from its start. */
export function rightSoFar(state: TextState): number {
  let place = 0;
  while (place < state.typed[state.index]!.length && isRightAt(state, place)) place++;
  return place;
}

export function rightCharacters(state: TextState): number {
  return state.charactersBefore[state.index]! + rightSoFar(state);
}
