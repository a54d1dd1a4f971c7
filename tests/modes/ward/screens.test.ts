import { expect, test } from "vitest";
import { botRun } from "../../../scripts/bot-run.ts";
import { finishedEntries } from "../../../scripts/harness/stored-data.ts";
import { SHIPPED_STORIES } from "../../../src/core/ward/stories/index.ts";
import { checkedStory } from "../../../src/modes/ward/story-check.ts";
import { at, click, heading, see, settledResult, useScreens } from "../../support/screens.ts";

const app = useScreens();
const win = (story, errorRate = 0) =>
  botRun({ mode: "ward", player: story.id, keysPerSecond: 6, errorRate, choices: { story } });

test("a story from the server is passed on whole, unless it is damaged", () => {
  const story = { ...SHIPPED_STORIES[0], newer: 1 };
  expect(checkedStory(story)).toBe(story);
  expect(() => checkedStory({ ...story, chapters: [7] })).toThrow(expect.objectContaining({ reason: "fault" }));
});

test("a win files its case, and the last sheet opens only after the fourteenth", async () => {
  const wins = await Promise.all(SHIPPED_STORIES.map((story) => win(story)));
  const early = await app.open({ screen: "desktop" }, await finishedEntries(wins.slice(1)));
  await at(early, "ward/typist");
  await see(early, "Cases solved: 13 of 14");
  expect(await early.locator(".carbon").count()).toBe(13);
  await at(early, "ward/ending");
  await see(early, "sealed");
  expect(await early.getByRole("heading", { name: "The last sheet" }).count()).toBe(0);

  const page = await app.open({ screen: "desktop" }, await finishedEntries(wins));
  await at(page, "ward/typist");
  await click(page, "Read the last sheet");
  await heading(page, "The last sheet");
});

test("History names each run's case, and a result offers a drill of the letters that were missed", async () => {
  const runs = [await win(SHIPPED_STORIES[4], 0.03), await win(SHIPPED_STORIES[1])];
  const page = await app.open({ screen: "desktop" }, await finishedEntries(runs));
  await at(page, "history");
  for (const title of ["Mother's Voice", "Wet Footprints"]) await see(page, title);
  await at(page, `result?run=${runs[1].request.runId}`);
  await see(page, "The course finds your weakest letters.");
  await at(page, `result?run=${runs[0].request.runId}`);
  await see(page, "Mother's Voice.");
  await settledResult(page, /YOU SURVIVED|GAME OVER/);
  await click(page, "Drill: ");
  await heading(page, /^Drill: [a-z]/);
});
