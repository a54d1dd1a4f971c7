import { botRun } from "../bot-run.ts";
import { nextTarget } from "../harness/playing.ts";
import { downloadSizes, SIZE_BUDGETS } from "../harness/sizes.ts";
import { interruptedRun, openWithStored } from "../harness/stored-data.ts";
import { mean, median, percentile, repeat, report } from "./measure.ts";
import { framesSince, phonePage, slowDown, TIME_FRAMES, withRig, type Rig } from "./rig.ts";

const SLOWDOWN = 6;

/** Counts the frames from each key until the score, which a correct key changes with its letter, is drawn anew. */
const COUNT_FRAMES_TO_KEY = `(() => {
  window.keyFrames = [];
  let [pressedAt, score] = [null, ""];
  addEventListener("keydown", () => (pressedAt = frameLog.length), true);
  const fillText = CanvasRenderingContext2D.prototype.fillText;
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    if (text !== score && /^\\d+$/.test(text)) {
      if (pressedAt !== null) keyFrames.push(frameLog.length - pressedAt);
      [pressedAt, score] = [null, text];
    }
    fillText.call(this, text, x, y);
  };
})()`;

async function startUp(rig: Rig): Promise<void> {
  const menuTimes = await repeat(7, async () => {
    const page = await phonePage(rig);
    await page.goto(`${rig.url}/boot.js`);
    await slowDown(page, SLOWDOWN);
    await page.goto(rig.url);
    return page.evaluate<number>("menuShown").finally(() => page.close());
  });
  report("Menu usable, first visit", median(menuTimes), "ms", "600");

  const run = await botRun({ errorRate: 0.03, until: ({ stage, spawned }) => stage.wave === 50 && spawned > 15 });
  const resumeTimes = await repeat(7, async () => {
    const page = await phonePage(rig);
    await openWithStored(page, rig.url, interruptedRun(run));
    await page.evaluate("pauseShown");
    await page.goto(`${rig.url}/boot.js`);
    await slowDown(page, SLOWDOWN);
    await page.goto(rig.url);
    return page.evaluate<[number, number]>("Promise.all([menuShown, pauseShown])").finally(() => page.close());
  });
  report(
    "Resume in wave 50: from the menu to the paused field",
    median(resumeTimes.map(([menu, paused]) => paused - menu)),
    "ms",
    "500",
  );
  report("Resume in wave 50: from launch to the paused field", median(resumeTimes.map(([, paused]) => paused)), "ms");
}

async function crowd(rig: Rig): Promise<void> {
  const run = await botRun({
    keysPerSecond: 2.6,
    errorRate: 0.03,
    until: ({ stage, targets, spawned }) => stage.world === 5 && targets.length >= 11 && spawned < 17,
  });
  const page = await phonePage(rig);
  await page.addInitScript(TIME_FRAMES + ";" + COUNT_FRAMES_TO_KEY);
  await openWithStored(page, rig.url, interruptedRun(run));
  await page.getByText("PAUSED").waitFor();
  await slowDown(page, SLOWDOWN);
  await page.keyboard.press("1");
  await page.waitForTimeout(1500);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Performance.enable");
  const scriptMs = async (): Promise<number> =>
    (await cdp.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration")!.value * 1000;
  const first = await page.evaluate<number>("(keyFrames.length = 0, frameLog.length)");
  const before = await scriptMs();
  const crowds = await repeat(3, async () => {
    for (const digit of (await nextTarget(page)).digits)
      await Promise.all([page.keyboard.press(digit), page.waitForTimeout(385)]);
    return page.evaluate<number>('document.querySelectorAll("[data-targets] > li").length');
  });
  const allScriptMs = (await scriptMs()) - before;
  const { times, perSecond } = await framesSince(page, first);
  report(
    `Script in a crowded frame (${Math.min(...crowds)}-${Math.max(...crowds)} words), mean`,
    mean(times),
    "ms",
    "1.7",
  );
  report("Script in a crowded frame, 95th percentile", percentile(times, 0.95), "ms", "3.5");
  report("All script, keys and saves included, for each frame", allScriptMs / times.length, "ms");
  report("Frame rate in the crowd", perSecond, "a second", "60");
  report(
    "Frames from a key to its letter, at worst",
    Math.max(...(await page.evaluate<number[]>("keyFrames"))),
    "",
    "1",
  );
  await page.close();
}

export function benchPhone(): Promise<void> {
  return withRig(async (rig) => {
    const sizes = await downloadSizes(rig.browser, rig.url);
    report("Gzipped before the menu is usable", sizes.menu / 1000, "KB", String(SIZE_BUDGETS.menu / 1000));
    report(
      "Gzipped for everything the campaign needs",
      sizes.campaign / 1000,
      "KB",
      String(SIZE_BUDGETS.campaign / 1000),
    );
    report("Gzipped for all that the worker stores at the first visit", sizes.offline / 1000, "KB");
    console.log(`  With the CPU slowed ${SLOWDOWN} times, at 240×320:`);
    await startUp(rig);
    await crowd(rig);
  });
}
