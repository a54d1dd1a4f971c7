import { describe, expect, test } from "vitest";
import { shownScore } from "../../scripts/harness/playing.ts";
import { finishedEntries, interruptedRun, openWithStored, readStored } from "../../scripts/harness/stored-data.ts";
import { choose, click, go, heading, killWord, midRun, press, see, useApp } from "../support/app.ts";
import { runScoring } from "../support/runs.ts";

const app = useApp();
const title = async (page) => (await page.locator("h1").textContent()).trim();
const hash = (page) => new URL(page.url()).hash;
const untilAt = (page, address) => expect.poll(() => hash(page)).toBe(address);
const type = (page, address) => page.evaluate((typed) => void (location.hash = typed), address);

test("every screen comes back after a reload, with the way back to the menu", async () => {
  const finished = await runScoring(1500, "ann", { run: "2" });
  await app.server.submit((await runScoring(1600, "bob")).request);
  const page = await app.open({}, [...(await finishedEntries([finished])), ...interruptedRun(await midRun())]);
  const seen = new Set();
  async function walk(...steps) {
    for (const [label, name] of steps) {
      await click(page, label);
      await heading(page, name);
      const [before, address] = [await title(page), hash(page)];
      seen.add(address.replace(/\?.*/, ""));
      await page.reload();
      await heading(page, name);
      expect([await title(page), hash(page)]).toEqual([before, address]);
    }
    for (let step = 0; step < steps.length && hash(page) !== ""; step++) {
      const address = hash(page);
      await press(page, "Escape");
      await expect.poll(() => hash(page)).not.toBe(address);
    }
    await heading(page, "T9 WIZARD");
  }

  await heading(page, "PAUSED");
  await walk(
    ["Retire", "Retire this run?"],
    ["Yes, retire", "GAME OVER"],
    ["continue", "Enter your name"],
    ["Skip", "SCORE SUBMITTED"],
  );
  await walk(["leaderboard", "Leaderboard"], ["1 Player", /Player/], ["Watch replay", "Replay"]);
  await walk(["Progress", "Progress"], ["History", "History"], ["Campaign", /Campaign: /], ["Replay", "Replay"]);
  await walk(["Progress", "Progress"], ["Statistics", "Statistics"]);
  await walk(["Classic", "Classic"], ["Daily challenge", "Daily challenge"], ["today's board", "Leaderboard"]);
  await walk(["Learn", "Learn"], ["Pick keys", "Pick keys"]);
  await walk(["Settings", "Settings"], ["Account", "Account"], ["Create account", "Create account"]);
  await walk(["Settings", "Settings"], ["Export and import", "Export and import"]);
  await walk(
    ["Night Ward", "NIGHT WARD"],
    ["go in", /archive/],
    ["Tonight", /^(?!Night Ward|Loading)/],
    ["Read the file", /^(?!Loading)/],
  );
  await walk(["Word Hunt", "Word Hunt"], ["Parents", /Parents/], ["Report", /Report/]);
  await walk(["Word Hunt", "Word Hunt"], ["Parents", /Parents/], ["Own word lists", "Own word lists"]);
  expect(seen.size).toBeGreaterThanOrEqual(25);
});

test("Back and Forward retrace the screens, and the game's own Back is one of the browser's", async () => {
  const page = await app.open();
  await click(page, "Settings");
  await click(page, "Export and import");
  await heading(page, "Export and import");
  for (const [move, name] of [
    ["goBack", "Settings"],
    ["goBack", "T9 WIZARD"],
    ["goForward", "Settings"],
    ["goForward", "Export and import"],
  ]) {
    await page[move]();
    await heading(page, name);
  }
  await press(page, "Backspace", "Backspace");
  await untilAt(page, "");
  await page.goForward();
  await heading(page, "Settings");
  await page.goBack();
  await page.goBack();
  expect(page.url()).toBe(`${app.server.url}/boot.js`);
});

