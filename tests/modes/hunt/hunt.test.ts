import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { advance } from "../../../scripts/harness/frames.ts";
import { shownScore } from "../../../scripts/harness/playing.ts";
import { scratchFolder } from "../../../scripts/harness/server-process.ts";
import { readStored } from "../../../scripts/harness/stored-data.ts";
import { bandOf } from "../../../src/core/hunt/choosing.ts";
import { choose, click, go, heading, press, relaunch, see, settledResult, targets, useApp } from "../../support/app.ts";
import { audit } from "../../support/audit.ts";
import { cast, cursorWord, hitNext, nextRound, passGate, placeOf, storedChild } from "../../support/hunt.ts";

const app = useApp({ VOICE_DIR: scratchFolder() });
const WITH_POINTS = storedChild("Mina", [], { mix: "find", level: 5, hasFullMap: true, showsPoints: true });
const FINDER = storedChild("Mina", [], { mix: "find" });
const card = (page) => page.locator(".hunt-card");
const tap = (page, name) => page.getByRole("button", { name }).first().tap();

async function openHunt(options, stored) {
  const page = await app.open(options, stored);
  await click(page, "Word Hunt");
  await heading(page, "Word Hunt");
  return page;
}

/** The timer starts when the speech has ended, which takes real time. */
async function untilTimerRuns(page) {
  const seconds = async () => (await advance(page, 660), Number(await page.getByRole("timer").textContent()));
  await expect.poll(seconds, { interval: 400 }).toBeLessThan(20);
}

async function letTimeRunOut(page) {
  await untilTimerRuns(page);
  while ((await targets(page)).length > 0) await advance(page, 990);
}

test("a first mission of finding, by touch: three labels, a correction, a word to match, stars, a vehicle and a new patrol", async () => {
  const page = await app.open({ screen: "touch", deviceScaleFactor: 1 }, FINDER);
  await page.evaluate(() => {
    navigator.audioSession = { type: "auto" };
    navigator.storage.persist = async () => (window.askedToPersist = true);
  });
  await tap(page, "Word Hunt");
  await heading(page, "Word Hunt");
  expect(await page.locator("main").innerText()).not.toContain("#");
  expect(await page.getByRole("button", { name: "Sandy Bay" }).isDisabled()).toBe(true);
  await tap(page, "Play");
  const touch = async (word) => page.touchscreen.tap(...Object.values(await placeOf(page, word)));

  const labels = await nextRound(page);
  expect([labels.length, await card(page).count()]).toEqual([3, 0]);
  expect(await page.evaluate("[navigator.audioSession.type, askedToPersist]")).toEqual(["playback", true]);
  await touch(labels[1]);
  expect((await card(page).textContent()).trim().split(/\s+/)).toEqual(labels.slice(0, 2));
  expect(await page.locator("main").innerText()).not.toMatch(/-\d/);
  await advance(page, 2500);
  await card(page).tap();
  await advance(page, 700);
  const [{ word: helped }] = await targets(page);
  expect((await card(page).textContent()).trim()).toBe(helped);
  for (let round = 1; round < 10; round++) await touch((await nextRound(page))[0]);
  expect(await shownScore(page)).toBe(9);

  await advance(page, 2000);
  await settledResult(page, "Clover Farm is clear!");
  await page.getByRole("img", { name: "Sandy Bay is open" }).waitFor();
  await audit(page, "hunt-summary");
  await tap(page, "Garage");
  await heading(page, "Garage");
  expect(await page.locator(".hunt-prize").evaluateAll((all) => all.map((each) => each.ariaLabel))).toEqual([
    "Fire engine",
  ]);
  await audit(page, "hunt-garage", { withAxe: false });
  for (const name of ["Leave the garage", "Play again"]) await tap(page, name);
  await heading(page, "Sandy Bay");
  for (const name of ["Pause", "Stop for now", "Back"]) await tap(page, name);
  await heading(page, "T9 WIZARD");
  expect(await page.evaluate("navigator.audioSession.type")).toBe("auto");
});

