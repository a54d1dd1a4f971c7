import { expect, test } from "vitest";
import { startWithCamera } from "../../../scripts/harness/camera.ts";
import { advance } from "../../../scripts/harness/frames.ts";
import { shownScore, typeWord } from "../../../scripts/harness/playing.ts";
import { interruptedRun, openWithStored, readStored } from "../../../scripts/harness/stored-data.ts";
import { SHIPPED_STORIES } from "../../../src/core/ward/stories/index.ts";
import { shippedCards } from "../../../src/modes/ward/library.ts";
import { endingsOf } from "../../../src/modes/ward/staging.ts";
import {
  choose,
  click,
  go,
  heading,
  midRun,
  openHistory,
  press,
  see,
  settledResult,
  skipName,
  targets,
  useApp,
} from "../../support/app.ts";
import { audit } from "../../support/audit.ts";
import { numberText } from "../../../src/platform/messages.ts";

const app = useApp();
const [story] = shippedCards(Date.now());
const marks = (page) =>
  page
    .locator(".word > .right, .word > .wrong")
    .evaluateAll((all) => all.map(({ className }) => className[0]).join(""));

async function openStory(options, onScreen = async () => {}) {
  const page = await app.open(options);
  await choose(page, "Night Ward");
  await see(page, "This mode is frightening");
  await onScreen(page, "ward-warning");
  await go(page, "1", /archive/);
  await onScreen(page, "ward-archive");
  await go(page, "Enter", story.title);
  await onScreen(page, "ward-case");
  await press(page, "1");
  await see(page, "for page 1");
  await see(page, "The bar below is your lamp");
  await onScreen(page, "ward-first-page");
  await press(page, "Enter");
  await page.locator(".word").waitFor();
  return page;
}

test("a story is won without a camera, and reaches its board with the server's score", async () => {
  const page = await openStory({ screen: "desktop" });
  // Game time here outruns the clock that dates the ticket.
  app.server.clock.aheadMs = 3_600_000;
  for (const [index, chapter] of story.chapters.entries()) {
    // A rest ignores the first presses, which may be left over from typing.
    if (index > 0) await expect.poll(async () => (await press(page, "Enter"), page.locator(".word").count())).toBe(1);
    if (index === 0) await page.keyboard.type("~").then(() => press(page, "Backspace"));
    // A whole word at once would leave the lamp unfed for too long.
    await page.evaluate(async (text) => {
      for (const character of text) {
        // Uneven, or the run would be held as a machine's.
        await window.advanceFrames(66 + (character.charCodeAt(0) % 5) * 33, 200);
        document.execCommand("insertText", false, character);
      }
    }, chapter);
  }
  await page.getByRole("status").getByText(endingsOf(story).win).waitFor();
  await settledResult(page, "YOU SURVIVED");
  const score = await shownScore(page);
  for (const text of ["Weak keys", "Blackouts"]) await see(page, text);
  expect(await page.locator(".bars dt").allTextContents()).toEqual([story.chapters[0][0].toLowerCase()]);
  await audit(page, "ward-result");
  await go(page, "#", "Replay");
  await press(page, "0");
  await settledResult(page, "YOU SURVIVED");
  await go(page, "*", "Leaderboard");
  await see(page, `${story.title}. Normal, lamp.`);
  await choose(page, numberText(score));
  await choose(page, "Watch replay");
  await heading(page, "Replay");
  await press(page, "9");
  await see(page, /Page [2-8]/);
  await audit(page, "ward-replay");
  await press(page, "0", "0", "0");
  await settledResult(page, "YOU SURVIVED");
  await skipName(page);
  expect((await app.server.board(`mode=ward&season=2&story=${story.id}`)).entries).toMatchObject([
    { score, won: true },
  ]);
  await go(page, "1", "T9 WIZARD");
  await click(page, "Night Ward");
  await see(page, "This mode is frightening");
  await press(page, "1");
  await see(page, `your best ${numberText(score)}`);
});

test("by keypad at 240×294, a run resumes after a reload, is lost to the lamp, and stays in history unranked", async () => {
  const page = await openStory({}, audit);
  const first = await typeWord(page);
  const [second] = await targets(page);
  expect(second.word).not.toBe(first);
  const standUntil = async (distance) => {
    while (!(await page.locator(`[data-distance="${distance}"]`).count())) await advance(page, 990);
  };
  await standUntil(6);
  await go(page, "1", "PAUSED");
  await audit(page, "ward-paused");
  await page.reload();
  await heading(page, "PAUSED");
  await press(page, "1");
  await page.locator('[data-distance="6"]').waitFor();
  expect(await targets(page)).toEqual([second]);
  await audit(page, "ward-play");
  await standUntil(0);
  await page.getByRole("status").getByText(endingsOf(story).gameover).waitFor();
  await settledResult(page);
  await go(page, "1", "T9 WIZARD");
  await openHistory(page);
  await choose(page, "Night Ward");
  await see(page, "Lost on page 1");
  expect([await readStored(page, "outbox/"), await app.server.count("runs")]).toEqual([{}, 0]);
});

