import type { Ending } from "../../app/ending.ts";
import { reportRun } from "../../core/t9/statistics/report.ts";
import { unpackRecord } from "../../core/engine/codec.ts";
import type { Language } from "../../core/languages/language.ts";
import { loadRules } from "../../core/modes.ts";
import type { T9Rules } from "../../core/t9/rules.ts";
import { waveInWorld } from "../../core/t9/stage.ts";
import type { RunReport } from "../../core/t9/statistics/types.ts";
import { t } from "../../platform/messages.ts";
import { decimal, duration } from "../../ui/format.ts";
import type { ResultParts } from "../client.ts";
import { typingFigures } from "../typing-figures.tsx";

export async function reportOf({ run }: Ending): Promise<{ language: Language; report: RunReport }> {
  const rules = (await loadRules(run.record)) as T9Rules;
  return { language: rules.language, report: reportRun(rules, unpackRecord(run.record)) };
}

/** `result` is what the mode says in its own way. */
export async function t9Result(ending: Ending, result?: Partial<ResultParts>): Promise<ResultParts> {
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
}
