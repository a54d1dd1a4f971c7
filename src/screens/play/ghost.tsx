import type { App } from "../../app/app.ts";
import { ghostAt } from "../../app/past-runs.ts";
import type { Place } from "../../app/place.ts";
import { Gone, type RecordAddress } from "../../app/route.ts";
import type { RunSetup } from "../../core/engine/record.ts";
import { modeNamed } from "../../core/modes.ts";
import { loadRunClient } from "../../modes/index.ts";
import { t } from "../../platform/messages.ts";
import type { Ghost } from "../../storage/current-run.ts";
import { Button } from "../../ui/Button.tsx";
import { Screen } from "../../ui/Screen.tsx";

/** A ghost is raced on its own words and hardships. The player sees any that are not their usual ones, and may go back. */
async function showTerms(app: App, place: Place, run: RunSetup): Promise<void> {
  const terms = await (await loadRunClient(app, run.mode, place)).unusualTerms?.(run, app);
  if (!terms) return;
  await place.ask((start) => (
    <Screen title={t("Before you start")} isQuestion right={{ label: t("Play"), run: start }}>
      {terms}
      <Button kind="primary" onClick={start}>
        {t("Start the race")}
      </Button>
    </Screen>
  ));
}

/** The run at that address, once the player has agreed to its terms. */
export async function ghostToRace(app: App, place: Place, address: RecordAddress): Promise<Ghost> {
  const ghost = await ghostAt(app, address);
  const mode = modeNamed(ghost.record.mode);
  if (!mode.canBeRaced) throw new Gone(t("A run of {title} cannot be raced.", { title: t(mode.title) }));
  // From history, the player has played on these terms already.
  if (address.from !== "history" && address.from !== "ghost") await showTerms(app, place, ghost.record);
  return ghost;
}
