import { shuffled, type Stream } from "../engine/random.ts";
import { syllablesOf } from "../languages/syllables.ts";
import { withoutAccent } from "./letters.ts";
import { partsOf } from "./parts.ts";
import type { Help } from "./round.ts";
import { spellingKey, tellingLetter } from "./spelling.ts";
import type { Writing } from "./state.ts";

const FEWEST_TILES = 3;
/** How many other words are looked at for tiles that do not belong. */
const DECOY_SOURCES = 6;
/** Past the word's own length. */
const MOST_EXTRA_LETTERS = 12;

const BLANK: Writing = { text: "", parts: [], tiles: [], slip: null, help: "word", isShown: true, toldLetter: null };

/** A word of one part is built from its letters. */
function piecesOf(word: string, language: string): string[] {
  const parts = partsOf(word, language);
  return parts.length > 1 ? parts : syllablesOf(word);
}

/** The word's parts, out of order, among `decoys` parts of `others`. */
export function newBuilding(
  random: Stream,
  word: string,
  language: string,
  others: readonly string[],
  decoys: number,
): Writing {
  const parts = piecesOf(word, language);
  const sources = shuffled(random, others).slice(0, DECOY_SOURCES);
  const taken = new Set(["", ...parts.map(spellingKey)]);
  const strangers = ([] as string[])
    .concat(...sources.map((other) => piecesOf(other, language)))
    .filter((part) => !taken.has(spellingKey(part)) && taken.add(spellingKey(part)));
  const tiles = shuffled(random, [...parts, ...strangers.slice(0, Math.max(decoys, FEWEST_TILES - parts.length))]);
  if (tiles.join("").startsWith(word)) tiles.reverse();
  return { ...BLANK, parts, tiles };
}

/** The part in which the next letter stands, and where that part ends. */
export function duePart({ parts, text }: Writing): { index: number; end: number } {
  let end = 0;
  const index = parts.findIndex((part) => (end += part.length) > text.length);
  return { index: index < 0 ? parts.length : index, end };
}

/** For each tile, whether it has gone into the word. Of two that are alike, the first goes first. */
export function usedTiles(writing: Writing): boolean[] {
  const placed = writing.parts.slice(0, duePart(writing).index);
  return writing.tiles.map((tile) => placed.includes(tile) && placed.splice(placed.indexOf(tile), 1).length > 0);
}

const keyOfCharacter = (character: string): string => (/\s/.test(character) ? " " : spellingKey(character));

/** The next letter of a word that is in sight. Empty once it is whole. */
export function dueLetter(word: string, { text }: Writing): string {
  return Array.from(Array.from(word.slice(text.length), keyOfCharacter).join(""))[0] ?? "";
}

/** Adds a letter to a word that is in sight, if it is the next. With `forgivesAccents`, "e" does for "é". */
export function copyLetter(word: string, writing: Writing, letter: string, forgivesAccents: boolean): boolean {
  const [due, typed] = [dueLetter(word, writing), keyOfCharacter(letter).charAt(0)];
  const isDue = due !== "" && (due.startsWith(typed) || (forgivesAccents && withoutAccent(due) === typed));
  // "œ" comes whole with its "o", and its "e" is then no slip.
  if (!isDue || typed === "") return typed === "e" && /œ$/i.test(writing.text);
  // Marks that take no key, such as a zero-width joiner, come with the letter before them.
  do writing.text += Array.from(word.slice(writing.text.length))[0]!;
  while (writing.text !== word && keyOfCharacter(word[writing.text.length]!) === "");
  return true;
}

/** `soundAlikes` are those from which a letter of help must tell the word. */
export function newSpelling(word: string, help: Help, soundAlikes: readonly string[]): Writing {
  const toldLetter = help === "letter" ? tellingLetter(syllablesOf(word), soundAlikes) : null;
  return { ...BLANK, help, isShown: help === "word", toldLetter };
}

/** Typing covers the word. False if there is no room, or for a space with nothing before it. */
export function addLetter(word: string, writing: Writing, letter: string): boolean {
  if (writing.text.length >= word.length + MOST_EXTRA_LETTERS || (writing.text + letter).trim() === "") return false;
  writing.text += letter;
  writing.isShown = false;
  return true;
}
