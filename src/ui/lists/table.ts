import { columnsOf, couldBeWords, isPadded, isWrappedList, likelyColumns, nameOf } from "./columns.ts";
import { lettered, markHeadings, type Line } from "./headings.ts";
import { addPieces, cellOf, LONGEST_NAME, type Cell, type Piece } from "./pieces.ts";
import { isTyped, tidy, type Rows } from "./rows.ts";
import { cutWord, hasLetters, isCapitalised, isWord } from "./word.ts";
import { t } from "../../platform/messages.ts";

/** One way to read a file. */
export interface Reading {
  name: string;
  /** What is asked if there are others. */
  question: string;
  /** Its first few words. */
  sample: string[];
  pieces(): Piece[];
}

const SAMPLE_WORDS = 4;
/** More are not a choice that anyone could make. Each is still a group of its own. */
export const MAX_CHOICES = 50;
const WHICH_COLUMN = t("Which column holds the words?");
export const WHICH_WORDS = t("Which are the words?");

interface Plan {
  /** By the heading above a cell, which is empty if there is none. */
  takes?(cell: Cell, heading: string): boolean;
  /** Cuts a cell of the list further. */
  split?(cell: Cell): Cell[];
  columnName?(cell: Cell): string;
}

function linesOf(rows: Rows): Line[] {
  const lines: Line[] = [];
  let isAfterGap = true;
  for (const row of rows) {
    const cells: Cell[] = [];
    row.forEach((cell, column) => {
      const text = cell && tidy(cell);
      if (text !== "") cells.push(cellOf(text, column));
    });
    if (cells.length > 0) lines.push({ cells, width: row.length, isAfterGap, isTyped: isTyped(row) });
    isAfterGap = cells.length === 0;
  }
  return lines;
}

const partsOf = (cell: Cell, parts: string[]): Cell[] =>
  parts.filter((part) => part.trim() !== "").map((part) => cellOf(part.trim(), cell.column));

/** "cat, dog" in one cell. */
function splitAtCommas(cell: Cell): Cell[] {
  if (cell.cut) return [cell];
  const parts = partsOf(cell, cell.text.split(/[,;|]/));
  return parts.length > 1 && parts.every(({ cut }) => cut && !cut.word.includes(" ")) ? parts : [cell];
}

/** "cat dog bird", or "1. ice cream 2. hot dog". */
const isRun = ({ text }: Cell): boolean =>
  !/[.!?]$/.test(text) && text.split(" ").every((part) => !hasLetters(part) || isWord(part.replace(/^\d+[.)]/, "")));

function splitAtSpaces(cell: Cell): Cell[] {
  if (!isRun(cell)) return splitAtCommas(cell);
  const numbered = partsOf(cell, cell.text.split(/ (?=\d+[.)])/));
  return numbered.length > 1 && numbered.every(({ cut }) => cut) ? numbered : partsOf(cell, cell.text.split(" "));
}

/** The end of "cat, dog and bird". */
function splitAtAnd(cell: Cell): Cell[] {
  const parts = partsOf(cell, cell.text.split(/((?:^| )(?:and|&) )/));
  if (parts.length < 2 || !parts.every(({ text }) => text === "&" || cutWord(text))) return splitAtCommas(cell);
  return parts.map((part) => (part.text === "and" ? { ...part, aside: "note" } : part));
}

