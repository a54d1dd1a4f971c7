import type { Cell } from "./pieces.ts";
import { hasLetters, isCapitalised } from "./word.ts";

/** A row with something in it. */
export interface Line {
  /** Those that are not empty. */
  cells: Cell[];
  /** With the empty ones. */
  width: number;
  isAfterGap: boolean;
  /** A space follows its separator, which a spreadsheet never writes. */
  isTyped: boolean;
}

const WORDS_HEADER =
  /^((spelling|sight|vocabulary|target|key|my) )?(words?|terms?|spellings?|vocab(ulary)?|word ?list|front|wort|wörter|mots?|pala[bv]ras?|parol[ae]|woord(en)?|слов[оа])$/i;
const OTHER_HEADER =
  /^(no\.?|nr\.?|#|number|id|level|grade|week|unit|group|date|examples?( sentence)?|sentences?|definitions?|meanings?|notes?|hint|back|translation|category|type|pos|part of speech|tags?|synonyms?|antonyms?|opposites?|plural)$/i;
const LANGUAGE = /^(english|spanish|french|german|italian|portuguese|dutch|polish|russian|hindi)$/i;
const TITLE =
  /^(#|\/\/|```|==.*==$|--.*--$|\[[^\]]{2,}\]$|(week|unit|list|lesson|term|grade|year|level|set|page|name|date|total)\b.*[\d:_]|score\b.*[\d_]|(teacher|class|homework):)|\b(spellings?|vocabulary|sight|word) (list|words|test)\b|:$/i;
const LONGEST_TITLE = 200;

export const namesWords = (header: string): boolean => WORDS_HEADER.test(header);
export const namesOther = (header: string): boolean => OTHER_HEADER.test(header);
export const isTitle = (text: string): boolean => text.length <= LONGEST_TITLE && TITLE.test(text);

export const lettered = ({ cells }: Line): Cell[] => cells.filter(({ text }) => hasLetters(text));
export const most = <T>(all: T[], test: (each: T) => unknown): boolean => all.filter(test).length * 2 > all.length;

const isKnown = ({ text }: Cell): boolean => namesWords(text) || namesOther(text) || LANGUAGE.test(text);
const isCapital = ({ text }: Cell): boolean => isCapitalised(text) || text === "#";
const isLowerWord = ({ cut }: Cell): boolean => cut !== null && !isCapitalised(cut.word);
const isNumbered = ({ cells: [first] }: Line): boolean => /^([^a-z\u00c0-\u1fff]|[a-z][.)] )/i.test(first!.text);
const textOf = ({ cells }: Line): string => cells.map(({ text }) => text).join(" ");

const isDefined = ({ cells }: Line): boolean => hasLetters(cells[0]!.cut?.after ?? "");
const isAllWords = ({ cells }: Line): boolean => cells.every(({ cut, text }) => cut && !text.includes(" "));

/** How far down a header is looked for, and how many lines show what stands under it. */
const SAMPLE = 20;

const standsOut = ({ cells }: Line, below: Line[]): boolean =>
  cells.every(isCapital) && most(below, (line) => line.cells.some(isLowerWord));

function headsNumbers(line: Line, below: Line[]): boolean {
  const numbered = below.map(
    ({ cells }) => new Set(cells.filter(({ text }) => !hasLetters(text)).map(({ column }) => column)),
  );
  return lettered(line).some(({ column }) => numbered.every((columns) => columns.has(column)));
}

/** "Word", "front" and "term" are spelling words too, so a row with one needs a second sign that it is a header. */
function isWordsHeader(line: Line, below: Line[], isFirst: boolean): boolean {
  const { cells, width, isTyped } = line;
  if (!cells.some(({ text }) => namesWords(text))) return false;
  if (below.length === 0) return isFirst && cells.length > 1 && cells.every(isKnown);
  if (standsOut(line, below)) return isFirst || width > 1;
  const isOverWords = most(below, isAllWords);
  const isPosition = /^(front|back)$/i.test(cells[0]!.text);
  if (cells.length === 1) return isFirst && !isPosition;
  if (cells.every(isKnown)) return !isOverWords || cells.every(isCapital) || !isPosition;
  if (headsNumbers(line, below)) return true;
  if (isOverWords) return isFirst && !isTyped && (cells.every(isCapital) || (cells.length === 2 && !isPosition));
  // "word,2", and further down "word,a unit of language", are rows like the others.
  const couldBeRow = !isFirst || cells.some(({ text }) => /^\d+$/.test(text));
  const named = { ...line, cells: cells.filter(({ text }) => namesWords(text)) };
  return !couldBeRow || cells.filter(isKnown).length > 1 || cells.every(isCapital) || standsOut(named, below);
}

/** "Week 1,Week 2", "Animal,Sentence", "Mot;Niveau". */
function isOtherHeader(line: Line, below: Line[]): boolean {
  const { cells, isTyped } = line;
  if (cells.length < 2) return false;
  if (below.length === 0) return cells.every(({ text }) => namesOther(text) || isTitle(text));
  const hasTitle = cells.some(({ text }) => isTitle(text));
  const isLikeTheRest = isTyped && !standsOut(line, below) && most(below, isAllWords);
  const isNamed = cells.every(isKnown) || (!isLikeTheRest && cells.some(({ text }) => namesOther(text)));
  if (cells.every(isCapital) && (hasTitle || isNamed)) return true;
  if (below.length < 2) return false;
  if (hasTitle && isCapital(cells[0]!) && below.every((each) => each.cells.length === 1)) return true;
  const isOverLowerCase = below.every((each) => lettered(each).every(isLowerWord));
  return headsNumbers(line, below) || (isOverLowerCase && cells.every((cell) => cell.cut && isCapital(cell)));
}

/** No header starts with a number or a bullet, or holds a sentence. */
const isRow = ({ cells }: Line): boolean =>
  !/^[#№]$/.test(cells[0]!.text) &&
  (!hasLetters(cells[0]!.text) || cells.some(({ text }) => text.includes(" ") && /[^ .]{3}\.$/.test(text.slice(-4))));

/** Its index, or -1. */
function findHeader(lines: Line[]): number {
  const below = (index: number): Line[] => lines.slice(index + 1, index + 1 + SAMPLE);
  const top = lines.slice(0, SAMPLE);
  const at = top.findIndex((line, index) => !isRow(line) && isWordsHeader(line, below(index), index === 0));
  return at < 0 && top[0] && !isRow(top[0]) && isOtherHeader(top[0], below(0)) ? 0 : at;
}

/** A first line above numbered ones, or a capitalised phrase unlike the rest. */
function isOpeningTitle([first, ...rest]: Line[]): boolean {
  if (!first || first.cells.some(({ column }) => column > 0) || isNumbered(first) || rest.length === 0) return false;
  if (rest.every(isNumbered)) return true;
  if (isDefined(first) && most(rest, isDefined)) return false;
  const isPhrase = (text: string): boolean => isCapitalised(text) && text.includes(" ");

  return (
    isPhrase(first.cells[0]!.text) &&
    !most(rest, ({ cells }) => cells.length === 1 && isPhrase(cells[0]!.cut?.word ?? "")) &&
    !rest.some(({ cells: [start] }) => /^[A-Z]\S* [A-Z]/.test(start!.text) && !isTitle(start!.text))
  );
}

/** "Pets" and "Colours", each apart above a group of words. One alone may be a word itself. */
function groupHeadings(lines: Line[]): Line[] {
  const isLoneLower = (line?: Line): boolean => line?.cells.length === 1 && isLowerWord(line.cells[0]!);
  const found = lines.filter(
    (line, index) =>
      line.isAfterGap &&
      line.cells.length === 1 &&
      /^[A-Z][A-Za-z' ]*$/.test(line.cells[0]!.text) &&
      isLoneLower(lines[index + 1]) &&
      isLoneLower(lines[index + 2]) &&
      !lines[index + 2]!.isAfterGap,
  );
  return found.length > 1 ? found : [];
}

/** Marks the cells of every line that is not a row of the list, and gives the table's header if it has one. */
export function markHeadings(lines: Line[]): Line | undefined {
  const mark = ({ cells }: Line): void => cells.forEach((cell) => (cell.aside = "heading"));

  const withWords = lines.filter(({ cells }) => cells.some(({ cut, text }) => cut && !isTitle(text)));
  const isLowerCase = most(withWords, ({ cells }) => cells.some(isLowerWord));
  const isRemark = (text: string): boolean => isLowerCase && /^[A-Z][a-z]* [a-z]+[.!?]$/.test(text);
  const isTotal = (line: Line): boolean =>
    /^totals?:? \d+$/i.test(textOf(line)) && (line === lines[lines.length - 1] || isCapital(line.cells[0]!));

  // "set: a group of things" looks like "Date: Friday", unless it is written as the list's entries are.
  const firstEntry = most(withWords, isDefined) ? lines.indexOf(withWords[0]!) : Infinity;
  const isEntry = (line: Line, index: number): boolean =>
    isDefined(line) &&
    isLowerWord(line.cells[0]!) === isLowerCase &&
    (isLowerCase ? firstEntry < Infinity : index > firstEntry);
  const isLoneHeading = (line: Line, index: number): boolean =>
    line.cells.length === 1 && (isRemark(textOf(line)) || (isTitle(textOf(line)) && !isEntry(line, index)));

  groupHeadings(lines).forEach(mark);
  if (isOpeningTitle(lines) && !namesWords(textOf(lines[0]!))) mark(lines[0]!);
  lines.forEach((line, index) => (isTotal(line) || isLoneHeading(line, index)) && mark(line));

  const rest = lines.filter(({ cells }) => !cells[0]!.aside);
  const at = findHeader(rest);
  const header = rest[at];
  if (!header) return undefined;
  const headerText = textOf(header);
  const isHeaderAgain = (line: Line): boolean =>
    line.cells.length > 1 &&
    (textOf(line) === headerText || line.cells.every((cell) => isKnown(cell) && isCapital(cell)));
  rest.forEach((line, index) => (index <= at || isHeaderAgain(line)) && mark(line));
  return header;
}
