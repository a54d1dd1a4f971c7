import type { Presenter, ReplayPlayer } from "../../app/replay-player.ts";
import type { QuestRules } from "../../core/quest/rules.ts";
import type { QuestEvent, QuestState } from "../../core/quest/state.ts";
import type { T9Event, T9State } from "../../core/t9/state.ts";
import type { RunClient } from "../client.ts";
import { t9Reports } from "../t9/reports.tsx";
import { QuestField, questViewFor } from "./quest-field.ts";
import { QuestScreen } from "./QuestScreen.tsx";

const shared = t9Reports();

/** Play, replay, result and statistics of any mode on Quest's rules. */
export const questRuns: RunClient<QuestState, QuestEvent> = {
  unusualTerms: async (run, app) => (await import("./between/Terms.tsx")).unusualTerms(run, app),

  async play(controller, app) {
    const field = new QuestField(app, controller, await questViewFor(app, controller));
    const isNewcomer = !controller.state.plan.isDaily && !app.overview.value?.marks?.["beat toad"];
    return <QuestScreen field={field} isNewcomer={isNewcomer} />;
  },

  async present(replayPlayer, app) {
    const [{ presentT9 }, { News, Overlay }, makeView] = await Promise.all([
      import("../t9/presenter.tsx"),
      import("./in-play/index.ts"),
      questViewFor(app, replayPlayer),
    ]);
    const rules = replayPlayer.rules as QuestRules;
    const typesLetters = replayPlayer.record.controls === "letters";
    const news = new News(rules.season);
    const presenter: Presenter<unknown> = presentT9(
      replayPlayer as ReplayPlayer as ReplayPlayer<T9State, T9Event>,
      app,
      makeView,
      (signals) => <Overlay {...{ signals, rules, typesLetters, news }} source={replayPlayer} />,
    );
    return {
      ...presenter,
      hear(event, isAudible) {
        presenter.hear(event, isAudible);
        news.hear(event as QuestEvent, replayPlayer.state);
      },
    };
  },

  async result(ending, app) {
    const [parts, { withTale }] = await Promise.all([shared.result(ending, app), import("./between/Tale.tsx")]);
    return withTale(parts, ending, app);
  },

  async statistics(ending, app) {
    const [figures, { pastTale }] = await Promise.all([shared.statistics(ending, app), import("./between/Tale.tsx")]);
    return (
      <>
        {await pastTale(ending, app)}
        {figures}
      </>
    );
  },
};
