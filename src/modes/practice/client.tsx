import type { CampaignRules } from "../../core/campaign/rules.ts";
import type { RunRecord } from "../../core/engine/record.ts";
import { practice } from "../../core/practice/mode.ts";
import type { T9Rules } from "../../core/t9/rules.ts";
import { addTallies, mastery } from "../../core/t9/statistics/letters.ts";
import { reportRun } from "../../core/t9/statistics/report.ts";
import { logged, within } from "../../platform/failures.ts";
import { SCENES } from "../../ui/scenes.ts";
import { noForm, recentForm } from "./recent-form.ts";
import type { App } from "../../app/app.ts";
import { KeyPicker, Practice, type Lesson } from "./Practice.tsx";
import type { HintStrengths } from "../t9/live-field.ts";
import type { ModeClient } from "../client.ts";
import { t9Runs } from "../t9/runs.tsx";
import { t } from "../../platform/messages.ts";

async function loadLesson(app: App): Promise<Lesson> {
  const rules = (await practice.load(practice.season, app.settings.value.wordLanguage)) as CampaignRules;
  const form = await within(recentForm(app.store, rules.language), 5000).catch(
    app.showError(t("read how you have typed lately")),
  );
  return { rules, ...(form ?? noForm(rules.language)) };
}

/** Each digit fades as its letter is mastered. */
async function hints({ store }: App, rules: T9Rules, record: RunRecord): Promise<HintStrengths> {
  const { language } = rules;
  const form = await within(recentForm(store, language, false), 5000).catch(
    logged("read recent runs, so every digit shows"),
  );
  const earlier = (form ?? noForm(language)).letters;
  return () =>
    mastery(reportRun(rules, record).letters.map((letter, index) => addTallies(letter, earlier[index]!))).map(
      (mastered) => 1 - mastered,
    );
}

export const client: ModeClient = {
  pages: {
    practice: async (_, app) => <Practice lesson={await loadLesson(app)} />,
    "practice/keys": async (_, app) => <KeyPicker lesson={await loadLesson(app)} />,
  },
  runs: {
    ...t9Runs({
      hints,
      result: {
        winTitle: t("PRACTICE COMPLETE"),
        lossTitle: t("PRACTICE ENDED"),
        kind: "won",
        art: SCENES.camp,
        stage: null,
        again: { to: "practice" },
      },
    }),
    plan: ({ lesson }) => ({ setup: lesson }),
  },
};
