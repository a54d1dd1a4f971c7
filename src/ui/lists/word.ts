/* eslint-disable no-misleading-character-class -- Devanagari's signs are meant one by one */
const MAX_WORD_LENGTH = 24;

// Ranges, because Gecko 48 has no \p{…}.
/** The letters that can be played: Latin, Greek, Cyrillic, and Devanagari with its signs. */
const LETTER = "a-z\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u052f\\u0900-\\u0963";
/** What is a letter in no script: spaces, punctuation, symbols, a word processor's bullets, emoji. */
const MARK =
  "\\ufe00-\\ufe0f\\s!-/:-@[-`{-~\\u00a1-\\u00b4\\u00b6-\\u00bf\\u00d7\\u00f7\\u0964\\u0965\\u2010-\\u2bff\\u3000-\\u303f\\udc00-\\udfff\\ud83c-\\ud83e\\ue000-\\uf8ff";

const SINGLE = `[${LETTER}]+(['-][${LETTER}]+)*'?`;
const WORD = new RegExp(`^${SINGLE}( ${SINGLE})?$`, "i");
const ANY_LETTER = new RegExp(`[^${MARK}\\d]`);
const OTHER_LETTER = new RegExp(`[^${MARK}\\d${LETTER}\\x00-\\x9f\\ufffd\\u200d]`, "i");
const ONE_MARK = new RegExp(`[${MARK}]`);
/** A bracket, a gap or a symbol may stand inside a word, as in "colo(u)r", so a text is never cut at one. */
const BETWEEN_WORDS = /[\s,;:/|=→]|\.{3}/;
/** No one writes these against a word. They are what a letter becomes in the wrong encoding: "mam‡" for "mamá". */
const GARBLE = /[\u00a2-\u00a9\u00ac\u00ae-\u00b4\u00b6\u00b8-\u00be\u00d7\u00f7†‡‰€™]/;
/** In "los (blue)jeans" and "los (blue) jeans", the bracket stands inside the entry and is no note on "los". */
const INNER_BRACKET = new RegExp(`^\\s*[([][^)\\]]*[)\\]](['-]?[${LETTER}]| ${SINGLE}$)`, "i");
const NUMBERING = "\\d+(\\.\\d+)* ?[.):\\]-]? |\\d+[.):\\]]|([a-z]|[ivx]{2,4})[.)] |x\\]";
const LEAD = new RegExp(`^[${MARK}]*(${NUMBERING})?[${MARK}]*`, "i");
const NOTE = /\s[-=→]\s|:\s|\s[([]/;
/** "(optional)", "#REF!", "<p>" */
const REMARK_OR_CODE = /^(\([a-z]{2}[^()]*\)$|[#@$=<][a-z])/i;
/** A word is looked for only this far into a cell, so no pattern meets a long text. */
const REACH = 80;

/** The one definition of what a list may hold: a word, or two as in "ice cream". */
export function isWord(text: string): boolean {
  return text.length <= MAX_WORD_LENGTH && WORD.test(text);
}

export const hasLetters = (text: string): boolean => ANY_LETTER.test(text);
export const hasOtherScript = (text: string): boolean => OTHER_LETTER.test(text);
export const isCapitalised = (text: string): boolean => text.charAt(0) !== text.charAt(0).toLowerCase();

/** A cell in three parts, which joined are the cell again. */
export interface Cut {
  /** Numbering, a bullet, a quote. */
  before: string;
  word: string;
  /** Marks, a definition. */
  after: string;
}

export function cutWord(cell: string): Cut | null {
  if (isWord(cell)) return { before: "", word: cell, after: "" };
  const start = cell.slice(0, REACH);
  if (REMARK_OR_CODE.test(start)) return null;
  const before = LEAD.exec(start)![0];
  const noteAt = start.slice(before.length).search(NOTE);
  let end = noteAt < 0 ? cell.length : before.length + noteAt;
  while (end > before.length && ONE_MARK.test(cell[end - 1]!)) end--;
  // "dogs'" keeps its apostrophe, and "'dogs'" does not.
  if (cell[end] === "'" && !before.includes("'")) end++;
  const word = cell.slice(before.length, end);
  const cut = { before, word, after: cell.slice(end) };
  return isWord(word) && !isFragment(cut) ? cut : null;
}

/** Whether what was cut off belongs to the word. */
function isFragment({ before, after }: Cut): boolean {
  const [left, right] = [before.slice(-1), after.charAt(0)];
  // One underscore is a missing letter, as in "_at". A pair is emphasis, and a run is a line to write on.
  const hasGap = (left === "_") !== (right === "_") && !after.startsWith("__") && !before.endsWith("__");
  return hasGap || GARBLE.test(left + right) || INNER_BRACKET.test(after.slice(0, REACH));
}

/** What a text gives when it is brought into a list: itself if it is a word, or else each word in it. */
export function wordsIn(text: string): string[] {
  const whole = cutWord(text);
  if (whole && !hasLetters(whole.after)) return [whole.word];
  return text
    .split(BETWEEN_WORDS)
    .map((part) => cutWord(part.replace(/^[(#]+/, ""))?.word ?? "")
    .filter((word) => word !== "");
}
