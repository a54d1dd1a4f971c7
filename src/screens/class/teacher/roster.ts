import { t } from "../../../platform/messages.ts";
import { most } from "../../../ui/lists/headings.ts";
import { LONGEST_NAME, REASONS, type Piece } from "../../../ui/lists/pieces.ts";
import type { Source } from "../../../ui/lists/readings.ts";
import { plainText, splitText, tidy, type Rows } from "../../../ui/lists/rows.ts";
import type { Reading } from "../../../ui/lists/table.ts";
import { hasLetters } from "../../../ui/lists/word.ts";
import { cutName, firstNameFirst, isTitle, partUnder, startsInCapitals, type CutName } from "./roster-names.ts";

/** How far down a header is looked for. */
const HEADER_ROWS = 20;
const SAMPLE_NAMES = 3;
const MOST_COLUMN_CHOICES = 8;

/** With `isLikely`, the first reading is shown without a question, and the others are one press away. */
export interface RosterReadings {
  readings: Reading[];
  isLikely: boolean;
}

/** How the cells of a row make names. */
interface Plan {
  name: string;
  /** The columns that are joined into one name, in order. Without it, every cell is a name. */
  columns?: number[];
  isSurnameFirst?: boolean;
}

interface Table {
  rows: Rows;
  /** -1 if it has none. */
  headerAt: number;
}

const filled = (row: string[]): string[] => row.filter((cell) => cell.trim() !== "");
const findHeader = (rows: Rows): number => rows.slice(0, HEADER_ROWS).findIndex((row) => row.some(partUnder));

/** A title has its row to itself, or shares it with nothing that could be a name. */
function isHeading({ rows, headerAt }: Table, index: number): boolean {
  const row = rows[index]!;
  if (index <= headerAt || (headerAt >= 0 && row.join() === rows[headerAt]!.join())) return true;
  const [first = "", ...rest] = row.filter(hasLetters);
  return isTitle(first) && (first.endsWith(":") || rest.every((cell) => isTitle(cell) || !cutName(cell)));
}

/** Every cell becomes a name, a part of one, or a piece that is left out. */
function piecesOf(table: Table, { columns, isSurnameFirst = false }: Plan): Piece[] {
  const pieces: Piece[] = [];
  const header = table.rows[table.headerAt] ?? [];
  const leaveOut = (text: string, reason: "heading" | "note" | "other" | "unchosen", group: string): void => {
    if (text.trim() === "") return;
    pieces.push(
      hasLetters(text) ? { text: text.trim(), reason, group } : { text, reason: "mark", group: REASONS.mark },
    );
  };
  const addName = (cells: string[]): void => {
    const cuts: CutName[] = [];
    for (const cell of cells) {
      const cut = cutName(cell);
      if (cut) cuts.push(cut);
      else leaveOut(cell, "other", t("Not a name"));
    }
    const text = cuts.map(({ name }) => firstNameFirst(name, isSurnameFirst)).join(" ");
    if (text !== "") pieces.push({ text, reason: null, group: t("Pupils") });
    for (const { before, after } of cuts)
      for (const part of [before, after]) leaveOut(part, "note", t("Beside a name"));
  };
  table.rows.forEach((row, index) => {
    if (isHeading(table, index)) return row.forEach((cell) => leaveOut(cell, "heading", REASONS.heading));
    if (!columns) return row.forEach((cell) => addName([cell]));
    addName(columns.map((column) => row[column] ?? ""));
    row.forEach((cell, column) => {
      const group = header[column]?.slice(0, LONGEST_NAME) || t("Column {index}", { index: column + 1 });
      if (!columns.includes(column)) leaveOut(cell, "unchosen", group);
    });
  });
  return pieces;
}

const bodyOf = (table: Table): Rows => table.rows.filter((_, index) => !isHeading(table, index));

/** One column of whole names, whose order is a guess unless the header or the capitals tell. */
function wholeNames(body: Rows, column: number, isSurnameFirst: boolean): Plan[] {
  const names = body.map((row) => cutName(row[column] ?? "")?.name ?? "").filter(Boolean);
  const written = { name: t("As they are written"), columns: [column] };
  const turned = { name: t("Surname, then first name"), columns: [column], isSurnameFirst: true };
  if (!most(names, (name) => name.includes(" ") && !name.includes(","))) return [written];
  return isSurnameFirst || most(names, startsInCapitals) ? [turned, written] : [written, turned];
}

function plansByHeader(table: Table): Plan[] {
  const parts = table.rows[table.headerAt]!.map(partUnder);
  const [first, last, whole, turned] = (["first", "last", "whole", "lastThenFirst"] as const).map((part) =>
    parts.indexOf(part),
  ) as [number, number, number, number];
  const body = bodyOf(table);
  // "Nom" beside "Prénom" is the surname, and "Nombre" beside "Apellido" the first name. Or it holds both.
  const part = Math.max(first, last);
  const holdsPart = (row: string[]): boolean => !!row[whole]?.includes(row[part] ?? "");
  const isOtherPart = whole >= 0 && part >= 0 && !most(body, holdsPart);
  const pair = [first, last].map((column) => (column < 0 && isOtherPart ? whole : column));
  if (pair.every((column) => column >= 0)) return [{ name: t("First name, then surname"), columns: pair }];
  return wholeNames(
    body,
    [turned, whole, part].find((column) => column >= 0)!,
    turned >= 0,
  );
}

