import type { ComponentChildren } from "preact";
import type { App } from "../../app/app.ts";
import type { RunRecord } from "../../core/engine/record.ts";
import type { T9Rules } from "../../core/t9/rules.ts";
import type { T9Event, T9State } from "../../core/t9/state.ts";
import type { ResultParts, RunClient } from "../client.ts";
import { LiveField, type HintStrengths } from "./live-field.ts";
import { PlayScreen } from "./PlayScreen.tsx";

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
      const field = new LiveField(app, controller, rules, await hints?.(app, rules, controller.record));
      return <PlayScreen field={field} tip={tip} />;
    },
    present: async (replayPlayer, app) => (await import("./presenter.tsx")).presentT9(replayPlayer, app),
    result: async (ending) => (await import("./result.tsx")).t9Result(ending, result),
    async statistics(ending) {
      const [{ RunStatistics }, props] = await Promise.all([
        import("./RunStatistics.tsx"),
        import("./result.tsx").then(({ reportOf }) => reportOf(ending)),
      ]);
      return <RunStatistics {...props} />;
    },
  };
}
