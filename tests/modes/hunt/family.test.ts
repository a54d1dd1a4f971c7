import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { botRun } from "../../../scripts/bot-run.ts";
import { finishedEntries, plantingScript, readStored } from "../../../scripts/harness/stored-data.ts";
import { fixture } from "../../release-1/fixtures.ts";
import { choose, click, go, heading, press, relaunch, see, useApp } from "../../support/app.ts";
import { audit } from "../../support/audit.ts";
import { gateDigits, hitNext, nextRound, passGate, playedRounds, storedChild } from "../../support/hunt.ts";

const app = useApp();
const MINA = storedChild("Mina", playedRounds("a", 12, 4));
const GATE_OFF = [["hunt/device", { version: 1, isGateOff: true }]];
const [oldMina] = fixture("export.json").hunt.profiles;
const OLD_KEY = `hunt/profile/${oldMina.id}`;

const stars = (page) => page.locator(".hunt-totals").textContent().then(Number);
const storedRounds = async (page) => Object.keys(await readStored(page, "hunt/round/")).length;

/** As a link opens it. */
async function visit(page, address) {
  await page.goto(`${app.server.url}/boot.js`);
  await page.goto(`${app.server.url}/#/${address}`);
  return page;
}

/** These tests need no voice, and the pack is large. */
async function open(stored = [], options = {}) {
  const page = await app.open(options, stored);
  await page.context().route("**/voice/**", (route) => route.abort());
  return page;
}

async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, label)]);
  return readFileSync(await download.path(), "utf8");
}

const exported = async (page) => downloaded(await visit(page, "files"), "Export everything");

async function importText(page, text) {
  await visit(page, "files");
  await page
    .getByLabel("File to import")
    .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from(text) });
}

describe("the gate", () => {
  test("is not there until a child has played, and then stands before Parents and Night Ward by any address", async () => {
    const ward = await botRun({ mode: "ward", player: "ann", keysPerSecond: 6 });
    const page = await open([...storedChild("Mina", []), ...(await finishedEntries([ward]))]);
    await heading(await visit(page, "hunt/parents"), "Parents: Mina");
    await heading(await visit(page, "ward"), "NIGHT WARD");

    await page.evaluate(plantingScript(MINA));
    const run = ward.request.runId;
    for (const address of [
      ...["hunt/parents", "hunt/report", "hunt/lists", "hunt/reset?child=child-0"],
      ...["hunt/words?of=cat&name=a&count=1", "ward", "ward/archive", "play?mode=ward"],
      ...[`result?run=${run}`, `history/run?run=${run}`, `replay?from=history&run=${run}`],
    ])
      await heading(await visit(page, address), "For grown-ups");
    await audit(page, "hunt-gate");
    await passGate(page);
    await heading(page, /^Replay$/);
  });

  test("turns away three wrong answers, opens for a right one, and shuts behind the grown-up", async () => {
    const page = await open([[OLD_KEY, oldMina]], { screen: "touch" });
    const tapAll = async (...names) => {
      for (const name of names)
        await page
          .getByRole("button", { name, exact: name.length === 1 })
          .first()
          .tap();
    };
    await tapAll("Night Ward", ..."555555555555");
    await heading(page, "T9 WIZARD");
    await tapAll("Word Hunt", "Parents");
    await tapAll(...(await gateDigits(page)), "Report");
    await heading(page, "Report: Mina");
    await tapAll("Back", "Back", "Parents");
    await heading(page, "For grown-ups");
  });
});

test("a device can be set to open straight into Word Hunt, and the menu is still behind it", async () => {
  const page = await visit(await open(), "hunt/parents");
  await heading(page, /Parents/);
  await audit(page, "hunt-parents");
  await choose(page, "Open straight into Word Hunt");
  await expect
    .poll(() => readStored(page, "~device/hunt/device"))
    .toMatchObject({ "~device/hunt/device": { opensHere: true } });
  await relaunch(page);
  await heading(page, "Word Hunt");
  await go(page, "0", "T9 WIZARD");
});