// Chrome on Android skips the entries of a page that pushes one without a gesture, and Back then leaves the app.
test.each([
  ["a campaign run", ["Play Campaign"], "Campaign", "T9 WIZARD"],
  ["a mission", ["Word Hunt", /^Play(?! Campaign)/], "Clover Farm", "Word Hunt"],
  ["a story", ["Night Ward", "go in", "Tonight", "Begin"], null, "Begin"],
])("Back twice in %s pauses and then leaves it, and pushes no entry by itself", async (_, labels, playing, after) => {
  const page = await app.open({ screen: "touch" });
  for (const name of labels) await page.getByRole("button", { name }).first().tap();
  await (playing ? heading(page, playing) : see(page, "for page 1"));
  await page.evaluate(() => {
    window.pushes = 0;
    const push = history.pushState.bind(history);
    history.pushState = (...state) => (window.pushes++, push(...state));
  });
  await page.goBack();
  await heading(page, "PAUSED");
  await page.goBack();
  await see(page, after);
  expect(await page.evaluate("pushes")).toBe(0);
  await page.goForward();
  await heading(page, "PAUSED");
});

test("a run that is reopened at launch pushes no entry before the player has touched anything", async () => {
  const page = await app.newPage();
  await page.addInitScript(() => {
    const push = history.pushState.bind(history);
    history.pushState = (...state) => ((window.hasPushed = true), push(...state));
  });
  await openWithStored(page, app.server.url, interruptedRun(await midRun()));
  await heading(page, "PAUSED");
  expect([hash(page), await page.evaluate("window.hasPushed")]).toEqual(["#/run?slot=campaign", undefined]);
  await go(page, "1", "Campaign");
  await page.goBack();
  await heading(page, "PAUSED");
});

test("typing another address in the middle of a run keeps it to the key", async () => {
  const { page } = await app.openMidRun();
  await go(page, "1", "Campaign");
  await killWord(page);
  const score = await shownScore(page);
  await type(page, "#/history");
  await heading(page, "History");
  await expect
    .poll(async () => (await readStored(page))["current/campaign/progress"])
    .toMatchObject({ score, isOpen: false });
  await page.goBack();
  await heading(page, "PAUSED");
  expect(await shownScore(page)).toBe(score);
  await go(page, "1", "Campaign");
  // One of them may be a power-up, which scores nothing.
  for (let word = 0; word < 2; word++) await killWord(page);
  expect(await shownScore(page)).toBeGreaterThan(score);
});

describe("with a server that hangs", () => {
  test("a screen that waits says so, Back leaves it, and its late answer takes nobody anywhere", async () => {
    await app.server.submit((await runScoring(1600, "bob")).request);
    const page = await app.open();
    const held = [];
    await page.route("**/runs/*", (route) => held.push(route));
    await go(page, "*", "Leaderboard");
    await choose(page, "Player");
    await choose(page, "Watch replay");
    await heading(page, "Loading…");
    await press(page, "Backspace", "Backspace", "Backspace");
    await click(page, "Settings");
    await heading(page, "Settings");
    await Promise.all([
      page.waitForEvent("requestfinished", (request) => request === held[0].request()),
      held[0].continue(),
    ]);
    await go(page, "Escape", "T9 WIZARD");
  });
});

test("when storage cannot be read, screens say so and none claims to be empty", async () => {
  const page = await app.open({}, await finishedEntries([await runScoring(1500, "ann")]));
  await see(page, "Your best");
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("The disk failed.", "UnknownError");
    };
  });
  for (const [address, text] of [
    ["history", "The disk failed."],
    ["hunt", "Could not read the children's progress"],
    ["statistics", "The disk failed."],
    ["learn", "The disk failed."],
  ]) {
    await type(page, `#/${address}`);
    await see(page, text);
    expect(await page.getByText("No runs yet").count()).toBe(0);
  }
});
