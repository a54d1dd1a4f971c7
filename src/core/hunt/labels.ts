import { shuffled, type Stream } from "../engine/random.ts";
import type { LanguageCode } from "../languages/registry.ts";
import type { Step } from "./ladder.ts";

/** Labels that start as the target does, so that its first letters do not give it away. */
const SAME_STARTS = 2;
const SHORTLIST = 10;

export interface Lexicon {
  language: LanguageCode;
  /** The built-in words that are new at each level, in teaching order. Empty lists in a language that has none. */
  levels: readonly (readonly string[])[];
  /** Child-safe words in lower case. */
  bank: readonly string[];
  /** Groups of words that sound the same. */
  homophones: readonly (readonly string[])[];
}

/** The edit distance table of two words. */
function editTable(a: string, b: string): number[][] {
  const table = [Array.from({ length: b.length + 1 }, (_, column) => column)];
  for (let row = 1; row <= a.length; row++) {
    const above = table[row - 1]!;
    const cells = [row];
    for (let column = 1; column <= b.length; column++) {
      cells.push(
        Math.min(above[column]! + 1, cells[column - 1]! + 1, above[column - 1]! + Number(a[row - 1] !== b[column - 1])),
      );
    }
    table.push(cells);
  }
  return table;
}

/** For each letter of `word`, whether it is one that makes it differ from `other`. */
export function differingLetters(word: string, other: string): boolean[] {
  const [a, b] = [word.toLowerCase(), other.toLowerCase()];
  const table = editTable(a, b);
  const differs = a.split("").map(() => true);
  for (let row = a.length, column = b.length; row > 0 && column > 0;) {
    const here = table[row]![column]!;
    if (a[row - 1] === b[column - 1]) differs[--row] = false;
    else if (here === table[row - 1]![column - 1]! + 1) row--;
    else if (here === table[row - 1]![column]! + 1) {
      row--;
      continue;
    }
    column--;
  }
  return differs;
}

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Whether `edits` edits turn the rest of `a`, from `i`, into the rest of `b`, from `j`. Far quicker than the table. */
function isWithin(edits: number, a: string, i: number, b: string, j: number): boolean {
  if (Math.abs(a.length - i - b.length + j) > edits) return false;
  for (; i < a.length && j < b.length; i++, j++) {
    if (a.charCodeAt(i) === b.charCodeAt(j)) continue;
    return (
      edits > 0 &&
      (isWithin(edits - 1, a, i + 1, b, j + 1) ||
        isWithin(edits - 1, a, i + 1, b, j) ||
        isWithin(edits - 1, a, i, b, j + 1))
    );
  }
  return true;
}

function editDistance(a: string, b: string): number {
  if (isWithin(2, a, 0, b, 0)) return a === b ? 0 : isWithin(1, a, 0, b, 0) ? 1 : 2;
  return editTable(a, b)[a.length]![b.length]!;
}

export const looksLike = (a: string, b: string): boolean => sharedStart(a, b) >= 3 || isWithin(2, a, 0, b, 0);

/** Words within two edits or with the same first three letters, the most alike first. */
function lookAlikes(target: string, words: readonly string[]): string[] {
  return words
    .filter((word) => looksLike(word, target))
    .map((word) => ({
      word,
      unlikeness:
        4 * editDistance(word, target) + Math.abs(word.length - target.length) - Math.min(2, sharedStart(word, target)),
    }))
    .sort((a, b) => a.unlikeness - b.unlikeness || (a.word < b.word ? -1 : 1))
    .map(({ word }) => word);
}

/** A capital on the target alone would give it away. */
function casedAs(word: string, label: string): string {
  if (word[0] === word[0]!.toLowerCase()) return label;
  return word.length > 1 && word === word.toUpperCase()
    ? label.toUpperCase()
    : label[0]!.toUpperCase() + label.slice(1);
}

/**
 * Distinct labels for the other vehicles: the step's look-alikes, then words from the first of `pools` that has enough.
 * None sounds like the target.
 */
export function dealDistractors(
  random: Stream,
  { bank, homophones }: Lexicon,
  pools: readonly (readonly string[])[],
  word: string,
  { vehicles, lookAlikes: wanted }: Step,
): string[] {
  const target = word.toLowerCase();
  const count = vehicles - 1;
  const barred = new Set([target].concat(...homophones.filter((group) => group.includes(target))));
  const chosen: string[] = [];
  const take = (candidates: readonly string[], upTo: number, suits?: (label: string) => boolean): void => {
    for (const candidate of chosen.length < upTo ? shuffled(random, candidates) : []) {
      const label = candidate.toLowerCase();
      if (barred.has(label) || suits?.(label) === false) continue;
      barred.add(label);
      if (chosen.push(candidate) === upTo) return;
    }
  };

  if (wanted !== null) {
    const alike = lookAlikes(target, bank).filter((each) => !barred.has(each));
    const startsTheSame = (each: string): boolean => each.slice(0, 2) === target.slice(0, 2);
    take(alike.filter(startsTheSame).slice(0, SHORTLIST >> 1), Math.min(wanted, SAME_STARTS));
    take(alike.slice(0, SHORTLIST), wanted);
    if (wanted > SAME_STARTS && !chosen.some(startsTheSame)) take(bank.filter(startsTheSame), chosen.length + 1);
  }
  const standsApart = (label: string): boolean =>
    [target, ...chosen.map((each) => each.toLowerCase())].every(
      (other) => other[0] !== label[0] && !looksLike(other, label),
    );
  for (const pool of [...pools, bank]) take(pool, count, wanted === null ? standsApart : undefined);
  return shuffled(random, chosen).map((label) => casedAs(word, label));
}
