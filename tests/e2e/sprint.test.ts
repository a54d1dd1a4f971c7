import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { advance } from "../../scripts/harness/frames.ts";
import { at, click, go, heading, press, see, settledResult, useApp } from "../support/app.ts";
import { audit } from "../support/audit.ts";
import { atCaret, pastRuns, typistAt } from "../support/sprint.ts";

const app = useApp();

async function runOut(page, title = "TIME IS UP") {
  // Game time here outruns the clock that dates the ticket.
  app.server.clock.aheadMs += 60_000;
  await advance(page, 60_000, 495);
  await settledResult(page, title);
}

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
  await runOut(page);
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

async function sprintWords(page, count) {
  const words = [];
  while (words.length < count) {
    words.push((await atCaret(page)).word);
    for (const key of `${words.at(-1)} `) {
      await page.keyboard.type(key);
      await advance(page, 99 + 33 * (key.charCodeAt(0) % 7));
    }
  }
  return words;
}

test("the daily Sprint starts again on Enter and is finished offline, a friend answers a free one, and both are in the CSV", async () => {
  const page = await app.open({
    screen: "desktop",
    permissions: ["clipboard-read", "clipboard-write"],
    serviceWorkers: "allow",
  });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await page.context().setOffline(true);
  await at(page, "play?mode=dailysprint");
  await heading(page, "Daily sprint");
  const start = await sprintWords(page, 2);
  await press(page, "Enter");
  await expect.poll(async () => (await atCaret(page)).word).toBe(start[0]);
  const words = await sprintWords(page, 6);
  await runOut(page);
  await page.context().setOffline(false);
  const score = words.join(" ").length + 1;
  await expect.poll(() => app.server.db.query("select score from runs")).toEqual([{ score }]);

  await at(page, "sprint");
  await heading(page, /^Sprint$/);
  const free = await sprintWords(page, 6);
  await runOut(page);
  await go(page, "#", "Share this run");
  await see(page, "Beat this: ");
  await click(page, "Copy the text");
  await see(page, "Copied.");
  const friend = await app.newPage({ screen: "desktop" });
  await friend.goto(/http\S+/.exec(await page.evaluate(() => navigator.clipboard.readText()))[0]);
  await click(friend, "Beat this");
  await heading(friend, /Before you start|Ghost race/);
  if (await friend.getByText("Before you start").count()) await press(friend, "Enter");
  await friend.locator(".caret").waitFor();
  expect((await sprintWords(friend, 7)).slice(0, 6)).toEqual(free);
  await runOut(friend, "YOU BEAT IT");

  await at(page, "progress");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save speeds as CSV")]);
  const rows = readFileSync(await download.path(), "utf8")
    .trim()
    .split("\r\n");
  expect([rows.length, rows[1].split(",").slice(2, 6)]).toEqual([3, ["test", "letters", "en", String(score / 5)]]);
});
