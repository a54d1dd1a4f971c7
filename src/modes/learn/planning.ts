import type { App } from "../../app/app.ts";
import { Gone, type Choices } from "../../app/route.ts";
import type { RunPlan } from "../../app/runs.ts";
import { findLanguage } from "../../core/languages/registry.ts";
import { nextStepOf } from "../../core/learn/course.ts";
import { tidyText, typableText } from "../../core/learn/own-text.ts";
import { planLesson } from "../../core/learn/plan.ts";
import { packLesson } from "../../core/learn/setup.ts";
import { t } from "../../platform/messages.ts";
import { randomId } from "../../storage/player.ts";
import { TEXT_KEY, type OwnText } from "./own-text.ts";
import { loadStudy, type Study } from "./study.ts";

/** More than any lesson holds. */
const MOST_WORDS = 600;

/** Those of the letters that the course has words for. */
export function drillable({ course }: Study, letters = ""): string {
  const all = Array.from(new Set(letters.toLowerCase().split("")));
  return all.filter((letter) => course.curriculum.usualShares[letter]).join("");
}

/** The words from a place on. A short list goes round again. */
function wordsFrom({ course }: Study, text: string, place: number): string[] {
  const { words } = typableText(course.curriculum, text);
  if (words.length === 0) throw new Gone(t("There is no text here."));
  return Array.from({ length: MOST_WORDS }, (_, index) => words[(place + index) % words.length]!);
}

/** The lesson that an address asks for: by default the next one. */
export async function planFrom({ step: wished, letters, words, language }: Choices, app: App): Promise<RunPlan> {
  const study = await loadStudy(app, { language: findLanguage(language) });
  const { course, learner, choices } = study;
  const plan = (step: string, given?: string[]): RunPlan => ({
    setup: packLesson(planLesson(course, learner, { ...choices, step, words: given }, randomId())),
  });
  if (wished === "drill" && drillable(study, letters)) return plan(`drill:${drillable(study, letters)}`);
  if (wished === "missed") return plan(wished, wordsFrom(study, tidyText(words ?? ""), 0));
  if (wished === "text") {
    const own = await app.store.get<OwnText>(TEXT_KEY);
    return plan(wished, wordsFrom(study, own?.text ?? "", own?.typedWords ?? 0));
  }
  const open = ["placement", "review", ...course.steps.slice(0, course.reached + 1).map(({ id }) => id)];
  if (wished && !open.includes(wished)) throw new Gone(t("That lesson is not open."));
  return plan(wished ?? nextStepOf(course));
}
