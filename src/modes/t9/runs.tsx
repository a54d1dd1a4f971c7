import type { ComponentChildren } from "preact";
import type { App } from "../../app/app.ts";
import type { Ending } from "../../app/ending.ts";
import { unpackRecord } from "../../core/engine/codec.ts";
import type { RunRecord } from "../../core/engine/record.ts";
import type { Language } from "../../core/languages/language.ts";
import { loadRules } from "../../core/modes.ts";
import type { T9Rules } from "../../core/t9/rules.ts";
import { waveInWorld } from "../../core/t9/stage.ts";
import type { T9Event, T9State } from "../../core/t9/state.ts";
import type { RunReport } from "../../core/t9/statistics/types.ts";
import { decimal, duration } from "../../ui/format.ts";
import type { ResultParts, RunClient } from "../client.ts";
import { typingFigures } from "../typing-figures.tsx";
import { LiveField, type HintStrengths } from "./live-field.ts";
import { PlayScreen } from "./PlayScreen.tsx";
import { t } from "../../platform/messages.ts";

export interface T9Options {
  /** For lessons. */
  hints?(app: App, rules: T9Rules, record: RunRecord): Promise<HintStrengths>;
  tip?(wordsGone: number, state: T9State, typesLetters: boolean): ComponentChildren;
  result?: Partial<ResultParts>;
}

async function reportOf({ run }: Ending): Promise<{ language: Language; report: RunReport }> {
  const rules = (await loadRules(run.record)) as T9Rules;
  const { reportRun } = await import("../../core/t9/statistics/report.ts");
  return { language: rules.language, report: reportRun(rules, unpackRecord(run.record)) };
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
    async result(ending) {
      const { stats, lastStage, wordsPerMinute } = (await reportOf(ending)).report;
      const { kind, world, wave } = lastStage;
      return {
        stage:
          kind === "boss"
            ? t("World {world} · Boss", { world })
            : t("World {world} · Wave {wave}", { world, wave: waveInWorld(wave) }),
        figures: {
          ...typingFigures(wordsPerMinute, stats.accuracy),
          [t("Words")]: stats.wordsCompleted,
          [t("Multiplier")]: `×${decimal(stats.highestMultiplier)}`,
          [t("Time")]: duration(stats.completionMs),
        },
        ...result,
      };
    },
    async statistics(ending) {
      const [{ RunStatistics }, props] = await Promise.all([import("./RunStatistics.tsx"), reportOf(ending)]);
      return <RunStatistics {...props} />;
    },
  };
}
