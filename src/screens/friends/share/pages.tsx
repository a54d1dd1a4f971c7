import type { Pages } from "../../../app/app.ts";
import { endingOf } from "../../../app/past-runs.ts";
import { unpackRecord } from "../../../core/engine/codec.ts";
import { loadHighlights } from "../../../core/highlights.ts";
import { runTitle } from "../../../modes/run-title.ts";
import { recentSummaries } from "../../../storage/history.ts";
import { Link } from "../../../ui/Link.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import { loadBackdrop } from "./card.ts";
import { ShareScreen } from "./ShareScreen.tsx";
import { numberText, t } from "../../../platform/messages.ts";
import { dayText } from "../../../ui/format.ts";

const RECENT_RUNS = 10;

export const sharePages: Pages = {
  async "friends/share"({ run }, app) {
    const ending = await endingOf(app, run);
    const highlights = await loadHighlights(unpackRecord(ending.run.record));
    const backdrop = await loadBackdrop([app.name.value, ...highlights.holdings].join(""));
    return <ShareScreen ending={ending} highlights={highlights} backdrop={backdrop} />;
  },

  async "friends/runs"(_, { store }) {
    const summaries = await recentSummaries(store, RECENT_RUNS);
    return (
      <Screen title={t("Share a run")} kind="sheet friends">
        {summaries.length === 0 && <p>{t("Finish a run first. Then you can send it to a friend to beat.")}</p>}
        {summaries.map((summary) => (
          <Link
            key={summary.runId}
            route={{ to: "friends/share", run: summary.runId }}
            detail={dayText(summary.localDay)}
          >
            {runTitle(summary)} · {numberText(summary.score)}
          </Link>
        ))}
        {summaries.length === RECENT_RUNS && <Link route={{ to: "history" }}>{t("Older runs are in History")}</Link>}
      </Screen>
    );
  },
};
