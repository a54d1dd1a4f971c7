import { existsSync } from "node:fs";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { pathFromCaller } from "../command.ts";
import { launchChromium } from "../harness/browser.ts";
import { scratchFolder, spawnServer } from "../harness/server-process.ts";
import { median, repeat } from "./measure.ts";

/** How many times a slow phone's CPU is slowed. */
export const SLOWDOWN = 6;
const LAUNCHES = Number(process.env.LAUNCHES ?? 7);

export interface Rig {
  url: string;
  browser: Browser;
}

function serverSettings(): Record<string, string> {
  return { DATA_DIR: scratchFolder(), LOG_LEVEL: "warn", RATE_LIMIT_SCALE: "100" };
}

export async function withRig(work: (rig: Rig) => Promise<void>): Promise<void> {
  const [server, browser] = await Promise.all([spawnServer(serverSettings()), launchChromium()]);
  try {
    await work({ url: server.url, browser });
  } finally {
    await browser.close();
    await server.stop();
  }
}

/** With another checkout's built server as well, if `BASELINE` names one. It comes second. */
export function withBaseline(work: (rigs: Rig[]) => Promise<void>): Promise<void> {
  const folder = process.env.BASELINE && pathFromCaller(process.env.BASELINE);
  if (folder && !existsSync(`${folder}/dist/server.js`))
    throw new Error(`BASELINE names ${folder}, which has no dist/server.js. Run "npm run build" there first.`);
  return withRig(async (rig) => {
    const baseline = folder ? await spawnServer(serverSettings(), undefined, folder) : undefined;
    try {
      await work(baseline ? [rig, { ...rig, url: baseline.url }] : [rig]);
    } finally {
      await baseline?.stop();
    }
  });
}

/** The medians of each rig's figures. The rigs take turns, so that a slow minute slows them all. */
export async function inTurns(
  rigs: Rig[],
  measure: (rig: Rig, index: number) => Promise<number[]>,
): Promise<number[][]> {
  const rounds = await repeat(LAUNCHES, () => repeat(rigs.length, (index) => measure(rigs[index]!, index)));
  return rounds[0]!.map((figures, rig) => figures.map((_, at) => median(rounds.map((round) => round[rig]![at]!))));
}

export async function phonePage({ browser }: Rig, options: BrowserContextOptions = {}): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 240, height: 320 }, ...options });
  // `whenShown(selector)` gives the page's time just after the frame that first has a match.
  await page.addInitScript(`delete Navigator.prototype.serviceWorker;
    window.whenShown = (selector) => new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      observer.observe(document, { childList: true, subtree: true, attributeFilter: ["width"] });
    });
    window.menuShown = whenShown(".menu");
    window.appListens = new Promise((resolve) => {
      const listen = addEventListener;
      window.addEventListener = (type, listener, isCapturing) => {
        if (type === "keydown" && !isCapturing) requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
        listen(type, listener, isCapturing);
      };
    });
    window.textShown = whenShown("pre");
    window.pauseShown = whenShown(".paused");
    window.fieldShown = whenShown(".field[width]");`);
  return page;
}

export async function slowDown(page: Page, rate: number): Promise<void> {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
}

/** From a click on the button until the frame that shows `selector`. */
export function timeToOpen(page: Page, button: string, selector: string): Promise<number> {
  return page.evaluate(`(async () => {
    const start = performance.now();
    const shown = whenShown(${JSON.stringify(selector)});
    [...document.querySelectorAll("button")].find((each) => each.textContent.includes("${button}")).click();
    return (await shown) - start;
  })()`);
}

/** Notes the script time of every frame, with the rendering of components that it sets off. */
export const TIME_FRAMES = `(() => {
  const request = requestAnimationFrame.bind(window);
  window.frameLog = [];
  window.requestAnimationFrame = (callback) => request((time) => {
    const start = performance.now();
    const entry = frameLog.at(-1)?.time === time ? frameLog.at(-1) : frameLog[frameLog.push({ time, ms: 0 }) - 1];
    callback(time);
    queueMicrotask(() => (entry.ms += performance.now() - start));
  });
})()`;

export async function framesSince(
  page: Page,
  first: number,
): Promise<{ times: number[]; gaps: number[]; perSecond: number }> {
  const frames = await page.evaluate<{ time: number; ms: number }[]>(`frameLog.slice(${first})`);
  return {
    times: frames.map(({ ms }) => ms),
    gaps: frames.slice(1).map(({ time }, index) => time - frames[index]!.time),
    perSecond: ((frames.length - 1) * 1000) / (frames.at(-1)!.time - frames[0]!.time),
  };
}
