import type { JSX, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { speakerOf } from "../../../app/sound.ts";
import { BlinkDetector, calibrate, type Calibration } from "../../../core/ward/blinks.ts";
import { logged } from "../../../platform/failures.ts";
import { Button } from "../../../ui/Button.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import { useShell } from "../../../ui/context.ts";
import { Tracker } from "./tracker.ts";
import { t } from "../../../platform/messages.ts";

const OPEN_MS = 2500;
const SHUT_MS = 4000;
const MIN_SAMPLES = 6;

export interface Eyes {
  tracker: Tracker;
  calibration: Calibration;
}

type Step =
  { name: "starting" | "open" | "shut" } | { name: "failed"; advice: string } | { name: "trying"; eyes: Eyes };

function sample(tracker: Tracker, forMs: number): Promise<number[]> {
  const ratios: number[] = [];
  tracker.onRatio = (_, ratio) => void (ratio !== null && ratios.push(ratio));
  return new Promise((resolve) => setTimeout(() => resolve(ratios), forMs));
}

const PROMPTS = {
  starting: t("Starting the camera. The first time, this fetches 10 MB."),
  open: t("Look here, with your eyes open as usual."),
  shut: t("Now close your eyes until you hear a chime, or count to four."),
};

/** Measures open and closed eyes, then lets the player try the detector. `onReady` takes over the running camera. `wayOut` is offered throughout. */
export function Calibrate({ onReady, wayOut }: { onReady(eyes: Eyes): void; wayOut: VNode }): JSX.Element {
  const shell = useShell();
  const [step, setStep] = useState<Step>({ name: "starting" });
  const [attempt, setAttempt] = useState(0);
  const [blinks, setBlinks] = useState(0);
  const [owner] = useState({ isHandedOver: false });

  useEffect(() => {
    const starting = Tracker.start();
    let isWanted = true;
    const show = (next: Step): void => void (isWanted && setStep(next));
    async function measure(tracker: Tracker): Promise<void> {
      show({ name: "open" });
      const open = await sample(tracker, OPEN_MS);
      show({ name: "shut" });
      const shut = await sample(tracker, SHUT_MS);
      if (isWanted) speakerOf(shell).play("banner");
      if (Math.min(open.length, shut.length) < MIN_SAMPLES)
        throw new Error(t("Your face was not seen. Sit in front of the camera, with light on your face."));
      const calibration = calibrate(open, shut);
      if (!calibration)
        throw new Error(
          t("Open and closed looked too alike. Add light, move closer, or take off glasses that reflect."),
        );
      const detector = new BlinkDetector(calibration);
      tracker.onRatio = (timeMs, ratio) =>
        void (detector.hear(timeMs, ratio)?.type === "blink" && setBlinks((count) => count + 1));
      setBlinks(0);
      show({ name: "trying", eyes: { tracker, calibration } });
    }
    show({ name: "starting" });
    starting.then(measure).catch(({ message }: Error) => show({ name: "failed", advice: message }));
    return () => {
      isWanted = false;
      starting.then((tracker) => owner.isHandedOver || tracker.stop(), logged("start the camera"));
    };
  }, [attempt]);

  const begin = (eyes: Eyes): void => {
    owner.isHandedOver = true;
    onReady(eyes);
  };
  return (
    <Screen title={t("Your eyes")} kind="dialog ward" isQuestion={step.name !== "failed"}>
      <p role="status">
        {step.name === "failed"
          ? step.advice
          : step.name === "trying"
            ? t("Blink a few times. Each should count once.")
            : PROMPTS[step.name]}
      </p>
      {step.name === "trying" && (
        <p class="huge" data-blinks={blinks}>
          {blinks}
        </p>
      )}
      {step.name === "trying" && (
        <Button kind="primary" onClick={() => begin(step.eyes)}>
          {t("Begin")}
        </Button>
      )}
      {step.name !== "trying" && wayOut}
      {(step.name === "failed" || step.name === "trying") && (
        <Button onClick={() => setAttempt(attempt + 1)}>{t("Measure again")}</Button>
      )}
      {step.name === "trying" && wayOut}
      <p class="dim">{t("No picture leaves this device.")}</p>
    </Screen>
  );
}
