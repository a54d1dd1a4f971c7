import type { Listener, RunState } from "../engine/ruleset.ts";
import type { Language } from "../languages/language.ts";
import type { Dictionary } from "./dictionary.ts";

export type Way = "keyboard" | "keypad";

/** What is to be typed. */
export interface TextLine {
  language: Language;
  /** None is empty or holds a space: `["Hello,", "world"]`. */
  words: readonly string[];
  /** What a keypad predicts from. */
  dictionary: Dictionary;
  /** Without it the line ends with its last word. */
  limitTicks?: number;
  /** Set if it may be typed in one way only. */
  way?: Way;
}

export interface TextState extends RunState {
  line: TextLine;
  /** Null until the first key, unless the line has its own. A letter turns a keypad's run into a keyboard's. */
  way: Way | null;
  /** The word at the caret. */
  index: number;
  /** What stands for each word, up to the one at the caret. A keypad's is in the form of `keypadForm`. */
  typed: string[];
  /** For each word behind the caret. */
  isWordRight: boolean[];
  /** The presses that are still being predicted, as "4663". They are the last letters of what stands. */
  digits: string;
  /** How often `*` has been pressed for them. */
  choice: number;
  /** Whether `#` has turned multi-tap on for this word. */
  isSpelling: boolean;
  /** The multi-tap key that another press would step on, and how often it has been pressed. */
  tap: { key: string; presses: number } | null;
  /** For each word, up to the one at the caret: the right characters in all the words before it. */
  charactersBefore: number[];
  keys: number;
  lastKeyTick: number;
}

/** A character for a keyboard; "0" to "9", "*" or "#" for a keypad; or one of the two below. */
export type TextKey = string;
export const ERASE_KEY = "Backspace";
export const ERASE_WORD_KEY = "Ctrl+Backspace";

/** Only the first wrong key of a word is a `slip`. The rest `runOn`, until the word has been put right. */
export type TextKeyResult = "right" | "slip" | "runOn";

export type TextEvent =
  | {
      type: "key";
      key: TextKey;
      result: TextKeyResult;
      /** The character that was due: " " at a word's end, and "" where `*` or `#` was. */
      wanted: string;
      /** The word, and how much of it stood before the key. */
      index: number;
      place: number;
    }
  | { type: "erase" }
  /** A word that is mended and left again is heard again. */
  | { type: "word"; index: number; isRight: boolean }
  /** Multi-tap was turned on or off, or its letter has settled. */
  | { type: "spelling" }
  | { type: "pause" }
  | { type: "end" };

export type TextListener = Listener<TextState, TextEvent>;
