import type { ModeRules } from "../engine/mode-rules.ts";
import { PAUSE, RETIRE, TEXT, type Input, type RunSetup } from "../engine/record.ts";
import type { Outcome } from "../engine/ruleset.ts";
import { dueKey, keyOfInput, targetOf } from "./keys.ts";
import { digestOf, reportText } from "./report.ts";
import { charactersOfWord, rightCharacters } from "./score.ts";
import {
  ERASE_KEY,
  ERASE_WORD_KEY,
  type TextEvent,
  type TextKey,
  type TextLine,
  type TextListener,
  type TextState,
  type Way,
} from "./state.ts";
import { candidatesOf, multiTap, setDigits, settle, SETTLE_TICKS } from "./texting.ts";

export type TextRules = ModeRules<TextState, TextEvent>;

/** How far past its end a word can be typed. */
const MAX_EXTRA_CHARACTERS = 8;

function end(state: TextState, outcome: Outcome, listener?: TextListener): void {
  state.outcome = outcome;
  listener?.({ type: "end" }, state);
}

const standsRight = (state: TextState): boolean => state.typed[state.index] === targetOf(state);

function leaveWord(state: TextState, listener?: TextListener): void {
  const { index, line } = state;
  const isRight = (state.isWordRight[index] = standsRight(state));
  state.charactersBefore.push(state.charactersBefore[index]! + charactersOfWord(state.typed[index]!, targetOf(state)));
  settle(state);
  state.isSpelling = false;
  state.typed[++state.index] = "";
  listener?.({ type: "word", index, isRight }, state);
  if (state.index === line.words.length) end(state, "win", listener);
}

/** From an empty word it goes back into the one before, if that is wrong. */
function erase(state: TextState, key: TextKey): boolean {
  const isEmpty = state.typed[state.index] === "";
  if (isEmpty) {
    if (state.index === 0 || state.isWordRight[state.index - 1]) return false;
    state.typed.pop();
    state.charactersBefore.pop();
    state.isWordRight.pop();
    state.index--;
  }
  if (key === ERASE_WORD_KEY) state.typed[state.index] = "";
  else if (state.digits !== "") setDigits(state, state.digits.slice(0, -1));
  else if (!isEmpty) state.typed[state.index] = state.typed[state.index]!.slice(0, -1);
  state.tap = null;
  return true;
}

/** Whether a key other than Backspace would change anything. */
function hasEffect(state: TextState, way: Way, key: TextKey): boolean {
  const { length } = state.typed[state.index]!;
  if (key === (way === "keypad" ? "0" : " ")) return length > 0;
  if (way === "keypad" && key === "#") return true;
  if (way === "keypad" && key === "*") return state.tap !== null || candidatesOf(state).length > 1;
  return length < state.line.words[state.index]!.length + MAX_EXTRA_CHARACTERS;
}

function write(state: TextState, key: TextKey): void {
  if (state.way === "keyboard") state.typed[state.index] += key;
  else if (key === "*" && !state.tap) setDigits(state, state.digits, state.choice + 1);
  else if (key === "*" || key === "#") settle(state);
  else if (key === "1" || state.isSpelling) multiTap(state, key);
  else {
    state.tap = null;
    setDigits(state, state.digits + key);
  }
  if (state.way === "keypad" && key === "#") state.isSpelling = !state.isSpelling;
}

function press(state: TextState, way: Way, key: TextKey, listener?: TextListener): boolean {
  if (state.way !== way && (state.line.way || state.way === "keyboard")) return false;
  const isErasing = key === ERASE_KEY || key === ERASE_WORD_KEY;
  // Only a character turns a keypad's run into a keyboard's.
  if (isErasing ? state.way !== way || !erase(state, key) : !hasEffect(state, way, key)) return false;
  if (state.way !== way) settle(state);
  state.way = way;
  state.keys++;
  state.lastKeyTick = state.tick;
  if (isErasing) {
    listener?.({ type: "erase" }, state);
    return true;
  }

  const { index } = state;
  const place = state.typed[index]!.length;
  const [due, wanted] = dueKey(state, way);
  const isSpace = key === (way === "keypad" ? "0" : " ");
  if (!isSpace) write(state, key);
  const result = key === due ? "right" : due === ERASE_KEY ? "runOn" : "slip";
  // Any word may be spelt out, so `#` is never a slip.
  const isChoice = way === "keypad" && key === "#" && key !== due;
  listener?.(isChoice ? { type: "spelling" } : { type: "key", key, result, wanted, index, place }, state);
  if (isSpace || (index === state.line.words.length - 1 && standsRight(state))) leaveWord(state, listener);
  return true;
}

/** The rules of a line of text. `lineOf` throws a `RecordError` for a setup that it cannot read. */
export function textRules(lineOf: (run: RunSetup) => TextLine): TextRules {
  const rules: TextRules = {
    start(run) {
      const line = lineOf(run);
      return {
        tick: 0,
        outcome: null,
        line,
        way: line.way ?? null,
        index: 0,
        typed: [""],
        isWordRight: [],
        digits: "",
        choice: 0,
        isSpelling: false,
        tap: null,
        charactersBefore: [0],
        keys: 0,
        lastKeyTick: 0,
      };
    },

    apply(state, input: Input, listener) {
      if (input.code === PAUSE) listener?.({ type: "pause" }, state);
      else if (input.code === RETIRE) end(state, "gameover", listener);
      else {
        const key = keyOfInput(input);
        return key !== undefined && press(state, input.code === TEXT ? "keyboard" : "keypad", key, listener);
      }
      return true;
    },

    step(state, listener) {
      state.tick++;
      if (state.tap && state.tick - state.lastKeyTick >= SETTLE_TICKS) {
        state.tap = null;
        listener?.({ type: "spelling" }, state);
      }
      if (state.tick === state.line.limitTicks) end(state, "win", listener);
    },

    summarise: (state) => ({
      outcome: state.outcome,
      score: rightCharacters(state),
      wave: Math.min(state.index + 1, state.line.words.length),
      ticks: state.tick,
      keys: state.keys,
    }),

    digest: (record) => digestOf(reportText(rules, record)),
  };
  return rules;
}
