import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { holdFrames } from "../../scripts/harness/frames.ts";
import { shownScore } from "../../scripts/harness/playing.ts";
import { plantingScript, readStored } from "../../scripts/harness/stored-data.ts";
import { click, go, heading, press, see, targets, untilTarget, useApp } from "../support/app.ts";
import { passGate } from "../support/hunt.ts";
import { expected, fixture, fixturePath, fixtureText, FROZEN_AT_MS, frozenDataDir, HOUR_MS } from "./fixtures.ts";
import { numberText } from "../../src/platform/messages.ts";

// `useApp` empties the players before each test. The key that signed the tickets stays, and so does the story.
const app = useApp({ DATA_DIR: frozenDataDir() });
const NOW_MS = FROZEN_AT_MS + HOUR_MS;
const { player, unfinished } = expected;
const stored = fixture("indexeddb.json");

/** The voice pack is 6 MB, so the fixture leaves out its bytes. This puts them back, as the app had stored them. */
async function plantVoicePack([key, value]) {
  const bytes = await (await fetch("/voice/pack.mp3")).arrayBuffer();
  const opening = indexedDB.open("t9-wizard");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction("data", "readwrite");
  transaction.objectStore("data").put({ ...value, bytes }, key);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  opening.result.close();
}

/** Offline unless asked, so that whatever shows has come from the device. */
async function openDevice(entries, { isOnline = false } = {}) {
  app.server.clock.aheadMs = NOW_MS - Date.now();
  const page = await app.newPage({ realTime: true, timezoneId: "UTC" });
  // Playwright's clock replaces requestAnimationFrame, so frames are held after it.
  await page.clock.setFixedTime(NOW_MS);
  await holdFrames(page);
  if (!isOnline) await page.route("**/api/**", (route) => route.abort());
  await page.goto(`${app.server.url}/boot.js`);
  if (entries.length > 0) await page.evaluate(plantingScript(entries));
  const voicePack = entries.find(([key]) => key === "hunt/voice");
  if (voicePack) await page.evaluate(plantVoicePack, voicePack);
  await page.goto(app.server.url);
  return page;
}

async function fromMenu(page, ...labels) {
  await page.goto(app.server.url);
  for (const label of labels) await click(page, label);
}

async function importFile(page, name) {
  await fromMenu(page, "Settings", "Export and import");
  await page.getByLabel("File to import").setInputFiles(fixturePath(name));
}

async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, label)]);
  return readFileSync(await download.path(), "utf8");
}

