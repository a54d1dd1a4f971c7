import type { JSX } from "preact";
import { modeNamed } from "../../core/modes.ts";
import { addDays, localDay } from "../../storage/calendar.ts";
import { loadFinishedRun, recentSummaries, type Overview, type RunSummary } from "../../storage/history.ts";
import { useApp } from "../app/app.ts";
import { Button } from "../components/Button.tsx";
import { duration, percent } from "../components/format.ts";
import { Screen } from "../components/Screen.tsx";
import { openScreen } from "../menu/open.tsx";
import { race } from "../replay/open.tsx";
import { useLoaded } from "../shell/use-loaded.ts";
import { Bars, Curve } from "./charts.tsx";
import { lifetimeStatGroups } from "./labels.ts";
import { StatGroups } from "./StatGroups.tsx";

const RECENT_RUNS = 50;

function Progress({ recent }: { recent: RunSummary[] }): JSX.Element {
  const oldestFirst = recent.slice().reverse();
  const scores = oldestFirst.filter(({ mode }) => modeNamed(mode).setsRecords).map(({ score }) => score);
  const accuracies = oldestFirst.map(({ accuracy }) => accuracy).filter((accuracy) => accuracy !== null);
  const spanOf = (values: number[]): [string, string] => [`${values.length} runs ago`, "latest"];
  return (
    <>
      <h2>Progress across runs</h2>
      {accuracies.length < 2 && <p class="dim">Finish two runs to see a trend.</p>}
      {scores.length > 1 && (
        <Curve title="Score" values={scores} format={String} span={spanOf(scores)} colour="#ffe066" />
      )}
      {accuracies.length > 1 && (
        <Curve
          title="Accuracy"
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
    return { label: day, value, text: duration(value) };
  });
  return <Bars title="Play time this week" bars={bars} />;
}

export function LifetimeScreen(): JSX.Element {
  const app = useApp();
  const loaded = useLoaded(
    "all",
    async () => [await app.refreshOverview(), await recentSummaries(app.store, RECENT_RUNS)] as const,
    [],
  );
  if (!loaded) return <Screen title="Statistics">Loading…</Screen>;

  const [overview, recent] = loaded;
  const best = overview.bestCampaign;
  const raceBest = async (): Promise<void> =>
    race(app, {
      name: "your best",
      score: best!.score,
      record: (await loadFinishedRun(app.store, best!.runId)).record,
    });
  const history = (): void => openScreen(app, "history");
  return (
    <Screen title="Statistics" right={{ label: "History", key: "*", run: history }}>
      {best ? (
        <Button onClick={() => app.nav.run(raceBest)}>Race your best: {best.score}</Button>
      ) : (
        <Button onClick={history}>All runs</Button>
      )}
      <Progress recent={recent} />
      <StatGroups groups={lifetimeStatGroups(overview.lifetime)} />
      <Week {...overview} />
    </Screen>
  );
}
