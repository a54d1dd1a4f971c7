import { expect, test } from "vitest";
import { advance } from "../../scripts/harness/frames.ts";
import { shownScore, typeOn } from "../../scripts/harness/playing.ts";
import { readStored } from "../../scripts/harness/stored-data.ts";
import { LANGUAGES, loadPack } from "../../src/core/languages/registry.ts";
import { press, targets, untilTarget, useApp } from "../support/app.ts";

// Nothing here reads the interface's words, which follow the device too.

const app = useApp();
const LANGUAGE_FILE = /words-[a-z]{2}\.|spellbook-(latin|cyrillic)|devanagari/;
const NAME_FONT = /devanagari/;
const FIRST_TARGET = "[data-targets] > li:first-child";

const present = (page, selector) => page.locator(selector).first().waitFor({ state: "attached" });
const visit = (page, address) => page.evaluate((hash) => void (location.hash = hash), `#/${address}`);
const cachedFiles = (page) =>
  page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return stores.flat().map(({ url }) => url);
  });

async function firstLaunch(locale, options) {
  const page = await app.newPage({ locale, ...options });
  await page.goto(app.server.url);
  await present(page, ".hero");
  if (options?.serviceWorkers)
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  return page;
}

async function startQuest(page) {
  await press(page, "1");
  await present(page, "[data-targets]");
  await untilTarget(page);
}

test.each(LANGUAGES.slice(1))("a device set to %s plays Quest offline, and reaches that board", async (code) => {
  const { language, words, spells, cards } = await loadPack(code);
  const page = await firstLaunch(`${code}-ZZ`, { serviceWorkers: "allow" });
  const fileCount = /^[a-z]+$/.test(language.alphabet) ? 1 : 2;
  const languageFiles = async () => (await cachedFiles(page)).filter((url) => LANGUAGE_FILE.test(url));
  await expect.poll(languageFiles).toHaveLength(fileCount);
  await page.context().setOffline(true);
  await page.reload();
  await present(page, ".hero");

  await startQuest(page);
  expect(words.flat()).toContain((await targets(page))[0].word);
  await typeOn(page, 2, 200, "[data-kind=card]");
  await present(page, ".cards");
  const card = await page.locator(FIRST_TARGET).evaluate(({ dataset }) => ({ ...dataset }));
  expect([...Object.values(spells), ...Object.values(cards)]).toContain(card.word);
  await press(page, ...card.digits);
  await page.locator(".cards").waitFor({ state: "detached" });
  while ((await shownScore(page)) < 1000) await typeOn(page, 2, 5);
  const faces = await page.evaluate(() =>
    [...document.fonts].filter(({ family }) => family === "Spellbook").map(({ status }) => status),
  );
  expect(faces).toEqual(Array(fileCount).fill("loaded"));

  await press(page, "1");
  await expect(page.locator(".held").textContent()).resolves.toContain(card.word);
  expect(await page.locator(".keymap").textContent()).toContain(language.captions[4]);
  await press(page, "#");
  await page.locator(".keymap").waitFor({ state: "detached" });
  await present(page, ".dialog");
  await press(page, "ArrowDown", "Enter");
  await present(page, ".result");
  const score = (await shownScore(page)).toLocaleString(code).replace("\u202f", "\u00a0");
  await visit(page, "leaderboard?mode=quest");
  expect(await page.locator(".row.waiting").textContent()).toContain(score);

  // The run was played faster than real time, which its ticket would show.
  app.server.clock.aheadMs = 600_000;
  await page.context().setOffline(false);
  expect(await page.locator(".row:not(.waiting)").textContent()).toContain(score);
  const total = async (board) =>
    (await (await fetch(`${app.server.url}/api/v1/leaderboard?mode=quest&controls=all&language=${board}`)).json())
      .total;
  expect([await total(code), await total("en")]).toEqual([1, 0]);
  expect(await languageFiles()).toHaveLength(fileCount);
});

test("an English player downloads no other language until they choose one, and a failed choice changes nothing", async () => {
  const page = await firstLaunch("en-IN", { serviceWorkers: "allow" });
  await startQuest(page);
  const languageFiles = async () => {
    const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    return [...loaded, ...(await cachedFiles(page))].filter((url) => LANGUAGE_FILE.test(url));
  };
  expect(await languageFiles()).toEqual([]);
  // The list needs only the letters of Hindi's name, which a device may lack.
  await visit(page, "settings/words");
  await page.waitForFunction(() =>
    [...document.fonts].some(({ family, status }) => family === "Devanagari" && status === "loaded"),
  );
  expect((await languageFiles()).filter((url) => !NAME_FONT.test(url))).toEqual([]);

  await page.context().setOffline(true);
  await page.click("[lang=hi]");
  await present(page, ".notices p");
  expect((await readStored(page, "settings")).settings?.wordLanguage).toBeUndefined();
  await page.context().setOffline(false);
  await page.click("[lang=hi]");
  await expect.poll(async () => (await readStored(page, "settings")).settings?.wordLanguage).toBe("hi");
});

test("a player who has data keeps English on a device set to Spanish", async () => {
  const page = await app.open({ locale: "es-MX", mainGame: "" }, [
    ["player", { id: "a".repeat(32), secret: "b".repeat(32) }],
  ]);
  await visit(page, "settings/words");
  await present(page, "[aria-pressed=true] [lang=en]");
});

test("falling words are typed on a Russian keyboard, and a Latin one gets a notice and no mistake", async () => {
  const page = await firstLaunch("ru");
  const type = (key, code) =>
    page.evaluate((init) => void dispatchEvent(new KeyboardEvent("keydown", init)), { key, code });
  await visit(page, `play?mode=practice&lesson=${encodeURIComponent("ru 900 дом")}`);
  await present(page, "[data-targets]");
  await untilTarget(page);
  await type("д", "KeyL");
  await advance(page, 330);
  await type("j", "KeyJ");
  await present(page, ".notices p");
  expect(await targets(page)).toEqual([{ word: "дом", typed: 1 }]);
  await type("о", "KeyJ");
  await page.locator(".notices p").waitFor({ state: "detached" });
  expect(await targets(page)).toEqual([{ word: "дом", typed: 2 }]);
});

test("Hindi words are typed by touch, on keys that show its letters", async () => {
  const page = await firstLaunch("hi-IN", { screen: "touch" });
  await visit(page, `play?mode=practice&lesson=${encodeURIComponent("hi 900 पानी")}`);
  await present(page, "[data-targets]");
  await untilTarget(page);
  expect(await page.locator("[data-digit='5']").textContent()).toContain("ज झ क ख ल");
  const { word, digits } = await page.locator(FIRST_TARGET).evaluate(({ dataset }) => ({ ...dataset }));
  expect((await loadPack("hi")).words.flat()).toContain(word);
  for (const digit of digits) await page.tap(`[data-digit='${digit}']`);
  expect(await targets(page)).toEqual([]);
});
