import type { App } from "../../app/app.ts";
import type { Presenter, ReplayPlayer } from "../../app/replay-player.ts";
import type { QuestRules } from "../../core/quest/rules.ts";
import type { QuestEvent, QuestState } from "../../core/quest/state.ts";
import type { T9Event, T9State } from "../../core/t9/state.ts";
import type { RunClient } from "../client.ts";
import { t9Runs } from "../t9/runs.tsx";
import type { Skin } from "../t9/view/skin.ts";
import { Overlay } from "./Overlay.tsx";
import { QuestField } from "./quest-field.ts";
import { QuestScreen } from "./QuestScreen.tsx";
import { questSkin, type QuestSkin } from "./view/skin.ts";
import { t } from "../../platform/messages.ts";

/** Quest as this player's wizard, with the key that casts on this device. */
export async function skinFor(app: App, { rules, state }: { rules: unknown; state: QuestState }): Promise<QuestSkin> {
  const { robe, wand } = app.settings.value;
  // The wardrobe is fetched only for a player who has chosen from it.
  const dress = robe + wand > 0 ? (await (await import("./outfit.ts")).loadOutfit(app)).dress : undefined;
  return questSkin(rules as QuestRules, state, dress, app.worded({ keypad: "0", touch: "", keyboard: t("Enter") }));
}

const shared = t9Runs();

/** Play, replay, result and statistics of any mode on Quest's rules. */
export const questRuns: RunClient<QuestState, QuestEvent> = {
  unusualTerms: async (run, app) => (await import("./between/Terms.tsx")).unusualTerms(run, app),

  async play(controller, app) {
    const field = new QuestField(app, controller, await skinFor(app, controller));
    const isNewcomer = !controller.state.plan.isDaily && !app.overview.value?.marks?.["beat toad"];
    return <QuestScreen field={field} isNewcomer={isNewcomer} />;
  },

  async present(replayPlayer, app) {
    const [{ presentT9 }, skin] = await Promise.all([import("../t9/presenter.tsx"), skinFor(app, replayPlayer)]);
    const presenter: Presenter<unknown> = presentT9(
      replayPlayer as ReplayPlayer as ReplayPlayer<T9State, T9Event>,
      app,
      skin as Skin,
      (signals) => (
        <Overlay
          signals={signals}
          rules={replayPlayer.rules as QuestRules}
          skin={skin}
          typesLetters={replayPlayer.record.controls === "letters"}
          source={replayPlayer}
        />
      ),
    );
    return presenter;
  },

  async result(ending, app) {
    const [parts, { tale }] = await Promise.all([shared.result(ending, app), import("./between/Tale.tsx")]);
    return { ...parts, more: await tale(ending, app, true) };
  },

  async statistics(ending, app) {
    const [figures, { tale }] = await Promise.all([shared.statistics(ending, app), import("./between/Tale.tsx")]);
    return (
      <>
        {await tale(ending, app, false)}
        {figures}
      </>
    );
  },
};
