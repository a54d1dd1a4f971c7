import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { shownScore } from "../../scripts/harness/playing.ts";
import { readStored } from "../../scripts/harness/stored-data.ts";
import { addressOf, routeAt } from "../../src/app/route.ts";
import { click, go, heading, killWord, press, see, useScreens } from "../support/screens.ts";
import { runScoring } from "../support/runs.ts";

const app = useScreens();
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
