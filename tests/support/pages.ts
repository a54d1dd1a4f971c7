import { botPlayer } from "../../scripts/bot-run.ts";
import { at, choose } from "./steps.ts";

// What tests read from a page or plant in it, in a browser or in jsdom.

export const LOGIN = { username: "ann", password: "correct horse" };
export const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
export const rows = (page) => page.locator(".rows > li").allTextContents();
export const asPlayer = (name) => [["player", { version: 1, ...botPlayer(name) }]];

export const shownStats = async (page) =>
  Object.fromEntries(
    await page
      .locator(".row[data-stat]")
      .evaluateAll((all) => all.map((row) => [row.dataset.stat, row.lastChild.textContent])),
  );

/** The path of the file that the button saves. */
export async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, label)]);
  return download.path();
}

export async function importText(page, text) {
  await at(page, "files");
  await page
    .getByLabel("File to import")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) });
}