test("a shared list is played on another device, and no word of it reaches the server unless a parent asks", async () => {
  const list = { version: 1, id: "week", name: "Week 3 & <i>", words: ["Santa Claus", "don't", "zebra", "yellow"] };
  const teacher = await visit(await open([["hunt/list/week", list]]), "hunt/lists");
  for (const label of ["Week 3", "Share"]) await choose(teacher, label);
  await teacher.getByRole("img", { name: "QR code" }).waitFor();
  await audit(teacher, "hunt-share");
  const link = await teacher.getByRole("textbox").inputValue();

  const page = await open([...storedChild("Mina", []), ...storedChild("Theo", [], { mix: "find" }, 1)]);
  const sent = [];
  page.on("request", (request) => sent.push(`${request.url().split("#")[0]} ${request.postData()}`));
  for (const label of ["Save and use for Mina", "Save and use for every child"]) {
    await page.goto(`${app.server.url}/boot.js`);
    await page.goto(link);
    await see(page, "Santa Claus, don't, zebra, yellow");
    await click(page, label);
    await heading(page, "Word Hunt");
    await expect
      .poll(async () => Object.values(await readStored(page, "hunt/list")))
      .toMatchObject([{ name: list.name }]);
  }
  for (const label of ["Theo", "Play"]) await click(page, label);
  const asked = [];
  while (asked.length < list.words.length) {
    asked.push((await nextRound(page))[0]);
    await hitNext(page);
  }
  expect(asked.sort()).toEqual(list.words.toSorted());
  expect(sent.join()).not.toMatch(/Santa|zebra|yellow|Week/);

  await page.route("**/api/v1/host", (route) => route.fulfill({ json: { contact: null, hasVoice: true } }));
  await visit(page, "hunt/lists");
  await passGate(page);
  await click(page, "Week 3");
  await Promise.all([page.waitForRequest(/api\/tts.*zebra/), click(page, "Send words to be spoken")]);
  await see(page, "Each is sent to the server");

  await visit(page, link.split("#/")[1].slice(0, 40));
  await passGate(page);
  await see(page, "is cut short or damaged, so nothing was added");
});

test("two tabs on a new device play as one child, and the stale one erases nothing", async () => {
  const first = await visit(await open(), "hunt");
  const second = await visit(await first.context().newPage(), "hunt");
  for (const page of [first, second]) await click(page, "Play");
  for (const page of [first, first, first, second]) await hitNext(page);
  await expect.poll(() => storedRounds(first)).toBe(4);
  expect([await stars(await visit(first, "hunt")), Object.keys(await readStored(first, "hunt/child")).length]).toEqual([
    4, 1,
  ]);
});

test("imports join two devices' rounds once, a damaged file changes nothing, and a reset can be undone", async () => {
  const home = await open([...MINA, [OLD_KEY, oldMina]]);
  const file = await exported(home);
  const shared = playedRounds("a", 5, 4);
  const school = await open([...storedChild("Mina B", [...shared, ...playedRounds("b", 20)]), ...GATE_OFF]);

  await importText(school, file.replace('"place":3', '"place":30'));
  await see(school, "Word Hunt progress is damaged");
  expect(await storedRounds(school)).toBe(25);
  await importText(school, file);
  await see(school, "added 1 child, 17 rounds and 0 own lists");
  await importText(school, file);
  await see(school, "added 0 children, 0 rounds");
  await click(await visit(school, "hunt"), "Mina B");
  await expect.poll(() => stars(school)).toBe(29);

  for (const label of ["Parents", "Reset progress"]) await click(school, label);
  expect(await storedRounds(school)).toBe(32);
  await click(school, "Yes, reset");
  await heading(school, "Parents: Mina B");
  await expect.poll(async () => Object.keys(await readStored(school, "hunt/decision/"))).toHaveLength(1);
  expect(await stars(await visit(school, "hunt"))).toBe(0);
  await click(school, /^Mina$/);
  await see(school, "1,400 8 2");
  for (const label of ["Parents", "Undo"]) await click(school, label);
  await see(school, "32 rounds");
  await audit(school, "hunt-undo");
  await click(school, "Bring back the progress of Mina B");
  await heading(school, "Parents: Mina B");
  await press(school, "Escape");
  await expect.poll(() => stars(school)).toBe(29);
});

