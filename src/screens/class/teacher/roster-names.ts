import { hasLetters } from "../../../ui/lists/word.ts";

// What a roster's cell is: a name, a title, or the header of a column.

export type NamePart = "first" | "last" | "whole" | "lastThenFirst";

/** In the seven languages, and German. The first match counts. */
const HEADERS: [NamePart, RegExp][] = [
  ["lastThenFirst", /^(фио|ф и о|фамилия (и )?имя( отчество)?|apellidos? (y )?nombres?|nom (et )?prénom)$/],
  ["lastThenFirst", /^(name )?(surname|last( name)?) (first( name)?|forename)$/],
  [
    "first",
    /^((first|given|christian) ?(names?)?|forenames?|nombres|primer nombre|primeiro nome|prénom|nama depan|vorname|पहला नाम)$/,
  ],
  [
    "last",
    /^((last|family) ?(name)?|surname|(primer )?apellidos?|sobrenome|apelido|nom de famille|nama belakang|nachname|фамилия|उपनाम)$/,
  ],
  ["whole", /^((full )?names?|nombre( completo)?|nome( completo)?|nom( complet)?|nama( lengkap)?|имя|नाम|)$/],
];
/** These say whose name it is, as in "Student's last name" and "Nombre del alumno". */
const WHOSE =
  /(^| )(legal|of|del?|do|da|l|का|(student|pupil|learner|child)s?|children|alumn[oa]s?|estudiantes?|alun[oa]s?|élèves?|siswa|murid|ученика?|छात्र|विद्यार्थी)(?= |$)/g;
const TITLE_WORD =
  /(^|[\s(])(class|roster|register|list|names?|surname|pupils?|students?|grade|year|term|room|period|page|school|teacher|boys|girls|totals?|printed|mrs?|ms|miss|clase|classe|lista|liste|grado|grupo|curso|alumn[oa]s|turma|alun[oa]s|élèves|kelas|daftar|siswa|jumlah|класс|список|всего|итого|कक्षा|सूची)(?=$|[\s.,:)])|:$|^(#|\/\/)./i;
const NUMBERING = /^[-*•·–>\s]*(\(?#?\d+ ?[.):\]-]? ?)?[-\s]*/;
/** A remark, a date, a class or an address after the name. A small number at the very end tells namesakes apart. */
const NOTE = /\s[-=]\s|\s?[([<]|:\s|\s(?!\d\d?$)\S*[\d@]|[\s,;*]+$/;
// eslint-disable-next-line no-control-regex -- the server refuses them
const NOT_IN_A_NAME = /[@=<>{}\\/!?#$%_\x00-\x1f\x7f-\x9f]|\d.*[^\d]/;
const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;
const MOST_WORDS = 7;
/** A name is looked for only this far into a cell, so no pattern meets a long text. */
const REACH = 120;

/** Which part of a name stands under this header. Undefined if it heads something else, such as "Parent's name". */
export function partUnder(header: string): NamePart | undefined {
  if (header.length > REACH || !hasLetters(header) || /\d/.test(header)) return undefined;
  const plain = header
    .toLowerCase()
    .replace(/'s\b|\(s\)/g, "")
    .replace(/[\s_.,:'*/()-]+/g, " ")
    .replace(WHOSE, "")
    .trim();
  return HEADERS.find(([, pattern]) => pattern.test(plain))?.[0];
}

export const isTitle = (text: string): boolean => TITLE_WORD.test(text.slice(0, REACH));

/** A cell in three parts, which joined are the cell again. */
export interface CutName {
  before: string;
  name: string;
  after: string;
}

export function cutName(cell: string): CutName | null {
  const start = cell.slice(0, REACH);
  const before = NUMBERING.exec(start)![0];
  const noteAt = start.slice(before.length).search(NOTE);
  const name = noteAt < 0 ? cell.slice(before.length) : start.substr(before.length, noteAt);
  const isName =
    name.length < REACH && hasLetters(name) && !NOT_IN_A_NAME.test(name) && name.split(" ").length <= MOST_WORDS;
  return isName ? { before, name, after: cell.slice(before.length + name.length) } : null;
}

/** "LOVELACE Ada", as French registers write it. */
const CAPITALS_FIRST = /^((?:[A-ZÀ-Þ'-]{2,} )+)([A-ZÀ-Þ][a-zß-ÿ].*)$/;

export const startsInCapitals = (name: string): boolean => CAPITALS_FIRST.test(name);

/** The first name must come first, since it is all that a class's code shows. A comma always follows the surname. */
export function firstNameFirst(name: string, isSurnameFirst: boolean): string {
  const parts = name.split(/ ?, ?/).filter((part) => part !== "");
  const [last, ...first] = parts.filter((part) => !SUFFIX.test(part));
  if (first.length > 0) return [...first, last, ...parts.filter((part) => SUFFIX.test(part))].join(" ");
  const [, surname, rest] = (isSurnameFirst && (CAPITALS_FIRST.exec(name) ?? /^(\S+ )(.+)$/.exec(name))) || [];
  return surname ? `${rest} ${surname.trim()}` : parts.join(" ");
}
