import { expect, test } from "vitest";
import { readStored } from "../../scripts/harness/stored-data.ts";
import { choose, click, go, heading, press, relaunch, see, untilTarget, useApp } from "../support/app.ts";
import { audit } from "../support/audit.ts";
import { finishedEntries, runScoring } from "../support/runs.ts";

const app = useApp();
const play = (page) => expect.poll(() => page.locator(".hero").textContent());
const tiles = (page) => page.locator(".shelf button").allTextContents();

test("1 starts Quest for a new player, whose every game has a picture of its own", async () => {
  const page = await app.open({ mainGame: "" });
  await play(page).toBe("▸ Quest Press 1 to start Spells, at your pace");
  expect(await tiles(page)).toEqual(["Word Hunt", "Learn", "Sprint", "Classic", "Night Ward"]);
  expect(await page.locator("main button").count()).toBe(10);
  const pictures = await page
    .locator(".tile img")
    .evaluateAll((all) => Promise.all(all.map((image) => image.decode().then(() => image.src))));
  expect(new Set(pictures).size).toBe((await tiles(page)).length + 1);
  const [hunt, ward] = await Promise.all(
    ["Word Hunt", "Night Ward"].map((name) => page.getByRole("button", { name }).boundingBox()),
  );
  expect([hunt.x === ward.x, hunt.y === ward.y]).toEqual([false, false]);
  await go(page, "1", "Quest");
});

test.each(["campaign", "quest"])(
  "a paused %s and the idle menu ask for no frame, and animate nothing",
  async (mode) => {
    const { page } = await app.openMidRun({ realTime: true }, { mode });
    const workInFrames = () =>
      page.evaluate(async () => {
        const request = requestAnimationFrame;
        let asked = 0;
        window.requestAnimationFrame = (callback) => (asked++, request(callback));
        for (let frame = 0; frame < 20; frame++) await new Promise(request);
        window.requestAnimationFrame = request;
        return asked + document.getAnimations().filter(({ playState }) => playState === "running").length;
      });
    await expect.poll(workInFrames).toBe(0);
    await go(page, "0", "T9 WIZARD");
    await expect.poll(workInFrames).toBe(0);
  },
);

test("a player with campaign runs keeps the campaign and is offered Quest, and a choice is remembered", async () => {
  const page = await app.open({ mainGame: "" }, await finishedEntries([await runScoring(300, "ann")]));
  await play(page).toMatch(/Campaign.*Your best/);
  expect(await page.locator("main button").count()).toBe(10);
  await choose(page, "Quest NEW");
  await heading(page, "Quest");
  await go(page, "Escape", "PAUSED");
  await go(page, "0", "T9 WIZARD");
  await expect.poll(async () => (await readStored(page))["current/quest/progress"]?.isOpen).toBe(false);
  await relaunch(page);
  await play(page).toMatch(/Quest/);
  expect(await tiles(page)).toContain("Sprint");
});

test.each([
  ["key", "keypad", (page) => press(page, "1")],
  ["tap", "touch", (page) => page.getByRole("button", { name: "Play Quest" }).tap()],
])("the menu shows before its script has come, and a %s made then is kept", async (_, screen, start) => {
  const page = await app.newPage({ screen });
  const script = new Promise((resolve) => page.route("**/assets/index-*.js", resolve));
  await page.goto(app.server.url, { waitUntil: "commit" });
  await see(page, "Word Hunt");
  expect(await page.locator("img:not([src]):visible").count()).toBe(0);
  await start(page);
  await (await script).continue();
  await heading(page, "Quest");
  // It counts as a gesture too, so the run has its entries in history.
  await page.goBack();
  await heading(page, "PAUSED");
});

test("a launch into a run paints the field behind its pause screen, and takes its address", async () => {
  const page = await app.open({ mainGame: "" });
  await go(page, "1", "Quest");
  await untilTarget(page);
  await go(page, "1", "PAUSED");
  await expect
    .poll(async () => (await readStored(page, "current/"))["current/quest/progress"]?.ticks)
    .toBeGreaterThan(0);
  await relaunch(page);
  await heading(page, "PAUSED");
  const colours = () =>
    new Set(document.querySelector("canvas").getContext("2d").getImageData(0, 0, 240, 100).data).size;
  await page.locator("canvas[width]").waitFor();
  await expect.poll(() => page.evaluate(colours)).toBeGreaterThan(20);
  await expect.poll(() => page.url()).toContain("#/run?slot=quest");
});

test("a Sprint downloads nothing of Quest's", async () => {
  const page = await app.newPage();
  const paths = [];
  page.on("request", (request) => paths.push(request.url()));
  // Without timers, the menu's game is not fetched ahead.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(`${app.server.url}/#/sprint`);
  await page.locator("[data-targets] > li").first().waitFor({ state: "attached" });
  expect(paths.filter((path) => /assets\/(text|quest)-.*js$/.test(path))).toEqual([expect.stringContaining("/text-")]);
});

test("a screen whose code could not be fetched opens by itself on reconnecting", async () => {
  const page = await app.open();
  await page.context().setOffline(true);
  await click(page, "Word Hunt");
  await heading(page, "Could not open");
  await page.context().setOffline(false);
  await heading(page, "Word Hunt");
});

test("only a keyboard is told of letters, and only Safari of installing", async () => {
  const safari =
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1";
  const textOf = async (page) => (await see(page, "Settings"), page.locator("main").textContent());
  expect(await textOf(await app.open())).not.toMatch(/letter keys|Safari/);
  expect(await textOf(await app.open({ screen: "desktop" }))).toMatch(/Press 1 to start.*letter keys/);
  const phone = await app.open({ screen: "touch", userAgent: safari });
  expect(await textOf(phone)).not.toMatch(/Press|#|letter keys/);
  await click(phone, "Safari may delete");
  await see(phone, "Add to Home Screen");
  await audit(phone, "install", { withAxe: false });
});

test("the browser's font size, forced colours and text spacing all take effect", async () => {
  const page = await app.open({ screen: "desktop", forcedColors: "active" });
  const styleOf = (property) => page.locator(".hero").evaluate((hero, name) => getComputedStyle(hero)[name], property);
  await expect.poll(() => page.evaluate(() => document.documentElement.className)).toContain("contrast");
  expect([await styleOf("outlineStyle"), await styleOf("fontSize")]).toEqual(["solid", "24px"]);
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await page.reload();
  await expect.poll(() => styleOf("fontSize")).toBe("36px");
  await session.send("Page.setFontSizes", { fontSizes: { standard: 16 } });
  await page.reload();
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("#app * { letter-spacing: 0.12em !important; word-spacing: 0.16em !important }");
    document.adoptedStyleSheets = [sheet];
  });
  await audit(page, "spaced-menu", { withAxe: false });
});
