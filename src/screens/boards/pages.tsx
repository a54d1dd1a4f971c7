import { publicRun } from "../../app/past-runs.ts";
import { Gone } from "../../app/route.ts";
import { modeNamed } from "../../core/modes.ts";
import { checkReplays } from "../../storage/summaries.ts";
import type { Pages } from "../../app/app.ts";
import { EntryScreen } from "./EntryScreen.tsx";
import { Leaderboard } from "./Leaderboard.tsx";
import { ownBoard } from "./own-board.ts";
import { t } from "../../platform/messages.ts";

export const pages: Pages = {
  async leaderboard(asked, app) {
    const choices = await ownBoard(app, asked);
    const mode = modeNamed(choices.mode!);
    if (!mode.boards) throw new Gone(t("{title} has no leaderboard.", { title: t(mode.title) }));
    return <Leaderboard first={choices} />;
  },

  async "leaderboard/entry"({ run }, app) {
    const { name, score, record } = await publicRun(app, run);
    const { outcome, wave } = await checkReplays(record, true);
    const { controls, season, setup = null } = record;
    const entry = { runId: run, name, score, wave, won: outcome === "win", controls, setup };
    return <EntryScreen entry={entry} mode={modeNamed(record.mode)} season={season} />;
  },
};
