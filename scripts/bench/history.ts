import type { Page } from "playwright-core";
import type { HistoryReceipt } from "../../src/protocol/history.ts";
import { localDay } from "../../src/storage/calendar.ts";
import { addToOverview, writeHistory } from "../../src/storage/history.ts";
import { emptyOverview, OVERVIEW_KEY, type Overview } from "../../src/storage/overview.ts";
import { PLAYER_KEY } from "../../src/storage/keys.ts";
import type { Entry } from "../../src/storage/store.ts";
import { summariseRun } from "../../src/storage/summaries.ts";
import { botPlayer, botRun } from "../bot-run.ts";
import { entriesOf, finishedEntries, openWithStored, readStored } from "../harness/stored-data.ts";
import { median, repeat, report } from "./measure.ts";
import { phonePage, slowDown, timeToOpen, withRig, type Rig } from "./rig.ts";

const RUNS = 5000;

/** Five ten-minute runs a day, for a thousand days. */
async function longHistory(): Promise<Entry[]> {
  const { record } = (await botRun({ errorRate: 0.03, until: ({ tick }) => tick >= 18_182, retire: true })).request;
  const summary = await summariseRun({ runId: "", finishedAt: 0, localDay: "", record });
  const overview = emptyOverview();
  return entriesOf((write) => {
    for (let index = 0; index < RUNS; index++) {
      const finishedAt = Date.now() - index * 17_280_000;
      const when = { runId: String(index).padStart(32, "0"), finishedAt, localDay: localDay(finishedAt) };
      writeHistory(write, { ...when, record }, { ...summary, ...when });
      addToOverview(overview, { ...summary, ...when });
    }
    write.put(OVERVIEW_KEY, overview);
  });
}

/** One device uploads the long history, and a slow one fetches it while it is launched again and again. */
async function syncLongHistory(rig: Rig): Promise<void> {
  async function signedIn(name: string, path: string, stored: Entry[]): Promise<Page> {
    const player = botPlayer(name);
    const body = JSON.stringify({ player, username: "bench", password: "a long password" });
    await fetch(`${rig.url}/api/v1${path}`, { method: "POST", body });
    const page = await phonePage(rig);
    await openWithStored(page, rig.url, [...stored, ...entriesOf((write) => write.put(PLAYER_KEY, player))]);
    return page;
  }
  const counted = async (page: Page): Promise<number> =>
    ((await readStored(page, OVERVIEW_KEY))[OVERVIEW_KEY] as Overview | undefined)?.lifetime.runs ?? 0;

  const first = await signedIn("first", "/account", await longHistory());
  const startMs = performance.now();
  await first.waitForResponse(
    async (response) =>
      response.url().endsWith("/history") && ((await response.json()) as HistoryReceipt).total === RUNS,
    { timeout: 300_000 },
  );
  report(`Uploading ${RUNS} runs to an account`, (performance.now() - startMs) / 1000, "s");
  await first.close();

  const second = await signedIn("second", "/session", []);
  await slowDown(second, 6);
  const visits: [menuMs: number, longestTaskMs: number][] = [];
  while ((await counted(second)) < RUNS) {
    await second.goto(rig.url);
    const menuMs = await second.evaluate<number>("menuShown");
    await second.waitForResponse((response) => response.url().includes("/history?"));
    const longestTaskMs = await second.evaluate<number>(`new Promise((resolve) => {
      let longest = 0;
      new PerformanceObserver((tasks) => tasks.getEntries().forEach(({ duration }) => (longest = Math.max(longest, duration)))).observe({ type: "longtask" });
      setTimeout(() => resolve(longest), 2000);
    })`);
    visits.push([menuMs, longestTaskMs]);
  }
  report(
    "Menu while they are fetched, CPU slowed 6 times",
    median(visits.map(([menuMs]) => menuMs)),
    "ms",
    "no slower",
  );
  report("Longest task while they are fetched, median of launches", median(visits.map(([, taskMs]) => taskMs)), "ms");
  await second.close();
}

export function benchHistory(): Promise<void> {
  return withRig(async (rig) => {
    for (const [runs, stored] of [
      [0, []],
      [RUNS, await longHistory()],
    ] as [number, Entry[]][]) {
      const page = await phonePage(rig);
      await openWithStored(page, rig.url, stored);
      await slowDown(page, 6);
      const visits = await repeat(9, async () => {
        await page.goto(rig.url);
        const menuMs = await page.evaluate<number>("menuShown");
        await page.waitForTimeout(800);
        await timeToOpen(page, "Progress", ".trend");
        return [menuMs, await timeToOpen(page, "Statistics", "[data-stat]")] as const;
      });
      report(
        `Menu with ${runs} stored runs, CPU slowed 6 times`,
        median(visits.map(([menuMs]) => menuMs)),
        "ms",
        runs ? "no slower" : "",
      );
      if (runs)
        report(
          `Statistics screen with ${runs} stored runs, CPU slowed 6 times`,
          median(visits.map(([, statsMs]) => statsMs)),
          "ms",
          "300",
        );
      await page.close();
    }

    await syncLongHistory(rig);

    const hour = await botRun({ keysPerSecond: 2.6, errorRate: 0.03 });
    const page = await phonePage(rig);
    await openWithStored(page, rig.url, await finishedEntries([hour]));
    await page.evaluate("menuShown");
    for (const [button, selector] of [
      ["Progress", ".trend"],
      ["History", "button.line"],
      ["Campaign", ".heat"],
      ["Replay", ".transport"],
    ] as const)
      await timeToOpen(page, button, selector);
    await page.keyboard.press("5");
    // The viewer paints the later worlds while the first banner shows.
    await page.waitForTimeout(2000);
    const seeks = await page.evaluate<number[]>(`(async () => {
      const slider = document.querySelector("input");
      const times = [];
      for (let seek = 1; seek <= 60; seek++) {
        const start = performance.now();
        slider.value = (seek * 0.618 % 1) * slider.max;
        slider.dispatchEvent(new Event("input"));
        await new Promise((resolve) => scheduler.postTask(resolve, { priority: "user-blocking" }));
        times.push(performance.now() - start);
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
      return times;
    })()`);
    const minutes = Math.round((hour.result.ticks * 33) / 60_000);
    report(`Seek and redraw in a ${minutes}-minute replay, median of 60`, median(seeks), "ms");
    report(`Seek and redraw in a ${minutes}-minute replay, worst of 60`, Math.max(...seeks), "ms", "50");
  });
}
