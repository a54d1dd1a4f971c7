import type { JSX } from "preact";
import { after } from "../../app/cycle.ts";
import type { Mode } from "../../core/engine/mode.ts";
import { bestRecords, EMPTY_LIFETIME, type Lifetime } from "../../core/engine/lifetime.ts";
import { modeNamed, MODES } from "../../core/modes.ts";
import { chosenGame } from "../../modes/main-game.ts";
import type { RunSummary } from "../../storage/history.ts";
import { bestKey, keyKindOf, latestBest, type Overview } from "../../storage/overview.ts";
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

function lifetimeStatGroups(lifetime: Lifetime, game: Mode): Record<string, StatRow[]> {
  const row = statRowsOf(lifetime);
  return {
    [`${t("Records")}: ${t(game.title)}`]: [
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

function ScoreCurve({ recent, game }: { recent: RunSummary[]; game: Mode }): JSX.Element {
  const scores = recent
    .filter(({ mode, isRace }) => !isRace && mode === game.id)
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
          title={`${t("Score")}: ${t(game.title)}`}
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
  const played = MODES.filter(({ id, setsRecords }) => setsRecords && overview.lastKeys[id]);
  const chosen = modeNamed(chosenGame(app).id);
  const [game, setGame] = useRemembered("game", played.includes(chosen) ? chosen : (played[0] ?? chosen));
  const best = latestBest(overview, game.id);
  const keys = overview.lastKeys[game.id]?.keys ?? "keypad";
  const lifetime = {
    ...overview.lifetime,
    ...bestRecords(EMPTY_LIFETIME, overview.records[bestKey(game.id, keys)] ?? EMPTY_LIFETIME),
  };
  const history = (): void => router.go({ to: "history" });
  return (
    <Screen title={t("Statistics")} right={{ label: t("History"), key: "*", run: history }}>
      {played.length > 1 && (
        <div class="chips">
          <Button kind="chip" onClick={() => setGame(after(played, game))}>
            {t(game.title)} ▸
          </Button>
        </div>
      )}
      {best ? (
        <Link route={{ to: "race", from: "history", run: best.runId }} detail={t(game.title) + keysText(best.keys)}>
          {t("Race your best: {score}", { score: best.score })}
        </Link>
      ) : (
        <Button onClick={history}>{t("All runs")}</Button>
      )}
      <ScoreCurve recent={recent.filter(({ controls }) => keyKindOf(controls) === keys)} game={game} />
      <StatGroups groups={lifetimeStatGroups(lifetime, game)} />
    </Screen>
  );
}
