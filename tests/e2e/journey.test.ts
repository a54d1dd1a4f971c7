import { expect, test } from "vitest";
import { advance } from "../../scripts/harness/frames.ts";
import { digitsOf, nextTarget, shownScore, typeWord } from "../../scripts/harness/playing.ts";
import { readStored } from "../../scripts/harness/stored-data.ts";
import {
  choose,
  click,
  go,
  heading,
  killWord,
  press,
  relaunch,
  retire,
  see,
  settledResult,
  targets,
  untilTarget,
  useApp,
} from "../support/app.ts";
import { numberText } from "../../src/platform/messages.ts";

const app = useApp();
const lives = async (page) => Number(await page.locator("[data-lives]").getAttribute("data-lives"));

async function startRun(options) {
  const page = await app.open(options);
  await go(page, "1", "Campaign");
  return page;
}

test("by keys alone at 240×294, a run goes from the menu to the leaderboard", async () => {
  const page = await app.open({ serviceWorkers: "allow" });
  for (const text of ["T9 WIZARD", "Press 1 to start", "Press * for leaderboard"]) await see(page, text);
  await go(page, "*", "Leaderboard");
  await see(page, "No scores yet");
  await go(page, "0", "T9 WIZARD");
  await expect.poll(async () => (await readStored(page)).tickets?.tickets.length).toBe(10);

  // Game time here outruns the clock that dates the ticket.
  app.server.clock.aheadMs = 3_600_000;
  await press(page, "1");
  await see(page, "WORLD 1 WAVE 1");
  let keys = 0;
  // Uneven, as a person is; a metronome would be held for review.
  const humanPress = async (digit) => (
    await advance(page, [220, 170, 420, 310, 190][keys++ % 5]),
    page.keyboard.press(digit)
  );
  await killWord(page, humanPress);
  expect(await shownScore(page)).toBeGreaterThan(0);
  while ((await shownScore(page)) < 1000) await killWord(page, humanPress);

  await untilTarget(page);
  await go(page, "1", "PAUSED");
  expect(await targets(page)).toEqual([]);
  await go(page, "1", "Campaign");
  const score = await shownScore(page);
  await advance(page, 60_000);

  await settledResult(page);
  expect(await shownScore(page)).toBe(score);
  await see(page, /World 1 · Wave \d/);
  await go(page, "1", "Enter your name");
  await page.keyboard.type("Merlin 1");
  await go(page, "Enter", "SCORE SUBMITTED");
  await see(page, "Rank 1");
  await go(page, "1", "T9 WIZARD");
  await go(page, "*", "Leaderboard");
  await page.getByRole("button", { name: new RegExp(`^1 Player \\d{4} \\(you\\) ${numberText(score)}$`) }).waitFor();
  await go(page, "0", "T9 WIZARD");
  expect((await app.server.board()).entries).toMatchObject([{ score, controls: "keypad", selfSeeded: false }]);
  expect((await app.server.admin("GET", "/queue")).body.names).toMatchObject([{ name: "Merlin 1" }]);
});

test("by touch alone, a run starts, a word dies, and the run pauses and retires", async () => {
  const page = await app.open({ screen: "touch" });
  const tap = (name) => page.getByRole("button", { name }).first().tap();
  await tap("Play Campaign");
  await heading(page, "Campaign");
  await killWord(page, (digit) => page.locator(`[data-digit="${digit}"]`).tap());
  expect(await shownScore(page)).toBeGreaterThan(0);
  await tap("1 pause");
  await tap("Retire");
  await tap("Yes, retire");
  await settledResult(page);
  await tap("Continue");
  await heading(page, "T9 WIZARD");
  expect(Object.values(await readStored(page, "summary/"))).toMatchObject([{ controls: "touch" }]);
});

