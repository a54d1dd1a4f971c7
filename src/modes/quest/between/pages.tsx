import type { App, Pages } from "../../../app/app.ts";
import { endingOf } from "../../../app/past-runs.ts";
import { Gone } from "../../../app/route.ts";
import { unpackRecord } from "../../../core/engine/codec.ts";
import { replay } from "../../../core/engine/replay.ts";
import { loadRules } from "../../../core/modes.ts";
import type { Season } from "../../../core/quest/game.ts";
import type { QuestRules } from "../../../core/quest/rules.ts";
import { t } from "../../../platform/messages.ts";
import { recentSummaries } from "../../../storage/history.ts";
import { outfitOf } from "../outfit.ts";
import { BOOK_PAGES } from "./Book.tsx";
import { Camp, Curses, Feats } from "./Camp.tsx";
import { Ending } from "./Ending.tsx";
import { ownSeason } from "./setting-out.tsx";
import { UnlockLadder } from "./Unlocks.tsx";

/** All here is derived from history, so it is read afresh. */
async function ready(app: App): Promise<Season> {
  const [season] = await Promise.all([ownSeason(app), app.refreshOverview()]);
  return season;
}

async function latestWin(app: App): Promise<string | undefined> {
  await app.refreshOverview();
  const all = await recentSummaries(app.store, Infinity);
  return all.find(({ mode, outcome }) => mode === "quest" && outcome === "win")?.runId;
}

export const pages: Pages = {
  quest: async (_, app) => <Camp season={await ready(app)} />,
  "quest/feats": (_, app) => ready(app).then(() => <Feats />),
  "quest/curses": async (_, app) => <Curses scorePercent={(await ready(app)).curseScorePercent} />,
  "quest/unlocks": async (_, app) => <UnlockLadder season={await ready(app)} progress={outfitOf(app).progress} />,

  async "quest/book"({ page }, app) {
    const Page = Object.entries(BOOK_PAGES).find(([name]) => name === page)?.[1] ?? BOOK_PAGES.spells;
    return <Page season={await ready(app)} progress={outfitOf(app).progress} />;
  },

  async "quest/ending"({ run }, app) {
    const { router } = app;
    const won = run ?? (await latestWin(app));
    const ending = won === undefined ? undefined : await endingOf(app, won);
    if (ending?.summary.mode !== "quest" || ending.summary.outcome !== "win")
      throw new Gone(t("Win Quest to see its ending."));
    const { record } = ending.run;
    const end = replay((await loadRules(record)) as QuestRules, unpackRecord(record));
    return <Ending end={end} onDone={() => (run ? router.replace({ to: "result", run }) : router.back())} />;
  },
};
