import { expect, test } from "vitest";
import { botPlayer } from "../../scripts/bot-run.ts";
import { shownScore } from "../../scripts/harness/playing.ts";
import { at, choose, click, go, heading, openHistory, press, retire, see, skipName, useApp } from "../support/app.ts";
import { runScoring } from "../support/runs.ts";
import { ADMIN_TOKEN } from "../support/servers.ts";

const app = useApp();

async function logIn(page, action) {
  await choose(page, "Settings");
  await choose(page, "Account");
  await choose(page, action);
  await heading(page, action);
  await page.keyboard.type("ann");
  await press(page, "ArrowDown");
  await page.keyboard.type("correct horse");
  await press(page, "Enter");
  await see(page, "Signed in as ann");
}

async function openAdmin() {
  const page = await app.newPage({ screen: "desktop" });
  await page.goto(`${app.server.url}/admin`);
  await page.getByLabel("Admin token").fill("wrong");
  await press(page, "Enter");
  await see(page, "That is not the admin token");
  await page.getByLabel("Admin token").fill(ADMIN_TOKEN);
  await press(page, "Enter");
  await see(page, "Names waiting");
  return page;
}

test("a guest signs up, continues the run on a second device, signs out, and deletes their data", async () => {
  const { page: phone, run } = await app.openMidRun();
  await press(phone, "1", "1");
  await go(phone, "0", "T9 WIZARD");
  await logIn(phone, "Create account");

  const laptop = await app.open({ screen: "desktop" });
  await logIn(laptop, "Sign in");
  await press(laptop, "Escape", "Escape");
  await choose(laptop, "Restore a backed-up run");
  await choose(laptop, "Continue the backup");
  await heading(laptop, "PAUSED");
  expect(await shownScore(laptop)).toBe(run.result.score);
  await retire(laptop);
  await skipName(laptop);
  expect((await app.server.board(`player=${run.request.player.id}`)).you).toEqual({ rank: 1, score: run.result.score });

  await choose(phone, "Sign out");
  await see(phone, "You are signed out");
  await at(phone, "account");
  await see(phone, "You play as a guest");
  await go(laptop, "0", "T9 WIZARD");
  for (const label of ["Settings", "Account", "Delete my data", "Delete it all"]) await choose(laptop, label);
  await see(laptop, "Your data is gone from this device, and deleted from the server");
  expect([await app.server.count("runs"), await app.server.count("accounts")]).toEqual([0, 0]);
});

test("an open leaderboard updates by itself, pages, and centres on the player", async () => {
  for (let player = 0; player < 24; player++)
    await app.server.submit((await runScoring(1500 + player * 40, `p${player}`)).request);
  const page = await app.open({}, [["player", { version: 1, ...botPlayer("ann") }]]);
  // The flush at launch reloads an open board too, so it must be over for the stream to get the credit.
  await page.waitForFunction(
    () => performance.getEntriesByType("resource").some(({ name }) => name.endsWith("/saves")),
    null,
    { polling: 100 },
  );
  await go(page, "*", "Leaderboard");
  await see(page, "6 Next");
  await app.server.submit((await runScoring(1000, "ann")).request);
  await see(page, "Around me (rank 25)");
  const ranks = async () => (await page.locator(".rank").allTextContents()).join(" ");
  await press(page, "6");
  await expect.poll(ranks).toBe("21 22 23 24 25");
  await press(page, "#");
  await expect.poll(ranks).toMatch(/^15 16 .* 25$/);
  await see(page, "(you)");
});

test("a held run's player is told; a moderator watches and releases it, and undoes that from the log", async () => {
  const { page: player } = await app.openMidRun({}, { timing: "even" });
  await retire(player);
  await skipName(player);
  await see(player, "awaits a moderator's review");

  const page = await openAdmin();
  await see(page, "machine even");
  await click(page, "Watch");
  await heading(page, "Replay");
  await press(page, "0");
  await click(page, "Release");
  await expect.poll(async () => (await app.server.board()).total).toBe(1);
  await press(player, "1");
  await openHistory(player);
  await see(player, "A moderator has ranked it.");
  await click(page, "Refresh");
  await page.locator(".row", { hasText: "Released run" }).getByRole("button", { name: "Undo" }).click();
  await see(page, "undone");
  expect((await app.server.board()).total).toBe(0);
});

test("a double click decides only the intended name, and markup in a name stays text", async () => {
  for (const name of ["<img src=x>", "Second", "Third"])
    await app.server.submit({ ...(await runScoring(1200, name)).request, name });
  const page = await openAdmin();
  await page.getByRole("button", { name: "Approve" }).first().dblclick({ delay: 150 });
  await expect
    .poll(() => app.server.db.query("select name from names where status <> 'pending'"))
    .toEqual([{ name: "<img src=x>" }]);
  const viewer = await app.open();
  await go(viewer, "*", "Leaderboard");
  for (const each of [page, viewer]) {
    await see(each, "<img src=x>");
    expect(await each.locator(".body img").count()).toBe(0);
  }
  expect(await app.server.count("decisions")).toBe(1);
});
