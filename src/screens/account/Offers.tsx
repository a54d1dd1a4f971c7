import type { JSX } from "preact";
import { declineBackup, restoreBackup } from "../../app/restoring.ts";
import { stageAndScoreText } from "../../modes/index.ts";
import { runTitle } from "../../modes/run-title.ts";
import type { Offer } from "../../storage/remote-save.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { age } from "../../ui/format.ts";
import { Screen } from "../../ui/Screen.tsx";
import { t } from "../../platform/messages.ts";

/** Asks about a backed-up run that this device lacks. */
export function Offers({ offer, wasDeclined }: { offer: Offer; wasDeclined?: boolean }): JSX.Element {
  const app = useApp();
  const { router } = app;
  const { backup } = offer;
  const { mode } = backup.record;
  const own = app.unfinished.value.find(({ slot }) => slot === backup.record.mode);
  const restore = (): void =>
    router.run(
      () => restoreBackup(app, backup),
      () => router.replace({ to: "run", slot: mode }),
    );
  const decline = (): void => router.run(() => declineBackup(app, backup, own !== undefined), router.back);

  return (
    <Screen title={t("Backed-up run")} kind="dialog" left={{ label: t("Later"), key: "0", run: router.back }}>
      <p>
        {t("{game}, {standing}, saved {ago}.", {
          game: runTitle({ mode }),
          standing: stageAndScoreText(mode, backup),
          ago: age(Date.now() - Date.parse(backup.savedAt)),
        })}
      </p>
      {own && (
        <p class="dim">
          {t(
            offer.local === "older"
              ? "This device has an older copy: {standing}."
              : own.runId === backup.runId
                ? "This device has its own copy: {standing}."
                : "This device has another run: {standing}.",
            { standing: stageAndScoreText(mode, own) },
          )}
        </p>
      )}
      <Button
        kind="primary"
        onClick={restore}
        detail={own && offer.local !== "older" && t("The other is retired into history")}
      >
        {t("Continue the backup")}
      </Button>
      {offer.local !== "older" && !wasDeclined && (
        <Button onClick={decline} detail={t("For a week, Account can bring the backup back")}>
          {own ? t("Keep this device's run") : t("Discard the backup")}
        </Button>
      )}
    </Screen>
  );
}
