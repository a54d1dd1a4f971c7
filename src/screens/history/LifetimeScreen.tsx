import type { JSX } from "preact";
import type { Lifetime } from "../../core/engine/lifetime.ts";
import { findMode } from "../../core/modes.ts";
import { chosenGame } from "../../modes/main-game.ts";
import { addDays, localDay } from "../../storage/calendar.ts";
import type { RunSummary } from "../../storage/history.ts";
import type { Overview } from "../../storage/overview.ts";
import { Button } from "../../ui/Button.tsx";
import { duration, percent, dayText } from "../../ui/format.ts";
import { Screen } from "../../ui/Screen.tsx";
import { useApp } from "../../ui/context.ts";
import { Link } from "../../ui/Link.tsx";
import { statRowsOf, times, type StatRow } from "../../ui/stat-rows.ts";
import { Bars, Curve } from "../../ui/charts.tsx";
import { StatGroups } from "../../ui/StatGroups.tsx";
import { t } from "../../platform/messages.ts";

export const RECENT_RUNS = 50;

function lifetimeStatGroups(lifetime: Lifetime): Record<string, StatRow[]> {
  const row = statRowsOf(lifetime);
  return {
    [t("Records")]: [
      row("highestScore", t("Highest score")),
      row("highestMultiplier", t("Highest multiplier"), (value) => times(value || null)),
      row("longestLetterCombo", t("Longest letter combo")),
      row("longestPerfectWordStreak", t("Longest perfect word streak")),
    ],
    [t("Totals")]: [
      row("runs", t("Runs played")),
      row("playMs", t("Play time"), duration),
      row("score", t("Score earned")),
      row("correctKeypresses", t("Correct keypresses")),
      row("charactersTyped", t("Characters typed")),
      row("wordsCompleted", t("Words completed")),
      row("bossesDefeated", t("Bosses defeated")),
    ],
  };
}

function Progress({ recent }: { recent: RunSummary[] }): JSX.Element {
  const oldestFirst = recent.slice().reverse();
  const scores = oldestFirst
    .filter(({ mode, isRace }) => !isRace && findMode(mode)?.setsRecords)
    .map(({ score }) => score);
  const accuracies = oldestFirst.map(({ accuracy }) => accuracy).filter((accuracy) => accuracy !== null);
  const spanOf = (values: number[]): [string, string] => [t("{count} runs ago", { count: values.length }), t("latest")];
  return (
    <>
      <h2>{t("Progress across runs")}</h2>
      {accuracies.length < 2 && <p class="dim">{t("Finish two runs to see a trend.")}</p>}
      {scores.length > 1 && (
        <Curve title={t("Score")} values={scores} format={String} span={spanOf(scores)} colour="#ffe066" />
      )}
      {accuracies.length > 1 && (
        <Curve
          title={t("Accuracy")}
          values={accuracies}
          format={percent}
          span={spanOf(accuracies)}
          colour="#7dff8a"
          floor={Math.min(0.8, ...accuracies)}
        />
      )}
    </>
  );
}

function Week({ days }: Overview): JSX.Element {
  const bars = [6, 5, 4, 3, 2, 1, 0].map((daysAgo) => {
    const day = addDays(localDay(Date.now()), -daysAgo);
    const value = days[day]?.playMs ?? 0;
    return { label: dayText(day), value, text: duration(value) };
  });
  return <Bars title={t("Play time this week")} bars={bars} />;
}

export function LifetimeScreen({ overview, recent }: { overview: Overview; recent: RunSummary[] }): JSX.Element {
  const app = useApp();
  const { router } = app;
  const best = overview.bests[chosenGame(app).id];
  const history = (): void => router.go({ to: "history" });
  return (
    <Screen title={t("Statistics")} right={{ label: t("History"), key: "*", run: history }}>
      {best ? (
        <Link route={{ to: "race", from: "history", run: best.runId }}>
          {t("Race your best: {score}", { score: best.score })}
        </Link>
      ) : (
        <Button onClick={history}>{t("All runs")}</Button>
      )}
      <Progress recent={recent} />
      <StatGroups groups={lifetimeStatGroups(overview.lifetime)} />
      <Week {...overview} />
    </Screen>
  );
}
