import { LiveRun } from "../../src/core/engine/live-run.ts";
import type { Marks } from "../../src/core/engine/mode-rules.ts";
import { below, openStream, type Stream } from "../../src/core/engine/random.ts";
import { newRecord, TEXT, TICK_MS, type RunRecord } from "../../src/core/engine/record.ts";
import type { LanguageCode } from "../../src/core/languages/registry.ts";
import { courseOf, nextStepOf, type Course } from "../../src/core/learn/course.ts";
import { learnerOf, REMEMBERED_LESSONS, type Learner } from "../../src/core/learn/learner.ts";
import { loadCurriculum } from "../../src/core/learn/material.ts";
import { planLesson } from "../../src/core/learn/plan.ts";
import { attemptOf, loadLessonRules } from "../../src/core/learn/rules.ts";
import { isBattle, KEYPAD, packLesson, type Lesson } from "../../src/core/learn/setup.ts";
import { marksOf, type Attempt } from "../../src/core/learn/verdict.ts";
import { codeOfDigit, digitAt } from "../../src/core/t9/keypad.ts";
import type { T9Rules } from "../../src/core/t9/rules.ts";
import { dueKey, inputOf } from "../../src/core/text/keys.ts";
import type { TextRules } from "../../src/core/text/rules.ts";
import { ERASE_KEY } from "../../src/core/text/state.ts";

/** A simulated learner. All of it is assumed, and none measured. */
export interface Abilities {
  /** On a keyboard, at a letter's first press and after endless practice. A keypad is half as fast. */
  wpm: [first: number, last: number];
  slipRate: [first: number, last: number];
  /** The presses of a letter that bring it halfway. */
  halfwayPresses: number;
  /** These take twice as long, with three times the slips. */
  weakLetters?: string;
}

export const STUDENTS = {
  "slow beginner": { wpm: [5, 18], slipRate: [0.1, 0.035], halfwayPresses: 60 },
  "quick beginner": { wpm: [10, 35], slipRate: [0.07, 0.02], halfwayPresses: 25 },
  "accurate slow typist": { wpm: [16, 22], slipRate: [0.01, 0.01], halfwayPresses: 100 },
  "careless fast typist": { wpm: [65, 65], slipRate: [0.12, 0.12], halfwayPresses: 1 },
  "three weak letters": { wpm: [45, 45], slipRate: [0.02, 0.02], halfwayPresses: 1 },
  expert: { wpm: [90, 90], slipRate: [0.015, 0.015], halfwayPresses: 1 },
} satisfies Record<string, Abilities>;

export interface TakenLesson {
  attempt: Attempt;
  record: RunRecord;
  /** As they stand after it. */
  course: Course;
  learner: Learner;
}

/** Takes the course's lessons through the real rules, as the app offers them. */
export class Student {
  readonly marks: Marks = {};
  readonly taken: TakenLesson[] = [];
  private readonly presses: Record<string, number | undefined> = {};
  private readonly random: Stream;

  constructor(
    private readonly abilities: Abilities,
    private readonly name: string,
    private readonly language: LanguageCode = "en",
    private readonly layout = "us",
  ) {
    this.random = openStream(name, "student");
  }

  /** The next lesson, or that step's. */
  async take(step?: string): Promise<TakenLesson> {
    const curriculum = await loadCurriculum(this.language, this.layout);
    const last = this.taken.at(-1);
    const before = last?.course ?? courseOf(curriculum);
    const wish = { step: step ?? nextStepOf(before), goalMinutes: 5 };
    const seed = `${this.name} ${this.taken.length}`;
    const lesson = planLesson(before, last?.learner ?? learnerOf([], ""), wish, seed);
    const rules = await loadLessonRules(1, packLesson(lesson));
    const record = newRecord({ mode: "learn", season: 1, seed: "0".repeat(32), setup: packLesson(lesson) });
    if (isBattle(lesson.step)) this.fight(rules as T9Rules, record);
    else this.type(rules as TextRules, record, lesson);

    const attempt = attemptOf(rules, record);
    for (const mark of marksOf(attempt)) this.marks[mark] = (this.marks[mark] ?? 0) + 1;
    const course = courseOf(curriculum, this.marks);
    const recent = [...this.taken.map((each) => each.attempt), attempt].slice(-REMEMBERED_LESSONS).reverse();
    this.taken.push({ attempt, record, course, learner: learnerOf(recent, course.open) });
    return this.taken.at(-1)!;
  }

  private press(letter: string): { ticks: number; isSlip: boolean } {
    const { wpm, slipRate, halfwayPresses, weakLetters = "" } = this.abilities;
    const presses = (this.presses[letter] = (this.presses[letter] ?? 0) + 1);
    const learnt = presses / (presses + halfwayPresses);
    const now = ([first, last]: [number, number]): number => first + (last - first) * learnt;
    const isWeak = letter !== "" && weakLetters.includes(letter);
    const chance = (): number => below(this.random, 10_000) / 10_000;
    const ms =
      (12_000 / now(wpm)) * (this.layout === KEYPAD ? 2 : 1) * (isWeak ? 2 : 1) * (0.4 + 0.6 * (chance() + chance()));
    return { ticks: Math.floor(ms / TICK_MS + chance()), isSlip: chance() < now(slipRate) * (isWeak ? 3 : 1) };
  }

  private type(rules: TextRules, record: RunRecord, { layout }: Lesson): void {
    const run = new LiveRun(rules, record);
    const way = layout === KEYPAD ? KEYPAD : "keyboard";
    while (run.state.outcome === null) {
      const { ticks, isSlip } = this.press(dueKey(run.state, way)[1]);
      // A key that is tapped again need not be looked for.
      const wait = run.state.tap?.key === dueKey(run.state, way)[0] ? Math.min(ticks, 12) : ticks;
      for (let tick = 0; tick < wait && run.state.keys > 0; tick++) run.step();
      if (run.state.outcome !== null) break;
      const [key] = dueKey(run.state, way);
      const wrongKey = way === "keyboard" ? "~" : key === "9" ? "8" : "9";
      run.input(...inputOf(way, isSlip && key !== ERASE_KEY ? wrongKey : key));
    }
  }

  private fight(rules: T9Rules, record: RunRecord): void {
    const run = new LiveRun(rules, record);
    const dueLetter = (): string => {
      const target = run.state.lock ?? run.state.targets[0];
      return target?.letters[target.typed] ?? "";
    };
    while (run.state.outcome === null) {
      const { ticks, isSlip } = dueLetter() ? this.press(dueLetter()) : { ticks: 10, isSlip: false };
      for (let tick = 0; tick < ticks; tick++) run.step();
      const letter = dueLetter();
      if (letter === "") continue;
      if (this.layout !== KEYPAD) run.input(TEXT, (isSlip ? "~" : letter).charCodeAt(0));
      else run.input((codeOfDigit(digitAt(rules.language, letter)) + Number(isSlip)) % 8);
    }
  }
}