const headingOf = ({ cells }: Line): string =>
  cells[0]!.text.slice(0, LONGEST_NAME).replace(/^[#=\s-]+|[:=\s-]+$/g, "");

/** Calls `visit` with each line and the heading that it stands under. */
function eachLine(lines: Line[], header: Line | undefined, visit: (line: Line, heading: string) => void): void {
  let heading = "";
  for (const line of lines) {
    if (line.cells[0]!.aside && line !== header && line.cells.length === 1) heading = headingOf(line);
    visit(line, heading);
  }
}

/** Groups such as "Ideas for later", all of whose lines start as sentences do, in a list of lower-case words. */
function groupsOfNotes(lines: Line[], header: Line | undefined): Set<string> {
  const [notes, words] = [new Set<string>(), new Set<string>()];
  let hasLowerCase = false;
  eachLine(lines, header, (line, heading) => {
    for (const { cut, aside } of line.cells) {
      if (aside || !cut) continue;
      (/^[A-Z]\S* [a-z]/.test(cut.word) ? notes : words).add(heading);
      hasLowerCase ||= !isCapitalised(cut.word);
    }
  });
  return new Set(Array.from(notes).filter((heading) => hasLowerCase && heading !== "" && !words.has(heading)));
}

/** Every plausible reading of a table, in which a text of one word a line is a table of one column. */
export function readTable(rows: Rows, areCellsWhole: boolean): Reading[] {
  const lines = linesOf(rows);
  const worded = lines.filter((line) => lettered(line).length > 0);
  const header = markHeadings(worded);
  const body = worded.filter(({ cells }) => !cells[0]!.aside);

  function reading(name: string, question: string, { takes, split = splitAtCommas, columnName }: Plan): Reading {
    const sample: string[] = [];
    eachLine(lines, header, ({ cells }, heading) => {
      for (const cell of cells)
        if (sample.length < SAMPLE_WORDS && !cell.aside && (takes?.(cell, heading) ?? true))
          for (const { cut, aside } of split(cell).slice(0, SAMPLE_WORDS)) if (cut && !aside) sample.push(cut.word);
    });
    const pieces = (): Piece[] => {
      const all: Piece[] = [];
      eachLine(lines, header, ({ cells }, heading) => {
        for (const cell of cells) {
          const isChosen = takes?.(cell, heading) ?? true;
          const column = columnName?.(cell) ?? "";
          const group = column && heading && isChosen ? `${heading}, ${column}` : column || heading || t("Words");
          for (const part of isChosen && !cell.aside ? split(cell) : [cell]) addPieces(all, part, group, isChosen);
        }
      });
      return all;
    };
    return { name, question, sample: sample.slice(0, SAMPLE_WORDS), pieces };
  }
  const only = (plan: Plan): Reading[] => [reading(t("All"), WHICH_WORDS, plan)];

  if (body.every(({ cells }) => cells.length === 1)) {
    const cells = body.map((line) => line.cells[0]!);
    if (cells.filter((cell) => !cell.cut && isRun(cell)).length * 2 >= cells.length)
      return only({ split: splitAtSpaces });
    const pairs = cells.filter(({ text }) => isWord(text) && text.includes(" ")).length;
    const endsOnOne = pairs > 2 && pairs === cells.length - 1 && !cells[pairs]!.text.includes(" ");
    if (!areCellsWhole && !header && (pairs === cells.length || endsOnOne))
      return [reading(t("Each line"), WHICH_WORDS, {}), reading(t("Each word"), WHICH_WORDS, { split: splitAtSpaces })];
    const notes = groupsOfNotes(lines, header);
    if (notes.size === 0) return only({});
    const without = t("Without {words}", {
      words: `"${Array.from(notes).slice(0, 3).join('", "')}"${notes.size > 3 ? "…" : ""}`,
    });
    return [
      reading(without, WHICH_WORDS, { takes: (_, heading) => !notes.has(heading) }),
      reading(t("All groups"), WHICH_WORDS, {}),
    ];
  }

  const isUnderOwnHeading = (line: Line, index: number): boolean =>
    !!line.cells[0]!.aside || !!worded[index - 1]?.cells[0]!.text.match(/[:=-]$/);
  const isOneLine = body.length === 1 && (!header || header.width < body[0]!.width);
  if (isOneLine || (!header && worded.every(isUnderOwnHeading))) {
    const ends = new Set(body.map(({ cells }) => cells[cells.length - 1]));
    return only({ split: (cell) => (ends.has(cell) ? splitAtAnd(cell) : splitAtCommas(cell)) });
  }

  const columns = columnsOf(body, header);
  const likely = likelyColumns(columns, body.length);
  const columnName = ({ column }: Cell): string => (columns[column] ? nameOf(columns[column]) : "");
  if (likely.length === 0) return only({ columnName });
  if (likely.length > 1 && !header && isWrappedList(body))
    return only(isPadded(body) || likely.length === 2 ? { columnName } : {});
  const single = likely
    .slice(0, likely.length > MAX_CHOICES ? 0 : undefined)
    .map((each) => reading(nameOf(each), WHICH_COLUMN, { takes: ({ column }) => column === each.index, columnName }));
  if (likely.length === 1) return single;
  const taken = new Set(likely.concat(columns.filter(couldBeWords)).map(({ index }) => index));
  return [...single, reading(t("All columns"), WHICH_COLUMN, { takes: ({ column }) => taken.has(column), columnName })];
}
