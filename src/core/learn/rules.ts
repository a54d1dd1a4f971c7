import { clampPace, lessonSetup } from "../campaign/lesson.ts";
import { campaignRules } from "../campaign/rules.ts";
import { loadSeason } from "../campaign/seasons/index.ts";
import type { ModeRules, RunDigest } from "../engine/mode-rules.ts";
import { RecordError } from "../engine/record-error.ts";
import { TICK_MS, type RunRecord, type RunSetup } from "../engine/record.ts";
import { loadPack } from "../languages/registry.ts";
import { LAYOUTS } from "../layouts/layout.ts";
import type { T9Rules } from "../t9/rules.ts";
import { reportRun } from "../t9/statistics/report.ts";
import { loadCommonWords } from "../text/common-words.ts";
import { reportText } from "../text/report.ts";
import { textRules, type TextRules } from "../text/rules.ts";
import { isBattle, KEYPAD, unpackLesson, worldOfBattle, type Lesson } from "./setup.ts";
import { marksOf, type Attempt } from "./verdict.ts";

/** In a keyboard's placement: the keys so far have shown the layout. Its value is a place in `LAYOUTS`. */
export const LAYOUT_SEEN = 14;
const PLACEMENT_TICKS = Math.round(60_000 / TICK_MS);
const LONGEST_LESSON_TICKS = Math.round(120_000 / TICK_MS);
const IDLE_MS_A_KEY = 10_000;
/** A pace is in tenths of a tick for a key. */
const PACE_AT_ONE_WPM = 3640;

const tellsLayout = ({ step, layout }: Lesson): boolean => step === "placement" && layout !== KEYPAD;

/** The lesson of a record, on the layout that it was typed on. */
export function lessonOf({ setup, inputs }: RunRecord): Lesson {
  const lesson = unpackLesson(setup);
  const seen = tellsLayout(lesson) ? inputs.filter(({ code }) => code === LAYOUT_SEEN).pop() : undefined;
  return seen ? { ...lesson, layout: LAYOUTS[seen.value]!.id } : lesson;
}

/** Replays a finished lesson. */
export function attemptOf(rules: ModeRules, record: RunRecord): Attempt {
  const lesson = lessonOf(record);
  if (isBattle(lesson.step)) {
    const { result, stats, wordsPerMinute } = reportRun(rules as T9Rules, record);
    const words = stats.wordsCompleted;
    const isFinished = result.outcome === "win" && 2 * words >= lesson.text.split(" ").length;
    return { lesson, isFinished, wpm: wordsPerMinute ?? 0, accuracy: stats.accuracy, words, letters: {}, pairs: {} };
  }
  const { result, wordsPerMinute, accuracy, letters, pairs, rightWords } = reportText(rules as TextRules, record);
  const isFinished = result.outcome === "win";
  const isWhole = isFinished && result.ticks < LONGEST_LESSON_TICKS;
  const words = Math.max(rightWords, result.wave - Number(!isWhole));
  return { lesson, isFinished, wpm: wordsPerMinute ?? 0, accuracy, words, letters, pairs };
}

function withMarks(rules: ModeRules): ModeRules {
  return {
    ...rules,
    async digest(record): Promise<RunDigest> {
      const attempt = attemptOf(this, record);
      const digest = await rules.digest(record);
      const marks = marksOf(attempt);
      // A lesson that was left to run does not count toward the daily goal.
      if (record.ticks * TICK_MS <= IDLE_MS_A_KEY * (digest.totals.correctKeypresses ?? 0))
        marks.push(`goal ${attempt.lesson.goalMinutes}`);
      return { ...digest, marks };
    },
  };
}

/** Practice's falling words, on the campaign's first season. */
async function battleRules({ language, step }: Lesson): Promise<ModeRules> {
  const [season, pack] = await Promise.all([loadSeason(1), loadPack(language)]);
  const rules = campaignRules(season, [{ kind: "lesson", world: worldOfBattle(step), wave: 1 }], pack?.language);
  const start: typeof rules.start = (run, listener) => {
    const { targetWpm, text } = unpackLesson(run.setup);
    const setup = lessonSetup(clampPace(PACE_AT_ONE_WPM / targetWpm), text.split(" "), language);
    return rules.start({ mode: run.mode, season: run.season, seed: run.seed, setup }, listener);
  };
  return { ...rules, start, digest: (record) => rules.digest.call({ ...rules, start }, record) };
}

async function lineRules(lesson: Lesson | undefined): Promise<ModeRules> {
  const { language, dictionary } = await loadCommonWords(lesson?.language ?? "en");
  const rules = textRules((run: RunSetup) => {
    const { text, step, layout } = unpackLesson(run.setup);
    const limitTicks = step === "placement" ? PLACEMENT_TICKS : LONGEST_LESSON_TICKS;
    return { language, dictionary, words: text.split(" "), limitTicks, way: layout === KEYPAD ? KEYPAD : "keyboard" };
  });
  if (lesson && tellsLayout(lesson)) {
    const { apply } = rules;
    rules.apply = (state, input, listener) =>
      input.code === LAYOUT_SEEN ? input.value < LAYOUTS.length : apply(state, input, listener);
  }
  return rules;
}

/** A lesson is a line of text, and a battle is falling words. Without a setup it gives the rules of an English line. */
export async function loadLessonRules(season: number, setup?: string): Promise<ModeRules> {
  if (season !== 1) throw new RecordError("unknown_season", `Season ${season} is not known here; the newest is 1.`);
  const lesson = setup === undefined ? undefined : unpackLesson(setup);
  return withMarks(await (lesson && isBattle(lesson.step) ? battleRules(lesson) : lineRules(lesson)));
}
