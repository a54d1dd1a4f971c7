import type { BrowserContextOptions, Page } from "playwright-core";
import { LANGUAGES } from "../../src/core/languages/registry.ts";
import { botRun } from "../bot-run.ts";
import { interruptedRun, openWithStored } from "../harness/stored-data.ts";
import { repeat, report } from "./measure.ts";
import { inTurns, phonePage, slowDown, SLOWDOWN, type Rig } from "./rig.ts";

const SETTLE_MS = 400;

/** From navigation until each of the page's promises resolves. */
async function launch(page: Page, { url }: Rig, path: string, shown: string[]): Promise<number[]> {
  await page.goto(`${url}/boot.js`);
  await page.waitForTimeout(SETTLE_MS);
  await slowDown(page, SLOWDOWN);
  await page.goto(url + path);
  const times = await page.evaluate<number[]>(`Promise.all([${shown.join()}])`);
  await slowDown(page, 1);
  return times;
}

/** In a new browser profile. */
async function firstVisit(rig: Rig, path: string, shown: string[], options?: BrowserContextOptions): Promise<number[]> {
  const page = await phonePage(rig, options);
  return launch(page, rig, path, shown).finally(() => page.close());
}

/** Gives the control's time. The baseline is measured in English alone. */
export async function benchMenu(rigs: Rig[]): Promise<number> {
  const [ours, baseline] = await inTurns(rigs, async (rig, index) => {
    const english = await firstVisit(rig, "/", ["menuShown", "appListens"]);
    if (index > 0) return english;
    const others = await repeat(LANGUAGES.length - 1, (at) =>
      firstVisit(rig, "/", ["menuShown"], { locale: LANGUAGES[at + 1] }),
    );
    return [...english, ...(await firstVisit(rig, "/boot.js", ["textShown"])), ...others.flat()];
  });
  const [painted, live, control, ...others] = ours as [number, number, number, ...number[]];
  const slowest = Math.max(painted, ...others);
  report("Control: a plain text file, first visit", control, "ms");
  report("Menu painted and keeping presses, over the control", painted / control, "times");
  report("The same in the slowest language", slowest / control, "times");
  report("Menu's script running, over the control", live / control, "times");
  if (baseline)
    for (const [index, ms] of [painted, ...others].entries())
      report(`Menu painted (${LANGUAGES[index]}), over the baseline's in English`, ms / baseline[0]!, "times", "1");
  return control;
}

export async function benchResume(rigs: Rig[], controlMs: number): Promise<void> {
  const run = await botRun({ errorRate: 0.03, until: ({ stage, spawned }) => stage.wave === 50 && spawned > 15 });
  const pages = await repeat(rigs.length, async (index) => {
    const page = await phonePage(rigs[index]!);
    await openWithStored(page, rigs[index]!.url, interruptedRun(run));
    await page.evaluate("pauseShown");
    return page;
  });
  const [ours, baseline] = (
    await inTurns(rigs, (rig, index) => launch(pages[index]!, rig, "/", ["pauseShown"]))
  ).flat();
  await Promise.all(pages.map((page) => page.close()));
  report("Launch after a kill to the paused run in wave 50, over the control", ours! / controlMs, "times");
  if (baseline) report("  over the baseline's", ours! / baseline, "times", "0.7");
}
