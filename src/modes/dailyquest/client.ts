import type { App } from "../../app/app.ts";
import { dailyQuest } from "../../core/dailyquest/mode.ts";
import { dailySeed } from "../../core/engine/daily-seed.ts";
import { packSetup } from "../../core/quest/setup.ts";
import type { ModeClient } from "../client.ts";
import { questRuns } from "../quest/runs.tsx";

const setupFor = ({ settings }: App): string => packSetup({ language: settings.value.wordLanguage });

export const client: ModeClient = {
  runs: { ...questRuns, plan: (_, app) => ({ setup: setupFor(app) }) },
  async describeDay(day, app) {
    const { dayTerms } = await import("../quest/between/Terms.tsx");
    return dayTerms({ mode: dailyQuest.id, season: dailyQuest.season, seed: dailySeed(day), setup: setupFor(app) });
  },
};
