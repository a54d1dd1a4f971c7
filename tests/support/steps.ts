import { expect } from "vitest";
import { advance } from "../../scripts/harness/frames.ts";
import { typeWord } from "../../scripts/harness/playing.ts";
import { interruptedRun, openWithStored } from "../../scripts/harness/stored-data.ts";
import { botRun } from "../../scripts/bot-run.ts";

// What a player does, in a browser or in jsdom.

/** Adds the usual ways to begin to something that has `newPage` and `server`. */
export function withOpeners(app) {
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

/** From the menu. */
export async function openHistory(page) {
  await choose(page, "Progress");
  await heading(page, "Progress");
  await click(page, "History");
  await heading(page, "History");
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

export const at = (page, address) => page.goto(`${page.url().split("#")[0]}#/${address}`);

/** Fills in a form by its labels, and sends it. */
export async function fill(page, title, values) {
  await heading(page, title);
  for (const [label, value] of Object.entries(values)) await page.getByLabel(label, { exact: true }).fill(value);
  await press(page, "Enter");
}
