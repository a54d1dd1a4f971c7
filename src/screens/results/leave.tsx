import type { Ending } from "../../app/ending.ts";
import type { Route } from "../../app/route.ts";
import { breakAfterLoss } from "../../app/ad-breaks.ts";
import type { App } from "../../app/app.ts";
import { Screen } from "../../ui/Screen.tsx";
import { t } from "../../platform/messages.ts";

/** Goes on from a run's last screen. In a package with ads, one may come first after a loss, once the score is stored. */
export function leaveEnding({ router, people }: App, { summary, isStored }: Ending, next?: Route): void {
  const leave = (): void => (next ? router.replace(next, Infinity) : router.home());
  if (!__ADS_PUBLISHER__ || summary.outcome === "win" || !isStored || people.isPupil) return leave();
  // Keys belong to the ad while it shows.
  router.top.view.value = (
    <Screen title={t("One moment")} kind="dialog" left={null} onBack={() => undefined}>
      {t("Your score is saved.")}
    </Screen>
  );
  router.run(() => breakAfterLoss(people.deviceStore, summary.runId), leave);
}