test("a tap that was meant for the screen before answers nothing; a drag pans; a wobbling tap fires", async () => {
  const page = await openHunt({ screen: "touch", deviceScaleFactor: 1 }, WITH_POINTS);
  const cdp = await page.context().newCDPSession(page);
  async function stroke(...points) {
    for (const [index, [x, y]] of points.entries())
      await cdp.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [{ x, y }] });
    await cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  // Some of these spots are on a label.
  const tapAllOver = () =>
    page.evaluate(() => {
      for (let spot = 0; spot < 200; spot++) {
        const at = { bubbles: true, clientX: 80 + (spot % 10) * 25, clientY: 200 + Math.floor(spot / 10) * 22 };
        for (const type of ["mousedown", "mouseup"])
          document.querySelector("canvas").dispatchEvent(new MouseEvent(type, at));
      }
    });
  await tap(page, "Play");
  await heading(page, "Clover Farm");
  await advance(page, 330);
  await tapAllOver();
  await press(page, "Enter", "Enter");
  await advance(page, 990);
  for (const name of ["Pause", "Play on"]) await tap(page, name);
  await tapAllOver();
  expect([await targets(page), await shownScore(page)]).toMatchObject([{ length: 15 }, 0]);

  const [word] = await nextRound(page);
  const { x, y } = await placeOf(page, word);
  const picture = () => page.evaluate(() => document.querySelector("canvas").toDataURL().length);
  await stroke([x, y], [x - 20, y], [x - 40, y]);
  await advance(page, 0);
  const before = await picture();
  await stroke([100, 400], [150, 400], [200, 400]);
  await advance(page, 0);
  expect([(await targets(page))[0].word, (await picture()) === before]).toEqual([word, false]);
  await press(page, "#");
  const at = await placeOf(page, word);
  await stroke([at.x, at.y], [at.x + 8, at.y - 7], [at.x - 5, at.y + 9]);
  expect(await shownScore(page)).toBe(bandOf(word).points);
  await nextRound(page);
  await advance(page, 990);
  await press(page, "#");
  await advance(page, 990);
  await tapAllOver();
  expect(await targets(page)).toEqual([]);
});

test("with points, a whole mission offline, with a wrong pick and a timeout, leaves its totals after a reload", async () => {
  const page = await openHunt({ screen: "desktop", serviceWorkers: "allow" }, WITH_POINTS);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await expect.poll(async () => Object.keys(await readStored(page, "~device/hunt/voice/en/"))).not.toEqual([]);
  await page.getByRole("progressbar", { name: "Fetching the voice" }).waitFor({ state: "detached" });
  await expect
    .poll(() => page.evaluate(async () => (await (await caches.open("on-demand")).keys()).length))
    .toBeGreaterThanOrEqual(2);
  await page.context().setOffline(true);
  await relaunch(page);
  await click(page, "Word Hunt");
  await click(page, "Play");
  await heading(page, "Clover Farm");

  let score = 0;
  let confusion;
  for (let round = 0; round < 10; round++) {
    const [word, other] = await nextRound(page);
    score += bandOf(word).points * (round < 8 ? 1 : -1);
    if (round < 9) await cast(page, round < 8 ? word : other);
    else await letTimeRunOut(page);
    expect(await shownScore(page)).toBe(score);
    if (round !== 8) continue;
    confusion = `${word} (picked ${other})`;
    expect(await card(page).locator("mark").count()).toBeGreaterThan(0);
    await audit(page, "hunt-correction");
  }
  await advance(page, 6000);
  await settledResult(page, "Clover Farm is clear!");
  await see(page, `${score.toLocaleString("en")} points`);

  await relaunch(page);
  await click(page, "Word Hunt");
  await see(page, `${score.toLocaleString("en")} 8 2`);
  await click(page, "Parents");
  await passGate(page);
  await click(page, "Report");
  await see(page, confusion);
  await audit(page, "hunt-report");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Export CSV")]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(
    /child,word,standing,hits,misses,confused_with,activity,misspellings,language\r\n[^]*,confused,/,
  );
  await page.emulateMedia({ media: "print" });
  expect(await page.locator(".body").evaluate((body) => body.scrollHeight <= body.clientHeight + 1)).toBe(true);
});

