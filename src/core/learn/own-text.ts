import { canType, type Curriculum } from "./curriculum.ts";

export const MAX_TEXT_BYTES = 100 * 1024;
/** A longer word would not fit a row of the line, so it is typed in pieces. */
const LONGEST_WORD = 20;

/** What a word processor puts in place of the keyboard's own marks. */
const PLAIN_FORMS: [fancy: RegExp, plain: string][] = [
  [/[‘’‚′ʼ]/, "'"],
  [/[“”„«»″]/, '"'],
  [/[\u2010-\u2015\u2212]/, "-"],
  [/…/, "..."],
  [/œ/, "oe"],
  [/Œ/, "OE"],
];
/** Marks that show nothing: a byte-order mark, a soft hyphen, joiners and marks of direction. */
const INVISIBLE = /[\ufeff\u00ad\u200b-\u200f\u202a-\u202e\u2060]/g;

/** The size of a text in UTF-8. */
export function byteLength(text: string): number {
  let bytes = text.length;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (unit >= 0x80) bytes += unit < 0x800 || (unit >= 0xd800 && unit < 0xe000) ? 1 : 2;
  }
  return bytes;
}

/** One space between words, whatever stood there, and accents joined to their letters. */
export const tidyText = (text: string): string =>
  text
    .replace(INVISIBLE, "")
    .normalize("NFC")
    .replace(/[\s\u0085]+/g, " ")
    .trim();

export interface Untypable {
  character: string;
  count: number;
  /** What is typed in its place. Empty if it is left out. */
  standIn: string;
}

export interface TypableText {
  words: string[];
  /** The commonest first. */
  untypable: Untypable[];
}

/** A tidy text as these keys can type it. Each character that they cannot is reported, with what became of it. */
export function typableText(curriculum: Curriculum, text: string): TypableText {
  const isTypable = (plain: string): boolean => Array.from(plain).every((each) => canType(curriculum, each));
  function standInFor(character: string): string {
    const plain = PLAIN_FORMS.find(([fancy]) => fancy.test(character))?.[1];
    const bare = plain ?? character.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
    return !/\s/.test(bare) && isTypable(bare) ? bare : "";
  }
  const met = new Map<string, Untypable | null>([[" ", null]]);
  const typed = Array.from(text, (character) => {
    if (!met.has(character))
      met.set(character, isTypable(character) ? null : { character, count: 0, standIn: standInFor(character) });
    const fault = met.get(character);
    if (!fault) return character;
    fault.count++;
    // Without the space, "and/or" would become one word.
    return fault.standIn || " ";
  });
  const untypable = Array.from(met.values()).filter((fault): fault is Untypable => fault !== null);
  const pieces = typed.join("").match(new RegExp(`\\S{1,${LONGEST_WORD}}`, "g")) ?? [];
  return {
    // On a keypad, a piece of nothing but silent marks could never be typed.
    words: pieces.filter((piece) => curriculum.layout || piece.replace(curriculum.language.unpressed, "") !== ""),
    untypable: untypable.sort((a, b) => b.count - a.count || (a.character < b.character ? -1 : 1)),
  };
}
