import type { PackedRecord } from "../../src/core/engine/record.ts";
import type { Credentials } from "../../src/protocol/api.ts";
import { daysAfter, weekOf } from "../../src/protocol/class-progress.ts";
import type { SchoolClass } from "../../src/protocol/classes.ts";
import { utcDay } from "../../src/protocol/days.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { sha256Hex } from "../../src/protocol/seeds.ts";
import { botPlayer, botRun } from "../bot-run.ts";

// A made-up class with weeks of work, sent through the API as devices send it. Its server needs a RATE_LIMIT_SCALE.

export const TEACHER_LOGIN = { username: "teacher", password: "chalk and talk" };

const FIRST_NAMES =
  "Ada Ben Chloe Dev Ella Femi Grace Hugo Isla Jon Kai Lena Mia Noah Omar Priya Quinn Rosa Sam Tara Uma Vik Wen Xavi Yara Zoe Sam Amir Bea Cleo Dara Eli Finn Gus Hana Ivo Jude Kofi Lars Mei".split(
    " ",
  );
/** Each with its misspellings, the hardest first. */
const WORDS =
  "because/becos/becuase friend/frend/freind their/thier people/peple said/sed would/wud school/skool laugh/laf water/worter again/agen every/evry house/hous little/litle mother/muther night/nite once/wuns pretty/prity please/pleas under/undr yellow/yelow"
    .split(" ")
    .map((entry) => entry.split("/") as [string, ...string[]]);
const SPEEDS = 6;

export const rosterOf = (size: number): string[] =>
  FIRST_NAMES.slice(0, size).map((name, index) => `${name} ${"KMBRTSLPDH"[index % 10]}.`);

export const idOf = (...parts: unknown[]): string => sha256Hex(parts.join(" ")).slice(0, 32);
/** From 0 to 1, and the same for the same parts. */
const chance = (...parts: unknown[]): number => parseInt(idOf(...parts).slice(0, 6), 16) / 2 ** 24;

export type Caller = <Answer>(method: string, path: string, body?: object) => Promise<Answer>;

export function callerOf(url: string, { id, secret }: Credentials): Caller {
  return async <Answer>(method: string, path: string, body?: object): Promise<Answer> => {
    const headers = { Authorization: `Bearer ${id}.${secret}`, "Content-Type": "application/json" };
    const response = await fetch(`${url}/api/v1${path}`, { method, headers, body: body && JSON.stringify(body) });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return (await response.json()) as Answer;
  };
}

/** A pupil's rounds on a week's list: each word three times, and once more for each miss. */
function spellingRounds(pupil: number, week: string, day: string, wordCount: number): object[] {
  const rounds: object[] = [];
  WORDS.slice(0, wordCount).forEach(([word, ...wrongs], place) => {
    const isWeak = chance(pupil, week, word) < 0.7 / (1 + place);
    const isStuck = isWeak && wordCount < WORDS.length && place < 2 && pupil % 2 === 0;
    const tries = [
      word,
      word,
      ...(isWeak ? [wrongs[pupil % wrongs.length]!] : []),
      ...(isStuck ? [...wrongs, ...wrongs] : [word]),
    ];
    tries.forEach((picked, index) => {
      const atMs = Date.parse(day) + rounds.length * 6000;
      const result = picked === word ? "hit" : "wrong";
      const endsWord = !isStuck && index === tries.length - 1;
      const asked = { word, activity: "spell", workId: idOf("spell", week), isHelped: index < 2, durationMs: 6000 };
      const id = idOf(week, word, index);
      const scored = { points: 0, floorsAtZero: true, patrol: 0, place: rounds.length % 10 };
      const value = { ...asked, ...scored, id, picked, result, endsWord, atMs, day };
      rounds.push({ kind: "huntRound", key: `pupil/${id}`, revision: 0, value });
    });
  });
  return rounds;
}

/** A lesson and a Sprint at each of several speeds. */
async function typedRuns(): Promise<PackedRecord[][]> {
  const runs: PackedRecord[][] = [];
  for (let speed = 0; speed < SPEEDS; speed++) {
    const options = { keysPerSecond: 1 + speed / 3, errorRate: 0.08, player: String(speed) };
    runs.push([
      (await botRun({ ...options, mode: "learn" })).request.record,
      (await botRun({ ...options, mode: "sprint" })).request.record,
    ]);
  }
  return runs;
}

export interface Classroom {
  schoolClass: SchoolClass;
  teacher: Caller;
  rounds: number;
  runs: number;
}

/** Each week has a list to spell, lessons and minutes. In the last, which is this one, some have not finished. */
export async function fillClassroom(url: string, size: number, weekCount: number): Promise<Classroom> {
  const teacher = callerOf(url, botPlayer("teacher"));
  const today = utcDay(Date.now());
  const weeks = Array.from({ length: weekCount }, (_, index) => daysAfter(weekOf(today), 7 * (index + 1 - weekCount)));
  const id = idOf("class");
  await teacher("POST", "/account", TEACHER_LOGIN);
  const pupils = rosterOf(size).map((name, index) => ({ id: idOf("pupil", index), name }));
  const schoolClass = await teacher<SchoolClass>("POST", "/classes", { id, name: "Owls", pupils });
  for (const [index, week] of weeks.entries()) {
    const listId = idOf("list", week);
    const list = {
      name: `Week ${index + 1}`,
      words: WORDS.map(([word]) => word),
      sentences: { their: "It is their ball." },
    };
    await teacher("PUT", `/classes/${id}/lists/${listId}`, list);
    for (const work of [
      { kind: "spell", listId },
      { kind: "lessons", amount: 3 },
      { kind: "minutes", amount: 5 },
    ])
      await teacher("PUT", `/classes/${id}/work/${idOf(work.kind, week)}`, {
        ...work,
        fromDay: week,
        dueDay: daysAfter(week, 6),
      });
  }

  const records = await typedRuns();
  const classroom = { schoolClass, teacher, rounds: 0, runs: 0 };
  for (const [pupil, { id: pupilId, pictures }] of schoolClass.pupils.entries()) {
    const device = callerOf(url, botPlayer(pupilId));
    await device("POST", "/classes/pupil/session", { code: schoolClass.code, pupilId, pictures });
    const [rounds, runs]: [object[], object[]] = [[], []];
    for (const [index, week] of weeks.entries()) {
      const share = index < weekCount - 1 ? 1 : Math.min(1, Math.max(0, 2.2 * chance(pupil) - 0.3));
      rounds.push(...spellingRounds(pupil, week, week, Math.round(share * WORDS.length)));
      const [lesson, sprint] = records[Math.floor(((SPEEDS - 2) * index) / weekCount + 2 * chance(pupil, week))]!;
      for (let run = 0; run < Math.round(5 * share); run++) {
        const localDay = [daysAfter(week, run), today].sort()[0]!;
        runs.push({
          runId: idOf(pupil, week, run),
          finishedAt: Date.parse(localDay),
          localDay,
          record: run === 0 ? sprint : lesson,
        });
      }
    }
    classroom.rounds += rounds.length;
    classroom.runs += runs.length;
    while (rounds.length > 0) await device("PUT", "/synced", { entries: rounds.splice(0, LIMITS.pageSize) });
    while (runs.length > 0) await device("PUT", "/history", { entries: runs.splice(0, LIMITS.pageSize) });
  }
  return classroom;
}
