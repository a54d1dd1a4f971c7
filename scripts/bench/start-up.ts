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
    return [...english, ...others.flat()];
  });
  // Apart from the menus, since a launch that follows so light a page is quicker.
  const [control] = (await inTurns(rigs.slice(0, 1), (rig) => firstVisit(rig, "/boot.js", ["textShown"]))).flat() as [
    number,
  ];
  const [painted, live, ...others] = ours as [number, number, ...number[]];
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

/** Leaves a Quest under way, a few seconds after its first word. */
async function leaveQuest(page: Page, { url }: Rig): Promise<void> {
  await page.goto(url);
  await page.evaluate("appListens");
  await page.keyboard.press("1");
  await page.locator("[data-targets] > li").first().waitFor({ state: "attached" });
  await page.waitForTimeout(3000);
}

async function leaveLongCampaign(page: Page, { url }: Rig): Promise<void> {
  const run = await botRun({ errorRate: 0.03, until: ({ stage, spawned }) => stage.wave === 50 && spawned > 15 });
  await openWithStored(page, url, interruptedRun(run));
  await page.evaluate("pauseShown");
}

export async function benchResume(rigs: Rig[], controlMs: number): Promise<void> {
  for (const [run, leave] of [
    ["Quest's first wave", leaveQuest],
    ["the campaign's wave 50", leaveLongCampaign],
  ] as const) {
    const pages = await repeat(rigs.length, async (index) => {
      const page = await phonePage(rigs[index]!);
      await leave(page, rigs[index]!);
      await page.goto(`${rigs[index]!.url}/boot.js`);
      return page;
    });
    const [ours, baseline] = await inTurns(rigs, (rig, at) =>
      launch(pages[at]!, rig, "/", ["pauseShown", "fieldShown"]),
    );
    await Promise.all(pages.map((page) => page.close()));
    report(`Launch after a kill to the paused run, in ${run}, over the control`, ours![0]! / controlMs, "times");
    if (baseline) report("  over the baseline's", ours![0]! / baseline[0]!, "times", "0.7");
    report("  until the field behind it is painted too, over the control", ours![1]! / controlMs, "times");
    if (baseline) report("  over the baseline's", ours![1]! / baseline[1]!, "times");
  }
}
