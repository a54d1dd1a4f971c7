import { lettered, most, namesOther, namesWords, type Line } from "./headings.ts";
import { LONGEST_NAME, type Cell } from "./pieces.ts";
import { t } from "../../platform/messages.ts";

export interface Column {
  index: number;
  /** Empty if it has none. */
  header: string;
  /** Those with letters. */
  cells: Cell[];
}

const ARTICLE = /^(der|die|das|le|la|les|el|los|las|il|lo|het|de|un|une|una|ein|eine) /i;

const isSingle = ({ cut }: Cell): boolean => cut !== null && !cut.word.replace(ARTICLE, "").includes(" ");
const isVaried = ({ cells }: Column): boolean => new Set(cells.map(({ text }) => text)).size * 3 > cells.length * 2;

export const nameOf = ({ index, header }: Column): string =>
  header.slice(0, LONGEST_NAME) || t("Column {index}", { index: index + 1 });
export const couldBeWords = ({ header, cells }: Column): boolean =>
  !namesOther(header) && most(cells, ({ cut }) => cut);

/** By index, with a hole where a column has no letters. */
export function columnsOf(body: Line[], header: Line | undefined): Column[] {
  const columns: Column[] = [];
  for (const line of body)
    for (const cell of lettered(line))
      (columns[cell.column] ??= { index: cell.column, header: "", cells: [] }).cells.push(cell);
  for (const { column, text } of header?.cells ?? []) if (columns[column]) columns[column].header = text;
  return columns;
}

/** The columns that could each be the list. More than one is a question. */
export function likelyColumns(columns: Column[], lineCount: number): Column[] {
  const all = columns.filter(({ cells }) => cells.some(({ cut }) => cut));
  const isWordy = (column: Column): boolean => !namesOther(column.header) && most(column.cells, isSingle);
  if (all.some(({ header }) => namesWords(header))) {
    // One header may span several columns.
    const isUnnamed = (column: Column): boolean => column.header === "" && isWordy(column) && isVaried(column);
    const isGrid = all.some((column) => isUnnamed(column) && column.cells.length * 2 >= lineCount);
    return all.filter((column) => namesWords(column.header) || (isGrid && isUnnamed(column)));
  }
  const first = all.find(isWordy);
  if (!first) return all;
  // Short phrases after a column of words are its definitions. Before it, they may be the list.
  const isRival = (column: Column): boolean =>
    column.index < first.index && couldBeWords(column) && column.cells.every(({ cut }) => cut) && isVaried(column);
  return all.filter((column) => isWordy(column) || isRival(column));
}

/** A spreadsheet gives every row the same number of cells, and a person who types a list does not. */
export const isPadded = (body: Line[]): boolean => body.every(({ width }) => width === body[0]!.width);

/** Words and nothing else, in rows of unequal length, are one list that wraps. A gap inside a column shows a table. */
export function isWrappedList(body: Line[]): boolean {
  const counts = body.map(({ cells }) => cells.length);
  const hasHole = isPadded(body) && counts.some((count, index) => count > (counts[index - 1] ?? count));
  return new Set(counts).size > 1 && !hasHole && body.every((line) => lettered(line).every(({ cut }) => cut));
}
