import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { launchChromium, SCREENS, shellLaunchOptions } from "../../scripts/harness/browser.ts";
import { advance, holdFrames } from "../../scripts/harness/frames.ts";
import { typeWord } from "../../scripts/harness/playing.ts";
import { interruptedRun, openWithStored } from "../../scripts/harness/stored-data.ts";
import { botRun } from "../../scripts/bot-run.ts";
import { serveOnAnyDatabase } from "./servers.ts";

/** The page fetches the app's script after its first paint, which `load` does not wait for. A given `waitUntil` is obeyed. */
function waitForAppOnLoad(page) {
  const hasRun = `(async () => {
    const path = document.getElementById("app")?.dataset.script;
    while (path && !document.querySelector("script[type=module]")) await new Promise((next) => setTimeout(next, 5));
    if (path) await import(path).catch(() => undefined);
  })()`;
  for (const method of ["goto", "reload"]) {
    const navigate = page[method].bind(page);
    page[method] = async (...given) => {
      const response = await navigate(...given);
      if (!given.at(-1)?.waitUntil) await page.evaluate(hasRun);
      return response;
    };
  }
}

/** A browser and the real server for a file of tests. An uncaught error or a request to another origin fails the test. */
export function useApp(environment = {}, launch = shellLaunchOptions()) {
  const app = { contexts: [], faults: [] };
  beforeAll(
    async () =>
      void ([app.browser, app.server] = await Promise.all([launchChromium(launch), serveOnAnyDatabase(environment)])),
  );
  beforeEach(() => app.server.reset());
  afterEach(async () => {
    await Promise.all(app.contexts.splice(0).map((context) => context.close()));
    expect(app.faults.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([app.browser.close(), app.server.stop()]));

  /** Game time stands still unless `realTime` is set; the service worker is off unless `serviceWorkers` allows it. */
  app.newPage = async ({ screen = "keypad", realTime = false, ...options } = {}) => {
    const context = await app.browser.newContext({ ...SCREENS[screen], ...options });
    app.contexts.push(context);
    if (!options.serviceWorkers) await context.addInitScript("delete Navigator.prototype.serviceWorker");
    if (!realTime) await holdFrames(context);
    context.on("page", waitForAppOnLoad);
    context.on("weberror", (error) => app.faults.push(error.error().stack));
    context.on(
      "request",
      (request) => void (/^(http:\/\/127\.0\.0\.1:|blob:)/.test(request.url()) || app.faults.push(request.url())),
    );
    return context.newPage();
  };

  /** The player has chosen the campaign, unless `mainGame` names another game, or is "" for no choice. */
  app.open = async ({ mainGame = "campaign", ...options } = {}, stored = []) => {
    const page = await app.newPage(options);
    const settings = { version: 1, mainGame, ...new Map(stored).get("settings") };
    await openWithStored(page, app.server.url, mainGame ? [...stored, ["settings", settings]] : stored);
    await page.locator("h1").waitFor({ state: "attached" });
    return page;
  };

  /** Opens the app on a bot's unfinished run, paused. */
  app.openMidRun = async (options, botOptions = {}) => {
    const run = await midRun(botOptions);
    const page = await app.open(options, interruptedRun(run));
    await see(page, "PAUSED");
    return { page, run };
  };
  return app;
}

export function midRun(options = {}) {
  return botRun({
    player: "ann",
    errorRate: 0.01,
    until: (state) => state.scoreTenths > 15_000 && !state.lock && state.targets.length > 0,
    ...options,
  });
}

export const see = (page, text) => page.getByText(text).first().waitFor();
export const heading = (page, name) => page.getByRole("heading", { name, level: 1 }).waitFor({ state: "attached" });
export const click = (page, name) => page.getByRole("button", { name }).first().click();
export const targets = (page) =>
  page
    .locator("[data-targets] > li")
    .evaluateAll((items) => items.map(({ dataset }) => ({ word: dataset.word, typed: Number(dataset.typed) })));

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Presses a key and waits for the screen that it leads to. */
export async function go(page, key, title) {
  await page.keyboard.press(key);
  await heading(page, title);
}

/** Moves the focus with the arrow keys alone, then presses Enter. */
export async function choose(page, label) {
  await page.getByRole("button", { name: label }).first().waitFor();
  const focusedText = () => (document.activeElement === document.body ? "" : document.activeElement.textContent);
  const isFocused = async () => (await page.evaluate(focusedText)).includes(label);
  for (const arrow of ["ArrowDown", "ArrowRight"])
    for (let step = 0; step < 30 && !(await isFocused()); step++) await page.keyboard.press(arrow);
  expect(await isFocused(), `${label} can be reached by the arrows`).toBe(true);
  // A question ignores the Enter that opened it for a moment, or until another key is pressed.
  await page.keyboard.press("F2");
  await page.keyboard.press("Enter");
}

export async function untilTarget(page) {
  while ((await targets(page)).length === 0) await advance(page, 330);
}

export async function killWord(page, pressDigit) {
  await untilTarget(page);
  await advance(page, 330);
  return typeWord(page, pressDigit);
}

/** A result screen ignores input at first. */
export async function settledResult(page, title = "GAME OVER") {
  await heading(page, title);
  await page.locator("body:not([aria-busy])").waitFor({ state: "attached" });
}

/** Opens the app anew at its own address, as its icon does. A reload would keep the screen. */
export async function relaunch(page) {
  const { origin } = new URL(page.url());
  await page.goto(`${origin}/icons/icon-32.png`);
  await page.goto(origin);
}

/** From the pause screen to a result screen that takes keys. */
export async function retire(page, title) {
  await go(page, "#", "Retire this run?");
  await press(page, "ArrowDown", "Enter");
  await settledResult(page, title);
}

/** From a result screen, skipping the name. */
export async function skipName(page, title = "SCORE SUBMITTED") {
  await go(page, "1", "Enter your name");
  await go(page, "Escape", title);
}