test("Android's composed text, a dead key and typographic forms each count once; paste is blocked", async () => {
  const { page } = await app.openMidRun(
    { screen: "desktop" },
    { mode: "ward", keysPerSecond: 6, errorRate: 0, until: ({ chapter, word }) => chapter === 4 && word === 1 },
  );
  await press(page, "1");
  await page.locator(".word").waitFor();
  const cdp = await page.context().newCDPSession(page);
  const compose = (text) =>
    cdp.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  for (const text of ["a", "as", "ask", "aske", "asked"]) await compose(text);
  expect(await marks(page)).toBe("rrrrr");
  await page.keyboard.insertText("asked");
  await page.keyboard.insertText(" old Mrs. Pell if she had company. ");
  await compose("¨");
  expect(await marks(page)).toBe("");
  await page.keyboard.insertText("“");
  await page.keyboard.insertText("Don’t");
  expect([(await targets(page))[0].word, await marks(page)]).toEqual(["\"Don't", "rrrrrr"]);

  await press(page, "Enter", "x", "a", "Space");
  expect(await marks(page)).toBe("wr");
  await press(page, "Backspace", "Backspace", "Backspace");
  expect([await marks(page), (await targets(page))[0].word]).toEqual(["", "wake"]);
  expect(
    await page.evaluate(() => document.activeElement.dispatchEvent(new ClipboardEvent("paste", { cancelable: true }))),
  ).toBe(false);
});

async function resumeAt(options, botOptions) {
  const { page } = await app.openMidRun(options, { mode: "ward", keysPerSecond: 6, errorRate: 0, ...botOptions });
  await click(page, "Resume");
  await page.locator(".word").waitFor();
  return page;
}

test("a held key types once, Tab and a click lose no key, Caps Lock is named, and lost focus pauses", async () => {
  // "Every night at": it resumes after "ni".
  const page = await resumeAt({ screen: "desktop" }, { until: ({ word, marks }) => word === 1 && marks.length === 2 });
  for (let held = 0; held < 5; held++) await page.keyboard.down("g");
  await page.keyboard.up("g");
  await press(page, "Tab", "h", "Shift+Tab");
  await page.mouse.click(600, 100);
  await press(page, "t");
  expect(await marks(page)).toBe("rrrrr");
  await press(page, "Backspace", "Backspace", "Backspace", "Backspace", "Space");
  expect([await marks(page), await page.locator(".word.slipped").count()]).toEqual(["r", 1]);

  const field = page.getByRole("textbox");
  await field.dispatchEvent("keyup", { key: "CapsLock", modifierCapsLock: true });
  await see(page, "Caps Lock is on");
  await press(page, "i");
  expect(await page.getByText("Caps Lock").count()).toBe(0);
  await field.blur();
  await heading(page, "PAUSED");
});

test("on a sideways touch screen the room keeps its height, and the keypad types numbers, 0 and 1 too", async () => {
  const page = await resumeAt(
    { screen: "touch", viewport: { width: 780, height: 290 }, deviceScaleFactor: 2 },
    { choices: { way: "keypad" }, until: ({ chapter, word }) => chapter === 6 && word === 2 },
  );
  expect(await page.locator(".dock").boundingBox()).toMatchObject({ x: 390, y: 0 });
  expect((await page.locator(".page").textContent()).trim()).toBe(SHIPPED_STORIES[0].chapters[6]);
  for (const digit of "1430200") await page.locator(digit === "0" ? ".zero" : `[data-digit="${digit}"]`).tap();
  expect(await targets(page)).toEqual([{ word: "13", typed: 0 }]);
  expect(await page.locator(".dock").innerText()).not.toMatch(/Press|Esc/);
  for (let tap = 0; tap < 2; tap++) await page.locator('[data-digit="1"]').tap();
  await heading(page, "PAUSED");
});

test("the room is lit, and a cue comes with its word and is told to a screen reader", async () => {
  const [first] = SHIPPED_STORIES;
  const page = await resumeAt({ screen: "desktop", reducedMotion: "reduce" }, { until: ({ word }) => word === 1 });
  const litPixels = () =>
    page.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((level, index) => index % 4 === 1 && level > 70).length;
    });
  // The room is painted and faded in by the wall clock.
  await expect.poll(litPixels).toBeGreaterThan(500);
  await page.keyboard.type(first.chapters[0].split(" ")[1]);
  await advance(page, 33);
  const caption = page.getByRole("status").getByText("full of people");
  expect(await caption.count()).toBe(0);
  await press(page, "Space");
  await advance(page, 33);
  await caption.waitFor({ state: "attached" });
});

test("a saved camera run can be retired once permission is denied", async () => {
  const page = await app.newPage({ screen: "desktop" });
  await page.addInitScript(() => {
    OffscreenCanvas.prototype.getContext = () => ({ getExtension() {}, getParameter() {} });
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  const run = await midRun({ mode: "ward", choices: { way: "camera" }, until: ({ chapter }) => chapter === 1 });
  await openWithStored(page, app.server.url, interruptedRun(run));
  await see(page, "Permission to use the camera was denied");
  await choose(page, "Retire this run");
  await click(page, "Yes, retire");
  await settledResult(page);
  for (const text of ["Lost on page 2", "Blinks"]) await see(page, text);
});

test.each([
  ["NotAllowedError", "Permission to use the camera was denied"],
  ["NotFoundError", "No camera was found"],
  ["no WebGL", "This browser has no WebGL"],
])("%s gives a clear message and the camera-free way", async (fault, advice) => {
  const page = await app.newPage({ screen: "desktop" });
  await page.addInitScript((name) => {
    OffscreenCanvas.prototype.getContext = () =>
      name === "no WebGL" ? null : { getExtension() {}, getParameter() {} };
    navigator.mediaDevices.enumerateDevices = async () => [{ kind: "videoinput" }];
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", name));
  }, fault);
  await page.goto(app.server.url);
  await startWithCamera(page);
  await see(page, advice);
  await click(page, "Play by the lamp");
  await page.getByRole("img", { name: "Lamp 100%" }).waitFor();
});

test("a parent can hide the mode", async () => {
  const page = await app.open();
  await choose(page, "Night Ward");
  await choose(page, "Hide this mode");
  await heading(page, "T9 WIZARD");
  expect(await page.getByText("Night Ward").count()).toBe(0);
});
