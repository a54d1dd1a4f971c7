import type { JSX, VNode } from "preact";
import type { Place } from "../../app/place.ts";
import { Gone, type Choices } from "../../app/route.ts";
import type { RunController } from "../../app/run-controller.ts";
import type { RunPlan } from "../../app/runs.ts";
import type { WardEvent, WardState } from "../../core/ward/rules.ts";
import { ward } from "../../core/ward/mode.ts";
import { setupFor } from "../../core/ward/setup.ts";
import { DIFFICULTIES, WAYS } from "../../core/ward/story.ts";
import { sha256Hex } from "../../protocol/seeds.ts";
import type { App } from "../../app/app.ts";
import { Button } from "../../ui/Button.tsx";
import { slotOf } from "../../storage/current-run.ts";
import { Link } from "../../ui/Link.tsx";
import { Screen } from "../../ui/Screen.tsx";
import type { Eyes } from "./camera/Calibrate.tsx";
import { loadStory } from "./library.ts";
import { Vigil } from "./vigil.ts";
import { VigilScreen } from "./VigilScreen.tsx";
import { lampWayOf } from "./ways.ts";
import { t } from "../../platform/messages.ts";

const EYES = "eyes";

/** The way on for a player who cannot have the camera. It is given a way to answer that there is none. */
type WayOut = (answer: (eyes: null) => void) => VNode;

const playByLamp: WayOut = (answer) => <Button onClick={() => answer(null)}>{t("Play by the lamp")}</Button>;

/** Null if the player goes on without the camera. It stays on until `place` is left. */
async function askForEyes(place: Place, wayOut: WayOut): Promise<Eyes | null> {
  // The camera's code is in no KaiOS package.
  if (__TARGET__ !== "web")
    return place.ask<null>((answer) => (
      <Screen title={t("Your eyes")} kind="dialog ward" isQuestion>
        <p>{t("This run needs a camera, which only a browser can use.")}</p>
        {wayOut(answer)}
      </Screen>
    ));
  const { Calibrate } = await import("./camera/Calibrate.tsx");
  const eyes = await place.ask<Eyes | null>((answer) => <Calibrate onReady={answer} wayOut={wayOut(answer)} />);
  place.memory.set(EYES, eyes);
  place.onClose(() => eyes?.tracker.stop());
  return eyes;
}

function Consent({ onAnswer }: { onAnswer(answer: "yes" | "no"): void }): JSX.Element {
  return (
    <Screen title={t("Send camera runs?")} kind="dialog ward" isQuestion>
      <p>
        {t(
          "A camera run's record holds the times of your blinks, and no picture. Ranked records are public. You can change this in Settings.",
        )}
      </p>
      <Button onClick={() => onAnswer("no")}>{t("Keep them on this device")}</Button>
      <Button onClick={() => onAnswer("yes")}>{t("Send them to the board")}</Button>
    </Screen>
  );
}

export async function planStory(choices: Choices, app: App, place: Place): Promise<RunPlan> {
  const difficulty = DIFFICULTIES.find((each) => each === choices.difficulty);
  let way = WAYS.find((each) => each === choices.way);
  if (!difficulty || !way) throw new Gone();
  const story = await loadStory(app, choices.story);
  if (way === "camera" && !(await askForEyes(place, playByLamp))) way = lampWayOf(app);
  if (way === "camera" && app.settings.value.sendCameraRuns === "ask")
    app.changeSettings({ sendCameraRuns: await place.ask<"yes" | "no">((answer) => <Consent onAnswer={answer} />) });
  return {
    setup: setupFor(story, difficulty, way, ward.season, sha256Hex),
    isPrivate: way === "camera" && app.settings.value.sendCameraRuns !== "yes",
  };
}

export async function playStory(
  controller: RunController<WardState, WardEvent>,
  app: App,
  place: Place,
): Promise<VNode> {
  const { storyId, way } = controller.state.setup;
  const story = await loadStory(app, storyId);
  const needsEyes = way === "camera" && !controller.isClosed;
  const retire: WayOut = () => (
    <Link route={{ to: "run/retire", slot: slotOf(controller.run) }}>{t("Retire this run")}</Link>
  );
  const eyes = needsEyes ? ((place.memory.get(EYES) as Eyes | undefined) ?? (await askForEyes(place, retire))) : null;
  return <VigilScreen vigil={new Vigil(app, controller, story, eyes)} />;
}
