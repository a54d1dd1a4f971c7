import { describe, expect, test } from "vitest";
import { advance } from "../../scripts/harness/frames.ts";
import { studyTypists } from "../../scripts/harness/typists-file.ts";
import { click, go, heading, press, retire, see, targets, untilTarget, useApp } from "../support/app.ts";
import { haveFolder } from "../support/needs.ts";
import { passRaceTime } from "../support/races.ts";

const app = useApp();
const PRESSES = 45;

const shoot = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
const lesson = (words) => `play?mode=practice&lesson=${encodeURIComponent(words)}`;

async function open(route, options = {}) {
  const page = await app.newPage({ screen: "desktop", ...options });
  await page.goto(`${app.server.url}/#/${route}`);
  await page.locator("[data-reader]").waitFor({ state: "attached" });
  return page;
}

/** Types a person's presses from just before their first run-on slip, and gives the accuracy by its own count. */
async function typeAs(page, { presses }) {
  const start = Math.max(0, presses.findIndex(([, kind]) => kind === "+0") - 5);
  const count = { right: 0, slips: 0, erased: 0, spaces: 0 };
  let [line, place, hasSlipped] = ["", 0, false];
  for (const [gapMs, kind] of presses.slice(start, start + PRESSES)) {
    await advance(page, Math.min(gapMs, 400), 400);
    await untilTarget(page);
    if (await page.locator("[data-kind=card]").count()) break;
    const listed = await targets(page);
    const { word, typed } = listed[0];
    const isMeant = ["first", "ok", "gap"].includes(kind);
    if (!line || (isMeant && line[place] !== " ")) [line, place] = [`${word} `, typed];
    const key =
      kind === "erase" ? "Backspace" : kind === "other" ? "q" : (line[place + (isMeant ? 0 : Number(kind))] ?? " ");
    place = Math.max(0, place + (kind === "erase" ? -1 : 1));
    await press(page, key);
    if (key === "Backspace" || key === " ") count[key === " " ? "spaces" : "erased"]++;
    else {
      const isRight = typed > 0 ? word[typed] === key : listed.some((each) => each.word[0] === key);
      if (isRight) count.right++;
      else if (!hasSlipped) count.slips++;
      hasSlipped = !isRight;
    }
  }
  expect(Object.values(count)).not.toContain(0);
  return (100 * count.right) / (count.right + count.slips);
}

const shownAccuracy = async (page) => Number(await page.locator("[data-accuracy]").getAttribute("data-accuracy"));

describe.runIf(haveFolder("SHARED_DATA"))(
  "a real person's keys, with their Backspaces and Spaces, give their accuracy",
  () => {
    test("in Quest", async () => {
      const page = await open("play?mode=quest");
      const accuracy = await typeAs(page, studyTypists()[100]);
      await shoot(page, "letters-quest");
      await go(page, "Escape", "PAUSED");
      await press(page, "Backspace", "Backspace");
      await retire(page);
      expect(await shownAccuracy(page)).toBeCloseTo(accuracy, 0);
      expect(await page.locator("[data-advice]").textContent()).not.toMatch(/\d/);
      await shoot(page, "letters-result");
    });

    test("in a race", async () => {
      const page = await app.newPage({ screen: "desktop" });
      await page.goto(`${app.server.url}/#/liverace/new?with=anyone`);
      await see(page, "Looking for rivals.");
      await passRaceTime(app.server.db, 6000);
      await heading(page, "Get ready");
      await passRaceTime(app.server.db, 5000);
      await page.locator(".strip").waitFor();
      const accuracy = await typeAs(page, studyTypists()[150]);
      const score = Number(await page.locator("[data-score]").getAttribute("data-score"));
      await expect
        .poll(() => app.server.db.query("select state, score from race_seats where device_id is not null"))
        .toEqual([{ state: "racing", score }]);
      await passRaceTime(app.server.db, 180_000);
      expect(await shownAccuracy(page)).toBeCloseTo(accuracy, 0);
      expect(Number(await page.locator("[data-wpm]").getAttribute("data-wpm"))).toBeGreaterThan(0);
      await shoot(page, "letters-race");
    });

    test("in Practice", async () => {
      const page = await open(lesson("300 house garden window simple pretty market little number bridge"));
      const accuracy = await typeAs(page, studyTypists()[50]);
      await go(page, "Escape", "PAUSED");
      await retire(page, "Practice");
      expect(await shownAccuracy(page)).toBeCloseTo(accuracy, 0);
      await click(page, /Stat/);
      await see(page, "Commonest confusions");
      await page.locator(".key-heat").scrollIntoViewIfNeeded();
      await shoot(page, "letters-heat");
      await page.setViewportSize({ width: 240, height: 294 });
      await page.locator(".key-heat").scrollIntoViewIfNeeded();
      await shoot(page, "letters-heat-small");
    });
  },
);

/** Presses a key as a layout that Playwright lacks would. */
async function layoutOn(page) {
  const browser = await page.context().newCDPSession(page);
  return async (key, code, text = key, modifiers = 0) => {
    await browser.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, text, modifiers });
    await browser.send("Input.dispatchKeyEvent", { type: "keyUp", key, code, modifiers });
  };
}
const SHIFT = 8;

test("InScript's Shift+3 types its letters, and a Latin keyboard is told to switch", async () => {
  const page = await open(lesson("hi 900 प्रेम"));
  const strike = await layoutOn(page);
  await untilTarget(page);
  await press(page, "h");
  await see(page, "Your keyboard is set to another script");
  await strike("प", "KeyH");
  await strike("3", "Digit3", "्र", SHIFT);
  await strike("े", "KeyS");
  expect(await targets(page)).toEqual([{ word: "प्रेम", typed: 3 }]);
});

test("Night Ward is typed on a Russian layout by the Latin letters on its keys", async () => {
  const page = await open("play?mode=ward&story=the-head-count&difficulty=normal&way=lamp");
  const strike = await layoutOn(page);
  await press(page, "Enter");
  await strike("У", "KeyE", "У", SHIFT);
  for (const [key, code] of ["мV", "уE", "кR", "нY"]) await strike(key, `Key${code}`);
  await press(page, "Space");
  expect(await targets(page)).toEqual([{ word: "night", typed: 0 }]);
  await page.keyboard.insertText("т");
  await see(page, "Your keyboard is set to another script");
  expect(await targets(page)).toEqual([{ word: "night", typed: 0 }]);
});

test("a tablet starts with a letter keyboard", async () => {
  const page = await open(lesson("900 bye"), {
    screen: "touch",
    viewport: { width: 820, height: 1180 },
    deviceScaleFactor: 1,
  });
  await untilTarget(page);
  for (const letter of "aby") await page.locator(`[data-letter=${letter}]`).tap();
  expect(await targets(page)).toEqual([{ word: "bye", typed: 2 }]);
  await shoot(page, "letters-tablet");
  await click(page, "Pause");
  await heading(page, "PAUSED");
});
