import { expect, test } from "vitest";
import { botRun } from "../../../scripts/bot-run.ts";
import { advance } from "../../../scripts/harness/frames.ts";
import { nextTarget, shownScore, typeOn } from "../../../scripts/harness/playing.ts";
import { interruptedRun, readStored } from "../../../scripts/harness/stored-data.ts";
import {
  choose,
  click,
  go,
  heading,
  press,
  see,
  settledResult,
  skipName,
  untilTarget,
  useApp,
} from "../../support/app.ts";
import { audit } from "../../support/audit.ts";

const app = useApp();
const questUntil = (until, options) => botRun({ mode: "quest", player: "ann", keysPerSecond: 3, until, ...options });
const cards = (page) =>
  page
    .locator("[data-targets] > [data-kind=card]")
    .evaluateAll((items) => items.map(({ dataset }) => ({ ...dataset })));

/** The apprentice starts with ember. */
const withEmber = ({ word }) => [...new Set(["ember", word])];

async function resumed(run, options) {
  const page = await app.open(options, interruptedRun(run));
  await click(page, "Resume");
  return page;
}

async function heldSpells(page) {
  await go(page, "1", "PAUSED");
  return (await page.locator(".held li").allInnerTexts()).map((text) => text.trim().split(" ")[0]);
}

test("all three cards are in view in a low window, and a page translator leaves their names alone", async () => {
  const page = await resumed(await questUntil(({ targets }) => targets[0]?.kind === "card"), { screen: "desktop" });
  await page.setViewportSize({ width: 683, height: 325 });
  const look = (all) =>
    all.map((card) => [card.getBoundingClientRect().bottom <= innerHeight, card.querySelector("b").translate]);
  await expect.poll(() => page.locator(".card").evaluateAll(look)).toEqual(Array(3).fill([true, false]));
});

test("a newcomer presses 1, is told how to type, takes a card by its name, and is ranked on Quest's board", async () => {
  const page = await app.open({ mainGame: "" });
  await see(page, "Press 1 to start");
  await press(page, "1");
  await see(page, "Press the digit under each letter");
  // The run is played faster than real time, which its ticket would show.
  app.server.clock.aheadMs = 3_600_000;
  await typeOn(page, 1.2, 200, "[data-kind=card]");
  await page.locator(".cards").waitFor();
  const offered = await cards(page);
  expect(new Set(offered.map(({ digits }) => digits[0])).size).toBe(3);

  // Neither a stray key, nor a late cast, nor a reload takes a card or changes them.
  const stray = [..."2345"].find((key) => offered.every(({ digits }) => digits[0] !== key));
  await press(page, stray, "Space", "0");
  await page.reload();
  await click(page, "Resume");
  expect((await cards(page)).map(({ word }) => word).sort()).toEqual(offered.map(({ word }) => word).sort());
  for (const digit of offered[1].digits) await advance(page, 300).then(() => press(page, digit));
  await see(page, "WAVE 3");
  await typeOn(page, 1.2, 200, "[data-kind=card]");
  await page.locator(".cards").waitFor();
  const score = await shownScore(page);
  expect(await heldSpells(page)).toEqual(withEmber(offered[1]));

  await go(page, "#", "Retire this run?");
  await press(page, "ArrowDown", "Enter");
  await settledResult(page);
  expect(await page.getByRole("list", { name: "Spells" }).innerText()).toContain(offered[1].word);
  expect(await page.locator("[data-advice]").innerText()).not.toBe("");
  await skipName(page);
  await expect
    .poll(async () => (await app.server.board("mode=quest")).entries.map((entry) => entry.score))
    .toEqual([score]);
  expect((await app.server.board()).entries).toEqual([]);
});

test("a newcomer who types letters gets no tip about digits", async () => {
  const page = await app.open({ mainGame: "", screen: "desktop" });
  await press(page, "1");
  await see(page, "Type a word.");
  const tips = new Set();
  for (let words = 0; words < 6; words++) {
    await untilTarget(page);
    await advance(page, 330);
    await page.keyboard.type((await nextTarget(page)).word);
    tips.add(await page.locator(".tip").innerText());
  }
  // A spell that takes a word of its own brings the fourth tip early.
  expect([...tips].slice(0, 3).map((tip) => tip.slice(0, 11))).toEqual(["Type a word", "After a sli", "A wrong key"]);
  expect([...tips].join(" ")).not.toContain("digit");
});

