import { describe, expect, test } from "vitest";
import { botRun } from "../../scripts/bot-run.ts";
import { Student, STUDENTS } from "../../scripts/harness/students.ts";
import { packRecord, unpackRecord } from "../../src/core/engine/codec.ts";
import { LiveRun } from "../../src/core/engine/live-run.ts";
import { newRecord, RETIRE } from "../../src/core/engine/record.ts";
import { LAYOUTS } from "../../src/core/layouts/layout.ts";
import { courseOf, nextStepOf } from "../../src/core/learn/course.ts";
import { canType, isMadeOf, lettersUpTo } from "../../src/core/learn/curriculum.ts";
import { fingerOf, keystrokesOf } from "../../src/core/learn/keystrokes.ts";
import { learnerOf } from "../../src/core/learn/learner.ts";
import { loadCurriculum } from "../../src/core/learn/material.ts";
import { byteLength, tidyText, typableText } from "../../src/core/learn/own-text.ts";
import { planLesson } from "../../src/core/learn/plan.ts";
import { LAYOUT_SEEN, lessonOf, loadLessonRules } from "../../src/core/learn/rules.ts";
import { packLesson, unpackLesson } from "../../src/core/learn/setup.ts";
import { marksOf, verdictOf } from "../../src/core/learn/verdict.ts";
import { progressOf } from "../../src/core/quest/progress/progress.ts";
import { Fading } from "../../src/modes/learn/fading.ts";
import { dailyStreak } from "../../src/storage/calendar.ts";
import { addToOverview } from "../../src/storage/history.ts";
import { emptyOverview } from "../../src/storage/overview.ts";
import { summariseRun } from "../../src/storage/summaries.ts";

const layout = (id) => LAYOUTS.find((each) => each.id === id);
const SEED = "0".repeat(32);

test("a character is taught by its keys and fingers", () => {
  const keys = (id, character) => keystrokesOf(layout(id), character)?.map(({ code, level }) => `${code} ${level}`);
  expect(keys("azerty", "â")).toEqual(["BracketLeft 0", "KeyQ 0"]);
  expect(keys("us", "<")).toEqual(["Comma 1"]);
  expect(keys("inscript", "भ")).toEqual(["KeyY 1"]);
  expect(keys("us", "ñ")).toBeUndefined();
  const fingers = ["KeyA", "KeyB", "Digit5", "Digit6", "Comma", "Quote"].map(fingerOf);
  expect(fingers.map(({ hand, place }) => hand[0] + place).join(" ")).toBe("l0 l3 l3 r3 r2 r0");
});

test.each(["en dvorak", "es latam", "pt br", "fr azerty", "ru jcuken", "hi inscript", "id keypad", "hi keypad"])(
  "every step of %s has a text that its open keys can type",
  async (track) => {
    const curriculum = await loadCurriculum(...track.split(" "));
    const course = courseOf(curriculum);
    for (const [index, { id, kind, letters }] of curriculum.steps.entries()) {
      const lesson = planLesson(course, { ...learnerOf([], ""), wpm: 20 }, { step: id, goalMinutes: 5 }, id);
      const setup = packLesson(lesson);
      expect(unpackLesson(setup)).toEqual(lesson);
      (await loadLessonRules(1, setup)).start({ mode: "learn", season: 1, seed: SEED, setup });
      expect([...lesson.text].filter((each) => each !== " " && !canType(curriculum, each))).toEqual([]);
      if (kind !== "letters" && kind !== "battle") continue;
      expect(isMadeOf(`${lettersUpTo(curriculum, index)} `, lesson.text), lesson.text).toBe(true);
      if (letters) expect([...lesson.text].filter((each) => letters.includes(each)).length).toBeGreaterThan(10);
    }
  },
);

test("the order is the home row, letters by use, then skills; letters that the layout lacks are named", async () => {
  const ids = (await loadCurriculum("en", "us")).steps.map(({ id }) => id).join(" ");
  expect(ids).toMatch(/^\+fjdk \+sla \+gh \+e battle1 \+t .* capitals .*punctuation digits sentences finale$/);
  expect([...(await loadCurriculum("es", "us")).missing].sort().join("")).toBe("áéíñóúü");
});

