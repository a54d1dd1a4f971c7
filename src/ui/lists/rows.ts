import Papa from "papaparse";
import { foldPunctuation } from "../../protocol/names.ts";
import { isTitle } from "./headings.ts";
import { cutWord, hasLetters, isWord } from "./word.ts";
import { t } from "../../platform/messages.ts";

export type Rows = string[][];

/** A tab wins a tie, since definitions are full of commas. */
const SEPARATORS = ["\t", ";", ",", "|"];
const LABELLED = /^(.{1,60}?)(:| [-=]) (.+)$/;

/** Plain punctuation, whole accented letters, one kind of line end, and nothing that cannot be seen. */
export function plainText(text: string): string {
  return (
    foldPunctuation(text.replace(/—/g, " - "))
      // eslint-disable-next-line no-control-regex -- DOS ends a file with Ctrl-Z, and a terminal leaves colour codes
      .replace(/[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\u00ad\x00\x1a]|\x1b\[[\d;]{0,20}m/g, "")
      // Letter by letter, since the time to normalise grows with the square of a run of accents.
      .replace(/.[\u0300-\u036f]{1,4}/g, (letter) => letter.normalize("NFC"))
      // A Devanagari letter with a dot has two encodings, and a joiner after the halant changes only the look.
      .replace(/[\u0958-\u095f]/g, (letter) => letter.normalize("NFC"))
      .replace(/\u094d[\u200c\u200d]/g, "\u094d")
      .replace(/\r+\n?|[\u2028\u2029\u0085\v\f]/g, "\n")
  );
}

export const tidy = (cell: string): string => cell.replace(/\s+/g, " ").trim();

export const isTyped = (row: string[]): boolean => row.length > 1 && row[1]!.startsWith(" ");

const countSplit = (rows: Rows): number => rows.filter((row) => row.length > 1).length;

/** By the separator that splits the most rows. Quotes that do not pair up are read as plain marks. */
function parse(text: string, separators: string[], ignoresQuotes = false): { rows: Rows; separator: string } {
  const best = separators
    .filter((separator, index) => index === 0 || text.includes(separator))
    .map((delimiter) => Papa.parse<string[]>(text, { delimiter, newline: "\n", fastMode: ignoresQuotes }))
    .reduce((most, next) => (countSplit(next.data) > countSplit(most.data) ? next : most));
  return best.errors.length > 0 && !ignoresQuotes
    ? parse(text, separators, true)
    : { rows: best.data, separator: best.meta.delimiter };
}

/** A plain text's rows and cells. Excel may state the separator in a first line. */
export function splitText(text: string): { rows: Rows; separator: string; isStated: boolean } {
  const stated = /^"?sep=(.)"?\n/i.exec(text);
  return { ...parse(text.slice(stated?.[0].length ?? 0), stated ? [stated[1]!] : SEPARATORS), isStated: !!stated };
}

/** Columns lined up with spaces. Where no cell has a space of its own, the gaps say no more than single ones. */
function alignedRows(rows: Rows): Rows | null {
  const split = rows.map(([line]) => line!.trim().split(/ {2,}/));
  const lines = split.filter(([first]) => first !== "");
  const hasPhrase = (row: string[]): boolean =>
    row.length > 1 && row.some((cell) => /[a-z] [a-z]/i.test(cell)) && !/^\d+[.)] /.test(row[1]!);
  return countSplit(lines) > Math.max(1, lines.length / 2) && lines.some(hasPhrase) ? split : null;
}

/** "Pets: cat, dog" and "brave - bold, daring": a label, and all that follows it. */
function labelled([first, ...rest]: string[]): { label: string; name: string; items: string[] } | null {
  const [, name, sign, item] = LABELLED.exec(tidy(first!)) ?? [];
  if (!name || !hasLetters(name) || rest.some((cell) => LABELLED.test(cell))) return null;
  return { label: name + sign, name, items: [item!, ...rest].map(tidy) };
}

function areWords(items: string[]): boolean {
  const words = items
    .filter((item) => item !== "")
    .map((item) => cutWord(item.split(/ and /)[0]!.replace(/^and /, "")));
  return words.length > 1 && words.every((cut) => cut) && words.some((cut) => !cut!.word.includes(" "));
}

/** "run (n., v.)" is one cell. */
function withBracketsWhole(row: string[], separator: string): string[] {
  const cells: string[] = [];
  let opened = -1;
  for (const cell of row) {
    cells.push(cell);
    if (opened >= 0 && cell.includes(")")) cells.push(cells.splice(opened).join(separator));
    if (cell.includes(")")) opened = -1;
    else if (opened < 0 && cell.includes("(")) opened = cells.length - 1;
  }
  return cells;
}

/** A comma that a person typed may part words, or be part of a sentence or a definition. */
function typedLayouts(parsed: Rows, separator: string): Layout[] {
  const rows = parsed.map((row) => (isTyped(row) ? withBracketsWhole(row, separator) : row));
  const labels = rows.map(labelled);
  const all = labels.filter((each) => each !== null);
  const isRare = countSplit(rows) * 2 < rows.filter((row) => row.some(hasLetters)).length;
  const isOneText = ([first, ...rest]: string[], index: number): boolean => {
    if (cutWord(tidy(first!))) return false;
    const standsApart = index === 0 && rows.length > 2 && rows[1]!.join("") === "";
    return isRare || (isTitle(first!) && (standsApart || !rest.every((cell) => /^\S*$/.test(cell.trim()))));
  };
  const layout = (name: string, areLabelsHeadings: boolean): Layout => {
    const laid: Rows = [];
    rows.forEach((row, index) => {
      const line = labels[index];

      if (line && areWords(line.items) && (areLabelsHeadings || !cutWord(line.name) || isTitle(line.name))) {
        laid.push([line.label], line.items);
      } else laid.push(isTyped(row) && (line || isOneText(row, index)) ? [row.join(separator)] : row);
    });
    return { name, rows: laid };
  };
  const areAllLists = all.length > 0 && all.every(({ items }) => areWords(items));
  if (!areAllLists || !all.some(({ name }) => cutWord(name) && !isTitle(name))) return [layout("", false)];
  if (all.length === 1) return [layout("", all[0]!.label.endsWith(":") && isWord(all[0]!.name))];
  return [layout(t("The first word of each line"), false), layout(t("The words after it"), true)];
}

export interface Layout {
  /** Empty if it is the only one. */
  name: string;
  rows: Rows;
}

/** The ways in which a text can be cut into rows and cells: mostly one. */
export function layoutsOf(original: string): Layout[] {
  const text = plainText(original).replace(/^([\w ]{0,40}words:) +(?=[a-z])/gim, "$1\n");
  const { rows, separator, isStated } = splitText(text);
  if (countSplit(rows) === 0) return [{ name: "", rows: alignedRows(rows) ?? rows }];
  return /[,;]/.test(separator) && !isStated ? typedLayouts(rows, separator) : [{ name: "", rows }];
}
