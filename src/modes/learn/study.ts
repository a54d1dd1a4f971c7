import type { App } from "../../app/app.ts";
import { unpackRecord } from "../../core/engine/codec.ts";
import type { RunRecord } from "../../core/engine/record.ts";
import type { Language } from "../../core/languages/language.ts";
import type { LanguageCode } from "../../core/languages/registry.ts";
import { characterAt, LAYOUTS, likeliestLayout, type Layout } from "../../core/layouts/layout.ts";
import { courseOf, type Course } from "../../core/learn/course.ts";
import { learnerOf, REMEMBERED_LESSONS, type Learner } from "../../core/learn/learner.ts";
import { loadCurriculum } from "../../core/learn/material.ts";
import { learn } from "../../core/learn/mode.ts";
import { attemptOf, lessonOf } from "../../core/learn/rules.ts";
import { KEYPAD, trackOf, type Lesson } from "../../core/learn/setup.ts";
import type { Attempt } from "../../core/learn/verdict.ts";
import { loadRules } from "../../core/modes.ts";
import { loadCommonWords } from "../../core/text/common-words.ts";
import { seenKeys } from "../../platform/seen-keys.ts";
import { loadFinishedRun, recentSummaries, type RunSummary } from "../../storage/history.ts";
import { unlessDamaged } from "../../storage/set-aside.ts";
import type { Store } from "../../storage/store.ts";
import { loadChoices, type Choices } from "./choices.ts";

/** How far back in history lessons are looked for. The map does not depend on it. */
const RUNS_SEARCHED = 400;
const LESSONS_READ = 3 * REMEMBERED_LESSONS;

/** All that the course's screens show, for one language on the keys at hand. */
export interface Study {
  language: LanguageCode;
  /** A layout's id, or `KEYPAD`. */
  layout: string;
  course: Course;
  learner: Learner;
  choices: Choices;
}

interface PastLesson {
  record: RunRecord;
  lesson: Lesson;
  attempt?: Attempt;
}

/** By run id. A finished run never changes. */
const pastLessons = new Map<string, PastLesson>();

async function recentLessons(store: Store, summaries: RunSummary[]): Promise<PastLesson[]> {
  const ids = summaries.filter(({ mode, isRace }) => mode === learn.id && !isRace).map(({ runId }) => runId);
  const read = async (runId: string): Promise<void> => {
    const run = await loadFinishedRun(store, runId);
    const record = run && unpackRecord(run.record);
    if (record) pastLessons.set(runId, { record, lesson: lessonOf(record) });
  };
  const wanted = ids.slice(0, LESSONS_READ);
  await Promise.all(wanted.filter((id) => !pastLessons.has(id)).map((id) => unlessDamaged(() => read(id))));
  return wanted.map((id) => pastLessons.get(id)!).filter(Boolean);
}

/** The layouts that have the language's script. */
export function layoutsFor({ alphabet }: Language): Layout[] {
  return LAYOUTS.filter(({ levels }) => levels.join("").includes(alphabet.slice(-1)));
}

/** False where the keys are a phone's, or on the screen. */
export const hasOwnKeyboard = (app: App): boolean => !app.showsKeypad.value && app.device.value !== "keypad";

function layoutOf(app: App, language: Language, chosen: string | undefined, past: PastLesson[]): string {
  const seen = seenKeys();
  if (!hasOwnKeyboard(app)) return app.hasLetterKeys.value ? likeliestLayout(language, seen).id : KEYPAD;
  const able = layoutsFor(language);
  if (chosen === KEYPAD || able.some(({ id }) => id === chosen)) return chosen!;
  // On a device that has seen few keys, the last lesson's layout holds until one of them says otherwise.
  const lastId = past.find(({ lesson }) => lesson.language === language.code && lesson.layout !== KEYPAD)?.lesson
    .layout;
  const last = able.find(({ id }) => id === lastId);
  const likeliest = likeliestLayout(language, seen);
  const fit = (layout: Layout): number =>
    Object.keys(seen).filter((code) => characterAt(layout, code) === seen[code]).length;
  return (last && fit(last) >= fit(likeliest) ? last : likeliest).id;
}

/** From the newest run on the same kind of keys. */
function guessedWpm(summaries: RunSummary[], layout: string): number {
  const run = summaries.find(
    ({ controls, lifetime }) => (controls === "letters") === (layout !== KEYPAD) && lifetime.correctKeypresses > 20,
  );
  return run ? (12_000 * run.lifetime.correctKeypresses) / Math.max(10_000, run.lifetime.playMs) : 0;
}

/** For the words' language and the keys at hand, or for those that are given. */
export async function loadStudy(app: App, of: Partial<Pick<Lesson, "language" | "layout">> = {}): Promise<Study> {
  const { store } = app;
  const { language = app.settings.value.wordLanguage } = of;
  app.noteLanguage(language);
  const [common, choices, summaries, { marks }] = await Promise.all([
    loadCommonWords(language),
    loadChoices(store, language),
    recentSummaries(store, RUNS_SEARCHED),
    app.refreshOverview(),
  ]);
  const past = await recentLessons(store, summaries);
  const { layout = layoutOf(app, common.language, choices.layout, past) } = of;
  const course = courseOf(await loadCurriculum(language, layout), marks);
  const own = past.filter(({ lesson }) => trackOf(lesson) === trackOf({ language, layout }));
  const attempts: Attempt[] = [];
  for (const each of own.slice(0, REMEMBERED_LESSONS)) {
    each.attempt ??= await unlessDamaged(async () => attemptOf(await loadRules(each.record), each.record));
    if (each.attempt) attempts.push(each.attempt);
  }
  const learner = learnerOf(attempts, course.open, guessedWpm(summaries, layout));
  return { language, layout, course, learner, choices };
}
