import { expect, test } from "vitest";
import { botRun } from "../../scripts/bot-run.ts";
import { advance } from "../../scripts/harness/frames.ts";
import { finishedEntries, interruptedRun } from "../../scripts/harness/stored-data.ts";
import { translationsOf } from "../../scripts/messages/compile.ts";
import { LANGUAGES } from "../../src/core/languages/registry.ts";
import { heading, press, useApp } from "../support/app.ts";
import { findClipped } from "../support/audit.ts";

const app = useApp();
// prettier-ignore
const ADDRESSES = [
  "settings", "settings/language", "files", "account", "account/new", "history", "statistics", "leaderboard?mode=quest",
  "today?mode=dailyquest", "learn", "learn/map", "learn/text", "learn/options", "quest", "quest/book", "quest/feats", "friends", "liverace", "hunt", "ward", "privacy",
];

/** Words that are too long for their place, and so are split over two lines. */
function findSplitWords() {
  const faults = [];
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    if (walker.currentNode.parentElement.closest(".hidden")) continue;
    for (const { 0: word, index } of walker.currentNode.data.matchAll(/[\p{L}\p{M}]{2,}/gu)) {
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      const boxes = [...range.getClientRects()];
      if (boxes.some(({ top }) => top >= boxes[0].bottom - 4)) faults.push(`split: ${word}`);
    }
  }
  return faults;
}

test.each(LANGUAGES.slice(1))(
  "in %s the screens are translated, and fit a keypad phone with large text too",
  async (code) => {
    const questUntil = (until, options) =>
      botRun({ mode: "quest", player: "ann", choices: { language: code }, until, ...options });
    const past = await questUntil(({ stage }) => stage.wave === 7, { retire: true, run: "past" });
    const drafting = await questUntil(({ isDrafting, drafts }) => isDrafting && drafts === 1);
    const settings = ["settings", { version: 1, menuLanguage: code, wordLanguage: code }];
    const page = await app.open({ mainGame: "quest", locale: code, reducedMotion: "reduce" }, [
      ...(await finishedEntries([past])),
      ...interruptedRun(drafting),
      settings,
    ]);
    const translations = translationsOf(code);
    const english = Object.keys(translations).filter((text) => text !== translations[text] && /\w \w/.test(text));
    let count = 0;

    async function check(name) {
      await page.evaluate(() => document.fonts.ready.then(() => {}));
      if (process.env.SCREENSHOTS)
        await page.screenshot({
          path: `${process.env.SCREENSHOTS}/${code}-${String(count++).padStart(2, "0")}.png`,
          animations: "disabled",
        });
      const shown = await page.locator("#app").textContent();
      expect
        .soft(
          english.filter((text) => shown.includes(text)),
          `${name}: in English`,
        )
        .toEqual([]);
      for (const isLarge of [true, false]) {
        await page.evaluate((is) => document.documentElement.classList.toggle("large", is), isLarge);
        const faults = await page.evaluate(`[...(${findClipped})(), ...(${findSplitWords})()]`);
        expect.soft(faults, `${name}${isLarge ? ", large" : ""}`).toEqual([]);
      }
    }

    await heading(page, translations.PAUSED);
    await check("paused");
    await press(page, "1");
    await page.locator(".cards").waitFor();
    await check("cards");
    await press(page, "Enter");
    await page.locator(".banner").waitFor();
    await check("banner");
    await advance(page, 9000);
    await check("wave");
    await press(page, "1");
    await heading(page, translations.PAUSED);
    await press(page, "0");
    await page.locator(".hero").waitFor();
    await check("menu");

    const { runId } = past.request;
    for (const address of [`result?run=${runId}`, `history/run?run=${runId}`, ...ADDRESSES]) {
      const before = await page.locator("main").elementHandle();
      await page.evaluate((hash) => void (location.hash = hash), `#/${address}`);
      await page.waitForFunction(
        ([main, loading]) =>
          !main.isConnected && ![undefined, loading].includes(document.querySelector("h1")?.textContent),
        [before, translations["Loading…"]],
        { polling: 20 },
      );
      expect(page.url()).toContain(address.split("?")[0]);
      await check(address);
    }
  },
);