test("by keys alone at 240×294, the word is spoken and not printed, arrows step the cursor, and Enter fires", async () => {
  const page = await app.open({}, FINDER);
  await choose(page, "Word Hunt");
  await heading(page, "Word Hunt");
  await audit(page, "hunt-home");
  await go(page, "Enter", "Clover Farm");
  const labels = await nextRound(page);
  await untilTimerRuns(page);
  expect(await card(page).count()).toBe(0);
  await audit(page, "hunt-play");
  const visited = new Set();
  for (const key of ["Left", "Left", "Up", "Right", "Down", "Right", "Left", "Up"])
    visited.add((await press(page, `Arrow${key}`), await cursorWord(page)));
  expect(labels.filter((label) => visited.has(label)).length).toBeGreaterThan(1);

  const seconds = await page.getByRole("timer").textContent();
  await go(page, "1", "PAUSED");
  await advance(page, 9000);
  await audit(page, "hunt-paused");
  await go(page, "1", "Clover Farm");
  expect(await page.getByRole("timer").textContent()).toBe(seconds);
  await cast(page, labels[0]);
  expect(await shownScore(page)).toBe(1);

  await expect.poll(async () => Object.keys(await readStored(page, "hunt/round"))).toHaveLength(1);
  await page.reload();
  await heading(page, "PAUSED");
  await go(page, "1", "Clover Farm");
  expect(await shownScore(page)).toBe(1);
});

test("a word with no voice is printed and the next is not; a list that is deleted is played no more", async () => {
  const list = { version: 1, id: "pets", name: "Pets", words: ["axolotl", "cat"] };
  const page = await openHunt({}, [
    ...storedChild("Mina", [], { mix: "find", listId: "pets" }),
    ["hunt/list/pets", list],
  ]);
  await click(page, "Play");
  while ((await nextRound(page))[0] !== "axolotl") await hitNext(page);
  await card(page).getByText("axolotl").waitFor();
  await hitNext(page);
  expect([(await nextRound(page))[0], await card(page).count()]).toEqual(["cat", 0]);

  await press(page, "1", "0", "#");
  await passGate(page);
  for (const label of ["Own word lists", "Pets", "Delete", "Yes, delete"]) await click(page, label);
  await heading(page, "Own word lists");
  await press(page, "Escape");
  await see(page, "as they grow");
  await press(page, "Escape");
  await go(page, "1", "Clover Farm");
  for (let round = 0; round < 3; round++) {
    expect(await nextRound(page)).not.toContain("axolotl");
    await hitNext(page);
  }
});

test("a mission pauses itself once the child has gone", async () => {
  const page = await openHunt({}, [...FINDER, ["settings", { version: 1, soundVolume: 0 }]]);
  await click(page, "Play");
  await heading(page, "Clover Farm");
  for (let step = 0; step < 20 && !(await page.getByText("PAUSED").count()); step++) await advance(page, 6000, 400);
  await heading(page, "PAUSED");
  await expect.poll(async () => Object.keys(await readStored(page, "hunt/round"))).toHaveLength(3);
});

test("speech that never reports its end is timed out, and that round's miss costs nothing", async () => {
  const page = await app.open({}, WITH_POINTS);
  await page.route("**/voice/**", (route) => route.abort());
  await page.evaluate(() => {
    window.SpeechSynthesisUtterance = class {};
    Object.assign(speechSynthesis, {
      getVoices: () => [{ lang: "en-US", localService: true }],
      speak: ({ voice }) => (window.wasAsked = !!voice),
    });
  });
  await click(page, "Word Hunt");
  await click(page, "Play");
  await heading(page, "Clover Farm");
  await nextRound(page);
  await letTimeRunOut(page);
  expect([await page.evaluate("wasAsked"), await shownScore(page)]).toEqual([true, 0]);
});
