import { languageOf } from "../../core/sprint/rules.ts";
import type { TextEvent, TextState } from "../../core/text/state.ts";
import { LanguageName } from "../../ui/LanguageName.tsx";
import { rich } from "../../ui/rich.ts";
import type { ModeClient, RunClient } from "../client.ts";
import { LiveText } from "../text/live-text.ts";
import { presentText } from "../text/presenter.tsx";
import { SprintScreen } from "./SprintScreen.tsx";

/** The runs that were given up for a new one, which follows with no result between. */
const restarted = new WeakMap<TextState, string>();

/** Play, replay, result and statistics of any mode on Sprint's rules. */
export const sprintRuns: RunClient<TextState, TextEvent> = {
  plan: (_, { settings }) => ({ setup: settings.value.wordLanguage }),

  async unusualTerms({ setup }, { settings }) {
    const code = languageOf(setup);
    if (code === settings.value.wordLanguage) return null;
    return <p>{rich("Your words: {language}", { language: <LanguageName code={code} /> })}</p>;
  },

  play(controller, app) {
    const { state, record, run } = controller;
    app.noteLanguage(state.line.language.code);
    const restart = (): void => {
      if (state.keys === 0) return;
      restarted.set(state, record.mode);
      void controller.retire();
    };
    return <SprintScreen text={new LiveText(app, controller)} onRestart={run.head.ghost ? undefined : restart} />;
  },

  afterEnd({ lastEnding }, state) {
    const mode = restarted.get(state);
    return mode ? { to: "play", mode } : { to: "result", run: lastEnding!.run.runId };
  },

  present(player, app) {
    app.noteLanguage(player.state.line.language.code);
    return presentText(player);
  },

  result: async (ending, app) => (await import("./figures.tsx")).sprintResult(ending, app),
  statistics: async (ending) => (await import("./figures.tsx")).sprintStatistics(ending),
};

export const client: ModeClient = {
  pages: {
    sprint(_, { router }, place) {
      if (place === router.top) router.replace({ to: "play", mode: "sprint" });
      return <></>;
    },
  },
  runs: sprintRuns,
};
