import type { JSX } from "preact";
import type { Pages } from "../../app/app.ts";
import { Gone } from "../../app/route.ts";
import { findLanguage } from "../../core/languages/registry.ts";
import { contestOf, type Mode } from "../../core/engine/mode.ts";
import { modeNamed } from "../../core/modes.ts";
import { findEntry, stageAndScoreText } from "../../modes/index.ts";
import { DAY_MS, utcDay } from "../../protocol/days.ts";
import { addDays, dailyStreak } from "../../storage/calendar.ts";
import { loadFinishedRun } from "../../storage/history.ts";
import { latestBest } from "../../storage/overview.ts";
import dawn from "../../ui/assets/dawn.png";
import { Button } from "../../ui/Button.tsx";
import { dayText } from "../../ui/format.ts";
import { keysText } from "../../ui/keys-text.ts";
import { LanguageName } from "../../ui/LanguageName.tsx";
import { Link } from "../../ui/Link.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useApp } from "../../ui/context.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { t } from "../../platform/messages.ts";

const WEEKDAYS = [t("Su"), t("Mo"), t("Tu"), t("We"), t("Th"), t("Fr"), t("Sa")];

/** Each language has a board of its own, so the best names its language. */
function BestTry({ mode, best }: { mode: Mode; best: ReturnType<typeof latestBest> }): JSX.Element {
  const { store } = useApp();
  const { value: run } = useLoaded("best", async () => best && loadFinishedRun(store, best.runId), {
    key: best?.runId,
  });
  const language = run && findLanguage(contestOf(mode, run.record).language);
  return (
    <p>
      {best && (
        <>
          <em>{t("Today's best: {score}", { score: best.score })}</em>
          {keysText(best.keys)}
          {language && [" (", <LanguageName code={language} />, ")"]}
          <br />
        </>
      )}
      {t("Your best try counts.")}
    </p>
  );
}

function Daily({ mode }: { mode: Mode }): JSX.Element {
  const app = useApp();
  const { router } = app;
  useLoaded("overview", () => app.refreshOverview());
  const overview = app.overview.value;
  const now = Date.now();
  const today = utcDay(now);
  const describe = async (): Promise<JSX.Element | undefined> =>
    (await findEntry(mode.id)?.load())?.client.describeDay?.(today, app);
  // Play says so if the game cannot be loaded.
  const { value: description } = useLoaded("day", describe, { key: today, isQuiet: true });
  const week = [6, 5, 4, 3, 2, 1, 0].map((daysAgo) => addDays(today, -daysAgo));
  const unfinished = app.unfinished.value.find(({ slot }) => slot === mode.id);
  const isToday = unfinished?.day === today;
  const start = (): void => router.go(isToday ? { to: "run", slot: mode.id } : { to: "play", mode: mode.id });
  const board = (): void => router.go({ to: "leaderboard", mode: mode.id });
  return (
    <Screen
      title={t(mode.title)}
      kind="dialog daily"
      art={dawn}
      keys={{ 1: start }}
      right={{ label: t("Today's board"), key: "*", run: board }}
    >
      <p class="dim">
        {t("{about}, the same for everyone on {day} (UTC).", {
          about: t(findEntry(mode.id)?.about ?? mode.title),
          day: dayText(today),
        })}{" "}
        {t("Next in {count} hour.|Next in {count} hours.", { count: Math.ceil((DAY_MS - (now % DAY_MS)) / 3_600_000) })}
      </p>
      <Button kind="primary" onClick={start} detail={isToday && stageAndScoreText(mode.id, unfinished)}>
        {app.worded(
          isToday
            ? { keypad: t("Press 1 to continue"), touch: t("Continue") }
            : { keypad: t("Press 1 to play"), touch: t("Play") },
        )}
      </Button>
      {description}
      <BestTry mode={mode} best={latestBest(overview, mode.id, today)} />
      {unfinished && !isToday && (
        <Link
          route={{ to: "run", slot: mode.id }}
          detail={t("{standing}. It counts for that day.", { standing: stageAndScoreText(mode.id, unfinished) })}
        >
          {t("Finish an earlier day's run")}
        </Link>
      )}
      <h2>{t("Streak: {count} day|Streak: {count} days", { count: overview ? dailyStreak(overview, now) : 0 })}</h2>
      <ul class="week">
        {week.map((day) => (
          <li key={day}>
            {WEEKDAYS[new Date(day).getUTCDay()]}
            {overview?.days[day]?.hasDaily ? (
              <em role="img" aria-label={t("played")}>
                ★
              </em>
            ) : (
              <span role="img" aria-label={t("not played")}>
                ·
              </span>
            )}
          </li>
        ))}
      </ul>
    </Screen>
  );
}

export const pages: Pages = {
  today({ mode: id }) {
    const mode = modeNamed(id);
    if (mode.seedSource !== "day") throw new Gone();
    return <Daily mode={mode} />;
  },
};
