import { afterEach, describe, expect, test, vi } from "vitest";
import { finishedEntries } from "../../scripts/harness/stored-data.ts";
import { readFile, REPLAY_FORMAT } from "../../src/storage/export-format.ts";
import { latestBest, loadOverview } from "../../src/storage/overview.ts";
import { loadRoster } from "../../src/storage/people.ts";
import { rebuildCaches } from "../../src/storage/rebuilding.ts";
import { loadSettings } from "../../src/storage/settings.ts";
import { fixture } from "../release-1/fixtures.ts";
import { Device } from "../support/device.ts";
import { runScoring } from "../support/runs.ts";

const released = fixture("indexeddb.json");
const before = Object.fromEntries(released);
const under = (entries, prefix) => Object.entries(entries).filter(([key]) => key.startsWith(prefix));
afterEach(() => void vi.restoreAllMocks());

async function deviceWith(entries) {
  const device = new Device({ url: "" });
  await device.plant(entries);
  return device;
}

async function converted(entries) {
  const device = await deviceWith(entries);
  // Two tabs, or a tab and the worker.
  await Promise.all([loadRoster(device.database), loadRoster(device.database)]);
  return { device, after: await device.everything() };
}

describe("a device with one heap of data", () => {
  test("has one person afterwards, whose runs and children have not moved", async () => {
    const { device, after } = await converted(released);
    expect(await device.people()).toMatchObject([{ id: "" }]);
    for (const prefix of ["run/", "summary/", "player", "tickets", "hunt/profile/", "hunt/list/", "aside/"])
      expect(under(after, prefix), prefix).toEqual(under(before, prefix));
    expect([after["hunt/voice"], after["~device/hunt/voice"]]).toEqual([undefined, before["hunt/voice"]]);
    const { version, ...settings } = before.settings;
    expect([version, await loadSettings(device.store())]).toMatchObject([1, settings]);
    expect(after.settings).not.toHaveProperty("soundVolume");
  });

  test("keeps all that was waiting, as rows of the one outbox", async () => {
    const { after } = await converted(released);
    const rows = under(after, "outbox/").map(([, { kind, key }]) => `${kind} ${key}`);
    const waiting = under(before, "outbox/");
    expect(rows.sort()).toEqual(
      [
        ...waiting.map(([, { request }]) => `score ${request.runId}`),
        ...under(before, "backup/").map(([, { mode }]) => `save ${mode}`),
        ...under(before, "ended/").map(([, { mode, runId }]) => `endedSave ${mode}/${runId}`),
        "name ",
      ].sort(),
    );
    for (const [, { request }] of waiting)
      expect(after[`claim/${request.runId}`]).toMatchObject({ player: request.player, ticket: request.ticket });
    const [[refused, { queued }]] = under(before, "delivery/").filter(([, { queued }]) => queued);
    expect([after[refused].canResend, after[refused.replace("delivery", "claim")].ticket]).toEqual([
      true,
      queued.request.ticket,
    ]);
    expect([...under(after, "backup/"), ...under(after, "ended/")]).toEqual([]);
  });

  test("is not changed at all if a write fails half-way, and is converted at the next launch", async () => {
    const device = await deviceWith(released);
    const { put } = IDBObjectStore.prototype;
    let writes = 0;
    vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...entry) {
      if (++writes === 8) throw new Error("Killed.");
      return put.apply(this, entry);
    });
    await expect(loadRoster(device.database)).rejects.toThrow("Killed.");
    expect(await device.everything()).toEqual(before);
    await loadRoster(device.database);
    expect(Object.keys(await device.everything())).toEqual(Object.keys((await converted(released)).after));
  });
});

describe("the ghost race of the one shared slot", () => {
  const race = under(before, "current/race/");
  const moved = race.map(([key, value]) => [key.replace("/race/", "/campaign-race/"), value]);

  test("moves to its mode's slot", async () => {
    expect(under((await converted(race)).after, "current/")).toEqual(moved);
  });

  test.each([
    ["it is damaged", race.slice(-1), []],
    ["another race has that slot", race, moved],
  ])("is set aside if %s", async (_, entries, others) => {
    const { after } = await converted([...entries, ...others]);
    expect([under(after, "aside/").map(([, aside]) => aside.entries), under(after, "current/")]).toEqual([
      [entries],
      others,
    ]);
  });
});

describe("the overview", () => {
  test("is made again when it counts other runs than are stored", async () => {
    const [first, second] = [await runScoring(300, "ann"), await runScoring(900, "ann", { run: "2" })];
    const { device } = await converted(await finishedEntries([first]));
    await rebuildCaches(device.store());
    await device.plant(await finishedEntries([second]));
    expect(await loadOverview(device.store())).toBeUndefined();
    expect(latestBest(await rebuildCaches(device.store()), "campaign").score).toBe(second.result.score);
  });

  test("takes back a run that was set aside for a mode that is known now", async () => {
    const finished = await runScoring(300, "ann");
    const entries = (await finishedEntries([finished])).filter(([key]) => key.startsWith("run/"));
    const { device } = await converted([["aside/1", { version: 1, reason: "There is no such mode.", entries }]]);
    expect(latestBest(await rebuildCaches(device.store()), "campaign").score).toBe(finished.result.score);
    expect(await device.store().count("aside/")).toBe(0);
  });
});

test("a file goes through each step from its own version on, and a newer one is refused", () => {
  const steps = [(file) => ({ ...file, path: `${file.path}2` }), (file) => ({ ...file, path: `${file.path}3` })];
  const read = (version) => readFile(JSON.stringify({ format: REPLAY_FORMAT, version, path: "" }), steps);
  expect([1, 2, 3].map(read)).toMatchObject([
    { version: 3, path: "23" },
    { version: 3, path: "3" },
    { version: 3, path: "" },
  ]);
  expect(() => read(4)).toThrow("newer version");
  expect(() => read(0)).toThrow("no version");
});
