import type { App, Pages } from "../../app/app.ts";
import { endingOf } from "../../app/past-runs.ts";
import type { ReplayPlayer } from "../../app/replay-player.ts";
import { Gone } from "../../app/route.ts";
import type { RunController } from "../../app/run-controller.ts";
import type { RunSetup } from "../../core/engine/record.ts";
import { findLanguage } from "../../core/languages/registry.ts";
import { isBattle, unpackLesson } from "../../core/learn/setup.ts";
import type { TextEvent, TextState } from "../../core/text/state.ts";
import { t } from "../../platform/messages.ts";
import { duration } from "../../ui/format.ts";
import { Tiles } from "../../ui/Tiles.tsx";
import type { ModeClient, RunClient } from "../client.ts";
import { t9Runs } from "../t9/runs.tsx";
import { typingFigures } from "../typing-figures.tsx";
import { battleHints, battleTip } from "./battle.ts";
import { Drill } from "./Drill.tsx";
import { Home, WholeMap } from "./Home.tsx";
import { attemptAt, lessonResult } from "./LessonResult.tsx";
import { lessonScreen } from "./LessonScreen.tsx";
import { OPTION_NAMES, Options } from "./Options.tsx";
import { notePassage } from "./own-text.ts";
import { OwnTextScreen } from "./OwnTextScreen.tsx";
import { drillable, planFrom } from "./planning.ts";
import { loadStudy } from "./study.ts";
import { layoutText, stepName } from "./texts.ts";
import "./guide.css";
import "./learn.css";

/** Undefined for a lesson in a line of text. */
function battleRuns({ setup }: RunSetup): RunClient | undefined {
  const { step } = unpackLesson(setup);
  return isBattle(step) ? t9Runs({ hints: battleHints, tip: step === "battle1" ? battleTip : undefined }) : undefined;
}

const runs: RunClient = {
  plan: planFrom,
  play: (controller, app, place) =>
    battleRuns(controller.record)?.play(controller, app, place) ??
    lessonScreen(controller as RunController<TextState, TextEvent>, app),
  afterEnd: ({ lastEnding }: App) => ({
    to: lastEnding!.run.ghost ? "result" : "learn/result",
    run: lastEnding!.run.runId,
  }),
  present: async (player, app) =>
    battleRuns(player.record)?.present(player, app) ??
    (await import("../text/presenter.tsx")).presentText(player as ReplayPlayer<TextState, TextEvent>),

  async result(ending) {
    const { lesson, wpm, accuracy } = await attemptAt(ending);
    const title = stepName(lesson);
    return { winTitle: title, lossTitle: title, figures: typingFigures(wpm, accuracy), again: { to: "learn" } };
  },

  async statistics(ending, app) {
    const { lesson, wpm, accuracy } = await attemptAt(ending);
    const figures = { ...typingFigures(wpm, accuracy), [t("Time")]: duration(ending.summary.lifetime.playMs) };
    return (
      <>
        <h2>{stepName(lesson)}</h2>
        <p class="dim">{layoutText(lesson)}</p>
        {(await battleRuns(ending.run.record)?.statistics(ending, app)) ?? <Tiles figures={figures} />}
      </>
    );
  },
};

const pages: Pages = {
  learn: async (_, app) => <Home first={await loadStudy(app)} />,
  "learn/map": async (_, app) => <WholeMap first={await loadStudy(app)} />,
  "learn/text": async (_, app) => <OwnTextScreen study={await loadStudy(app)} />,

  async "learn/options"({ of }, app) {
    if (of !== undefined && !OPTION_NAMES.includes(of)) throw new Gone();
    return <Options first={await loadStudy(app)} of={of} />;
  },

  async "learn/drill"({ letters, language }, app, place) {
    const study = await loadStudy(app, { language: findLanguage(language) });
    if (drillable(study, letters) && place === app.router.top)
      app.router.replace({ to: "play", mode: "learn", step: "drill", letters, language });
    return <Drill study={study} />;
  },

  async "learn/result"({ run }, app) {
    const ending = await endingOf(app, run);
    if (ending.summary.mode !== "learn") throw new Gone();
    const attempt = await attemptAt(ending);
    if (ending === app.lastEnding && attempt.lesson.step === "text") await notePassage(app.store, run, attempt);
    return lessonResult(ending, app);
  },
};

export const client: ModeClient = { pages, runs };