const csvRows = (text) => Papa.parse(text, { header: true, skipEmptyLines: true }).data;
const rowTexts = async (page) =>
  (await page.getByRole("listitem").allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
const continueButtons = (page) => page.getByRole("button", { name: /^Continue/ });

/** Each has its own score, which tells them apart whatever the menu calls them. */
async function continueRun(page, { score }) {
  await continueButtons(page)
    .filter({ hasText: new RegExp(`\\b${numberText(score)} points`) })
    .click();
  // A child has played on this device.
  if (score === unfinished.ward.score) await passGate(page);
  await heading(page, "PAUSED");
}

async function retire(page) {
  await go(page, "#", "Retire this run?");
  await page.keyboard.press("ArrowDown");
  await go(page, "Enter", "GAME OVER");
}

async function expectHistory(page) {
  await fromMenu(page, "Progress", "History");
  await expect
    .poll(() => rowTexts(page))
    .toEqual(expected.history.map(({ title, score }) => expect.stringMatching(`^${title}.* ${numberText(score)}\\b`)));
  const rows = await rowTexts(page);

  await fromMenu(page, "Progress", "Statistics");
  const figures = () =>
    page
      .locator(".row[data-stat]")
      .evaluateAll((all) => Object.fromEntries(all.map((row) => [row.dataset.stat, row.lastChild.textContent])));
  const written = ([name, figure]) => [name, /^\d+$/.test(figure) ? numberText(Number(figure)) : figure];
  await expect.poll(figures).toMatchObject(Object.fromEntries(Object.entries(expected.lifetime).map(written)));
  return rows;
}

async function expectSettingsAndExports(page) {
  await fromMenu(page, "Settings");
  await expect
    .poll(() => rowTexts(page))
    .toEqual(expect.arrayContaining(Object.entries(expected.settings).map((setting) => setting.join(" "))));
  await click(page, "Export and import");
  expect(csvRows(await downloaded(page, "Export history as CSV"))).toMatchObject(csvRows(fixtureText("history.csv")));

  const { name, setAside } = fixture("export.json");
  const text = await downloaded(page, "Export everything");
  expect(JSON.parse(text)).toMatchObject({
    name,
    setAside: setAside.map(({ reason, entries }) => ({ reason, entries })),
  });
  expect(text).not.toContain(player.secret);
}

async function expectUnfinishedRuns(page) {
  await fromMenu(page);
  await expect.poll(() => continueButtons(page).count()).toBe(Object.keys(unfinished).length);
  for (const [slot, run] of Object.entries(unfinished)) {
    await continueRun(page, run);
    await press(page, "1");
    await expect.poll(() => targets(page), { message: slot }).toEqual(run.targets);
    if (slot !== "ward") expect(await shownScore(page), slot).toBe(run.score);
    await go(page, "1", "PAUSED");
    await go(page, "0", "T9 WIZARD");
  }

  const { score, ghost } = unfinished.race;
  await continueRun(page, unfinished.race);
  await retire(page);
  await see(page, `${numberText(ghost.score - score)} behind ${ghost.name}`);
}

async function expectChildren(page) {
  for (const { name, totals, options, reportCsv } of expected.children) {
    await fromMenu(page, "Word Hunt", name);
    await see(page, totals.map(numberText).join(" "));
    await click(page, "Parents");
    await passGate(page);
    await expect.poll(() => rowTexts(page)).toEqual(expect.arrayContaining(options));
    await click(page, "Report");
    expect(csvRows(await downloaded(page, "Export CSV"))).toMatchObject(csvRows(reportCsv));
  }

  const { child, score, word } = expected.mission;
  await fromMenu(page, "Word Hunt", child, "Play");
  await heading(page, "Clover Farm");
  await untilTarget(page);
  const lists = Object.values(await readStored(page, "hunt/list/")).map(({ words }) => words);
  expect([await shownScore(page), lists.find((words) => words.includes(word))]).toEqual([
    score,
    expect.arrayContaining([(await targets(page))[0].word]),
  ]);
}

describe("a device that holds release 1's IndexedDB", () => {
  test("keeps its history with each run's status, its figures, settings, name and what was set aside", async () => {
    const page = await openDevice(stored);
    await see(page, "1 run waiting to send");
    expect(await expectHistory(page)).toEqual(
      expected.history.map(({ status = "" }) => expect.stringContaining(status)),
    );
    await expectSettingsAndExports(page);
  });

  test("continues each unfinished run where it stood, and the race against its ghost", async () => {
    await expectUnfinishedRuns(await openDevice(stored));
  });

  test("keeps both children's results and options, and continues a mission on the family's own list", async () => {
    await expectChildren(await openDevice(stored));
  });

  test("reopens, paused, on the run that it was killed in", async () => {
    const page = await openDevice([...stored, ...fixture("indexeddb-killed.json")]);
    await heading(page, "PAUSED");
    await go(page, "1", "Campaign");
    expect({ score: await shownScore(page), targets: await targets(page) }).toEqual(expected.killed);
  });

  test("online, sends what waited, ranks its old runs by their tickets, and spends a stored ticket", async () => {
    const page = await openDevice(stored, { isOnline: true });
    const own = async (path) => (await app.server.as(player, "GET", path)).body;
    const backedUp = async () => (await own("/saves")).saves.map(({ runId }) => runId);
    const runWith = (status) => fixture("export.json").runs.find(({ delivery }) => delivery?.state === status);
    const [, waiting] = stored.find(([key]) => key.startsWith("outbox/"));

    await expect
      .poll(async () => (await app.server.board(`season=1&player=${player.id}`)).entries)
      .toMatchObject([{ runId: waiting.request.runId, score: waiting.score, selfSeeded: false, isYou: true }]);
    await expect.poll(() => own("/me")).toMatchObject({ name: fixture("export.json").name });
    await expect
      .poll(backedUp)
      .toEqual(expect.arrayContaining([unfinished.campaign.runId, unfinished.daily.runId, unfinished.bossrush.runId]));

    const refused = runWith("refused");
    await fromMenu(page, "Progress", "History", /Refused/, "Send again");
    await expect.poll(() => own(`/runs/${refused.runId}`)).toMatchObject({ record: refused.record });

    await fromMenu(page);
    await continueRun(page, unfinished.campaign);
    await retire(page);
    await expect
      .poll(() => own(`/runs/${unfinished.campaign.runId}`))
      .toMatchObject({ score: unfinished.campaign.score });

    await fromMenu(page, "Press 1 to start");
    await heading(page, "Campaign");
    await go(page, "1", "PAUSED");
    await expect.poll(backedUp).toContain(fixture("tickets.json")[0].runId);
  });
});

describe("release 1's files", () => {
  test("an export brings back history, settings, unfinished runs and children on a new device", async () => {
    // Online, since an export does not hold the generated story that the unfinished Night Ward run needs.
    const page = await openDevice([], { isOnline: true });
    await importFile(page, "export.json");
    await see(page, `Imported ${expected.history.length} runs`);
    await expectHistory(page);
    await expectSettingsAndExports(page);
    await expectUnfinishedRuns(page);
    await expectChildren(page);
  });

  test("each replay can be watched, and added to history", async () => {
    const page = await openDevice([]);
    for (const [file, { score }] of Object.entries(expected.verify)) {
      await importFile(page, file);
      await heading(page, `Replay: ${numberText(score)}`);
      await click(page, "Add to my history");
      await see(page, "Imported 1 run;");
      await click(page, "Watch replay");
      await heading(page, /^Replay$/);
    }
    await fromMenu(page, "Progress", "History");
    const scores = Object.values(expected.verify).map(({ score }) => expect.stringMatching(` ${numberText(score)}\\b`));
    await expect.poll(() => rowTexts(page)).toEqual(expect.arrayContaining(scores));
  });
});
