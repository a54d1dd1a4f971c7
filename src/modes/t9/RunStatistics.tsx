import type { JSX } from "preact";
import type { Language } from "../../core/languages/language.ts";
import { waveInWorld } from "../../core/t9/stage.ts";
import { POWER_UPS } from "../../core/t9/state.ts";
import { figuresOf } from "../../core/t9/statistics/report.ts";
import type { RunReport } from "../../core/t9/statistics/types.ts";
import { css, lengthColour, POWER_COLOURS } from "../../canvas/art/colour.ts";
import { POWER_NAMES } from "./view/names.ts";
import { decimal, duration, percent } from "../../ui/format.ts";
import { Bars, Curve } from "../../ui/charts.tsx";
import { runStatGroups } from "./stat-groups.ts";
import { StatGroups } from "../../ui/StatGroups.tsx";
import { HeatMap } from "./HeatMap.tsx";
import { KeyboardHeatMap } from "./KeyboardHeatMap.tsx";
import { numberText, t } from "../../platform/messages.ts";

function AnalysisCharts({ stats }: RunReport): JSX.Element {
  const mistakes = Object.entries(stats.mistakesByWordLength).map(([length, value]) => ({
    label: t("{count} letters", { count: length }),
    value,
    colour: css(lengthColour(Number(length))),
  }));
  const deaths = stats.deathsByWave.map(({ world, wave, isBoss, deaths: value }) => ({
    label: isBoss ? t("W{world} boss", { world }) : t("W{world} wave {wave}", { world, wave: waveInWorld(wave) }),
    value,
    colour: "#f0354f",
  }));
  const rates = POWER_UPS.map((power) => {
    const rate = stats.collectionRateByPowerUp[power];
    return { label: POWER_NAMES[power], value: rate ?? 0, text: percent(rate), colour: css(POWER_COLOURS[power]) };
  });
  return (
    <>
      <Bars
        title={t("Mistakes by word length")}
        stat="mistakesByWordLength"
        bars={mistakes}
        empty={t("No mistakes.")}
      />
      <Bars title={t("Deaths by world and wave")} stat="deathsByWave" bars={deaths} empty={t("No lives lost.")} />
      <Bars title={t("Power-up collection rate by type")} stat="collectionRateByPowerUp" bars={rates} max={1} />
    </>
  );
}

export function RunStatistics({ language, report }: { language: Language; report: RunReport }): JSX.Element {
  const span: [string, string] = ["0:00", duration(report.stats.completionMs)];
  return (
    <>
      <Curve
        title={t("Score")}
        values={report.timeline.map(({ score }) => score)}
        format={numberText}
        span={span}
        colour="#ffe066"
      />
      <Curve
        title={t("Multiplier")}
        values={report.timeline.map(({ multiplier }) => multiplier)}
        format={(value) => `×${decimal(value)}`}
        span={span}
        colour="#5cf2ff"
        floor={1}
      />
      {report.isOnKeyboard ? (
        <KeyboardHeatMap language={language} report={report} />
      ) : (
        <HeatMap language={language} letters={report.letters} />
      )}
      <StatGroups groups={runStatGroups(figuresOf(report), report.isOnKeyboard ? report : undefined)} />
      <AnalysisCharts {...report} />
    </>
  );
}
