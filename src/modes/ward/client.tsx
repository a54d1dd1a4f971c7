import { Gone } from "../../app/route.ts";
import type { WardEvent, WardState } from "../../core/ward/rules.ts";
import { ENDING_MS, hasEnding } from "./view/view.ts";
import { logged } from "../../platform/failures.ts";
import type { App } from "../../app/app.ts";
import { Archive, Case, Reading, Warning } from "./Archive.tsx";
import { planStory, playStory } from "./launch.tsx";
import { caseTitle, loadList, loadStory } from "./library.ts";
import { presentWard } from "./presenter.tsx";
import { wardResult, wardStatistics } from "./Verdict.tsx";
import type { ModeClient, RunClient } from "../client.ts";
import "./ward.css";
import { t } from "../../platform/messages.ts";
import { choiceText } from "../../ui/choice-text.ts";

/** A parent who has hidden the mode has hidden its addresses too. */
function requireShown({ settings }: App): void {
  if (!settings.value.nightWard) throw new Gone(t("Night Ward is hidden. Settings can show it again."));
}

const runs: RunClient<WardState, WardEvent> = {
  plan: (choices, app, place) => (requireShown(app), planStory(choices, app, place)),
  play: playStory,
  lingerMs: (state) => (hasEnding(state) ? ENDING_MS : 0),
  present: presentWard,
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
    "ward/case": async ({ story }, app) => (requireShown(app), (<Case story={await loadStory(app, story)} />)),
    "ward/file": async ({ story }, app) => (requireShown(app), (<Reading story={await loadStory(app, story)} />)),
  },
};