/** A column of genders or classes repeats itself, or has only initials. */
function nameColumns(body: Rows): number[] {
  const columns: string[][] = [];
  for (const row of body) row.forEach((cell, column) => cell && (columns[column] ??= []).push(cell));
  const holdsNames = (cells: string[]): boolean =>
    cells.length * 2 > body.length &&
    new Set(cells).size * 2 > cells.length &&
    most(cells, (cell) => !/^[a-z]?$/i.test(cutName(cell)?.name ?? ""));
  const found: number[] = [];
  columns.forEach((cells, column) => holdsNames(cells) && found.push(column));
  return found;
}

function plansOf(table: Table): [plans: Plan[], isLikely: boolean] {
  if (table.headerAt >= 0) return [plansByHeader(table), true];
  const body = bodyOf(table).filter((row) => row.some(hasLetters));
  const columns = nameColumns(body);
  const each = { name: t("Each is a pupil") };
  if (columns.length === 0 || (body.length === 1 && columns.length > 2)) return [[each], true];
  if (columns.length === 1) {
    const isAlone = body.every((row) => row.filter(cutName).length <= 1);
    return [[...wholeNames(body, columns[0]!, false), ...(isAlone ? [] : [each])], true];
  }
  const [left, right] = columns as [number, number];
  const single = columns
    .slice(0, MOST_COLUMN_CHOICES)
    .map((column) => ({ name: t("Column {index}", { index: column + 1 }), columns: [column] }));
  const joined = [
    { name: t("First name, then surname"), columns: [left, right] },
    { name: t("Surname, then first name"), columns: [right, left] },
  ];
  return [[...joined, each, ...single], false];
}

function readTable(raw: Rows, prefix = ""): RosterReadings {
  const rows = raw.map((row) => row.map(tidy)).filter((row) => filled(row).length > 0);
  const table = { rows, headerAt: findHeader(rows) };
  const [plans, isLikely] = plansOf(table);
  const top = { ...table, rows: rows.slice(0, HEADER_ROWS + SAMPLE_NAMES) };
  const readings = plans.map((plan) => ({
    name: prefix && plans.length === 1 ? prefix : [prefix, plan.name].filter(Boolean).join(": "),
    question: t("Which are the names?"),
    sample: piecesOf(top, plan)
      .filter(({ reason }) => !reason)
      .slice(0, SAMPLE_NAMES)
      .map(({ text }) => text),
    pieces: () => piecesOf(table, plan),
  }));
  return { readings, isLikely };
}

/** In "Lovelace, Ada" a person typed the comma, and a space after it. A spreadsheet writes none. */
function withTypedCommas(row: string[]): string[] {
  const cells: string[] = [];
  for (const cell of row) cells.push(cells.length > 0 && /^ \S/.test(cell) ? `${cells.pop()},${cell}` : cell);
  return cells;
}

function readText(text: string): RosterReadings {
  const { rows, separator } = splitText(plainText(text));
  const lines = rows.filter((row) => filled(row).length > 0);
  if (lines.every((row) => row.length === 1)) {
    const aligned = lines.map(([line]) => line!.trim().split(/ {3,}/));
    return readTable(most(aligned, (row) => row.length > 1) ? aligned : lines);
  }
  if (separator !== ",") return readTable(lines);
  const header = lines[findHeader(lines)];
  if (header) return readTable(lines.map((row) => (row.length > header.length ? withTypedCommas(row) : row)));
  const joined = lines.map(withTypedCommas);
  const arePairs =
    most(lines, (row) => filled(row).length <= 2) && joined.some((row, at) => row.length < lines[at]!.length);
  const apart = readTable(lines);
  if (!arePairs) return apart;
  const { readings, isLikely } = readTable(joined);
  const names = new Set(readings.map(({ name }) => name));
  const first = { ...readings[0]!, name: t("Surname, then first name") };
  const others = apart.readings.filter(({ name }) => name !== first.name && !names.has(name));
  // One line of two may as well be two pupils.
  return { readings: [first, ...others], isLikely: isLikely && lines.length > 1 };
}

/** Every plausible reading of a roster, and at least one. Each name has its first name first. */
export function readRoster(source: Source): RosterReadings {
  if (typeof source === "string") return readText(source);
  const sheets = source.filter(({ rows }) => rows.some((row) => row.some(hasLetters)));
  const read = sheets.map(({ name, rows }) =>
    readTable(
      rows.map((row) => row.map(plainText)),
      sheets.length > 1 ? name : "",
    ),
  );
  if (read.length <= 1) return read[0] ?? readText("");
  return { readings: ([] as Reading[]).concat(...read.map(({ readings }) => readings)), isLikely: false };
}
