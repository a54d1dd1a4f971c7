import type { Page } from "playwright-core";
import { unpackRecord } from "../../src/core/engine/codec.ts";
import type { RunResult } from "../../src/core/engine/ruleset.ts";
import type { SubmitRequest } from "../../src/protocol/api.ts";
import { localDay } from "../../src/storage/calendar.ts";
import { writeRun } from "../../src/storage/current-run.ts";
import { queueScore, writeHistory } from "../../src/storage/history.ts";
import { STORE_VERSION, type Entry, type Writer } from "../../src/storage/store.ts";
import { summariseRun } from "../../src/storage/summaries.ts";

/** The entries that `fill` would write, made by the app's own storage code. */
export function entriesOf(fill: (write: Writer) => void): Entry[] {
  const entries: Entry[] = [];
  fill({
    put: (key, value) => void entries.push([key, { ...value, version: STORE_VERSION }]),
    remove() {},
    removeAll() {},
  });
  return entries;
}

/** A bot's unfinished run as the device's own, as if the app had closed in the middle of it. */
export function interruptedRun({
  request: { player, runId, ticket, record },
  result,
}: {
  request: SubmitRequest;
  result: RunResult;
}): Entry[] {
  return entriesOf((write) => {
    write.put("player", player);
    writeRun(
      write,
      { head: { runId, claim: { player, ticket } }, record: unpackRecord(record), revision: 0 },
      undefined,
      { ...result, isOpen: true },
    );
  });
}

// Source text, since a transpiler may add helpers to a function that the page does not have.
function inStore(mode: string, work: string): string {
  return `new Promise((resolve, reject) => {
    const open = indexedDB.open("t9-wizard");
    open.onupgradeneeded = () => open.result.createObjectStore("data");
    open.onerror = () => reject(open.error);
    open.onsuccess = () => {
      const transaction = open.result.transaction("data", "${mode}");
      const store = transaction.objectStore("data");
      const result = (() => { ${work} })();
      transaction.oncomplete = () => { open.result.close(); resolve(result()); };
      transaction.onabort = () => reject(transaction.error);
    };
  })`;
}

/** An expression that writes the entries. A null value deletes its key. */
export function plantingScript(entries: Entry[]): string {
  return inStore(
    "readwrite",
    `JSON.parse(${JSON.stringify(JSON.stringify(entries))}).forEach((e) => e[1] === null ? store.delete(e[0]) : store.put(e[1], e[0])); return () => null;`,
  );
}

/** Writes entries from a page of the origin on which the app does not run, then opens the app. */
export async function openWithStored(page: Page, url: string, entries: Entry[]): Promise<void> {
  await page.goto(`${url}/boot.js`);
  await page.evaluate(plantingScript(entries));
  await page.goto(url);
}

/** An expression that gives the entries under a prefix. */
export function readingScript(prefix: string): string {
  const range = `IDBKeyRange.bound(${JSON.stringify(prefix)}, ${JSON.stringify(`${prefix}\uffff`)})`;
  return inStore(
    "readonly",
    `const keys = store.getAllKeys(${range}), values = store.getAll(${range}); return () => keys.result.map((key, i) => [key, values.result[i]]);`,
  );
}

export async function readStored(page: Page, prefix = ""): Promise<Record<string, unknown>> {
  return Object.fromEntries(await page.evaluate<Entry[]>(readingScript(prefix)));
}

/** Bots' finished runs as the device's history, a minute apart and ending now. */
export async function finishedEntries(runs: { request: SubmitRequest }[], { isQueued = false } = {}): Promise<Entry[]> {
  const entries = entriesOf((write) => write.put("player", runs[0]!.request.player));
  for (const [index, { request }] of runs.entries()) {
    const finishedAt = Date.now() - (runs.length - index) * 60_000;
    const run = { runId: request.runId, finishedAt, localDay: localDay(finishedAt), record: request.record };
    const summary = await summariseRun(run);
    entries.push(
      ...entriesOf((write) => {
        writeHistory(write, run, summary);
        if (isQueued) queueScore(write, run, { player: request.player, ticket: request.ticket });
      }),
    );
  }
  return entries;
}
