import type { JSX } from "preact";
import { pressedIn, syllablesOf } from "../../core/languages/syllables.ts";
import { dueKey, targetOf } from "../../core/text/keys.ts";
import { isRightAt } from "../../core/text/score.ts";
import { ERASE_KEY, type TextState } from "../../core/text/state.ts";

/** A word that the caret has reached, with each letter, or each cluster in Hindi, shown as right or wrong. */
export function typedWord(state: TextState, index: number): JSX.Element {
  const word = state.line.words[index]!;
  if (state.isWordRight[index])
    return (
      <span key={index} class="word right">
        {word}
      </span>
    );

  const typed = state.typed[index]!;
  const target = targetOf(state, index);
  const isAtCaret = index === state.index;
  // A multi-tap letter on its way to the right one is not wrong yet.
  const isUnsettled = isAtCaret && state.tap !== null && dueKey(state, "keypad")[0] !== ERASE_KEY;
  const isRight = (place: number): boolean =>
    isAtCaret ? isUnsettled || isRightAt(state, place) : typed[place] === target[place];

  let start = 0;
  const pieces = syllablesOf(word).map((syllable) => {
    const { length } = state.way === "keypad" ? pressedIn(syllable) : syllable;
    const got = typed.slice(start, start + length);
    const isWrong = got.split("").some((_, offset) => !isRight(start + offset));
    // How far through this piece the caret stands.
    const share = isAtCaret && typed.length >= start && got.length < length ? got.length / length : undefined;
    start += length;
    return (
      <span
        class={isWrong ? "wrong" : got.length === length ? "right" : undefined}
        data-got={isWrong && state.way === "keyboard" ? got : undefined}
        data-caret={share}
      >
        {syllable}
      </span>
    );
  });
  return (
    <span key={index} class={isAtCaret ? "word current" : "word spoilt"}>
      {pieces}
      {typed.length > start && <span class="wrong extra">{typed.slice(start)}</span>}
    </span>
  );
}
