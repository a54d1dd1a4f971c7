import { expect } from "vitest";
import { packRecord } from "../../src/core/engine/codec.ts";
import { progressAfter } from "../../src/core/hunt/progress.ts";
import { progressFrom } from "../../src/core/hunt/totals.ts";
import { readChildren, readHistory } from "../../src/modes/hunt/stored/children.ts";
import { SYNCED_KINDS } from "../../src/modes/synced-kinds.ts";
import { loadCurrentRun } from "../../src/storage/current-run.ts";
import { checkReplays } from "../../src/storage/summaries.ts";
import { unfinishedRuns } from "../../src/storage/unfinished.ts";
import { Device, endingId } from "../support/device.ts";
import { expected, fixture } from "./fixtures.ts";

export const exported = fixture("export.json");
export const RUNS = exported.runs.map(endingId).sort();

/** A device at its first launch after the update. Without a file, a new one. */
export async function openDevice(file, server = { url: "" }) {
  const device = new Device(server, SYNCED_KINDS);
  if (file) await device.plant(fixture(file));
  await device.open();
  return device;
}

export async function expectUnfinishedRuns(store) {
  const found = {};
  for (const { slot } of await unfinishedRuns(store)) {
    const { head, record } = await loadCurrentRun(store, slot);
    found[slot] = { runId: head.runId, ...(await checkReplays(packRecord(record), false)) };
  }
  expect(found).toEqual(expected.unfinished);
  const { ghost } = exported.unfinished.find(({ ghost }) => ghost);
  expect((await loadCurrentRun(store, "campaign-race")).head.ghost).toEqual(ghost);
}

export async function expectChildren(store) {
  const children = [];
  for (const child of (await readChildren(store)).sort((a, b) => a.avatar - b.avatar)) {
    const { totals, rounds } = await readHistory(store, child.id);
    children.push({ ...child, ...progressAfter(progressFrom(totals), rounds) });
  }
  expect(children).toMatchObject(expected.children);
  expect(await store.values("hunt/list/")).toMatchObject(exported.hunt.lists);
}
