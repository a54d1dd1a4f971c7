import type { Pages } from "../../app/app.ts";
import { endingOf } from "../../app/past-runs.ts";
import { Gone } from "../../app/route.ts";
import { t } from "../../platform/messages.ts";
import { Certificate } from "./Certificate.tsx";
import { summaryOf, timedRuns } from "./curves.ts";
import { ProgressScreen } from "./ProgressScreen.tsx";

export const pages: Pages = {
  progress: async (_, app) => <ProgressScreen opened={app.overview.peek() ?? (await app.refreshOverview())} />,

  async "progress/certificate"({ way }, app) {
    const sprints = timedRuns(await app.refreshOverview(), way, "test");
    const [best] = sprints.sort((a, b) => b.wordsPerMinute - a.wordsPerMinute);
    const summary = best && (await summaryOf(app.store, best));
    if (!summary) throw new Gone(t("A certificate needs a whole Sprint."));
    return <Certificate ending={await endingOf(app, summary.runId)} way={way} />;
  },
};
