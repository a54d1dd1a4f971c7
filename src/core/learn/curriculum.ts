import type { Language } from "../languages/language.ts";
import { characterAt, type Layout } from "../layouts/layout.ts";
import { codeOf } from "../t9/keypad.ts";
import type { Dictionary } from "../text/dictionary.ts";
import { keypadForm, keypadKeyOf } from "../text/texting.ts";
import { keystrokesOf } from "./keystrokes.ts";

export type Skill = "capitals" | "punctuation" | "digits" | "sentences" | "nextWord" | "multiTap" | "messages";

export interface Step {
  /** It names what the step opens, as in "+fjdk" or a keypad's "+6", so that it outlasts a change of order. */
  id: string;
  kind: "letters" | "battle" | Skill;
  /** The letters that it opens. */
  letters: string;
}

export interface Curriculum {
  language: Language;
  /** Null on a keypad. */
  layout: Layout | null;
  /** Those that can be typed. On a keypad, those that the phone offers first. */
  words: readonly string[];
  /** On a keypad, the words that take the next-word key. */
  laterWords: readonly string[];
  /** Each letter's share of ordinary words. */
  usualShares: Record<string, number | undefined>;
  /** The language's letters that the layout cannot type. */
  missing: string;
  steps: Step[];
}

const HOME_KEYS = ["KeyF KeyJ KeyD KeyK", "KeyS KeyL KeyA Semicolon", "KeyG KeyH Quote"];
const STEPS_TO_A_BATTLE = 4;
/** Letters that are rarer than this open together, up to `RARE_GROUP` at a time. */
const RARE_SHARE = 0.006;
const RARE_GROUP = 3;
/** A keypad's first step has as many keys as it takes to make this many words. */
const FIRST_WORDS = 10;

/** `words` are the commonest first, and each counts about as often as it is met. */
function sharesOf(words: readonly string[]): Record<string, number> {
  const shares: Record<string, number> = {};
  let total = 0;
  words.forEach((word, rank) => {
    for (const letter of word.split("")) shares[letter] = (shares[letter] ?? 0) + 1 / (rank + 50);
    total += word.length / (rank + 50);
  });
  for (const letter of Object.keys(shares)) shares[letter]! /= total;
  return shares;
}

const letterStep = (letters: string, name = letters): Step => ({ id: `+${name}`, kind: "letters", letters });

function withBattles(letterSteps: Step[], skills: Skill[]): Step[] {
  const lessons = [...letterSteps, ...skills.map((kind): Step => ({ id: kind, kind, letters: "" }))];
  const battles = Math.ceil(lessons.length / STEPS_TO_A_BATTLE);
  const steps: Step[] = [];
  for (let battle = 1; battle <= battles; battle++) {
    const until = (count: number): number => Math.ceil((count * lessons.length) / battles);
    steps.push(...lessons.slice(until(battle - 1), until(battle)));
    steps.push({ id: battle === battles ? "finale" : `battle${battle}`, kind: "battle", letters: "" });
  }
  return steps;
}

export const isMadeOf = (letters: string, word: string): boolean =>
  word.split("").every((letter) => letters.includes(letter));

/** The home row, then the other letters by use, then capitals, punctuation, digits and sentences. */
export function keyboardCurriculum(language: Language, allWords: readonly string[], layout: Layout): Curriculum {
  const all = Object.keys(sharesOf(allWords));
  const missing = all.filter((letter) => !keystrokesOf(layout, letter)).join("");
  const words = allWords.filter((word) => !missing.split("").some((letter) => word.includes(letter)));
  const usualShares = sharesOf(words);
  const groups = HOME_KEYS.map((codes) =>
    codes
      .split(" ")
      .map((code) => characterAt(layout, code))
      .filter((letter) => usualShares[letter])
      .join(""),
  ).filter(Boolean);
  const home = groups.join("");
  const others = Object.keys(usualShares)
    .filter((letter) => !home.includes(letter))
    .sort((a, b) => usualShares[b]! - usualShares[a]! || (a < b ? -1 : 1));
  let rare = 0;
  for (const letter of others) {
    if (usualShares[letter]! < RARE_SHARE && rare++ % RARE_GROUP > 0) groups[groups.length - 1] += letter;
    else groups.push(letter);
  }
  const hasCapitals = home.toUpperCase() !== home;
  const skills: Skill[] = [...(hasCapitals ? (["capitals"] as const) : []), "punctuation", "digits", "sentences"];
  const letterSteps = groups.map((letters) => letterStep(letters));
  return { language, layout, words, laterWords: [], usualShares, missing, steps: withBattles(letterSteps, skills) };
}

/** The key that makes the most new words comes next; then the next-word key, multi-tap and whole messages. */
export function keypadCurriculum(language: Language, known: readonly string[], dictionary: Dictionary): Curriculum {
  const isFirst = (word: string): boolean => dictionary.wordsFor(codeOf(language, word))[0] === word;
  const [words, laterWords] = [known.filter(isFirst), known.filter((word) => !isFirst(word))];
  const usualShares = sharesOf(words);
  const maskOf = (word: string): number =>
    word.split("").reduce((mask, letter) => mask | (1 << (language.digits[letter.charCodeAt(0)] ?? 0)), 0) & ~1;
  const masks = words.map(maskOf);
  const wordsOn = (digits: number[]): number => {
    const open = digits.reduce((mask, digit) => mask | (1 << digit), 0);
    return masks.filter((mask) => (mask & ~open) === 0).length;
  };
  const order: number[] = [];
  for (let left = [2, 3, 4, 5, 6, 7, 8, 9]; left.length > 0; left = left.filter((digit) => !order.includes(digit)))
    order.push(left.reduce((best, digit) => (wordsOn([...order, digit]) > wordsOn([...order, best]) ? digit : best)));
  let first = 1;
  while (first < order.length && wordsOn(order.slice(0, first)) < FIRST_WORDS) first++;
  const steps = [order.slice(0, first).sort(), ...order.slice(first).map((digit) => [digit])].map((digits) =>
    letterStep(digits.map((digit) => language.keys[digit - 2]).join(""), digits.join("")),
  );
  const skills: Skill[] = ["nextWord", "multiTap", "messages"];
  return { language, layout: null, words, laterWords, usualShares, missing: "", steps: withBattles(steps, skills) };
}

/** The letters of the steps up to `index` and with it. On a keypad, marks that take no press are always open. */
export function lettersUpTo({ steps, layout, language }: Curriculum, index: number): string {
  return steps.slice(0, index + 1).reduce((open, { letters }) => open + letters, layout ? "" : language.silent);
}

/** Whether the lesson's keys can type a character. */
export function canType({ language, layout }: Curriculum, character: string): boolean {
  if (layout) return keystrokesOf(layout, character) !== null;
  return keypadForm(language, character)
    .split("")
    .every((each) => keypadKeyOf(language, each) !== undefined);
}
