import { expect, test } from "vitest";
import { botPlayer } from "../../scripts/bot-run.ts";
import { finishedEntries, readStored } from "../../scripts/harness/stored-data.ts";
import { at, choose, click, fill, go, heading, openHistory, press, see, useApp } from "../support/app.ts";
import { audit } from "../support/audit.ts";
import { playedRounds, storedChild } from "../support/hunt.ts";
import { runScoring } from "../support/runs.ts";

const app = useApp();
const LOGIN = { Username: "ann", Password: "correct horse" };

/** Lets the next such request reach the server, and loses its answer. */
function loseAnswer(page, method, path) {
  let isLost = false;
  return page.route(`**/api/v1${path}`, async (route) => {
    if (isLost || route.request().method() !== method) return route.fallback();
    isLost = true;
    await route.fetch();
    await route.abort();
  });
}

test("a second player is added by keypad, has nothing of the first's, and each new tab asks who is playing", async () => {
  const run = await runScoring(1500, "ann");
  const page = await app.open({}, await finishedEntries([run]));
  await see(page, "Your best");
  expect(await page.getByText("Change player").count()).toBe(0);
  for (const label of ["Settings", "Add a player"]) await choose(page, label);
  await heading(page, "Add a player");
  await audit(page, "people-add");
  await fill(page, "Add a player", { Name: "Bea" });
  await see(page, "Change player");
  await audit(page, "people-menu");
  await openHistory(page);
  await see(page, "No runs yet");
  await page.reload();
  await see(page, "No runs yet");

  const tab = await page.context().newPage();
  await tab.goto(`${app.server.url}/#/history`);
  await heading(tab, "Who is playing?");
  await see(tab, "Bea");
  await audit(tab, "people-chooser");
  await choose(tab, "Guest (star)");
  await heading(tab, "History");
  await tab.locator(".rows > li").waitFor();
  await page.reload();
  await see(page, "No runs yet");
});

test("a launch with a run open asks at once who is playing, and then returns to that player's run", async () => {
  const { page } = await app.openMidRun();
  await at(page, "people/add");
  await fill(page, "Add a player", { Name: "Bea" });
  await see(page, "Change player");
  await go(page, "1", "Quest");
  await expect.poll(() => page.url()).toContain("slot=quest");

  const tab = await page.context().newPage();
  // The page stays blank for a returning run until a timer ends the wait, so this one has no timers.
  await tab.addInitScript("window.setTimeout = (work, ms) => ms < 100 && queueMicrotask(work)");
  await tab.goto(app.server.url);
  await heading(tab, "Who is playing?");
  await click(tab, "Bea");
  await heading(tab, "PAUSED");
});

test("a guest's runs stay the guest's; an offline sign-out names what is unsent, and the account gets it back", async () => {
  await app.server.as(botPlayer("laptop"), "POST", "/account", { username: "ann", password: LOGIN.Password });
  const page = await app.open({}, await finishedEntries([await runScoring(1500, "guest")]));
  await at(page, "account/sign-in");
  await fill(page, "Sign in", LOGIN);
  await heading(page, "Whose runs are these?");
  await audit(page, "people-whose-runs");
  expect(await page.locator(":focus").textContent()).toContain("No, someone else");
  await click(page, "No, someone else");
  await see(page, "The account has 0 of this device's 0 runs");

  await page.route("**/api/**", (route) => route.abort());
  await at(page, "name");
  await fill(page, "Enter your name", { Name: "Annabel" });
  await at(page, "account");
  await click(page, "Sign out");
  await see(page, "Only this device has: your name. The server cannot be reached");
  await audit(page, "people-sign-out");
  await click(page, "Sign out and lock it");
  await see(page, "You are signed out");
  await see(page, "Your best");

  await page.unroute("**/api/**");
  await at(page, "account");
  await see(page, "has unsent work locked");
  await click(page, "Sign in");
  await fill(page, "Sign in", LOGIN);
  await click(page, "No, someone else");
  await expect.poll(async () => (await app.server.as(botPlayer("laptop"), "GET", "/me")).body.name).toBe("Annabel");
  expect(await app.server.count("history")).toBe(0);
});

test("a lost answer is given again: a sign-up shows its code until that is spent, and a deletion says what went", async () => {
  const page = await app.open({}, await finishedEntries([await runScoring(1500, "ann")]));
  await at(page, "account/new");
  await loseAnswer(page, "POST", "/account");
  await fill(page, "Create account", LOGIN);
  await see(page, "cannot be reached");
  await press(page, "Enter");
  await page.locator("[data-recovery-code]").waitFor();
  await see(page, "The account has 1 of");

  const { player } = await readStored(page, "player");
  await app.server.as(player, "POST", "/account/recovery-code", { password: LOGIN.Password });
  await page.reload();
  await see(page, "Boards show you as");
  expect(await page.locator("[data-recovery-code]").count()).toBe(0);

  await loseAnswer(page, "DELETE", "/me?*");
  await click(page, "Delete my data");
  await heading(page, "Delete my data?");
  // A sync would learn of the deletion by itself, before the second press.
  await page.route("**/api/v1/{me,saves,history?*,synced*,start}", (route) => route.abort());
  await click(page, "Delete it all");
  await see(page, "cannot be reached");
  await click(page, "Delete it all");
  await see(page, "1 run of history, the account ann on 1 device");
  expect(Object.keys(await readStored(page)).filter((key) => /run\/|summary\//.test(key))).toEqual([]);
});

test("children follow the account only once a parent says so, and the gate holds for an added player", async () => {
  const phone = await app.open({}, [
    ...storedChild("Mina", playedRounds("a", 12)),
    ["hunt/device", { version: 1, isGateOff: true }],
  ]);
  await at(phone, "account/new");
  await fill(phone, "Create account", LOGIN);
  await see(phone, "The account has 0 of");
  await at(phone, "hunt/parents");
  await see(phone, "Results stay on this device");
  expect(await app.server.count("synced")).toBe(0);
  await click(phone, "Follow the account");
  await see(phone, "go to the server");
  await audit(phone, "hunt-sharing");
  await click(phone, "Turn it on");
  await expect.poll(() => app.server.count("synced")).toBe(14);

  const tablet = await app.open({ screen: "touch" });
  await at(tablet, "account/sign-in");
  await fill(tablet, "Sign in", LOGIN);
  await expect.poll(async () => Object.keys(await readStored(tablet, "hunt/round/"))).toHaveLength(12);
  await at(tablet, "people/add");
  await fill(tablet, "Add a player", { Name: "Mina" });
  await see(tablet, "Change player");
  await at(tablet, "ward");
  await heading(tablet, "For grown-ups");
});
