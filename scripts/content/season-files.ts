import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { PackedContent, Range, Sentence } from "../../src/core/campaign/season.ts";
import { PACKAGED_BOOK, packagedBook, readBook, type Book } from "./books.ts";
import { writeGenerated } from "./generated.ts";
import { packWords } from "./packed-words.ts";
import { REJECTED_STARTS } from "./rejected-sentences.ts";
import { foldSentence, pickSentences, type Position } from "./sentence-picker.ts";
import { buildWordBank } from "./word-bank.ts";
import { wordfreqEnglish } from "./wordfreq.ts";

export const SEASONS_FOLDER = fileURLToPath(new URL("../../src/core/campaign/seasons", import.meta.url));

/** The format of a season's `sentences.json`. */
interface SentencePositions {
  version: 1;
  books: { source: string; title: string }[];
  /** Of the resolved sentences, so that another edition of a book cannot change them unnoticed. */
  sha256: string;
  worlds: Position[][];
}

export function seasonNumbers(): number[] {
  return readdirSync(SEASONS_FOLDER)
    .map(Number)
    .filter(Number.isInteger)
    .sort((a, b) => a - b);
}

function quote(books: Book[], worlds: Position[][]): Sentence[][] {
  return worlds.map((positions) =>
    positions.map(([index, start, length]) => ({
      text: foldSentence(books[index]!.text.slice(start, start + length)),
      book: books[index]!.title,
    })),
  );
}

function hashOf(sentences: Sentence[][]): string {
  return createHash("sha256").update(JSON.stringify(sentences)).digest("hex");
}

export function sentencePositions(books: Book[], keyBands: Range[]): SentencePositions {
  const worlds = pickSentences(
    books,
    keyBands,
    ([index, start]) => books[index]!.source === PACKAGED_BOOK && REJECTED_STARTS.has(start),
  );
  return {
    version: 1,
    books: books.map(({ source, title }) => ({ source, title })),
    sha256: hashOf(quote(books, worlds)),
    worlds,
  };
}

/** A season's `words.txt`: one line for each length. */
export function wordsText(): string {
  return buildWordBank(wordfreqEnglish())
    .map((words) => `${words.join(" ")}\n`)
    .join("");
}

/** Turns a season's word list and sentence positions into the modules that the game imports. */
export function resolveContent(season: number, booksFolder: string | undefined): void {
  const folder = join(SEASONS_FOLDER, String(season));
  const positions = JSON.parse(readFileSync(join(folder, "sentences.json"), "utf8")) as SentencePositions;
  const books = positions.books.map(({ source, title }) => {
    if (source === PACKAGED_BOOK) return packagedBook();
    if (!booksFolder) throw new Error(`Season ${season} quotes ${source}. Set BOOKS_DIR to the folder that holds it.`);
    return { ...readBook(booksFolder, source), title };
  });
  const sentences = quote(books, positions.worlds);
  if (hashOf(sentences) !== positions.sha256)
    throw new Error(`The books differ from the ones that season ${season} was cut from.`);

  const titles = books.map(({ title }) => title);
  const content: PackedContent = {
    books: titles,
    sentences: sentences.map((world) => world.map(({ text, book }) => [titles.indexOf(book), text])),
  };
  writeGenerated(
    join(folder, "content.generated.ts"),
    `import type { PackedContent } from "../../season.ts";\n\nexport const content: PackedContent = ${JSON.stringify(content)};\n`,
  );
  // Apart, since Quest deals the same words and needs none of these sentences.
  const words = packWords(readFileSync(join(folder, "words.txt"), "utf8").match(/[a-z]+/g)!);
  writeGenerated(join(folder, "words.generated.ts"), `export const packedWords: string = "${words}";\n`);
}
