import { expect, test } from "vitest";
import { advance } from "../../scripts/harness/frames.ts";
import { click, go, heading, see, targets, useApp } from "../support/app.ts";
import { audit } from "../support/audit.ts";
import { takeLesson } from "../support/lessons.ts";
import { atCaret } from "../support/sprint.ts";

const app = useApp();

test("a typist is placed past the letters, and the guide lights Shift and the letter for a capital", async () => {
  const page = await app.open({ screen: "desktop" });
  await click(page, "Learn");
  await click(page, "Placement");
  await takeLesson(page, { msPerKey: 380 });
  await see(page, "Every letter is open.");
  await go(page, "1", "Capitals");
  while (!/^[A-Z]/.test((await targets(page))[0].word)) await page.keyboard.type(`${(await targets(page))[0].word} `);
  const [{ word }] = await targets(page);
  const lit = await page.locator("[data-lit]").evaluateAll((all) => all.map(({ dataset }) => dataset.lit));
  expect(lit.sort()).toEqual([`Key${word[0]}`, /[QWERTASDFGZXCVB]/.test(word[0]) ? "ShiftRight" : "ShiftLeft"]);
  await page.goto(`${app.server.url}/#/learn/map`);
  await heading(page, /Map/);
  await audit(page, "course-map");
});

test("a lesson is taken by taps alone", async () => {
  const page = await app.open({ screen: "touch" });
  await page.getByRole("button", { name: "Learn" }).tap();
  await page.getByRole("button", { name: "Placement" }).first().tap();
  await page.locator("[data-due]").waitFor();
  for (let words = 0; words < 4; words++) {
    for (const key of `${(await atCaret(page)).digits}0`) await page.locator(`[data-key="${key}"]`).tap();
    await advance(page, 2000, 400);
  }
  await advance(page, 60_000, 495);
  await page.locator("[data-verdict]").waitFor();
  await see(page, "The course starts with the first keys.");
});
