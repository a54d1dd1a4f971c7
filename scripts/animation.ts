import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import type { Browser } from "playwright-core";
import type { T9State } from "../src/core/t9/state.ts";
import { botRun } from "./bot-run.ts";
import { advance, holdFrames } from "./harness/frames.ts";
import { scratchFolder } from "./harness/server-process.ts";
import { interruptedRun, openWithStored } from "./harness/stored-data.ts";

const FRAME_MS = 80;
const FRAMES = 90;
const FRAMES_PER_KEY = 3;

/** The next key of the word in hand, or of the most urgent one. */
const NEXT_KEY = `(() => {
  const words = [...document.querySelectorAll("[data-targets] > li")].map((item) => item.dataset);
  const word = words.find(({ typed }) => typed > 0) ?? words[0];
  return word?.digits[word.typed];
})()`;

/** Takes over a bot's Quest in its fourth world, plays on in a browser, and has ffmpeg make a GIF of the frames. */
export async function filmQuest(browser: Browser, url: string, path: string): Promise<void> {
  const until = ({ stage, targets }: T9State): boolean =>
    stage.world === 4 && stage.wave % 10 === 4 && targets.length >= 5;
  const run = await botRun({
    mode: "quest",
    keysPerSecond: 4,
    errorRate: 0.02,
    player: "1",
    choices: { level: 12 },
    until,
  });
  const page = await browser.newPage({ viewport: { width: 640, height: 400 } });
  await holdFrames(page);
  await openWithStored(page, url, interruptedRun(run));
  await page.waitForTimeout(1500);
  await page.getByText("Resume").click();
  const folder = scratchFolder();
  for (let frame = 0; frame < FRAMES; frame++) {
    const key = frame % FRAMES_PER_KEY === 0 && (await page.evaluate<string | undefined>(NEXT_KEY));
    if (key) await page.keyboard.press(key);
    await advance(page, FRAME_MS);
    await page.screenshot({ path: `${folder}/${frame}.png` });
  }
  await page.close();
  const filter = "split[a][b];[a]palettegen=96[p];[b][p]paletteuse=dither=none:diff_mode=rectangle";
  const input = ["-framerate", String(1000 / FRAME_MS), "-i", `${folder}/%d.png`];
  execFileSync("ffmpeg", ["-loglevel", "error", "-y", ...input, "-filter_complex", filter, path]);
  rmSync(folder, { recursive: true });
}
