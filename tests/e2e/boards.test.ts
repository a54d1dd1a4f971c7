import { expect, test } from "vitest";
import { botRun } from "../../scripts/bot-run.ts";
import { interruptedRun } from "../../scripts/harness/stored-data.ts";
import { utcDay } from "../../src/protocol/days.ts";
import { at, choose, go, heading, retire, see, skipName, useApp } from "../support/app.ts";

const app = useApp();

test("neither an earlier day's daily nor one with no word earns today's star", async () => {
  const day = utcDay(Date.now() - 2 * 86_400_000);
  const old = await botRun({ mode: "dailyquest", day, until: (state) => state.scoreTenths > 500 });
  const page = await app.open({ timezoneId: "UTC" }, interruptedRun(old));
  await heading(page, "PAUSED");
  await go(page, "0", "T9 WIZARD");
  await see(page, `from ${day}`);
  await at(page, "today?mode=dailyquest");
  await see(page, "Press 1 to play");
  await choose(page, "Finish an earlier day's run");
  await heading(page, "PAUSED");
  await retire(page);
  await see(page, `the challenge of ${day}`);
  await skipName(page);
  await go(page, "2", "Daily quest");
  await go(page, "1", "PAUSED");
  await retire(page);
  await skipName(page);
  await go(page, "1", "T9 WIZARD");
  await at(page, "today?mode=dailyquest");
  const stars = () => page.locator(".week [role=img]").allTextContents();
  await expect.poll(async () => (await stars()).join("")).toBe("····★··");
});
