import { expect, test } from "vitest";
import { botPlayer, botRun } from "../../../scripts/bot-run.ts";
import { advance } from "../../../scripts/harness/frames.ts";
import { typeOn } from "../../../scripts/harness/playing.ts";
import { finishedEntries, interruptedRun, readStored } from "../../../scripts/harness/stored-data.ts";
import { click, go, heading, press, see, useScreens } from "../../support/screens.ts";

const app = useScreens();
const questUntil = (until, options) => botRun({ mode: "quest", player: "ann", keysPerSecond: 3, until, ...options });

async function heldSpells(page) {
  await go(page, "1", "PAUSED");
  return (await page.locator(".held li").allInnerTexts()).map((text) => text.trim().split(" ")[0]);
}

test("what a win has opened reaches the account's other device", async () => {
  const win = await questUntil();
  const login = { username: "ann", password: "correct horse" };
  await app.server.call("POST", "/account", { player: win.request.player, ...login });
  await app.server.call("POST", "/session", { player: botPlayer("tablet"), ...login });
  await app.open({}, await finishedEntries([win]));
  await expect.poll(() => app.server.count("history")).toBe(1);
  const tablet = await app.open({}, [["player", { version: 1, ...botPlayer("tablet") }]]);
  await expect.poll(async () => Object.keys(await readStored(tablet, "run/"))).toHaveLength(1);
  await click(tablet, /^Quest/);
  await click(tablet, "Spellbook");
  await see(tablet, "0 on, 1 open");
});

test("an address cannot start a curse or show an ending that history has not opened", async () => {
  const page = await app.open();
  for (const [address, notice] of [
    ["play?mode=quest&curse=3", "That curse is not open yet"],
    ["quest/ending", "Win Quest to see its ending"],
  ]) {
    await page.goto(`${app.server.url}/#/${address}`);
    await see(page, notice);
  }
});

test("a past run has statistics, a replay with its cards, and a ghost", async () => {
  const run = await questUntil((state) => state.stage.wave === 4, { retire: true });
  const page = await app.open({}, await finishedEntries([run]));
  const { runId } = run.request;
  await page.goto(`${app.server.url}/#/history/run?run=${runId}`);
  for (const text of ["The game's pace", "Longest letter combo", "Mistakes by word length"]) await see(page, text);
  await page.goto(`${app.server.url}/#/replay?from=history&run=${runId}`);
  await see(page, "WAVE 1");
  while (!(await page.locator(".card:disabled").count())) await advance(page, 990, 330);
  await page.goto(`${app.server.url}/#/race?from=history&run=${runId}`);
  await page.locator("[data-lead]").waitFor({ state: "attached" });
  await advance(page, 6000);
  expect(Number(await page.locator("[data-lead]").getAttribute("data-lead"))).toBeLessThan(0);
});

test("a campaign player keeps the campaign on 1, is offered Quest as new, and the choice is remembered", async () => {
  const run = await botRun({ until: (state) => state.stage.wave === 2, retire: true });
  const page = await app.open({ mainGame: "" }, await finishedEntries([run]));
  await expect.poll(() => page.locator(".hero").innerText()).toContain("Campaign");
  await click(page, /Quest.*NEW/);
  await see(page, "WAVE 1");
  await go(page, "1", "PAUSED");
  await press(page, "0");
  await expect.poll(async () => Object.values(await readStored(page, "current/quest/progress"))[0].isOpen).toBe(false);
  await page.reload();
  await expect.poll(() => page.locator(".hero").innerText()).toContain("Quest");
});

test("the daily quest and the spellbook open without costing an unfinished Quest", async () => {
  const past = await questUntil((state) => state.stage.wave === 2, { retire: true, run: "past" });
  const open = await questUntil((state) => state.stage.wave === 2);
  const page = await app.open({ mainGame: "quest" }, [...(await finishedEntries([past])), ...interruptedRun(open)]);
  await heading(page, "PAUSED");
  await go(page, "0", "T9 WIZARD");
  await go(page, "1", "Choose your wizard");
  await go(page, "2", "Daily quest");
  await go(page, "0", "Choose your wizard");
  await click(page, "Apprentice");
  await heading(page, "Start a new run?");
  await go(page, "Escape", "T9 WIZARD");
  await see(page, "Continue");
  expect(Object.keys(await readStored(page, "run/"))).toHaveLength(1);
});

test("a hazard is explained when it first comes, and the line goes again", async () => {
  const run = await questUntil(
    ({ stage, bannerTicks }) => stage.world === 2 && stage.wave % 10 === 3 && bannerTicks > 0,
  );
  const page = await app.open({}, interruptedRun(run));
  await click(page, "Resume");
  await page.locator(".news").waitFor({ state: "attached" });
  await typeOn(page, 3, 60, ".news p");
  expect(await page.locator(".news p").count()).toBe(1);
  await typeOn(page, 3, 8);
  expect(await page.locator(".news p").count()).toBe(0);
});

test("the daily quest is beside the wizards, and says the day's wizard and curse", async () => {
  const past = await questUntil((state) => state.stage.wave === 2, { retire: true });
  const page = await app.open({ mainGame: "quest" }, await finishedEntries([past]));
  await go(page, "1", "Choose your wizard");
  await go(page, "2", "Daily quest");
  await see(page, "One world and a boss");
  await press(page, "1");
  await see(page, /^\w+ · Curses: \w+$/);
  expect(await heldSpells(page)).toHaveLength(3);
});
