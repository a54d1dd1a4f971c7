import { existsSync } from "node:fs";
import { launchWithCamera, startWithCamera } from "../harness/camera.ts";
import { percentile, repeat, report } from "./measure.ts";
import { withRig } from "./rig.ts";

/** From each key's own time stamp until the frame that shows it has been painted. */
const TIME_KEYS = `window.keyDelays = []; window.faceFrames = 0;
  addEventListener("keydown", ({ timeStamp }) => requestAnimationFrame(() => scheduler.postTask(() => keyDelays.push(performance.now() - timeStamp), { priority: "user-blocking" })), true);
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...args) { faceFrames++; post.apply(this, args); };`;

export async function benchWard(): Promise<void> {
  const clip = `${process.env.SHARED_DATA}/blink/four-blinks.mp4`;
  if (!existsSync(clip))
    return console.log("  Not measured: it needs a clip of a face at SHARED_DATA/blink/four-blinks.mp4.");
  await withRig(async ({ url }) => {
    const browser = await launchWithCamera(clip);
    try {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
      await page.addInitScript(TIME_KEYS);
      await page.goto(url);
      await startWithCamera(page);
      for (const name of ["Begin", "Keep them on this device", "Press Enter for page 1"])
        await page.getByRole("button", { name }).click({ timeout: 90_000 });
      const [start, framesBefore] = [performance.now(), await page.evaluate<number>("faceFrames")];
      await repeat(80, (index) =>
        Promise.all([page.keyboard.press(index % 2 ? "Backspace" : "x"), page.waitForTimeout(83)]),
      );
      const seconds = (performance.now() - start) / 1000;
      report(
        "From a key to its painted frame with face tracking, 95th percentile",
        percentile(await page.evaluate<number[]>("keyDelays"), 0.95),
        "ms",
        "33",
      );
      report(
        "Camera frames tracked",
        ((await page.evaluate<number>("faceFrames")) - framesBefore) / seconds,
        "a second",
      );
    } finally {
      await browser.close();
    }
  });
}
