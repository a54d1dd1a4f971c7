import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { botRun } from "../../scripts/bot-run.ts";
import { runStatGroups } from "../../src/modes/t9/stat-groups.ts";
import {
  at,
  choose,
  click,
  go,
  heading,
  killWord,
  openHistory,
  press,
  relaunch,
  retire,
  see,
  skipName,
  useApp,
} from "../support/app.ts";
import { downloaded, shownStats } from "../support/pages.ts";
import { finishedEntries } from "../support/runs.ts";

const app = useApp();

test("a run's screen has its speed and all 48 statistics, and verify prints the same from its exported replay", async () => {
  const page = await app.open({}, await finishedEntries([await botRun({ keysPerSecond: 2.3, errorRate: 0.03 })]));
  await openHistory(page);
  await choose(page, "Campaign");
  await heading(page, /Campaign: /);
  const file = await downloaded(page, "Export");
  const { stats } = JSON.parse(execFileSync("npm", ["run", "-s", "verify", "--", file], { encoding: "utf8" }));
  expect(await shownStats(page)).toEqual(
    Object.fromEntries(
      Object.values(runStatGroups(stats))
        .flat()
        .map(({ key, value }) => [key, value]),
    ),
  );
  expect(
    (await page.locator("[data-stat]").evaluateAll((all) => all.map(({ dataset }) => dataset.stat))).sort(),
  ).toEqual(Object.keys(stats).sort());

  // The whole page can be read with the Down key.
  const isAtEnd = () =>
    page.locator(".body").evaluate((body) => body.scrollTop + body.clientHeight >= body.scrollHeight - 1);
  for (let step = 0; step < 30 && !(await isAtEnd()); step++) await press(page, "ArrowDown");
  expect(await isAtEnd()).toBe(true);
});

test("at UTC+5:30, dailies at 23:50 and 00:10 are two days of charts and one of streak, on one seed's board", async () => {
  const page = await app.newPage({ timezoneId: "Asia/Kolkata" });
  const day = new Date().toISOString().slice(0, 10);
  await page.clock.setFixedTime(new Date(`${day}T18:20:00Z`));
  await page.goto(app.server.url);
  const words = [];
  for (const time of ["18:20", "18:40"]) {
    await page.clock.setFixedTime(new Date(`${day}T${time}:00Z`));
    await page.goto(`${app.server.url}/#/today?mode=daily`);
    await heading(page, "Daily challenge");
    await press(page, "1");
    await see(page, "WORLD 1 WAVE 3");
    words.push(await killWord(page));
    await go(page, "1", "PAUSED");
    await retire(page);
    await skipName(page);
    await go(page, "1", "T9 WIZARD");
  }
  expect(words[0]).toBe(words[1]);
  await at(page, "today?mode=daily");
  await see(page, "Streak: 1 day");
  await see(page, "Your best try counts.");
  await go(page, "0", "T9 WIZARD");
  await go(page, "*", "Leaderboard");
  await see(page, "(you)");
  await relaunch(page);
  await click(page, "Progress");
  await see(page, "Minutes a day");
  const barWidths = await page.locator(".bars i").evaluateAll((bars) => bars.map(({ style }) => style.width));
  expect(barWidths.map((width) => parseFloat(width) > 0)).toEqual([...Array(5).fill(false), true, true]);
  expect(await app.server.db.query("select distinct board from runs")).toEqual([
    { board: expect.stringMatching(`^daily/\\d+/${day}$`) },
  ]);
});
