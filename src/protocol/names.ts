import { Refusal } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { phrase } from "../core/languages/phrase.ts";

// Written as ranges because Gecko 48 has no \p{…}.
export const CONTROL_OR_DIRECTION =
  // eslint-disable-next-line no-control-regex -- finding control characters is the point
  /[\u0000-\u001f\u007f-\u009f\u061c\u200e\u200f\u2028-\u202e\u2066-\u206f\ufff9-\ufffb]/;

/** Code points that draw nothing by themselves: blanks, fillers, joiners, selectors, tags and loose accents. */
const INKLESS: [first: number, last: number][] = [
  [0x20, 0x20],
  [0xad, 0xad],
  [0x300, 0x36f],
  [0x115f, 0x1160],
  [0x1680, 0x1680],
  [0x17b4, 0x17b5],
  [0x180b, 0x180f],
  [0x1ab0, 0x1aff],
  [0x1dc0, 0x1dff],
  [0x200b, 0x200d],
  [0x205f, 0x2065],
  [0x20d0, 0x20ff],
  [0x2800, 0x2800],
  [0x3164, 0x3164],
  [0xfe00, 0xfe0f],
  [0xfe20, 0xfe2f],
  [0xfeff, 0xfeff],
  [0xffa0, 0xffa0],
  [0xfff0, 0xfffc],
  [0x13430, 0x13442],
  [0x16fe4, 0x16fe4],
  [0x1bca0, 0x1bca3],
  [0x1d159, 0x1d159],
  [0x1d173, 0x1d17a],
  [0xe0000, 0xe0fff],
];

/** Leaves room for spaces around a name, and for letters typed as several parts. */
const MAX_TYPED_LENGTH = 10 * LIMITS.nameCharacters;

function isInkless(character: string): boolean {
  const point = character.codePointAt(0)!;
  return INKLESS.some(([first, last]) => point >= first && point <= last);
}

/** Accents, Arabic vowels, the vowel signs of Thai, Burmese and Khmer, joiners, and the emoji selector. */
const JOINING =
  /[\u0300-\u036f\u064b-\u065f\u0e31\u0e34-\u0e3a\u0e47-\u0e4e\u102b-\u103e\u17b6-\u17d3]|\u200c|\u200d|\ufe0f/;
/** More on one letter would spill over the rows around it. */
const MAX_MARKS = 3;

function isMark(character: string): boolean {
  const point = character.codePointAt(0)!;
  // The scripts from Devanagari to Malayalam keep their signs at the same places in blocks of 128.
  const place = point >= 0x900 && point < 0xd80 ? point & 127 : 4;
  return place < 4 || place === 0x3c || (place > 0x3d && place < 0x4e) || JOINING.test(character);
}

/** What a reader sees as characters. Gecko 48 has no Intl.Segmenter. */
function visibleLength(characters: string[]): number {
  let marks = 0;
  return characters.filter((each) => (marks = isMark(each) ? marks + 1 : 0) === 0 || marks > MAX_MARKS).length;
}

function tooLong(): Refusal {
  // Other languages word it by its code, so it is not a message.
  return new Refusal("bad_name", `A name can have at most ${LIMITS.nameCharacters} characters.`);
}

/** Typographic quotes, dashes, ellipses and spaces as a keyboard would give them. */
export function foldPunctuation(text: string): string {
  return text
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[–—]/g, "-")
    .replace(/…/g, "...")
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, " ");
}

/** The name as it is stored. Throws a `Refusal` that says what to change. */
export function normaliseName(typed: string): string {
  // Normalising takes time that grows with the square of a run of accents.
  if (typed.length > MAX_TYPED_LENGTH) throw tooLong();
  const name = foldPunctuation(typed).normalize("NFC").trim().replace(/ +/g, " ");
  const characters = Array.from(name);
  if (CONTROL_OR_DIRECTION.test(name) || characters.some((each) => /^[\ud800-\udfff]$/.test(each))) {
    throw new Refusal("bad_name", phrase("A name cannot hold control or text-direction characters."));
  }
  if (characters.every(isInkless)) throw new Refusal("bad_name", phrase("Type at least one letter for the name."));
  if (visibleLength(characters) > LIMITS.nameCharacters) throw tooLong();
  return name;
}
