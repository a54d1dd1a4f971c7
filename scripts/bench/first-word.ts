import type { Page } from "playwright-core";
import { nextTarget } from "../harness/playing.ts";
import { median, repeat, report } from "./measure.ts";
import { inTurns, phonePage, slowDown, SLOWDOWN, type Rig } from "./rig.ts";

const SLOW_LINK = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };
const BUSY_SECONDS = 7;

/** Presses 1 as soon as the menu shows. */
const PRESS_AT_ONCE = `window.wordShown = whenShown("[data-targets] > li");
  menuShown.then(() => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "1", code: "Digit1", bubbles: true })));`;

/** The milliseconds for which the main thread runs any task, in the median second. A word is begun meanwhile. */
async function busyMs(page: Page): Promise<number> {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Performance.enable");
  const read = async (): Promise<Record<string, number>> =>
    Object.fromEntries((await cdp.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
  const { digits } = await nextTarget(page);
  const seconds = await repeat(BUSY_SECONDS, async (second) => {
    const before = await read();
    if (second < digits.length - 1) await page.keyboard.press(digits[second]!);
    await page.waitForTimeout(1000);
    const after = await read();
    return (1000 * (after.TaskDuration! - before.TaskDuration!)) / (after.Timestamp! - before.Timestamp!);
  });
  return median(seconds);
}

/** In a new browser profile: the time to Quest's first word and, on a fast link, how busy its first wave is. */
async function firstVisit(rig: Rig, isLinkSlow: boolean): Promise<number[]> {
  const page = await phonePage(rig);
  await page.addInitScript(PRESS_AT_ONCE);
  await page.goto(`${rig.url}/icons/icon-32.png`);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Network.enable");
  if (isLinkSlow) await cdp.send("Network.emulateNetworkConditions", SLOW_LINK);
  await slowDown(page, SLOWDOWN);
  await page.goto(rig.url, { waitUntil: "commit" });
  const wordMs = await page.evaluate<number>("wordShown");
  const figures = isLinkSlow ? [wordMs] : [wordMs, await busyMs(page)];
  await page.close();
  return figures;
}

export async function benchFirstWord(rigs: Rig[]): Promise<void> {
  const [ours, baseline] = await inTurns(rigs, async (rig) => [
    ...(await firstVisit(rig, false)),
    ...(await firstVisit(rig, true)),
  ]);
  const rows = [
    ["A first visit, pressing 1 at once, until Quest's first word", "0.7"],
    ["The main thread's busy time in a second of the first wave", "0.8"],
    ["The first word on a link of 400 ms and 400 kbit/s", "0.7"],
  ] as const;
  rows.forEach(([what, target], index) => {
    report(what, ours![index]!, "ms");
    if (baseline) report("  over the baseline's", ours![index]! / baseline[index]!, "times", target);
  });
}
