import { expect, test } from "vitest";
import { readStored } from "../../../scripts/harness/stored-data.ts";
import { languageOfList } from "../../../src/core/hunt/list-language.ts";
import { loadLexicon } from "../../../src/core/hunt/lexicon.ts";
import { click, useApp } from "../../support/app.ts";
import { answer, hitNext, nextRound, nextTask, storedChild } from "../../support/hunt.ts";

const app = useApp();

test.each([
  ["кот дом", "en", "ru"],
  ["बिल्ली घर", "es", "hi"],
  ["niño casa perro", "en", "es"],
  ["irmão casa", "es", "pt"],
  ["mère chien maison", "en", "fr"],
  ["kucing rumah ibu", "id", "id"],
  ["cat dog piñata", "es", "en"],
  ["quagmire zephyr", "ru", "en"],
])("the list %j of a player who types %s is in %s", async (words, typed, language) => {
  expect(languageOfList(words.split(" "), await loadLexicon(), typed)).toBe(language);
});

test.each(["es", "pt", "fr"])(
  "a device in %s teaches its own words, and waits for little of its voice",
  async (code) => {
    const page = await app.open({ mainGame: "", locale: code, screen: "desktop" });
    const [fetched, words] = [[], (await loadLexicon(code)).levels[0]];
    await page.route("**/voice/**", async (route) => {
      const response = await route.fetch();
      const bytes = (await response.body()).length;
      fetched.push([new URL(route.request().url()).pathname, bytes]);
      // A line so slow that nothing past the budget ever comes.
      if (fetched.reduce((sum, [, each]) => sum + each, 0) <= 300_000) await route.fulfill({ response });
    });
    await page.locator(".tile[name=hunt]").click();
    await page.locator(".button.go").click();
    const task = await nextTask(page);
    expect([task.kind, words.includes(task.word)]).toEqual(["build", true]);
    await expect.poll(() => fetched.map(([path]) => path)).toContain(`/voice/${code}.mp3`);
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/hunt-${code}.png` });
    await answer(page, task);
    await nextTask(page);
    await expect
      .poll(async () => Object.values(await readStored(page, "hunt/round/")))
      .toMatchObject([{ word: task.word, language: code, result: "hit" }]);
    expect(Object.values(await readStored(page, "hunt/round/"))[0].isSpoken).not.toBe(false);
    await page.unrouteAll({ behavior: "ignoreErrors" });
  },
);

async function openMission(words, { isPrivate, ...options } = {}) {
  const list = ["hunt/list/own", { version: 1, id: "own", name: "Own", words, isPrivate }];
  const page = await app.open(options, [
    list,
    ...storedChild("Mina", [], { mix: "find", listId: "own", hasFullMap: true, showsCard: false }),
  ]);
  await page.evaluate(() => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    Object.assign(speechSynthesis, {
      getVoices: () => ["en-US", "hi_IN"].map((lang) => ({ lang, localService: true })),
      // As on iOS, speech is ignored until some has been started while a press is handled.
      speak({ text, voice, onend }) {
        window.isUnlocked ||= window.event?.type === "click";
        if (!window.isUnlocked || !text) return;
        window.spoken.push([text, voice.lang]);
        onend();
      },
    });
    location.hash = "#/hunt/mission";
  });
  await click(page, "Play on");
  return page;
}

test("a Hindi list is spoken by the device's Hindi voice, among labels in its script", async () => {
  const page = await openMission(["बिल्ली", "कुत्ता"]);
  const labels = await nextRound(page);
  expect(labels.length).toBeGreaterThan(10);
  expect(labels.filter((label) => /[a-z]/.test(label))).toEqual([]);
  expect((await page.evaluate("spoken"))[0]).toEqual([labels[0], "hi_IN"]);
  expect(await page.locator(".hunt-card").count()).toBe(0);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/hunt-hi.png` });
});

test("a Russian list is printed where the device has no Russian voice", async () => {
  const page = await openMission(["кот", "дом"]);
  const [target] = await nextRound(page);
  expect(await page.locator(".hunt-card").textContent()).toContain(target);
  expect(await page.evaluate("spoken")).toEqual([]);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/hunt-ru.png` });
});

test.each([false, true])(
  "on Android the word is shown and only matched, and a private one (%s) is not spoken",
  async (isPrivate) => {
    const page = await openMission(["बिल्ली", "कुत्ता"], { isPrivate, userAgent: "Mozilla/5.0 (Linux; Android 10; K)" });
    const [target] = await nextRound(page);
    expect(await page.locator(".hunt-card").textContent()).toContain(target);
    expect(await page.evaluate("spoken.length > 0")).toBe(!isPrivate);
    await hitNext(page);
    await expect
      .poll(async () => Object.values(await readStored(page, "hunt/round/")))
      .toMatchObject([{ result: "hit", isHelped: true }]);
  },
);
