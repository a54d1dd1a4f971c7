import { expect, test } from "vitest";
import { advance } from "../../scripts/harness/frames.ts";
import { readStored } from "../../scripts/harness/stored-data.ts";
import { at, choose, go, heading, press, relaunch, see, settledResult, useScreens } from "../support/screens.ts";
import { atCaret, pastRuns, textWord, typistAt } from "../support/sprint.ts";

const app = useScreens();
const textOf = (page, selector) => page.locator(selector).first().textContent();

test("a Sprint waits for its first key, keeps nothing until then, outlasts a reload, and is ranked and raced", async () => {
  const page = await app.open();
  await at(page, "sprint");
  await heading(page, "Sprint");
  await advance(page, 5000);
  expect(await textOf(page, "[role=timer]")).toBe("60");
  await go(page, "Escape", "T9 WIZARD");
  expect([await readStored(page, "current/"), await page.getByText("Continue").count()]).toEqual([{}, 0]);

  await choose(page, "Learn");
  await choose(page, "Take a Sprint");
  await heading(page, "Sprint");
  const words = [];
  while (words.length < 5) words.push(await textWord(page));
  const { word: next } = await atCaret(page);
  await go(page, "Escape", "PAUSED");
  await expect.poll(async () => (await readStored(page, "current/"))["current/sprint/progress"]?.wave).toBe(6);
  await relaunch(page);
  await heading(page, "PAUSED");
  await go(page, "1", "Sprint");
  expect((await atCaret(page)).word).toBe(next);
  // Game time here outruns the clock that dates the ticket.
  app.server.clock.aheadMs = 60_000;
  await advance(page, 60_000, 495);
  await settledResult(page, "TIME IS UP");
  const score = words.join(" ").length + 1;
  expect([await textOf(page, "[data-wpm]"), await textOf(page, "[data-accuracy]")]).toEqual([
    (score / 5).toFixed(1),
    "100%",
  ]);

  await choose(page, "Ghost race");
  await heading(page, "Ghost race");
  expect(await textWord(page)).toBe(words[0]);
  await advance(page, 20_000, 495);
  await see(page, `Ghost ${words[0].length + 1 - score}`);
  await at(page, "leaderboard?mode=sprint&controls=keypad");
  await see(page, `${(score / 5).toFixed(1)} WPM`);
});

test("Progress tells of each way of typing apart, and times the runs of an earlier release", async () => {
  const plans = [30, 24, 18, 12, 6, 0].map((daysAgo, index) => [daysAgo, { typist: typistAt(40 + 3 * index) }]);
  const game = { mode: "campaign", until: ({ tick }) => tick > 3000, retire: true };
  const stored = [...(await pastRuns(plans)), ...(await pastRuns([[3, game]], ({ speed: _, ...older }) => older))];
  const page = await app.open({}, stored);
  await choose(page, "Progress");
  await see(page, /You are getting faster: from (39|40|41) to 5[456] words a minute over your last 6 Sprints/);
  await see(page, /faster than about (45|50|55)% of 1,?879 people/);
  await page.locator("[data-letters=earlier] [data-letter=e]").waitFor();
  expect(await page.getByText("Games: words a minute").count()).toBe(0);

  await choose(page, "letters · English");
  await see(page, "Games: words a minute");
  expect(await page.locator("[data-trend=unknown]").count()).toBe(1);
  expect(await page.locator("[data-percentile], [data-best=sprint]").count()).toBe(0);
  await press(page, "Enter");
  await choose(page, "Certificate");
  await see(page, /^5[456]\.\d words a minute/);
  await see(page, "This run is not on a board");
});
