import type { ComponentChildren } from "preact";
import type { App } from "../../app/app.ts";
import type { RunRecord } from "../../core/engine/record.ts";
import { guideStrength, learnerOf } from "../../core/learn/learner.ts";
import { lessonOf } from "../../core/learn/rules.ts";
import type { T9Rules } from "../../core/t9/rules.ts";
import { reportRun } from "../../core/t9/statistics/report.ts";
import { logged, within } from "../../platform/failures.ts";
import { t } from "../../platform/messages.ts";
import type { HintStrengths } from "../t9/live-field.ts";
import { loadStudy } from "./study.ts";

const WORDS_TO_A_TIP = 2;

/** Each letter's digit fades as the guide does, and a slip brings it back. */
export async function battleHints(app: App, rules: T9Rules, record: RunRecord): Promise<HintStrengths> {
  const study = await within(loadStudy(app, lessonOf(record)), 5000).catch(logged("read recent lessons"));
  const learner = study?.learner ?? learnerOf([], "");
  return () =>
    reportRun(rules, record).letters.map(({ correct, mistakes }, index) =>
      mistakes * 4 > correct ? 1 : guideStrength(learner, rules.language.alphabet[index]!, correct),
    );
}

/** The first battle teaches what the games add to typing. */
export function battleTip(wordsGone: number, _: unknown, typesLetters: boolean): ComponentChildren {
  const tips = [
    typesLetters
      ? t("Type a word. Its first letter locks on to it.")
      : t("Your first key locks on to a word. Finish it, then take the next."),
    typesLetters
      ? t("After a slip, just type the right letter. Space and Backspace do nothing.")
      : t("Falling words need no space, and no next-word key."),
    t("A wrong key costs no life, but clean words raise your multiplier."),
    t("Here nothing is lost. In the games, a word that lands costs a life."),
  ];
  return tips[Math.min(tips.length - 1, Math.floor(wordsGone / WORDS_TO_A_TIP))];
}
