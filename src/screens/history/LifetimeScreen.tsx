import type { JSX } from "preact";
import { bestRecords, EMPTY_LIFETIME, type Lifetime } from "../../core/engine/lifetime.ts";
import { MODES } from "../../core/modes.ts";
import { chosenGame } from "../../modes/main-game.ts";
import { runTitle } from "../../modes/run-title.ts";
import type { RunSummary } from "../../storage/history.ts";
import { bestKey, keyKindOf, latestBest, type KeyKind, type Overview } from "../../storage/overview.ts";
import { keysText } from "../../ui/keys-text.ts";
import { Button } from "../../ui/Button.tsx";
import { duration } from "../../ui/format.ts";
import { Screen } from "../../ui/Screen.tsx";
import { useApp, useRemembered } from "../../ui/context.ts";
import { Link } from "../../ui/Link.tsx";
import { statRowsOf, times, type StatRow } from "../../ui/stat-rows.ts";
import { Curve } from "../../ui/charts.tsx";
import { StatGroups } from "../../ui/StatGroups.tsx";
import { numberText, t } from "../../platform/messages.ts";

/** How many runs a curve shows. */
const CURVE_RUNS = 50;
/** How far back they are looked for, since the score curve takes one game's alone. */
export const RECENT_RUNS = 200;

function lifetimeStatGroups(lifetime: Lifetime, title: string): Record<string, StatRow[]> {
  const row = statRowsOf(lifetime);
  return {
    [`${t("Records")}: ${title}`]: [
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

function ScoreCurve({ recent, title }: { recent: RunSummary[]; title: string }): JSX.Element {
  const scores = recent
    .filter(({ isRace }) => !isRace)
    .map(({ score }) => score)
    .slice(0, CURVE_RUNS)
    .reverse();
  return (
    <>
      <h2>{t("Progress across runs")}</h2>
      {scores.length < 2 ? (
        <p class="dim">{t("Finish two runs to see a trend.")}</p>
      ) : (
        <Curve
          title={`${t("Score")}: ${title}`}
          values={scores}
          format={numberText}
          span={[t("{count} runs ago", { count: scores.length }), t("latest")]}
          colour="#ffe066"
        />
      )}
    </>
  );
}

export function LifetimeScreen({ overview, recent }: { overview: Overview; recent: RunSummary[] }): JSX.Element {
  const app = useApp();
  const { router } = app;
  const chosen = chosenGame(app).id;
  const keysOf = (mode: string): KeyKind => overview.lastKeys[mode]?.keys ?? "keypad";
  // Each season that has been played is a game of its own.
  const played: { mode: string; season?: number }[] = [];
  for (const { id: mode, season: newest, setsRecords } of MODES)
    for (let season = newest; setsRecords && season > 0; season--)
      if (overview.records[bestKey(mode, keysOf(mode), "", season)]) played.push({ mode, season });
  const [place, setPlace] = useRemembered(
    "game",
    Math.max(
      0,
      played.findIndex(({ mode }) => mode === chosen),
    ),
  );
  const game = played[place] ?? { mode: chosen };
  const { mode, season } = game;
  const title = runTitle(game);
  const best = latestBest(overview, mode, "", season);
  const keys = keysOf(mode);
  const lifetime = {
    ...overview.lifetime,
    ...bestRecords(EMPTY_LIFETIME, overview.records[bestKey(mode, keys, "", season)] ?? EMPTY_LIFETIME),
  };
  const isOfGame = (run: RunSummary): boolean =>
    run.mode === mode && run.season === season && keyKindOf(run.controls) === keys;
  const history = (): void => router.go({ to: "history" });
  return (
    <Screen title={t("Statistics")} kind="sheet broad" right={{ label: t("History"), key: "*", run: history }}>
      {played.length > 1 && (
        <div class="chips">
          <Button kind="chip" onClick={() => setPlace((place + 1) % played.length)}>
            {title} ▸
          </Button>
        </div>
      )}
      {best ? (
        <Link route={{ to: "race", from: "history", run: best.runId }} detail={title + keysText(best.keys)}>
          {t("Race your best: {score}", { score: best.score })}
        </Link>
      ) : (
        <Button onClick={history}>{t("All runs")}</Button>
      )}
      <div class="two-columns">
        <ScoreCurve recent={recent.filter(isOfGame)} title={title} />
        <StatGroups groups={lifetimeStatGroups(lifetime, title)} />
      </div>
    </Screen>
  );
}
