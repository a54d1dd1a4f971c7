import type { VNode } from "preact";
import type { Place } from "../../app/place.ts";
import { packSetup } from "../../core/quest/setup.ts";
import { openFrom, type App } from "../../app/app.ts";
import type { ModeClient } from "../client.ts";
import { readUnlocks } from "./quest-field.ts";
import { questRuns } from "./runs.tsx";

/** None of them is needed for the first word. */
const between = async (_: object, app: App, place: Place): Promise<VNode> =>
  openFrom((await import("./between/pages.tsx")).pages, app, place);

export const client: ModeClient = {
  pages: {
    quest: between,
    "quest/book": between,
    "quest/unlocks": between,
    "quest/feats": between,
    "quest/curses": between,
    "quest/ending": between,
  },
  runs: {
    ...questRuns,
    plansFirst: true,
    async plan(choices, app, place) {
      await readUnlocks(app);
      const isFirstRun = !app.overview.value?.marks && choices.curse === undefined && choices.wizard === undefined;
      if (isFirstRun) return { setup: packSetup({ language: app.settings.value.wordLanguage }) };
      return { setup: await (await import("./between/setting-out.tsx")).chooseSetup(choices, app, place) };
    },
    afterEnd({ lastEnding }) {
      const { run, summary } = lastEnding!;
      return summary.outcome === "win" ? { to: "quest/ending", run: run.runId } : { to: "result", run: run.runId };
    },
  },
};
