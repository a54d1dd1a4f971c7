import type { JSX } from "preact";
import type { Ending } from "../../app/ending.ts";
import type { Route } from "../../app/route.ts";
import type { PersonalRecord } from "../../core/engine/lifetime.ts";
import { modeNamed } from "../../core/modes.ts";
import type { ResultParts } from "../../modes/client.ts";
import { runTitle } from "../../modes/run-title.ts";
import { utcDay } from "../../protocol/days.ts";
import { variantOf, type RunSummary } from "../../storage/history.ts";
import { bestKey, keyKindOf, type Overview } from "../../storage/overview.ts";
import { choiceText } from "../../ui/choice-text.ts";
import { nameText } from "../../ui/name-text.ts";
import { SCENES } from "../../ui/scenes.ts";
import { leaveEnding } from "./leave.tsx";
import { useStatus } from "./use-status.ts";
import { Button } from "../../ui/Button.tsx";
import { Link } from "../../ui/Link.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useApp } from "../../ui/context.ts";
import { Tiles } from "../../ui/Tiles.tsx";
import { useSettled } from "../../ui/use-settled.ts";
import { numberText, t } from "../../platform/messages.ts";
import { rich } from "../../ui/rich.ts";
import { dayText } from "../../ui/format.ts";

const RECORD_NAMES: Record<PersonalRecord, string> = {
  highestScore: t("score"),
  highestMultiplier: t("multiplier"),
  longestLetterCombo: t("combo"),
  longestPerfectWordStreak: t("streak"),
};

/** What the run's bests are narrowed to, as in "Quest, keypad". */
function gameText(summary: RunSummary, overview: Overview | null): string {
  const title = runTitle(summary);
  return overview?.lastKeys[summary.mode]?.hasBoth ? `${title}, ${choiceText(keyKindOf(summary.controls))}` : title;
}

function Comparison({ ending: { run, summary }, parts }: Omit<Props, "playAgain">): JSX.Element | null {
  const { ghost } = run;
  const app = useApp();
  const overview = app.overview.value;
  const best =
    overview?.bests[bestKey(summary.mode, summary.controls, variantOf(summary.mode, summary), summary.season)]?.score ??
    0;
  if (ghost) {
    const lead = summary.score - ghost.score;
    return (
      <p>
        {rich(lead === 0 ? "Level with {name}" : lead > 0 ? "{points} ahead of {name}" : "{points} behind {name}", {
          points: Math.abs(lead),
          name: <bdi>{nameText(ghost.name)}</bdi>,
        })}
      </p>
    );
  }
  const { boards } = modeNamed(summary.mode);
  if (summary.day && summary.day !== utcDay(summary.finishedAt))
    return <p class="dim">{t("This was the challenge of {day}.", { day: dayText(summary.day) })}</p>;
  if (summary.score < (boards?.minScore ?? 0) && !app.people.isPupil)
    return <p class="dim">{t("The leaderboard starts at {score}.", { score: boards!.minScore })}</p>;
  return boards && !summary.day && best > summary.score ? (
    <p class="dim">
      {parts.bestText?.(best) ??
        t("Your best is {score} ({game}).", { score: best, game: gameText(summary, overview) })}
    </p>
  ) : null;
}

interface Props {
  ending: Ending;
  parts: ResultParts;
  playAgain(): void;
}

export function Result({ ending, parts, playAgain, offers }: Props & { offers: JSX.Element[] }): JSX.Element {
  const app = useApp();
  const { router } = app;
  const { summary, newRecords, isForBoard } = ending;
  const { runId: run, score } = summary;
  const isWin = summary.outcome === "win";
  const status = useStatus(ending);
  const { art = isWin ? SCENES.won : SCENES.lost } = parts;
  useSettled();

  const goOn = (): void => (isForBoard ? router.replace({ to: "result/name", run }) : leaveEnding(app, ending));
  // A mode's own soft key comes first.
  const sharing: Route = { to: "friends/share", run };
  const shareKey = parts.right?.key === "#" || !app.mayOpen(sharing) ? undefined : "#";
  const share = (): void => router.go(sharing);
  // It passes neither a refusal nor the chance to give a name. A refusal that comes later is told on the menu.
  const again = (): void => {
    if (status?.state === "refused") router.replace({ to: "result/submitted", run });
    else if (isForBoard && app.name.value === null) goOn();
    else playAgain();
  };

  return (
    <Screen
      title={isWin ? (parts.winTitle ?? t("YOU WIN")) : (parts.lossTitle ?? t("GAME OVER"))}
      kind={`dialog result summing ${parts.kind ?? (isWin ? "won" : "lost")}`}
      art={art}
      keys={{ 1: goOn, "#": shareKey && share }}
      left={parts.left ?? { label: t("Statistics"), key: "*", run: () => router.go({ to: "history/run", run }) }}
      right={parts.right ?? { label: t("Play again"), key: "2", run: again }}
      onBack={goOn}
    >
      <p class="huge" data-score={score}>
        {!parts.headline && <span class="hidden">{t("Score")} </span>}
        {parts.headline ?? numberText(score)}
      </p>
      {parts.stage && <p>{parts.stage}</p>}
      {newRecords.length > 0 && (
        <p class="ribbon">
          ★ {t("New best {records}", { records: newRecords.map((record) => RECORD_NAMES[record]).join(", ") })} (
          {gameText(summary, app.overview.value)})
        </p>
      )}
      <Comparison ending={ending} parts={parts} />
      <Tiles figures={parts.figures} />
      <Button kind="primary" onClick={goOn}>
        {app.worded({ keypad: t("Press 1 to continue"), touch: t("Continue") })}
      </Button>
      {offers}
      <Link shortcut={shareKey} route={sharing}>
        {t("Share")}
      </Link>
      {parts.more}
    </Screen>
  );
}
