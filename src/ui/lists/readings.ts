import type { Piece } from "./pieces.ts";
import { layoutsOf, plainText, type Rows } from "./rows.ts";
import { MAX_CHOICES, readTable, WHICH_WORDS, type Reading } from "./table.ts";
import { hasLetters } from "./word.ts";
import { t } from "../../platform/messages.ts";

export interface Sheet {
  name: string;
  rows: Rows;
}

/** What was pasted or opened. */
export type Source = string | Sheet[];

const WHICH_SHEET = t("Which sheet holds the words?");

function joined<T>(lists: T[][]): T[] {
  const all: T[] = [];
  for (const list of lists) for (const each of list) all.push(each);
  return all;
}

const last = <T>(all: T[]): T => all[all.length - 1]!;

function readText(text: string): Reading[] {
  const layouts = layoutsOf(text);
  if (layouts.length === 1) return readTable(layouts[0]!.rows, false);
  return layouts.map(({ name, rows }) => ({ ...last(readTable(rows, true)), name, question: WHICH_WORDS }));
}

function readWorkbook(sheets: Sheet[]): Reading[] {
  const tables = sheets
    .filter(({ rows }) => rows.some((row) => row.some((cell) => cell !== "")))
    .map(({ name, rows }) => ({
      name,
      readings: readTable(
        rows.map((row) => row.map(plainText)),
        true,
      ),
    }));
  if (tables.length <= 1) return tables[0]?.readings ?? readText("");

  /** A sheet that is not chosen is there all the same, as one group that is left out. */
  const piecesOf = (isChosen: (reading: Reading) => boolean) => (): Piece[] =>
    joined(
      tables.map(({ name, readings }) => {
        const chosen = readings.find(isChosen);
        return (chosen ?? last(readings)).pieces().map((piece): Piece => {
          if (piece.reason !== null && piece.reason !== "unchosen") return piece;
          if (!chosen) return { text: piece.text, reason: "unchosen", group: name };
          return { ...piece, group: piece.group === t("Words") ? name : `${name}, ${piece.group}` };
        });
      }),
    );
  const worded = tables.filter(({ readings }) => last(readings).sample.length > 0);
  const each = joined(
    worded.map(({ name, readings }) =>
      readings.map((reading) => ({
        name: readings.length > 1 ? `${name}, ${reading.name}` : name,
        question: worded.length > 1 ? WHICH_SHEET : reading.question,
        sample: reading.sample,
        pieces: piecesOf((other) => other === reading),
      })),
    ),
  );
  if (worded.length === 1) return each;
  const widest = new Set(tables.map(({ readings }) => last(readings)));
  const all = {
    name: t("All sheets"),
    question: WHICH_SHEET,
    sample: worded.slice(0, 4).map(({ readings }) => last(readings).sample[0]!),
    pieces: piecesOf((reading) => widest.has(reading)),
  };
  return each.length > MAX_CHOICES ? [all] : [...each, all];
}

export function isBlank(source: Source): boolean {
  return typeof source === "string"
    ? !hasLetters(plainText(source))
    : !source.some(({ rows }) => rows.some((row) => row.some(hasLetters)));
}

/** Every plausible reading, and at least one. With more than one the user must choose. */
export function readingsOf(source: Source): Reading[] {
  return typeof source === "string" ? readText(source) : readWorkbook(source);
}
