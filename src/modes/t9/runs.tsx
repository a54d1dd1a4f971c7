import type { ComponentChildren } from "preact";
import type { App } from "../../app/app.ts";
import type { RunRecord } from "../../core/engine/record.ts";
import type { T9Rules } from "../../core/t9/rules.ts";
import type { T9Event, T9State } from "../../core/t9/state.ts";
import type { ResultParts, RunClient } from "../client.ts";
import { LiveField, type HintStrengths } from "./live-field.ts";
import { PlayScreen } from "./PlayScreen.tsx";
import { t9Reports } from "./reports.tsx";
import { T9View } from "./view/view.ts";

export interface T9Options {
  /** For lessons. */
  hints?(app: App, rules: T9Rules, record: RunRecord): Promise<HintStrengths>;
  tip?(wordsGone: number, state: T9State, typesLetters: boolean): ComponentChildren;
  result?: Partial<ResultParts>;
}

/** Play, replay, result and statistics of a mode with T9 rules. */
export function t9Runs({ hints, tip, result }: T9Options = {}): RunClient<T9State, T9Event> {
  return {
    async play(controller, app) {
      const rules = controller.rules as T9Rules;
      const field = new LiveField(
        app,
        controller,
        rules,
        (showing) => new T9View(rules.season, showing),
        await hints?.(app, rules, controller.record),
      );
      return <PlayScreen field={field} tip={tip} />;
    },
    async present(replayPlayer, app) {
      const { season, stages } = replayPlayer.rules as T9Rules;
      const reachable = stages.slice(0, replayPlayer.end.stageIndex + 1);
      const { presentT9 } = await import("./presenter.tsx");
      return presentT9(replayPlayer, app, (showing) => new T9View(season, showing, reachable));
    },
    ...t9Reports(result),
  };
}
