import { keyOf, type Round } from "./round.ts";

/** Work lets a word go after so many misses, so that no child is kept for ever. */
const MOST_MISSES = 3;

/** A list that a teacher has set, to be read or spelt. */
export interface WordWork {
  id: string;
  activity: "read" | "spell";
  list: {
    id: string;
    name: string;
    words: string[];
    /** By word, as in `{ their: "It is their dog." }`. */
    sentences?: Record<string, string>;
    /** As in "es". Without it, the words are looked at. */
    language?: string;
  };
}

/** Those of `words` that the work still asks for, given its rounds. */
export function wordsLeft(words: readonly string[], rounds: readonly Round[]): string[] {
  const ended = new Set(rounds.filter(({ endsWord }) => endsWord).map(({ word }) => keyOf(word)));
  return words.filter((word) => !ended.has(keyOf(word)));
}

/** In words. */
export interface WorkTally {
  done: number;
  total: number;
}

export function workTally(words: readonly string[], rounds: readonly Round[]): WorkTally {
  const distinct = Array.from(new Set(words.map(keyOf)));
  return { done: distinct.length - wordsLeft(distinct, rounds).length, total: distinct.length };
}

const missesOf = (word: string, rounds: readonly Round[]): number =>
  rounds.filter((each) => keyOf(each.word) === keyOf(word) && each.activity !== "build" && each.result !== "hit")
    .length;

export const isLetGo = (word: string, rounds: readonly Round[]): boolean => missesOf(word, rounds) >= MOST_MISSES;

/** Whether `round`, after the work's `earlier` ones, is right with the least help that its word can have, or the last miss. */
export function endsWord(round: Round, earlier: readonly Round[]): boolean {
  const { word, activity, result, help, isSpoken } = round;
  if (activity === "build") return false;
  if (result !== "hit") return isLetGo(word, [...earlier, round]);
  return activity === "find" || help === "none" || help === "letter" || isSpoken === false;
}
