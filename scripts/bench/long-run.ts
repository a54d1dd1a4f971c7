import { holdFrames } from "../harness/frames.ts";
import { heapSizes } from "./heap.ts";
import { mean, median, report } from "./measure.ts";
import { phonePage, withRig, type Rig } from "./rig.ts";

/** Notes each writing transaction, and plays at three keys a second of game time, letting every save land. */
const PLAYER = `(() => {
  window.writes = [];
  window.keyCount = 0;
  const open = new Map();
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (value, key) {
    const { transaction } = this;
    if (!open.has(transaction)) {
      const write = { key: keyCount, bytes: 0, start: performance.now() };
      open.set(transaction, write);
      transaction.addEventListener("complete", () => (open.delete(transaction), writes.push([write.key, write.bytes, performance.now() - write.start])));
    }
    open.get(transaction).bytes += key.length + JSON.stringify(value).length;
    return put.call(this, value, key);
  };
  let lastTransaction = Promise.resolve();
  const begin = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...args) {
    const transaction = begin.apply(this, args);
    lastTransaction = new Promise((resolve) => transaction.addEventListener("complete", resolve));
    return transaction;
  };
  window.playUntil = async (keys) => {
    while (keyCount < keys && document.querySelector("canvas")) {
      const { word, typed } = document.querySelector("[data-targets] > li")?.dataset ?? {};
      if (word) keyCount++, dispatchEvent(new KeyboardEvent("keydown", { key: word.replaceAll(" ", "")[typed], code: "" }));
      await advanceFrames(297, 297);
      await new Promise((resolve) => scheduler.postTask(resolve));
      await lastTransaction;
    }
    return writes.splice(0);
  };
})()`;

type Write = [atKey: number, bytes: number, ms: number];

/** Plays a run to its end, and reports the heap after each of `stops` keys. */
async function playLong(rig: Rig, mode: string, stops: number[]): Promise<Write[]> {
  const page = await phonePage(rig);
  await holdFrames(page);
  await page.addInitScript(PLAYER);
  await page.goto(`${rig.url}/#/play?mode=${mode}`);
  await page.locator("canvas").waitFor();
  const cdp = await page.context().newCDPSession(page);
  const writes: Write[] = [];
  for (const keys of stops) {
    writes.push(...(await page.evaluate<Write[]>(`playUntil(${keys})`)));
    const { data, compiledCode, browserObjects } = await heapSizes(cdp);
    const played = await page.evaluate<number>("keyCount");
    report(`Heap after key ${played} (${mode})`, (data + compiledCode + browserObjects) / 1e6, "MB", "flat");
    report("  of which the page's data", data / 1e6, "MB");
    report("  of which compiled code", compiledCode / 1e6, "MB");
    report("  of which the browser's own objects", browserObjects / 1e6, "MB");
  }
  writes.push(...(await page.evaluate<Write[]>("playUntil(Infinity)")));
  await page.close();
  return writes;
}

export function benchLongRun(): Promise<void> {
  return withRig(async (rig) => {
    await playLong(rig, "quest", [500, 1500, 2500]);
    const writes = await playLong(rig, "campaign", [1000, 5000, 8800]);
    for (const key of [10, 9000]) {
      const near = writes.filter(([atKey]) => atKey >= key - 9 && atKey < key + 55);
      report(`A save near key ${key}: size`, mean(near.map(([, bytes]) => bytes)), "bytes");
      report(`A save near key ${key}: time to commit`, median(near.map(([, , ms]) => ms)), "ms");
    }
    report(
      `Keys and values written by a whole win (${writes.length} transactions)`,
      writes.reduce((sum, [, bytes]) => sum + bytes, 0) / 1e6,
      "MB",
      "3",
    );
  });
}
