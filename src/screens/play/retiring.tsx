import type { VNode } from "preact";
import type { Place } from "../../app/place.ts";
import type { RunController } from "../../app/run-controller.ts";
import { dayOfSeed } from "../../core/engine/daily-seed.ts";
import { modeNamed } from "../../core/modes.ts";
import { stageAndScoreText } from "../../modes/index.ts";
import { t } from "../../platform/messages.ts";
import { Confirm } from "../../ui/Confirm.tsx";

/** Resolves if the player agrees to retire that run for a new one. */
export async function askToReplace(place: Place, unfinished: RunController): Promise<void> {
  const standing = { ...unfinished.standing, day: dayOfSeed(unfinished.record.seed) };
  await place.ask((onYes) => (
    <Confirm
      title={t("Start a new run?")}
      question={t("Your unfinished run ({standing}) will be retired into history with its score.", {
        standing: stageAndScoreText(unfinished.record.mode, standing),
      })}
      no={t("Keep my run")}
      yes={t("Retire it and start")}
      onYes={onYes}
    />
  ));
}

export function retireQuestion(controller: RunController, retire: () => void): VNode {
  const { boards } = modeNamed(controller.record.mode);
  const kept = boards?.ranksOnlyWins
    ? t("It ends now and counts as a loss.")
    : t("It ends now and keeps its {count} point.|It ends now and keeps its {count} points.", {
        count: controller.standing.score,
      });
  return (
    <Confirm
      title={t("Retire this run?")}
      question={kept}
      no={t("Keep playing")}
      yes={t("Yes, retire")}
      onYes={retire}
    />
  );
}
