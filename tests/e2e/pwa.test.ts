import { cpSync } from "node:fs";
import { chromium } from "playwright-core";
import { expect, test } from "vitest";
import { buildWeb } from "../../scripts/build/web.ts";
import { launchOptions } from "../../scripts/harness/browser.ts";
import { shownScore } from "../../scripts/harness/playing.ts";
import { scratchFolder } from "../../scripts/harness/server-process.ts";
import { interruptedRun, openWithStored, readStored } from "../../scripts/harness/stored-data.ts";
import { downloadSizes, SIZE_BUDGETS } from "../../scripts/harness/sizes.ts";
import { at, choose, click, go, heading, killWord, midRun, retire, see, skipName, useApp } from "../support/app.ts";
import { serveOnAnyDatabase } from "../support/servers.ts";

// Background Sync needs the whole browser.
const app = useApp({}, launchOptions());
const untilControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

test("Chromium finds the app installable, and Settings offers to install it", async () => {
  const context = await chromium.launchPersistentContext(scratchFolder(), launchOptions());
  const page = await context.newPage();
  await page.goto(app.server.url);
  await untilControlled(page);
  const cdp = await context.newCDPSession(page);
  expect((await cdp.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);

  const { icons, screenshots } = await (await fetch(`${app.server.url}/manifest.webmanifest`)).json();
  expect(icons.filter(({ purpose }) => purpose === "maskable")).toHaveLength(2);
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const png = Buffer.from(await (await fetch(`${app.server.url}/${src}`)).arrayBuffer());
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  await page.evaluate(() =>
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.isPrompted = true) })),
  );
  await click(page, "Settings");
  await click(page, "Install");
  expect(await page.evaluate("isPrompted")).toBe(true);
  await context.close();
});

test("offline: reload, play, finish, close the page; online: the row appears", async () => {
  const { page } = await app.openMidRun({ serviceWorkers: "allow" });
  const context = page.context();
  await untilControlled(page);
  await context.setOffline(true);
  await page.reload();
  await heading(page, "PAUSED");
  await go(page, "1", "Campaign");
  await killWord(page);
  await go(page, "1", "PAUSED");
  await retire(page);
  const score = await shownScore(page);
  await skipName(page, "SCORE SAVED");
  await go(page, "1", "T9 WIZARD");
  for (const screen of ["Progress", "Classic", "Learn", "Settings"]) {
    await click(page, screen);
    await heading(page, screen);
    await go(page, "Escape", "T9 WIZARD");
  }
  for (const screen of ["Sprint", "History"]) {
    await at(page, screen.toLowerCase());
    await heading(page, screen);
    await go(page, "Escape", "T9 WIZARD");
  }
  await go(page, "1", "Campaign");
  await killWord(page);
  await page.close();

  expect((await app.server.board()).total).toBe(0);
  await context.setOffline(false);
  await expect.poll(async () => (await app.server.board()).entries).toMatchObject([{ score }]);
});

test("a version deployed during a boss waits for the menu and asks; the run verifies and chunks still load", async () => {
  const webFolder = scratchFolder();
  cpSync("dist/web", webFolder, { recursive: true });
  const server = await serveOnAnyDatabase({}, { webFolder });
  const page = await app.newPage({ serviceWorkers: "allow" });
  await openWithStored(
    page,
    server.url,
    interruptedRun(await midRun({ until: (state) => state.bossHealth === 2 && state.lock })),
  );
  await untilControlled(page);
  await go(page, "1", "Campaign");

  await buildWeb(webFolder, "9.9.9", 1);
  await page.evaluate(
    async () => ((window.isSamePage = true), (await navigator.serviceWorker.ready).update().then(() => {})),
  );
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null)).toBe(true);
  await killWord(page);
  await go(page, "1", "PAUSED");
  await retire(page);
  const score = await shownScore(page);
  await go(page, "*", /Campaign: /);
  await go(page, "0", "GAME OVER");
  await skipName(page);
  await go(page, "1", "T9 WIZARD");
  expect([await page.evaluate("isSamePage"), (await server.board()).entries[0].score]).toEqual([true, score]);

  await Promise.all([page.waitForEvent("load"), choose(page, "Update ready")]);
  await click(page, "Settings");
  await see(page, "T9 Wizard 9.9.9");
  expect(Object.keys(await readStored(page, "run/"))).toHaveLength(1);
  await page.close();
  await server.stop();
});

test("a failed start shows plain text", async () => {
  const page = await app.newPage();
  await page.route("**/assets/index-*.js", (route) => route.abort());
  await page.goto(app.server.url);
  await see(page, "T9 Wizard could not start");
});

test("the menu and the first word stay within their size budgets", async () => {
  const sizes = await downloadSizes(app.browser, app.server.url);
  expect(sizes.menu).toBeGreaterThan(20_000);
  expect(sizes.menu).toBeLessThanOrEqual(SIZE_BUDGETS.menu);
  expect(sizes.quest).toBeLessThanOrEqual(SIZE_BUDGETS.firstWord);
  expect(sizes.campaign).toBeLessThanOrEqual(SIZE_BUDGETS.firstWord);
});