describe("passing", async () => {
  const curriculum = await loadCurriculum("en", "us");
  const attempt = (wpm, accuracy, more) => ({
    lesson: unpackLesson("en us +fjdk 20 5|fj"),
    ...{ isFinished: true, wpm, accuracy, letters: {}, pairs: {}, ...more },
  });

  test("takes speed and accuracy together", () => {
    const tries = [attempt(90, 0.94), attempt(19.9, 1), attempt(20, 0.95), attempt(20, 0.97), attempt(20, 0.99)];
    expect(tries.map((each) => verdictOf(each).stars)).toEqual([0, 0, 1, 2, 3]);
    expect(marksOf(attempt(90, 1, { isFinished: false }))).toEqual([]);
  });

  test("holds nobody for more than ten lessons, closes nothing, and is kept for each arrangement", async () => {
    const [failed] = marksOf(attempt(90, 0.5));
    expect([9, 10].map((count) => nextStepOf(courseOf(curriculum, { [failed]: count })))).toEqual(["+fjdk", "+sla"]);
    const marks = { "learn en/qwerty +gh 1": 1, [failed]: 3, "learn en/qwerty placement ": 1 };
    expect(courseOf(curriculum, marks).open).toBe("fjdkslaghe");
    expect(nextStepOf(courseOf(await loadCurriculum("en", "uk"), marks))).toBe("+e");
    expect(nextStepOf(courseOf(await loadCurriculum("en", "dvorak"), marks))).toBe("placement");
    expect(nextStepOf(courseOf(curriculum, { "learn en/qwerty placement adfjklsz": 1 }))).toBe("+gh");
  });
});

test("an expert skips the letters, a careless typist none, and weak letters are named and dwelt on", async () => {
  expect(nextStepOf((await new Student(STUDENTS.expert, "a").take()).course)).toBe("capitals");
  expect(nextStepOf((await new Student(STUDENTS["careless fast typist"], "a").take()).course)).toBe("+fjdk");
  const student = new Student({ ...STUDENTS["three weak letters"], weakLetters: "bkr" }, "a");
  for (let lesson = 0; lesson < 5; lesson++) await student.take();
  const { learner, course } = student.taken.at(-1);
  expect(learner.weakLetters.toSorted().join("")).toBe("bkr");
  const letters = (await student.take("review")).attempt.lesson.text.replaceAll(" ", "");
  const { b, k, r } = course.curriculum.usualShares;
  expect(letters.match(/[bkr]/g).length / letters.length).toBeGreaterThan(3 * (b + k + r));
});

test("a keypad's whole course earns the robe, and its lessons feed the streak once they reach the goal", async () => {
  const student = new Student(STUDENTS["quick beginner"], "a", "en", "keypad");
  const overview = emptyOverview();
  const finishedAt = Date.parse("2026-03-02T12:00Z");
  while (nextStepOf(student.taken.at(-1)?.course ?? { isPlaced: false }) !== "review") {
    expect(progressOf(overview.marks).robes).not.toContain("scholar");
    const record = packRecord((await student.take()).record);
    addToOverview(overview, await summariseRun({ runId: SEED, finishedAt, localDay: "2026-03-02", record }));
    const minutes = overview.lifetime.playMs / 60_000;
    if (Math.abs(minutes - 5) > 0.2) expect(dailyStreak(overview, finishedAt)).toBe(Number(minutes > 5));
  }
  expect(overview.marks).toMatchObject(student.marks);
  expect(progressOf(overview.marks).robes).toContain("scholar");
});

test("a placement counts for the layout that its keys showed", async () => {
  const setup = "en us placement 25 5|one two";
  const record = newRecord({ mode: "learn", season: 1, seed: SEED, setup });
  const run = new LiveRun(await loadLessonRules(1, setup), record);
  expect([99, LAYOUTS.indexOf(layout("dvorak"))].map((place) => run.input(LAYOUT_SEEN, place))).toEqual([false, true]);
  run.input(RETIRE);
  expect(lessonOf(unpackRecord(packRecord(record))).layout).toBe("dvorak");
});

test("the guide fades as a letter is learnt, and returns after a slip", () => {
  const fading = new Fading(learnerOf([], ""));
  const after = (count, result) => {
    for (let press = 0; press < count; press++) fading.hear({ type: "key", wanted: "f", result });
    return fading.strengthOf("f");
  };
  expect([after(0), after(20, "right"), after(20, "right")]).toEqual([1, 0.5, 0]);
  expect([after(1, "slip"), after(3, "right"), after(1, "right")]).toEqual([1, 1, 0]);
});

test("a text's untypable characters are all named", async () => {
  const text = tidyText("\ufeff“Cafe\u0301”\r\n\tand 😀да 😀");
  const { words, untypable } = typableText(await loadCurriculum("en", "us"), text);
  expect(words).toEqual(['"Cafe"', "and"]);
  expect(untypable.map((each) => Object.values(each).join(""))).toEqual(["😀2", "é1e", "а1", "д1", '“1"', '”1"']);
  expect(byteLength(text)).toBe(Buffer.byteLength(text));
});

test.each([["learn", "review"], ["learn", "battle1"], ["practice"], ["tutorial"]])(
  "the bot plays %s %s",
  async (mode, step) => {
    expect((await botRun({ mode, choices: step ? { step } : {} })).result.outcome).toBe("win");
  },
);
