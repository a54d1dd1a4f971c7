import { keyOf, type Round } from "./round.ts";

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