test("the arrows and Enter take a card, a double tap takes one, and cards left lying stop the clock", async () => {
  const run = await questUntil((state) => state.isDrafting);
  const page = await resumed(run);
  const offered = await cards(page);
  await audit(page, "quest-cards");
  await advance(page, 120_000, 480);
  await press(page, "ArrowDown", "ArrowDown", "Enter");
  expect(await heldSpells(page)).toEqual(withEmber(offered[2]));
  const [progress] = Object.values(await readStored(page, "current/quest/progress"));
  expect(progress.ticks).toBeLessThan(run.result.ticks + 400);

  // The same run would be known to have been played further elsewhere.
  await page.close();
  await app.server.reset();
  const phone = await resumed(run, { screen: "touch", reducedMotion: "reduce" });
  const { x, y } = await phone.locator(".card").nth(1).boundingBox();
  for (let tap = 0; tap < 2; tap++) await phone.touchscreen.tap(x + 20, y + 20);
  expect(await heldSpells(phone)).toEqual(withEmber(offered[1]));
});

test("by touch with the keypad off, buttons cast and pause", async () => {
  const run = await questUntil(
    (state) => state.chargeTicks > 0 && state.hooked.cast.length > 0 && state.targets.length > 0,
  );
  const settings = ["settings", { version: 1, touchKeypad: "off" }];
  const page = await app.open({ screen: "touch" }, [...interruptedRun(run), settings]);
  await click(page, "Resume");
  await page.getByRole("button", { name: "Charging" }).waitFor();
  while (!(await page.locator(".cast.ready").count())) {
    await advance(page, 330);
    if (await page.locator("[data-targets] > li").count()) await press(page, (await nextTarget(page)).digits[0]);
  }
  while (!(await page.locator("[data-kind=enemy], [data-kind=sentence]").count()))
    await typeOn(page, 3, 0.3, "[data-kind=enemy]");
  await page.getByRole("button", { name: "Cast" }).tap();
  await page.getByRole("button", { name: "Charging" }).waitFor();
  await page.getByRole("button", { name: "Pause" }).tap();
  await heading(page, "PAUSED");
});

test("a win has an ending that survives a reload, and opens a curse and a robe for the next run", async () => {
  const run = await questUntil((state) => state.fight?.id === "unspeller" && state.bossHealth === 1);
  const page = await resumed(run, { mainGame: "quest" });
  await typeOn(page, 4, 60);
  await see(page, "The Unspeller comes apart");
  await page.reload();
  await settledResult(page, "The ending");
  await audit(page, "quest-ending", { withAxe: false });
  await press(page, "1", "1", "1");
  for (const line of ["Toad", "Morning"]) await press(page, "1").then(() => see(page, line));
  await press(page, "1");
  await settledResult(page, "YOU WIN");

  await audit(page, "quest-win", { withAxe: false });
  await choose(page, "Spellbook");
  await heading(page, "Spellbook");
  await audit(page, "quest-spellbook");
  await choose(page, "Curses");
  await choose(page, "Haste");
  expect(await page.getByText("Famine").count()).toBe(0);
  await go(page, "Escape", "Spellbook");
  await choose(page, "Feats");
  await choose(page, "Gold robe");
  await go(page, "Escape", "Spellbook");
  await choose(page, "Start Quest");
  await click(page, "Apprentice");
  await see(page, "WAVE 1");
  await expect.poll(async () => JSON.stringify(await readStored(page, "current/quest/head"))).toContain('"en 1 0 2"');
});

test("on a sideways phone, a late run's spells leave Resume in view", async () => {
  const run = await questUntil((state) => state.spells.length + state.relics.length >= 8);
  const page = await app.open({ screen: "touch", viewport: { width: 780, height: 290 } }, interruptedRun(run));
  await page.locator(".held").waitFor();
  const [resume, body] = await Promise.all(
    [page.getByRole("button", { name: "Resume" }), page.locator(".paused .body")].map((each) => each.boundingBox()),
  );
  expect(resume.y + resume.height).toBeLessThanOrEqual(body.y + body.height);
});
