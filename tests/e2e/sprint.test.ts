import { expect, test } from "vitest";
import { advance } from "../../scripts/harness/frames.ts";
import { click, heading, press, see, settledResult, useApp } from "../support/app.ts";
import { audit } from "../support/audit.ts";
import { atCaret, pastRuns, typistAt } from "../support/sprint.ts";

const app = useApp();

test("a keyboard's Sprint is corrected and scrolls, and leads to Progress and a certificate that replays it", async () => {
  const earlier = [40, 29, 27, 20, 9, 2].map((daysAgo, index) => [daysAgo, { typist: typistAt(8 + 2 * index) }]);
  const page = await app.open({ screen: "desktop" }, await pastRuns(earlier));
  await page.goto(`${app.server.url}/#/sprint`);
  await heading(page, "Sprint");
  const { word: first } = await atCaret(page);
  await page.keyboard.type(`${first}qq`);
  expect(await page.locator(".word.current .wrong").textContent()).toBe("qq");
  await press(page, "Control+Backspace", "q", "Backspace");
  let score = 0;
  for (let count = 0; count < 30; count++) {
    const { word } = await atCaret(page);
    for (const key of `${word} `) {
      await page.keyboard.type(key);
      await advance(page, 66 + 33 * (key.charCodeAt(0) % 7));
    }
    score += word.length + 1;
  }
  const rowOf = (selector) => page.locator(selector).evaluate((each) => each.offsetTop / each.offsetHeight);
  expect([await rowOf(".word.current"), await page.locator(".word.right").count()]).toEqual([
    expect.closeTo(1, 1),
    expect.toSatisfy((count) => count < 30),
  ]);
  await advance(page, 60_000, 495);
  await settledResult(page, "TIME IS UP");
  expect(await page.locator("[data-wpm]").getAttribute("data-wpm")).toBe((score / 5).toFixed(1));
  await audit(page, "sprint-result");

  await click(page, "Progress");
  await page.locator("[data-letters=earlier] [data-letter=e]").waitFor();
  await audit(page, "progress-of-sprints");
  await click(page, "Certificate");
  await page.getByRole("img", { name: "QR code" }).waitFor();
  await audit(page, "certificate");
  const stranger = await app.newPage({ screen: "desktop" });
  await stranger.goto(await page.locator(".certificate .code").textContent());
  await see(stranger, `scored ${score} in Sprint`);
  await advance(stranger, 60_000, 495);
  expect(await stranger.locator("[data-score]").getAttribute("data-score")).toBe(String(score));
});
