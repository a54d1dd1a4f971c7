import { expect, test } from "vitest";
import { interruptedRun, readStored } from "../../scripts/harness/stored-data.ts";
import { choose, click, go, heading, midRun, press, relaunch, see, settledResult, useApp } from "../support/app.ts";
import { audit } from "../support/audit.ts";
import { finishedEntries, runScoring, unfinishedAt } from "../support/runs.ts";
import { ADMIN_TOKEN } from "../support/servers.ts";

const app = useApp({ AUTO_APPROVE_NAMES: "true" });
const LONG_NAME = "W".repeat(20);

test.each([
  ["plain", {}, {}],
  ["large", { textSize: "large", dyslexicFont: true, highContrast: true }, { hasTouch: true }],
])("every screen passes the audit with %s settings", async (look, settings, device) => {
  await app.server.submit({ ...(await runScoring(90_000, "bob")).request, name: LONG_NAME });
  await app.server.call("PUT", "/saves/daily", (await unfinishedAt(900, "ann", { mode: "daily" })).request);
  const history = await finishedEntries([
    await runScoring(9000, "ann", { run: "1" }),
    await runScoring(300, "ann", { run: "2" }),
  ]);
  const run = await midRun({ keysPerSecond: 2.5, until: (state) => state.targets.length > 11 });
  const page = await app.open(device, [...history, ...interruptedRun(run), ["settings", { version: 1, ...settings }]]);
  const check = async (name, text) => (
    await see(page, text),
    audit(page, `${look}-${name}`, { withAxe: look === "plain" || /menu|play|run/.test(name) })
  );
  const visit = async (label, name, text) => (await click(page, label), check(name, text));

  await check("paused", "PAUSED");
  await go(page, "1", "Campaign");
  await check("play", "Score");
  await go(page, "1", "PAUSED");
  await visit("Retire", "confirm", "Yes, retire");
  await press(page, "#");
  await settledResult(page);
  await check("result", "GAME OVER");
  await visit("Statistics", "run", "Keypad heat map");
  await visit("Replay", "replay", "Pause");
  await press(page, "0", "0");
  await visit(/continue/i, "name", "Enter your name");
  await visit("Skip", "submitted", "SCORE SUBMITTED");
  await visit(/menu/i, "menu", "Restore a backed-up run");

  for (const path of [
    [["Restore a backed-up run", "offer", "Continue the backup"]],
    [
      ["leaderboard", "board", "(you)"],
      [LONG_NAME, "entry", "Watch replay"],
    ],
    [
      ["Classic", "classic", "Boss rush"],
      ["Daily challenge", "daily", "Streak"],
      ["today's board", "empty-board", "No scores yet"],
    ],
    [
      ["Learn", "learn", "Daily goal"],
      ["Pick keys", "keys", "Practise these keys"],
    ],
    [
      ["Progress", "progress", "Minutes a day"],
      ["Statistics", "lifetime", "Progress across runs"],
    ],
    [
      ["Progress", "progress", "Minutes a day"],
      ["History", "history", "Sent, rank"],
    ],
    [
      ["Settings", "settings", "Sound volume"],
      ["Account", "account", "You play as a guest"],
      ["Sign in", "login", "Password"],
    ],
  ]) {
    for (const step of path) await visit(...step);
    for (let step = 0; step < path.length; step++) await press(page, "Escape");
  }
  await click(page, "Settings");
  await visit("Export and import", "data", "Export everything");
  await press(page, "Escape", "Escape");
  await click(page, "Learn");
  await visit("Your own text", "own-text", "Or paste it here");
});

test("the moderation page passes axe and is unclipped", async () => {
  await app.server.submit({ ...(await runScoring(2000, "robot", { timing: "even" })).request, name: "Cummings" });
  const page = await app.newPage();
  await page.goto(`${app.server.url}/admin`);
  await page.getByLabel("Admin token").fill(ADMIN_TOKEN);
  await audit(page, "admin-login");
  await press(page, "Enter");
  await see(page, "flagged");
  await audit(page, "admin");
});

test("settings change by keys, persist, follow the system's motion setting, and fetch the dyslexic face only when asked", async () => {
  const page = await app.open({ reducedMotion: "reduce" });
  const classes = () => page.evaluate(() => document.documentElement.className);
  const fetchedFont = () =>
    page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => name.includes("opendyslexic")));
  expect([await classes(), await fetchedFont()]).toEqual(["calm", false]);
  await choose(page, "Settings");
  await heading(page, "Settings");
  await press(page, "ArrowLeft");
  for (const label of [
    "Reduced motion",
    "Reduced motion",
    "High contrast",
    "Dyslexia-friendly font",
    "Numpad like a phone",
  ])
    await choose(page, label);
  await expect.poll(fetchedFont).toBe(true);
  await expect
    .poll(async () => [(await readStored(page)).settings, (await readStored(page, "~device/"))["~device/settings"]])
    .toMatchObject([{ reducedMotion: "off" }, { soundVolume: 2, phoneNumpad: true }]);
  await relaunch(page);
  await heading(page, "T9 WIZARD");
  await expect.poll(classes).toBe("contrast dyslexic");
  await go(page, "Numpad7", "Campaign");
});

test("nothing is drawn while the menu or a pause is idle", async () => {
  const { page } = await app.openMidRun({ realTime: true });
  // A loop that draws would ask for a frame of its own during any of these.
  const framesAsked = () =>
    page.evaluate(async () => {
      const request = requestAnimationFrame;
      let frames = 0;
      window.requestAnimationFrame = (callback) => (frames++, request(callback));
      for (let frame = 0; frame < 20; frame++) await new Promise((resolve) => request(resolve));
      window.requestAnimationFrame = request;
      return frames + document.getAnimations().length;
    });
  await expect.poll(framesAsked).toBe(0);
  await go(page, "0", "T9 WIZARD");
  await expect.poll(framesAsked).toBe(0);
});
