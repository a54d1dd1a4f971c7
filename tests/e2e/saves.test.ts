import { describe, expect, test } from "vitest";
import { shownScore } from "../../scripts/harness/playing.ts";
import { readStored } from "../../scripts/harness/stored-data.ts";
import {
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
  useApp,
} from "../support/app.ts";

const app = useApp();
const progress = async (page) => (await readStored(page))["current/campaign/progress"];
const scores = async () => (await app.server.board()).entries.map(({ score }) => score);

test.each(["game over", "name"])(
  "a reload on the %s screen leaves the run in history and on the board, and it can still be named",
  async (screen) => {
    const { page, run } = await app.openMidRun();
    await retire(page);
    if (screen === "name") await go(page, "1", "Enter your name");
    await page.reload();
    await heading(page, screen === "name" ? "Enter your name" : "GAME OVER");
    await expect.poll(scores).toEqual([run.result.score]);
    await relaunch(page);
    await choose(page, "Put a name to your score");
    await page.getByRole("textbox", { name: "Name" }).fill("Late");
    await go(page, "Enter", "T9 WIZARD");
    await expect
      .poll(async () => (await app.server.admin("GET", "/queue")).body.names)
      .toMatchObject([{ name: "Late" }]);
    await openHistory(page);
    await see(page, "Sent, rank 1");
  },
);

describe("when storage fails", () => {
  test("a refused write shows a notice, play goes on, and the write is retried", async () => {
    const { page, run } = await app.openMidRun();
    await page.evaluate(() => {
      window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    await go(page, "1", "Campaign");
    await see(page, "Not saved yet: this run. Storage is full");
    await killWord(page);
    const score = await shownScore(page);
    expect(score).toBeGreaterThan(run.result.score);
    await go(page, "1", "PAUSED");
    await page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
    await page.getByText("Not saved yet").first().waitFor({ state: "detached" });
    await page.reload();
    await heading(page, "PAUSED");
    expect(await shownScore(page)).toBe(score);
  });

  test("with no IndexedDB, a run can be played, left, continued and finished, and is stored when it opens", async () => {
    const page = await app.newPage();
    await page.addInitScript(() => {
      indexedDB.open = () => {
        throw new DOMException("Denied", "SecurityError");
      };
    });
    await page.goto(app.server.url);
    await see(page, "Storage cannot be opened");
    await click(page, "Classic");
    await click(page, "Campaign");
    await heading(page, "Campaign");
    await killWord(page);
    const score = await shownScore(page);
    await go(page, "1", "PAUSED");
    await go(page, "0", "T9 WIZARD");
    await click(page, "Continue");
    await heading(page, "PAUSED");
    await retire(page);
    await see(page, "your finished run");
    await page.evaluate(() => delete indexedDB.open);
    await expect.poll(async () => Object.values(await readStored(page, "summary/"))).toMatchObject([{ score }]);
  });
});

test("with two tabs the newer progress survives, and the stale tab is told", async () => {
  const { page: stale } = await app.openMidRun();
  const newer = await stale.context().newPage();
  await newer.goto(app.server.url);
  await heading(newer, "PAUSED");
  await go(newer, "1", "Campaign");
  await killWord(newer);
  const score = await shownScore(newer);
  await go(newer, "1", "PAUSED");
  await expect.poll(() => progress(newer)).toMatchObject({ score });
  await newer.close();

  await press(stale, "1");
  await see(stale, "played further in another tab");
  await relaunch(stale);
  await heading(stale, "PAUSED");
  expect(await shownScore(stale)).toBe(score);
});
