import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { boardRoute } from "../../app/board-route.ts";
import type { Ending } from "../../app/ending.ts";
import { runTitle } from "../../modes/run-title.ts";
import type { BoardStanding } from "../../storage/deliveries.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { SCENES } from "../../ui/scenes.ts";
import { Screen } from "../../ui/Screen.tsx";
import { leaveEnding } from "./leave.tsx";
import { useRefusalSeen, useStatus } from "./use-status.ts";
import { numberText, t } from "../../platform/messages.ts";
import { boardScopeText, holdsRank, noteText, reasonText, countedText } from "./status-text.ts";

const TITLES = { sent: t("SCORE SUBMITTED"), waiting: t("SCORE SAVED"), refused: t("SCORE REFUSED") };
const DOUBLE_PRESS_MS = 400;

function Placing({ answer, board }: { answer: BoardStanding; board: string }): JSX.Element {
  const { rank, best, counted } = answer;
  return (
    <>
      {rank === undefined ? <p>{noteText(answer)}</p> : <p class="ribbon">{t("Rank {rank}", { rank })}</p>}
      {rank !== undefined && <p class="dim">{board}</p>}
      {rank !== undefined && !holdsRank(answer) && (
        <p class="dim">{t("Your best, {best}, holds that place.", { best })}</p>
      )}
      {counted && <p>{countedText(counted)}</p>}
    </>
  );
}

export function Submitted({ ending, playAgain }: { ending: Ending; playAgain(): void }): JSX.Element {
  const app = useApp();
  const { run, summary } = ending;
  const [shownAtMs] = useState(performance.now());
  const status = useStatus(ending);
  const isRanked = status?.state === "sent" && status.answer.rank !== undefined;
  const toMenu = (): void => leaveEnding(app, ending);
  const toBoard = (): void => app.router.go(boardRoute(run.record, { controls: "all", offset: "me" }));
  const enter = (): void => {
    // The second of two Enters on name entry would land on this screen's button and take the screen away.
    if (performance.now() - shownAtMs > DOUBLE_PRESS_MS) (document.activeElement as HTMLElement).click();
  };
  useRefusalSeen(run.runId, status);

  return (
    <Screen
      title={TITLES[status?.state ?? "waiting"]}
      kind="dialog result sent"
      art={isRanked ? SCENES.podium : SCENES.camp}
      keys={{ 1: toMenu, enter }}
      left={{ label: t("Board"), key: "*", run: toBoard }}
      right={{ label: t("Play again"), key: "2", run: playAgain }}
      onBack={toMenu}
    >
      <p class="huge">{numberText(status?.state === "sent" ? status.answer.score : summary.score)}</p>
      <div role="status">
        {status?.state === "sent" && (
          <Placing answer={status.answer} board={`${runTitle(summary)}, ${boardScopeText(run.record)}`} />
        )}
        {status?.state === "waiting" && (
          <p>{t("It is saved on this device and will be sent when the leaderboard answers.")}</p>
        )}
        {status?.state === "refused" && (
          <p>{t("{reason} The run stays in your history.", { reason: reasonText(status) })}</p>
        )}
      </div>
      <Button kind="primary" onClick={toMenu}>
        {app.worded({ keypad: t("Press 1 for the menu"), touch: t("Menu") })}
      </Button>
    </Screen>
  );
}