test("a removed child is erased at the first launch after a week, and no name goes to the server", async () => {
  const page = await visit(await open(), "hunt/parents");
  const sent = [];
  page.on("request", (request) => sent.push(request.url() + request.postData()));
  const names = async () => Object.values(await readStored(page, "hunt/child")).map(({ name }) => name);
  await choose(page, "Add a child");
  await heading(page, "Add a child");
  await page.keyboard.type("Mina");
  await go(page, "Enter", "Parents: Mina");
  await expect.poll(async () => (await names()).sort()).toEqual(["Mina", "Reader"]);
  for (const label of ["Remove child", "Yes, remove"]) await click(page, label);
  await heading(page, "Parents: Reader");
  expect(await page.getByRole("button", { name: "Another child" }).count()).toBe(0);
  await expect.poll(async () => Object.keys(await readStored(page, "hunt/deadline/"))).toHaveLength(1);
  await page.clock.setFixedTime(Date.now() + 8 * 24 * 3600_000);
  await visit(page, "");
  await expect.poll(names).toEqual(["Reader"]);
  expect(sent.join()).not.toContain("Mina");
});

test("a parent merges two children and edits a list, and a server with no voice is sent no word", async () => {
  const list = ["hunt/list/pets", { version: 1, id: "pets", name: "Pets", words: ["axolotl", "cat"] }];
  const twin = storedChild("Mina", playedRounds("b", 5), {}, 1);
  const page = await visit(await open([...MINA, ...twin, list, ...GATE_OFF]), "hunt/parents");
  const sent = [];
  page.on("request", (request) => sent.push(request.url()));
  await choose(page, "Merge children");
  await see(page, "5 rounds");
  await audit(page, "hunt-merge");
  for (const label of ["5 rounds", "Yes, merge"]) await click(page, label);
  await heading(page, "Parents: Mina");

  for (const label of ["Own word lists", "Pets", "Edit or rename"]) await click(page, label);
  await page.getByLabel("List name").fill("Zoo");
  await page.getByLabel("Words").fill("axolotl\nzeb(r)a");
  await audit(page, "hunt-edit-list");
  await click(page, "Save");
  await see(page, '"zeb(r)a" is not a word');
  await page.getByLabel("Words").fill("axolotl\nquokka\ncat");
  await click(page, "Save");
  await heading(page, "Zoo");
  await see(page, "lacks 2 words. Each is shown on a card");
  await audit(page, "hunt-list");
  expect(await page.getByText("Send words to be spoken").count()).toBe(0);
  await expect.poll(() => readStored(page, "hunt/list/")).toMatchObject({ "hunt/list/pets": { words: { length: 3 } } });
  expect(await stars(await visit(page, "hunt"))).toBe(14);
  expect(sent.join()).not.toMatch(/axolotl|quokka/);
});

test("a hidden Night Ward is not on the menu to be continued", async () => {
  const stored = fixture("indexeddb.json").filter(([key]) => /^current\/(ward|campaign)\//.test(key));
  const offers = async (nightWard) => {
    const page = await open([...stored, ["settings", { version: 1, nightWard }]]);
    await see(page, /Continue.*Campaign/);
    return page.getByRole("button", { name: "Night Ward" }).count();
  };
  expect([await offers(true), await offers(false)]).toEqual([2, 0]);
});
