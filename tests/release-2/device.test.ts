import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { unpackRecord } from "../../src/core/engine/codec.ts";
import { loadRules, modeNamed } from "../../src/core/modes.ts";
import { ownData as hunt } from "../../src/modes/hunt/own-data.ts";
import { sendStatuses } from "../../src/storage/deliveries.ts";
import { readFile } from "../../src/storage/export-format.ts";
import { exportEverything } from "../../src/storage/exporting.ts";
import { importEverything } from "../../src/storage/importing.ts";
import { rebuildCaches } from "../../src/storage/rebuilding.ts";
import { checkFinishedRun } from "../../src/storage/schemas.ts";
import { loadSettings } from "../../src/storage/settings.ts";
import { historyCsv } from "../../src/storage/spreadsheets.ts";
import { checkReplays } from "../../src/storage/summaries.ts";
import { expectChildren, expectUnfinishedRuns, exported, openDevice, RUNS } from "./devices.ts";
import { expected, fixture, fixtureText } from "./fixtures.ts";

const before = Object.fromEntries(fixture("indexeddb.json"));
const results = new Map(fixture("results.json"));
const csvRows = (text) => Papa.parse(text, { header: true, skipEmptyLines: true }).data;
const statesIn = async (store) =>
  (
    await sendStatuses(
      store,
      exported.runs.map(({ runId }) => runId),
    )
  ).map((status) => status?.state);
const STATES = exported.runs.map(({ delivery, isWaiting }) => (isWaiting ? "waiting" : delivery?.state));

async function expectEverything(device) {
  const store = device.store();
  const { lifetime, bests } = await rebuildCaches(store, expect.unreachable);
  const { runs, playMs, score, correctKeypresses, wordsCompleted } = before["overview/2"].lifetime;
  expect(lifetime).toMatchObject({ runs, playMs, score, correctKeypresses, wordsCompleted });
  // A best is kept for each kind of keys, and the higher is the one that was stored.
  for (const mode of ["quest", "campaign"]) {
    const own = Object.entries(bests).filter(([key]) => key.startsWith(`${mode}/`));
    expect(own.map(([, best]) => best).sort((a, b) => b.score - a.score)[0]).toEqual(before["overview/2"].bests[mode]);
  }
  expect(await device.holdings("")).toEqual(RUNS);
  expect(csvRows(await historyCsv(store))).toMatchObject(csvRows(fixtureText("history.csv")));
  expect([await loadSettings(store), await store.get("name")]).toMatchObject([exported.settings, { name: "Annie" }]);
  await expectUnfinishedRuns(store);
  await expectChildren(store);
}

describe("a device that holds release 2's IndexedDB", () => {
  test("has one person, still signed in, with everything", async () => {
    const device = await openDevice("indexeddb.json");
    expect(await device.people()).toEqual([{ id: "", picture: 0 }]);
    await expectEverything(device);
    expect(await statesIn(device.store())).toEqual(STATES);

    const after = await device.everything();
    expect(after.account).toMatchObject({ accountId: before.account.accountId, username: "ann" });
    const untouched = Object.keys(before).filter((key) => /^(player|tickets|liveRace|challenge\/|unseen\/)/.test(key));
    for (const key of untouched) expect(after[key], key).toEqual(before[key]);
    for (const key of ["hunt/voice", "usedMode/ward"]) expect(after[`~device/${key}`]).toEqual(before[key]);
    expect(after["~device/hunt/device"]).toEqual({ ...before["hunt/device"], hasChildPlayed: true });
  });

  test("exports all that it exported before", async () => {
    const store = (await openDevice("indexeddb.json")).store();
    const file = JSON.parse(await exportEverything(store, { hunt }, expected.players.ann));
    const { runs, unfinished, identity } = fixture("move.json");
    expect(file).toMatchObject({ runs, identity, unfinished: unfinished.map(({ slot: _, ...run }) => run) });
    expect(file.hunt.children).toHaveLength(exported.hunt.children.length);
    for (const child of exported.hunt.children)
      expect(file.hunt.children).toContainEqual(expect.objectContaining(child));
  });
});

describe("release 2's files", () => {
  const importInto = (device, name) => importEverything(device.store(), readFile(fixtureText(name)), { hunt });

  test("an export brings everything to a new device, and adds nothing to its own", async () => {
    for (const [device, added] of [
      [await openDevice(), RUNS.length],
      [await openDevice("indexeddb.json"), 0],
    ]) {
      expect(await importInto(device, "export.json")).toMatchObject({ added, unfinishedSkipped: 0, setAside: 0 });
      await expectEverything(device);
    }
  });

  test("a move also brings the player, and the scores that wait", async () => {
    const device = await openDevice();
    expect(await importInto(device, "move.json")).toMatchObject({ identity: "brought", unrankable: 0 });
    await expectEverything(device);
    expect([await device.store().get("player"), await statesIn(device.store())]).toMatchObject([
      expected.players.ann,
      STATES,
    ]);
  });

  test.each(["quest", "liverace", "ward", "letters"])("replay-%s.json gives the result that it gave", async (name) => {
    const { runId, record } = checkFinishedRun(readFile(fixtureText(`replay-${name}.json`)));
    const result = { ...results.get(runId) };
    delete result.stats;
    expect(await checkReplays(record, true)).toEqual(result);
  });
});

test("every record gives the result and the statistics that it gave", async () => {
  expect(results.size).toBe(exported.runs.length);
  for (const { runId, record: packed } of exported.runs) {
    const record = unpackRecord(packed);
    const stats = (await modeNamed(record.mode).referee()).referee.statistics(await loadRules(record), record);
    const printed = JSON.parse(JSON.stringify({ ...(await checkReplays(packed, true)), stats }));
    expect(printed, `${record.mode} on ${record.controls}`).toMatchObject(results.get(runId));
  }
});
