import type { App } from "../../app/app.ts";
import { emptyTallies } from "../../core/t9/statistics/letters.ts";
import type { ModeClient } from "../client.ts";
import { t9Runs } from "../t9/runs.tsx";
import { tutorialSetup, tutorialTip } from "./steps.ts";
import { TutorialDone } from "./TutorialDone.tsx";

function withTips(app: App): ReturnType<typeof t9Runs> {
  return t9Runs({
    hints:
      async (_, { language }) =>
      () =>
        emptyTallies(language).map(() => 1),
    teachesDigits: true,
    tip: (wordsTyped, state, typesLetters) => app.worded(tutorialTip(wordsTyped, state, typesLetters)),
  });
}

const runs: ReturnType<typeof t9Runs> = {
  ...t9Runs(),
  plan: async (_, { settings }) => ({ setup: await tutorialSetup(settings.value.wordLanguage) }),
  play: (controller, app, place) => withTips(app).play(controller, app, place),
  afterEnd(app, { outcome }) {
    if (outcome !== "win") return { to: "menu" };
    app.changeSettings({ tutorialDone: true });
    return { to: "tutorial/done" };
  },
};

export const client: ModeClient = { pages: { "tutorial/done": () => <TutorialDone /> }, runs };