test("overlapping thumbs and a fast double tap all count, in order, without zooming", async () => {
  const { page } = await app.openMidRun(
    { screen: "touch" },
    {
      until: (state) =>
        state.lock?.typed === 1 &&
        /^.(?!(.)\1).[a-z]([a-z])\2./.test(state.lock.letters) &&
        new Set(digitsOf(state.lock.letters).slice(1, 3)).size === 2,
    },
  );
  await go(page, "1", "Campaign");
  const { digits } = await nextTarget(page);
  const cdp = await page.context().newCDPSession(page);
  const [first, second, third] = await Promise.all(
    digits.slice(0, 3).map(async (digit, id) => {
      const box = await page.locator(`[data-digit="${digit}"]`).boundingBox();
      return { x: box.x + 20, y: box.y + 20, id };
    }),
  );
  const touch = (type, ...touchPoints) => cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const step of [
    ["touchStart", first],
    ["touchStart", first, second],
    ["touchEnd"],
    ["touchStart", third],
    ["touchEnd"],
    ["touchStart", third],
    ["touchEnd"],
  ])
    await touch(...step);
  await expect.poll(async () => (await targets(page))[0].typed).toBe(5);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test("on a keyboard a letter counts as its digit, and the run is labelled so", async () => {
  const page = await startRun({ screen: "desktop" });
  await untilTarget(page);
  await page.keyboard.type((await nextTarget(page)).word);
  expect(await shownScore(page)).toBeGreaterThan(0);
  await go(page, "Escape", "PAUSED");
  await retire(page);
  await go(page, "Enter", "T9 WIZARD");
  await go(page, "*", "Leaderboard");
  await see(page, "letters ▸");
  await press(page, "*");
  await see(page, "all controls");
});

test("a held key types one letter, and a held 1 pauses once", async () => {
  const { page } = await app.openMidRun(
    {},
    { until: (state) => state.lock?.typed === 1 && /^.(.)\1./.test(state.lock.letters) },
  );
  await go(page, "1", "Campaign");
  const [digit] = (await nextTarget(page)).digits;
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(digit);
  expect((await targets(page))[0].typed).toBe(2);
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("1");
  await heading(page, "PAUSED");
});

test("a frame gap over 500 ms and a hidden page each pause, and the gap is not played", async () => {
  const page = await startRun();
  await advance(page, 660);
  await advance(page, 5000, 5000);
  await heading(page, "PAUSED");
  await expect.poll(async () => (await readStored(page))["current/campaign/progress"].ticks).toBe(20);
  await go(page, "1", "Campaign");
  await page.evaluate(
    () => (
      Object.defineProperty(document, "hidden", { value: true }),
      document.dispatchEvent(new Event("visibilitychange"))
    ),
  );
  await heading(page, "PAUSED");
});

test("one seed gives one state at any frame rate and size, rotated or not", async () => {
  const outcomes = [];
  for (const [screen, frameMs] of [
    ["keypad", 1000 / 30],
    ["desktop", 1000 / 60],
    ["touch", 1000 / 144],
  ]) {
    const { page } = await app.openMidRun({ screen });
    await go(page, "1", "Campaign");
    await advance(page, 1000, frameMs);
    await typeWord(page);
    const { width, height } = page.viewportSize();
    await page.setViewportSize({ width: height, height: width });
    const sizes = () =>
      page.evaluate(() =>
        ((canvas) => [
          canvas.clientWidth,
          canvas.clientHeight,
          canvas.width / devicePixelRatio,
          canvas.height / devicePixelRatio,
        ])(document.querySelector("canvas")),
      );
    await expect.poll(sizes).toEqual([height, width, height, width]);
    await advance(page, 2000, frameMs);
    outcomes.push([await targets(page), await shownScore(page), await lives(page)]);
  }
  expect(outcomes).toEqual(Array(3).fill(outcomes[0]));
});

test("hammering keys as the run ends does not skip the result, and no flash or announcement follows it there", async () => {
  const page = await startRun();
  await page.evaluate(() => {
    const hammer = () =>
      ["5", "1", "Enter", "Backspace"].forEach((key) =>
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })),
      );
    new MutationObserver(() => document.querySelector(".result") && hammer()).observe(document.body, {
      childList: true,
      subtree: true,
    });
  });
  await advance(page, 20_000);
  await settledResult(page);
  expect(await page.locator("canvas").count()).toBe(0);
  await see(page, "The leaderboard starts at 1,000");
  await go(page, "1", "T9 WIZARD");
});

test("the menu offers Continue, and starting anew asks first and retires the old run into history", async () => {
  const { page, run } = await app.openMidRun();
  await go(page, "Backspace", "T9 WIZARD");
  await go(page, "#", "Boss rush");
  await see(page, /^BOSS$/);
  await go(page, "1", "PAUSED");
  await go(page, "0", "T9 WIZARD");
  await expect.poll(async () => (await readStored(page))["current/bossrush/progress"].isOpen).toBe(false);
  await relaunch(page);
  await expect.poll(() => page.getByRole("button", { name: "Continue" }).count()).toBe(2);
  await go(page, "1", "Start a new run?");
  await go(page, "Enter", "T9 WIZARD");
  await go(page, "1", "Start a new run?");
  await choose(page, "Retire it and start");
  await see(page, "WORLD 1 WAVE 1");
  await expect.poll(async () => (await app.server.board()).entries).toMatchObject([{ score: run.result.score }]);
});

test.each([
  ["campaign", "YOU WIN", "Enter your name"],
  ["bossrush", "BOSS RUSH COMPLETE", "T9 WIZARD"],
])("the last sentence of a %s ends on %s", async (mode, title, next) => {
  const { page } = await app.openMidRun(
    {},
    { mode, until: (state) => state.stage.world === 5 && state.bossHealth === 1 && state.lock?.typed > 60 },
  );
  await press(page, "1");
  await typeWord(page);
  await advance(page, 99);
  await settledResult(page, title);
  expect(await page.locator(".tiles").textContent()).not.toContain("Words0");
  await go(page, "1", next);
});

test("the browser's back button pauses, then goes to the menu", async () => {
  const page = await startRun();
  await page.goBack();
  await heading(page, "PAUSED");
  await page.goBack();
  await click(page, "Continue");
  await heading(page, "PAUSED");
});

test("play holds a wake lock, asks for persistent storage, and sounds and vibrates on its events", async () => {
  const page = await app.newPage();
  await page.addInitScript(() => {
    window.calls = [];
    navigator.wakeLock.request = async () => (
      window.calls.push("lock"),
      { release: async () => window.calls.push("release") }
    );
    navigator.storage.persist = async () => window.calls.push("persist");
    navigator.vibrate = () => window.calls.push("vibrate");
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
      window.audio = this.context;
      window.calls.push(this.loop ? "music" : "sound");
      start.call(this);
    };
  });
  await page.goto(app.server.url);
  await click(page, "Classic");
  await click(page, "Campaign");
  await heading(page, "Campaign");
  await expect.poll(() => page.evaluate("window.audio?.state")).toBe("running");
  // The tune is mixed in real time, and a pause before it is ready would call it off.
  await expect.poll(() => page.evaluate("calls")).toContain("music");
  // The seed decides when the first word lands.
  const livesAtStart = await lives(page);
  while ((await lives(page)) === livesAtStart) await advance(page, 330);
  await page.evaluate("audio.suspend()");
  await killWord(page);
  expect(await shownScore(page)).toBeGreaterThan(0);
  await expect.poll(() => page.evaluate("audio.state")).toBe("running");
  await go(page, "1", "PAUSED");
  await expect
    .poll(async () => [...new Set(await page.evaluate("calls"))].sort())
    .toEqual(["lock", "music", "persist", "release", "sound", "vibrate"]);
});
