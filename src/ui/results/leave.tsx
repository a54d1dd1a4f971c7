import { showAd } from "../../platform/ads.ts";
import type { App } from "../app/app.ts";
import { Screen } from "../components/Screen.tsx";
import type { Ending } from "../play/finish.ts";

/** Goes on from a run's last screen. In a package with ads, one comes first after a loss, once the score is stored. */
export function leaveEnding({ nav }: App, { summary, isStored }: Ending, then?: () => Promise<void>): void {
  nav.run(async () => {
    if (__ADS_PUBLISHER__ && summary.outcome !== "win" && isStored) {
      // Keys belong to the ad while it shows.
      nav.overMenu(
        <Screen title="One moment" kind="dialog" left={null} onBack={() => undefined}>
          Your score is saved.
        </Screen>,
      );
      await showAd();
    }
    nav.home();
    await then?.();
  });
}
