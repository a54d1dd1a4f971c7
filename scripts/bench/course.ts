import { openStream, shuffled } from "../../src/core/engine/random.ts";
import { TICK_MS } from "../../src/core/engine/record.ts";
import type { LanguageCode } from "../../src/core/languages/registry.ts";
import { MAX_TRIES, type Course } from "../../src/core/learn/course.ts";
import { isMadeOf, lettersUpTo } from "../../src/core/learn/curriculum.ts";
import { KEYPAD } from "../../src/core/learn/setup.ts";
import { verdictOf } from "../../src/core/learn/verdict.ts";
import { Student, STUDENTS, type Abilities, type TakenLesson } from "../harness/students.ts";
import { mean, median, percentile, percentOf, repeat, report } from "./measure.ts";

const PEOPLE = 50;
// prettier-ignore
const TRACKS: [LanguageCode, string][] = [
  ["en", "us"], ["en", "uk"], ["es", "es"], ["es", "latam"], ["pt", "br"], ["fr", "azerty"], ["id", "qwertz"],
  ["en", "dvorak"], ["en", "colemak"], ["ru", "jcuken"], ["hi", "inscript"],
  ...(["en", "es", "pt", "fr", "id", "ru", "hi"] as const).map((code): [LanguageCode, string] => [code, KEYPAD]),
];

const hasEveryLetter = ({ steps, reached }: Course): boolean =>
  steps.slice(reached).every(({ kind }) => kind !== "letters");

async function until(student: Student, isDone: (last: TakenLesson) => boolean, most = 1000): Promise<TakenLesson[]> {
  while (!isDone(await student.take()) && student.taken.length < most);
  return student.taken;
}

async function benchExperts(): Promise<void> {
  const lessons = await repeat(PEOPLE, async (person) => {
    const student = new Student(STUDENTS.expert, `expert ${person}`, ...TRACKS[person % TRACKS.length]!);
    return (await until(student, ({ course }) => hasEveryLetter(course))).length;
  });
  report("expert: lessons until every letter is open, at worst", Math.max(...lessons), "", "3");
}

async function benchWeakLetters(): Promise<void> {
  const people = await repeat(PEOPLE, async (person) => {
    const weak = shuffled(openStream(`weak ${person}`, "letters"), "abcdefghijklmnopqrstuvwxyz".split("")).slice(0, 3);
    const student = new Student({ ...STUDENTS["three weak letters"], weakLetters: weak.join("") }, `weak ${person}`);
    const isNamed = ({ learner }: TakenLesson): boolean => weak.every((each) => learner.weakLetters.includes(each));
    const lessons = (await until(student, isNamed, 20)).length;
    const { attempt, course } = await student.take();
    const letters = attempt.lesson.text.toLowerCase().replace(/[^a-z]/g, "");
    const share = letters.split("").filter((letter) => weak.includes(letter)).length / letters.length;
    return { lessons, boost: share / weak.reduce((sum, letter) => sum + course.curriculum.usualShares[letter]!, 0) };
  });
  const boosts = people.map(({ boost }) => boost);
  report(
    "three weak letters: lessons until all are named, at worst",
    Math.max(...people.map((one) => one.lessons)),
    "",
    "5",
  );
  report("three weak letters: their share of the next lesson, at least", Math.min(...boosts), "times", "3");
  report("three weak letters: the same, median", median(boosts), "times");
}

async function benchCareless(): Promise<void> {
  const lessons = (
    await repeat(PEOPLE, async (person) => {
      const taken = await until(
        new Student(STUDENTS["careless fast typist"], `careless ${person}`),
        () => false,
        MAX_TRIES,
      );
      return taken.map(({ attempt, course }, index) => ({
        accuracy: attempt.accuracy!,
        isTold: verdictOf(attempt).isTooCareless,
        hasOpened: course.reached > (taken[index - 1]?.course.reached ?? 0),
      }));
    })
  ).flat();
  const held = lessons.filter(({ hasOpened }) => !hasOpened);
  const opened = lessons.filter(({ hasOpened }) => hasOpened);
  report(
    "careless: steps opened by speed alone in ten lessons",
    opened.filter(({ accuracy }) => accuracy < 0.9295).length,
    "",
    "0",
  );
  report(`careless: lessons that opened one by being accurate, of ${lessons.length}`, opened.length, "");
  report(
    "careless: other lessons that name accuracy as the reason",
    percentOf(held, ({ isTold }) => isTold),
    "%",
    "100",
  );
}

async function benchBeginners(name: string, abilities: Abilities): Promise<void> {
  const people = await repeat(TRACKS.length, (person) => {
    const student = new Student(abilities, `${name} ${person}`, ...TRACKS[person % TRACKS.length]!);
    return until(student, ({ course }) => course.reached === course.steps.length);
  });
  const ends = people.map((taken) => taken.at(-1)!.course);
  const tries = ends.flatMap(({ steps }) => steps.map((step) => step.tries)).filter((count) => count > 0);
  const lessons = people.flat();
  const seconds = lessons.map(({ record }) => (record.ticks * TICK_MS) / 1000);
  const strays = lessons.filter(({ attempt: { lesson }, course: { curriculum, steps } }) => {
    const index = steps.findIndex(({ id, kind }) => id === lesson.step && (kind === "letters" || kind === "battle"));
    return index >= 0 && !isMadeOf(`${lettersUpTo(curriculum, index)} `, lesson.text);
  });
  report(`${name}: finish the letters`, percentOf(ends, hasEveryLetter), "%", "100");
  report(`${name}: lessons on one step, at most`, Math.max(...tries), "", String(MAX_TRIES));
  report(`${name}: lessons on one step, mean`, mean(tries), "");
  report(`${name}: lessons in the whole course, English on QWERTY`, people[0]!.length, "");
  report(`${name}: lessons with a letter that is not open`, strays.length, "", "0");
  report(`${name}: a lesson's length, 5th percentile`, percentile(seconds, 0.05), "s", "60");
  report(`${name}: a lesson's length, 95th percentile`, percentile(seconds, 0.95), "s", "120 at most");
}

/** Seeded, so the figures are the same on any machine. */
export async function benchCourse(): Promise<void> {
  console.log("  Simulated learners. Their abilities are assumptions, set in scripts/harness/students.ts.");
  await benchExperts();
  await benchWeakLetters();
  await benchCareless();
  for (const name of ["slow beginner", "quick beginner", "accurate slow typist"] as const)
    await benchBeginners(name, STUDENTS[name]);
}
