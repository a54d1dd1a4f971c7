import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { after } from "../../app/cycle.ts";
import { MODES } from "../../core/modes.ts";
import { logged } from "../../platform/failures.ts";
import { t } from "../../platform/messages.ts";
import { localDay } from "../../storage/calendar.ts";
import type { Overview } from "../../storage/overview.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp, usePlace, useRemembered } from "../../ui/context.ts";
import { download } from "../../ui/download.ts";
import { Link } from "../../ui/Link.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { partsOf, timedRuns, typingWays } from "./curves.ts";
import { LetterMaps } from "./LetterMaps.tsx";
import { timeOlderRuns, untimedRuns } from "./older-runs.ts";
import { AmongTypists, CurveByDate, TrendSentence } from "./Speeds.tsx";
import { speedsCsv } from "./speeds-csv.ts";
import { Bests, MinutesADay } from "./Totals.tsx";
import { WayName } from "./WayName.tsx";
import "./progress.css";

/** The game whose score is a speed. */
const TEST = MODES.find(({ boards }) => boards?.pointsPerWpm)!;
/** Long enough for the screen to have drawn. */
const FETCH_AHEAD_MS = 1000;

function OlderRuns({ count }: { count: number }): JSX.Element {
  const [app, place] = [useApp(), usePlace()];
  const { failure } = useLoaded("older runs", () => timeOlderRuns(app, place));
  return (
    <p class="dim" role="status">
      {failure
        ? t("Older runs that are not on the curves: {count}", { count })
        : t("Working out the speeds of older runs…")}
    </p>
  );
}

/** The libraries for the CSV and the certificate are kept offline from the first visit here. */
function useFilesFetched(): void {
  const app = useApp();
  useEffect(() => {
    const fetchFiles = (): void =>
      void Promise.all([import("../../storage/spreadsheets.ts"), import("../../ui/QrCode.tsx")]).then(
        () => app.keepOffline(),
        logged("fetch what writes CSV and QR codes"),
      );
    const timer = setTimeout(fetchFiles, FETCH_AHEAD_MS);
    return () => clearTimeout(timer);
  }, []);
}

export function ProgressScreen({ opened }: { opened: Overview }): JSX.Element {
  const app = useApp();
  const { router } = app;
  const overview = app.overview.value ?? opened;
  const ways = useMemo(() => typingWays(overview), [overview]);
  const [chosen, choose] = useRemembered("way", "");
  const way = ways.includes(chosen) ? chosen : ways[0];
  const [sprints, lessons, games] = useMemo(
    () => (["test", "lesson", "game"] as const).map((kind) => timedRuns(overview, way ?? "", kind)),
    [overview, way],
  ) as [ReturnType<typeof timedRuns>, ReturnType<typeof timedRuns>, ReturnType<typeof timedRuns>];
  // Both times are taken from one kind of run, since falling words are typed otherwise than a line.
  const lettered = [sprints, lessons, games].find(({ length }) => length > 0);
  const sprint = (): void => router.go({ to: "play", mode: TEST.id });
  const saveCsv = (): void =>
    router.run(
      () => speedsCsv(overview),
      (csv) => download(`t9-wizard-progress-${localDay(Date.now())}.csv`, csv, "text/csv"),
    );
  useFilesFetched();

  return (
    <Screen
      title={t("Progress")}
      kind="sheet broad progress"
      right={{ label: t("Statistics"), key: "*", run: () => router.go({ to: "statistics" }) }}
    >
      <TrendSentence sprints={sprints} />
      <div class="chips">
        <Button kind="chip" onClick={sprint}>
          {t("Take a Sprint")}
        </Button>
        <Link kind="chip" route={{ to: "history" }}>
          {t("History")}
        </Link>
        {way && ways.length > 1 && (
          <Button kind="chip" name="way" onClick={() => choose(after(ways, way))}>
            <WayName way={way} /> ▸
          </Button>
        )}
      </div>
      {way && ways.length === 1 && (
        <p class="dim">
          <WayName way={way} />
        </p>
      )}
      {untimedRuns(overview) > 0 && <OlderRuns count={untimedRuns(overview)} />}
      <div class="two-columns">
        <CurveByDate title={t("Sprints: words a minute")} runs={sprints} of="wordsPerMinute" colour="#ffe066" />
        <CurveByDate title={t("Sprints: accuracy")} runs={sprints} of="accuracy" colour="#7dff8a" />
        <CurveByDate title={t("Lessons: words a minute")} runs={lessons} of="wordsPerMinute" colour="#ffb0e8" />
        <CurveByDate title={t("Games: words a minute")} runs={games} of="wordsPerMinute" colour="#5cf2ff" />
        {sprints.length === 0 && (
          <CurveByDate title={t("Accuracy")} runs={lettered ?? []} of="accuracy" colour="#7dff8a" />
        )}
        {way && lettered && (
          <section>
            <h2>{t("Your letters")}</h2>
            <LetterMaps way={way} runs={lettered} />
          </section>
        )}
        {way && partsOf(way)[0] === "letters" && sprints.length > 0 && <AmongTypists sprints={sprints} />}
        <MinutesADay {...overview} />
        <section>
          <Bests overview={overview} way={way} />
        </section>
      </div>
      {way && sprints.length > 0 && <Link route={{ to: "progress/certificate", way }}>{t("Certificate")}</Link>}
      {way && <Button onClick={saveCsv}>{t("Save speeds as CSV")}</Button>}
    </Screen>
  );
}
