import type { JSX } from "preact";
import type { Ending } from "../../../app/ending.ts";
import { termsText } from "../../../modes/mode-sentences.ts";
import type { Side } from "../../../protocol/challenges.ts";
import type { SendStatus } from "../../../storage/deliveries.ts";
import { Button } from "../../../ui/Button.tsx";
import { useApp } from "../../../ui/context.ts";
import { Link } from "../../../ui/Link.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import { useSettled } from "../../../ui/use-settled.ts";
import { leaveEnding } from "../../results/leave.tsx";
import { useRefusalSeen, useStatus } from "../../results/use-status.ts";
import { ChallengeBoard, Sides, useChallenge } from "./parts.tsx";
import { t } from "../../../platform/messages.ts";
import { noteText, reasonText } from "../../results/status-text.ts";

function statusText(status: SendStatus | undefined): string | undefined {
  if (status?.state === "waiting") return t("It is saved on this device and will be sent when there is a connection.");
  return status?.state === "refused" ? reasonText(status) : status && noteText(status.answer);
}

interface Props {
  ending: Ending;
  challengeId: string;
  sides: [sender: Side, own: Side];
}

/** The end of a run against a friend's ghost. Both sides come from the records, so it needs no connection. */
export function Versus({ ending, challengeId: id, sides }: Props): JSX.Element {
  const app = useApp();
  const { router } = app;
  const { runId: run, mode } = ending.summary;
  const lead = sides[1].score - sides[0].score;
  const challenge = useChallenge(id).value;
  const status = useStatus(ending);
  useRefusalSeen(run, status);
  useSettled();

  const toMenu = (): void => leaveEnding(app, ending);
  const again = (): void => leaveEnding(app, ending, { to: "race", from: "ghost", run });
  return (
    <Screen
      title={lead > 0 ? t("YOU BEAT IT") : lead < 0 ? t("NOT THIS TIME") : t("A DRAW")}
      kind={`sheet friends ${lead < 0 ? "lost" : "won"}`}
      keys={{ 1: again }}
      left={{ label: t("Menu"), key: "0", run: toMenu }}
      right={{ label: t("Statistics"), key: "*", run: () => router.go({ to: "history/run", run }) }}
      onBack={toMenu}
    >
      {termsText(ending.run.record) && <p class="terms">{termsText(ending.run.record)}</p>}
      <Sides mode={mode} sides={sides} />
      <Button kind="primary" shortcut="1" onClick={again}>
        {t("Try again")}
      </Button>
      <Link route={{ to: "friends/share", run }}>{t("Share this run")}</Link>
      {app.name.value === null && (
        <Link route={{ to: "name" }} detail={t("Your friend sees it at once.")}>
          {t("Put a name to your score")}
        </Link>
      )}
      <p role="status" class="status">
        {statusText(status)}
      </p>
      {challenge && (
        <ChallengeBoard
          challenge={challenge}
          onPick={(rank) => router.go({ to: "friends/challenge", id, rank: String(rank) })}
        />
      )}
    </Screen>
  );
}
