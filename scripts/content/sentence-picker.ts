import type { Book } from "./books.ts";
import { excludedWords, isProfane, spokenWords } from "./word-bank.ts";

/** Where a sentence stands: index of the book, first character, length. */
export type Position = [book: number, start: number, length: number];

const SENTENCES_PER_WORLD = 62;
const MIN_PER_WORLD = 60;
const RANK_OF_UNKNOWN_WORD = 60_000;

/** A sentence as it is typed: lower case, a-z and spaces, apostrophes closed up. */
export function foldSentence(printed: string): string {
  return printed
    .toLowerCase()
    .replace(/['’_]/g, "")
    .replace(/[^a-z]+/g, " ")
    .trim();
}

/** Whole sentences: each opens a paragraph or follows a full stop, and holds no quotation mark, digit or heading. */
function* wholeSentences(text: string): Generator<[start: number, printed: string]> {
  const sentence =
    /(?<=(?:^\s*|\n\s*\n\s*|(?<!\b(?:Mr|Mrs|Dr|St|[A-Z]))[.!?]["”’]?\s+)["“]?)[A-Z][A-Za-z,;'’_\s]{8,160}(?<!\b(?:Mr|Mrs|Dr|St|[A-Z]))[.!?](?=["”]?(?:\s*$|\s+["“]?[A-Z]))/g;
  for (const match of text.matchAll(sentence)) {
    const printed = match[0];
    const isHeading =
      /[A-Z]{2}|\n\s*\n/.test(printed) ||
      /CHAPTER \w+\.\s*$/i.test(text.slice(Math.max(0, match.index - 20), match.index));
    const hasName = /\s_?(?!I\b)[A-Z]/.test(printed);
    // "t'gallant" or "o'er" would close up into something that is no word.
    const hasElision = /\s['’]|['’](?!(?:s|t|ll|ve|re|m)\b)/.test(printed);
    if (!isHeading && !hasName && !hasElision) yield [match.index, printed];
  }
}

/** For each world, the sentences of its length band that are made of the commonest words. */
export function pickSentences(
  books: Book[],
  keyBands: readonly (readonly [min: number, max: number])[],
  isRejected: (position: Position) => boolean = () => false,
): Position[][] {
  const ranks = new Map([...spokenWords(), "a", "i"].map((word, rank) => [word, word.length === 1 ? 0 : rank]));
  const candidates = new Map<string, { position: Position; keys: number; rarity: number }>();
  books.forEach((book, bookIndex) => {
    for (const [start, printed] of wholeSentences(book.text)) {
      const text = foldSentence(printed);
      const words = text.split(" ");
      const position: Position = [bookIndex, start, printed.length];
      if (words.length < 3 || isProfane(text) || isRejected(position)) continue;
      if (words.some((word) => excludedWords.has(word))) continue;
      const wordRanks = words.map((word) => ranks.get(word) ?? RANK_OF_UNKNOWN_WORD);
      const rarity = wordRanks.reduce((sum, rank) => sum + rank, 0) / words.length;
      candidates.set(text, { position, keys: words.join("").length, rarity });
    }
  });

  const unused = new Set([...candidates.values()].sort((a, b) => a.rarity - b.rarity));
  return keyBands.map(([min, max], world) => {
    const picked = [...unused].filter(({ keys }) => keys >= min && keys <= max).slice(0, SENTENCES_PER_WORLD);
    if (picked.length < MIN_PER_WORLD) {
      throw new Error(
        `World ${world + 1} needs ${MIN_PER_WORLD} sentences of ${min}-${max} letters; these books have ${picked.length}. Add more books.`,
      );
    }
    picked.forEach((candidate) => unused.delete(candidate));
    return picked.map(({ position }) => position);
  });
}
