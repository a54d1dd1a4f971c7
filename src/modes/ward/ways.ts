import type { App } from "../../app/app.ts";
import type { Way } from "../../core/ward/story.ts";
import { logged, within } from "../../platform/failures.ts";

const LOOK_MS = 1000;

export type LampWay = Exclude<Way, "camera">;
/** A "refused" camera can still be chosen, since the player may have changed their mind. */
export type CameraState = "present" | "refused" | "absent";

/** The way to play by the lamp on the keys that this device shows. */
export function lampWayOf({ showsKeypad, showsLetters, device }: App): LampWay {
  return (showsKeypad.value && !showsLetters.value) || device.value === "keypad" ? "keypad" : "lamp";
}

async function lookForCamera(): Promise<CameraState> {
  const devices = await navigator.mediaDevices.enumerateDevices();
  if (!devices.some(({ kind }) => kind === "videoinput")) return "absent";
  // An older browser cannot say.
  const permission = await navigator.permissions
    ?.query({ name: "camera" })
    .catch(logged("read the camera's permission"));
  return permission?.state === "denied" ? "refused" : "present";
}

/** It asks the player nothing, and turns nothing on. A camera needs letter keys, HTTPS and an `OffscreenCanvas`. */
export async function cameraStateOf({ device }: App): Promise<CameraState> {
  if (__TARGET__ !== "web" || device.value === "keypad") return "absent";
  if (!navigator.mediaDevices || typeof OffscreenCanvas === "undefined") return "absent";
  return (await within(lookForCamera(), LOOK_MS).catch(logged("look for a camera"))) ?? "refused";
}
