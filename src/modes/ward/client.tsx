import { Gone } from "../../app/route.ts";
import { SHIPPED_STORIES } from "../../core/ward/stories/index.ts";
import type { WardEvent, WardState } from "../../core/ward/rules.ts";
import { ENDING_MS } from "./view/director.ts";
import { hasEnding } from "./view/tableau.ts";
import { logged } from "../../platform/failures.ts";
import type { App } from "../../app/app.ts";
import { Archive, Warning } from "./Archive.tsx";
import { Case, Reading } from "./Case.tsx";
import { planStory, playStory } from "./launch.tsx";
import { caseTitle, loadList, loadStory, solvedCases } from "./library.ts";
import { presentWard } from "./presenter.tsx";
import { LastSheet, TypistFile } from "./TypistFile.tsx";
import { cameraStateOf } from "./ways.ts";
import { wardResult, wardStatistics } from "./Verdict.tsx";
import type { ModeClient, RunClient } from "../client.ts";
import "./ward.css";
import { t } from "../../platform/messages.ts";
import { choiceText } from "../../ui/choice-text.ts";

/** A parent who has hidden the mode has hidden its addresses and its replays too. */
function requireShown({ settings }: App): void {
  if (!settings.value.nightWard) throw new Gone(t("Night Ward is hidden. Settings can show it again."));
}

const runs: RunClient<WardState, WardEvent> = {
  plan: (choices, app, place) => (requireShown(app), planStory(choices, app, place)),
  play: (controller, app, place) => (requireShown(app), playStory(controller, app, place)),
  lingerMs: (state) => (hasEnding(state) ? ENDING_MS : 0),
  present: (showing, app) => (requireShown(app), presentWard(showing, app)),
  result: wardResult,
  statistics: wardStatistics,
};

export const client: ModeClient = {
  runs,
  async nameContest({ story: id, difficulty, way = "lamp" }, app) {
    const title = await caseTitle(app, id);
    const wayText = way === "lamp" ? t("lamp") : way === "camera" ? t("camera") : choiceText(way);
    return `${title}. ${difficulty === "nightmare" ? t("Nightmare") : t("Normal")}, ${wayText}.`;
  },
  pages: {
    ward: (_, app) => (requireShown(app), (<Warning />)),
    async "ward/archive"(_, app) {
      requireShown(app);
      app.refreshOverview().catch(logged("read your bests"));
      return <Archive first={await loadList(app)} />;
    },
    async "ward/case"({ story: id }, app) {
      requireShown(app);
      const [story, camera] = await Promise.all([loadStory(app, id), cameraStateOf(app)]);
      return <Case story={story} camera={camera} />;
    },
    async "ward/typist"({ story }, app) {
      requireShown(app);
      await app.refreshOverview();
      return <TypistFile latest={story} />;
    },
    async "ward/ending"(_, app) {
      requireShown(app);
      await app.refreshOverview();
      if (solvedCases(app.overview.value).length < SHIPPED_STORIES.length)
        throw new Gone(t("The last sheet is sealed until every case is solved."));
      return <LastSheet />;
    },
    "ward/file": async ({ story }, app) => (requireShown(app), (<Reading story={await loadStory(app, story)} />)),
  },
};
