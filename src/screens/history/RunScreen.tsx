import type { ComponentChildren, JSX } from "preact";
import type { Ending } from "../../app/ending.ts";
import { modeNamed } from "../../core/modes.ts";
import { runTitle } from "../../modes/run-title.ts";
import { sendAgain } from "../../storage/deliveries.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { downloadReplay } from "../../ui/download.ts";
import { clockTime, dayText } from "../../ui/format.ts";
import { Link } from "../../ui/Link.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useRefusalSeen } from "../results/use-status.ts";
import { statusText, useStatuses } from "./use-statuses.ts";
import { numberText, t } from "../../platform/messages.ts";
import { choiceText } from "../../ui/choice-text.ts";

/** A finished run of any mode. `children` are the mode's own statistics. */
export function RunScreen({ ending, children }: { ending: Ending; children: ComponentChildren }): JSX.Element {
  const app = useApp();
  const { router, store } = app;
  const { runId: run, outcome, score, localDay, finishedAt, controls, mode, lifetime } = ending.summary;
  const status = useStatuses([ending.summary]).get(run);
  useRefusalSeen(run, status);
  const watch = (): void => router.go({ to: "replay", from: "history", run });
  const retry = (): void => router.run(() => sendAgain(store, run));

  return (
    <Screen
      title={`${runTitle(ending.summary)}: ${numberText(score)}`}
      kind="sheet broad"
      right={{ label: t("Watch"), key: "*", run: watch }}
    >
      <p class="dim">
        {outcome === "win" ? t("Won") : t("Ended")} {dayText(localDay)} {clockTime(finishedAt)}
        {lifetime.correctKeypresses > 0 && `, ${choiceText(controls)}`}
      </p>
      {status && <p role="status">{statusText(status)}</p>}
      {status?.state === "refused" && status.canResend && <Button onClick={retry}>{t("Send again")}</Button>}
      <div class="chips">
        <Button kind="chip" onClick={watch}>
          {t("Replay")}
        </Button>
        {modeNamed(mode).canBeRaced && (
          <Link kind="chip" route={{ to: "race", from: "history", run }}>
            {t("Race")}
          </Link>
        )}
        <Link kind="chip" route={{ to: "friends/share", run }}>
          {t("Share")}
        </Link>
        {ending.run.ghost?.challenge && (
          <Link kind="chip" route={{ to: "friends/challenge", id: ending.run.ghost.challenge }}>
            {t("Challenge")}
          </Link>
        )}
        <Button kind="chip" onClick={() => downloadReplay(ending)}>
          {t("Export")}
        </Button>
      </div>
      <div class="two-columns">{children}</div>
    </Screen>
  );
}
