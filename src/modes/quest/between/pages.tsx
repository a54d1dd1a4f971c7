import type { App, Pages } from "../../../app/app.ts";
import { Gone } from "../../../app/route.ts";
import { loadRules } from "../../../core/modes.ts";
import { quest } from "../../../core/quest/mode.ts";
import type { QuestRules } from "../../../core/quest/rules.ts";
import { packSetup } from "../../../core/quest/setup.ts";
import { outfitOf } from "../outfit.ts";
import { FoePages, SpellPages } from "./Book.tsx";
import { Camp, Curses, Feats } from "./Camp.tsx";
import { Ending } from "./Ending.tsx";
import { t } from "../../../platform/messages.ts";

/** All here is derived from history, so it is read afresh. */
async function ready(app: App): Promise<QuestRules> {
  const setup = packSetup({ language: app.settings.value.wordLanguage });
  const [rules] = await Promise.all([quest.load(quest.season, setup), app.refreshOverview()]);
  return rules as QuestRules;
}

export const pages: Pages = {
  quest: (_, app) => ready(app).then(() => <Camp />),
  "quest/feats": (_, app) => ready(app).then(() => <Feats />),
  "quest/curses": async (_, app) => <Curses scorePercent={(await ready(app)).season.curseScorePercent} />,

  async "quest/book"({ page }, app) {
    const { lexicon } = (await ready(app)).season;
    const { progress } = outfitOf(app);
    return page === "enemies" ? <FoePages progress={progress} /> : <SpellPages progress={progress} lexicon={lexicon} />;
  },

  async "quest/ending"({ run }, app) {
    const { router } = app;
    // A win that storage would not take, or one against a ghost, has its ending too.
    const isFresh = run !== undefined && app.lastEnding?.run.runId === run && app.lastEnding.summary.outcome === "win";
    const { language } = isFresh ? ((await loadRules(app.lastEnding!.run.record)) as QuestRules) : await ready(app);
    if (!isFresh && outfitOf(app).progress.openCurses === 0) throw new Gone(t("Win Quest to see its ending."));
    return (
      <Ending
        alphabet={language.captions.join("").replace(language.unpressed, "")}
        onDone={() => (run ? router.replace({ to: "result", run }) : router.back())}
      />
    );
  },
};
