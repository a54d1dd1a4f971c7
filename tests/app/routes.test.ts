import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { shownScore } from "../../scripts/harness/playing.ts";
import { finishedEntries, interruptedRun, openWithStored, readStored } from "../../scripts/harness/stored-data.ts";
import { addressOf, routeAt } from "../../src/app/route.ts";
import { choose, click, go, heading, killWord, midRun, press, see, useApp } from "../support/app.ts";
import { runScoring } from "../support/runs.ts";

const app = useApp();
const title = async (page) => (await page.locator("h1").textContent()).trim();
const hash = (page) => new URL(page.url()).hash;
const untilAt = (page, address) => expect.poll(() => hash(page)).toBe(address);
const type = (page, address) => page.evaluate((typed) => void (location.hash = typed), address);

test("any text in a route comes back from its address, and any address gives a route", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (text) => {
      const route = { to: "play", mode: "practice", lesson: text };
      expect(routeAt(addressOf(route))).toEqual(route);
      expect(routeAt(text).to).toEqual(expect.any(String));
    }),
    { seed: 11 },
  );
});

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
  await walk(["History", "History"], ["Campaign", /Campaign: /], ["Replay", "Replay"]);
  await walk(["Statistics", "Statistics"]);
  await walk(["Daily", "Daily quest"], ["today's board", "Leaderboard"]);
  await walk(["Practice", "Practice"], ["Pick keys", "Pick keys"]);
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

test("a board's choices, a list's preview and a mission survive a reload", async () => {
  const page = await app.open();
  await go(page, "*", "Leaderboard");
  await click(page, "Campaign");
  await press(page, "*");
  await page.reload();
  for (const text of ["Daily challenge ▸", "keypad ▸"]) await see(page, text);

  await type(page, "#/hunt/lists");
  await page.getByLabel("Or paste").fill("newt, toad");
  await click(page, "Preview these");
  await expect.poll(async () => Object.keys(await readStored(page, "hunt/draft"))).toHaveLength(1);
  await page.reload();
  for (const word of ["newt", "toad"]) await see(page, word);

  await type(page, "#/hunt");
  await click(page, "Play");
  await heading(page, "Clover Farm");
  await page.reload();
  await heading(page, "PAUSED");
});

test("the fixed addresses open from a link, and Enter alone leads from #/ward to a page to type", async () => {
  const page = await app.newPage({ screen: "desktop" });
  for (const [address, name] of Object.entries({
    history: "History",
    leaderboard: "Leaderboard",
    settings: "Settings",
    hunt: "Word Hunt",
    ward: "NIGHT WARD",
  })) {
    await page.goto(`${app.server.url}/boot.js`);
    await page.goto(`${app.server.url}/#/${address}`);
    await heading(page, name);
  }
  for (const text of ["Tonight's case", "Press 1 to begin", "for page 1"])
    await press(page, "Enter").then(() => see(page, text));
  await press(page, "Enter");
  await page.locator(".word").waitFor();
});

test("an unknown or stale address leads to the menu with a notice", async () => {
  const page = await app.open();
  const missing = "f".repeat(32);
  for (const [address, notice] of [
    ["nowhere", "leads nowhere"],
    ["constructor", "leads nowhere"],
    ["hunt/toString", "leads nowhere"],
    ["%E0%A4%A?%", "leads nowhere"],
    ["play?mode=<b>", 'no mode called "<b>"'],
    ["play?mode=ward", "leads nowhere"],
    ["play?mode=practice", "cannot be read"],
    ["run?slot=campaign", "has ended"],
    ["run", "has ended"],
    ["result", "not on this device"],
    [`history/run?run=${missing}`, "not on this device"],
    [`replay?from=file&run=${missing}`, "no longer open"],
    [`leaderboard/entry?run=${missing}`, /no .*run/i],
    ["leaderboard?mode=practice", "has no leaderboard"],
    ["ward/case?story=../me", "leads nowhere"],
    ["hunt/delete-list?list=1", "has been deleted"],
  ]) {
    await type(page, "#/settings");
    await heading(page, "Settings");
    await type(page, `#/${address}`);
    await heading(page, "T9 WIZARD");
    await page.getByRole("alert").getByText(notice).waitFor();
    await untilAt(page, "");
  }
  expect(await readStored(page, "aside/")).toEqual({});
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

test("a double press starts one run, and Continue straight after leaving finds it", async () => {
  const page = await app.open();
  await page.getByRole("button", { name: "Press 1 to start" }).evaluate((button) => (button.click(), button.click()));
  await heading(page, "Campaign");
  await killWord(page);
  const score = await shownScore(page);
  await press(page, "1", "0");
  await click(page, "Continue");
  await heading(page, "PAUSED");
  await go(page, "1", "Campaign");
  await killWord(page);
  expect(await shownScore(page)).toBeGreaterThan(score);
  expect(await readStored(page, "run/")).toEqual({});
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

  test("a press that waits shows a sign, and the menu still starts a run", async () => {
    const page = await app.open();
    for (const label of ["Settings", "Account", "Sign in"]) await click(page, label);
    await heading(page, "Sign in");
    await page.route("**/api/**", () => {});
    await page.getByLabel("Username").fill("ann");
    await page.getByLabel("Password").fill("correct horse");
    await press(page, "Enter");
    await see(page, "One moment…");
    await press(page, "Escape", "Escape", "Escape");
    await go(page, "1", "Campaign");
  });
});

test("a screen that could not be opened says why, and can be tried again", async () => {
  const { request } = await runScoring(1600, "bob");
  await app.server.submit(request);
  const page = await app.open();
  await page.route("**/runs/*", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await type(page, `#/replay?from=board&run=${request.runId}`);
  await see(page, "cannot be reached");
  await go(page, "Enter", "Replay");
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
    ["practice", "Could not read how you have typed"],
  ]) {
    await type(page, `#/${address}`);
    await see(page, text);
    expect(await page.getByText("No runs yet").count()).toBe(0);
  }
});
