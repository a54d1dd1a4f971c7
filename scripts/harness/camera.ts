import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium, type Browser, type Page } from "playwright-core";
import { launchOptions } from "./browser.ts";
import { scratchFolder } from "./server-process.ts";

/** Chromium with a video file, looped, as its camera. */
export function launchWithCamera(clip: string): Promise<Browser> {
  const capture = join(scratchFolder(), "camera.mjpeg");
  // Chromium plays MJPEG at 30 frames a second, whatever the file says.
  execFileSync("ffmpeg", [
    "-v",
    "error",
    "-i",
    clip,
    "-vf",
    "scale=640:480:force_original_aspect_ratio=increase,crop=640:480,fps=30",
    "-q:v",
    "3",
    capture,
  ]);
  const options = launchOptions();
  const flags = [
    "--use-fake-ui-for-media-stream",
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-video-capture=${capture}`,
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-gpu-compositing",
    "--disable-accelerated-2d-canvas",
  ];
  return chromium.launch({ ...options, args: [...options.args!.filter((flag) => flag !== "--disable-gpu"), ...flags] });
}

/** From the menu, on a desktop, to the calibration screen. */
export async function startWithCamera(page: Page): Promise<void> {
  for (const name of ["Night Ward", "Press 1 to go in", "Tonight's case", "Play with the camera"])
    await page.getByRole("button", { name }).click();
}
