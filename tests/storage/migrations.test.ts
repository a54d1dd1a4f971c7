import { describe, expect, test } from "vitest";
import { finishedEntries, plantingScript, readStored } from "../../scripts/harness/stored-data.ts";
import { EMPTY_LIFETIME } from "../../src/core/engine/lifetime.ts";
import { readFile, REPLAY_FORMAT } from "../../src/storage/export-format.ts";
import { emptyOverview, OVERVIEW_KEY } from "../../src/storage/overview.ts";
import { fixture } from "../release-1/fixtures.ts";
import { click, see, useApp } from "../support/app.ts";
import { scriptOf } from "../support/in-browser.ts";
import { runScoring } from "../support/runs.ts";
import { numberText } from "../../src/platform/messages.ts";

const app = useApp();
const script = await scriptOf("src/storage/store.ts", "src/storage/migrations.ts");
const released = fixture("indexeddb.json").filter(([key]) => !key.startsWith("hunt/"));
const oldRace = released.filter(([key]) => key.startsWith("current/race/"));
const progress = Object.fromEntries(oldRace)["current/race/progress"];
const withProgress = (changes) => [...oldRace, ["current/race/progress", { ...progress, ...changes }]];

/** A page of our origin on which the app does not run. */
async function bench(entries, page) {
  page ??= await app.newPage();
  await page.goto(`${app.server.url}/boot.js`);
  await page.evaluate(plantingScript(entries));
  await page.evaluate(script);
  return page;
}
const migrated = (page) => page.evaluate("ours.migrate(new ours.Store())");

describe("IndexedDB's steps", () => {
  const step = (from, to, more = "") => `({ from: "${from}", reads: ["${from}"], load: async () => ({ move(data) {
    for (const [key, value] of [...data]) if (key.startsWith("${from}")) {
      data.delete(key);
      data.set(key.replace("${from}", "${to}"), { ...value, path: value.path + "${to}" });
    }
    ${more}
  } }) })`;
  const old = Array.from({ length: 300 }, (_, index) => [`a/${index}`, { version: 1, path: "a/" }]);
  const migrateBy = (page, ...steps) => page.evaluate(`ours.migrate(new ours.Store(), [${steps}])`);

  test("run in order, and do nothing the second time", async () => {
    const page = await bench([old[0], ["b/1", { version: 1, path: "b/" }]]);
    const steps = [step("a/", "b/"), step("b/", "c/")];
    expect([await migrateBy(page, ...steps), await migrateBy(page, ...steps)]).toEqual([true, false]);
    expect(await readStored(page)).toEqual({
      "c/0": { version: 1, path: "a/b/c/" },
      "c/1": { version: 1, path: "b/c/" },
    });
  });

  test("change nothing if a later one fails", async () => {
    const page = await bench(old);
    await expect(migrateBy(page, step("a/", "b/"), step("b/", "c/", 'throw new Error("Stuck.")'))).rejects.toThrow(
      "Stuck.",
    );
    expect(await readStored(page)).toEqual(Object.fromEntries(old));
  });

  test("change nothing if the page is killed between two writes, and are done at the next launch", async () => {
    const page = await bench(old);
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      let writes = 0;
      IDBObjectStore.prototype.put = function (...entry) {
        if (++writes < 150) return put.apply(this, entry);
        console.log("half-way");
        for (;;);
      };
    });
    const session = await page.context().newCDPSession(page);
    const halfWay = page.waitForEvent("console");
    migrateBy(page, step("a/", "b/")).catch(() => {});
    await halfWay;
    session.send("Page.crash").catch(() => {});
    await page.waitForEvent("crash");

    const next = await bench([], await page.context().newPage());
    expect(await readStored(next)).toEqual(Object.fromEntries(old));
    await migrateBy(next, step("a/", "b/"));
    expect([Object.keys(await readStored(next, "b/")).length, await readStored(next, "a/")]).toEqual([300, {}]);
  });
});

describe("release 1's ghost race", () => {
  const MOVED = "current/campaign-race/progress";

  test("moves to its mode's slot while another connection is open, and nothing else changes", async () => {
    const page = await bench(released);
    await page.evaluate(
      () =>
        new Promise(
          (resolve) =>
            (indexedDB.open("t9-wizard").onsuccess = ({ target }) => resolve(void (window.older = target.result))),
        ),
    );
    await Promise.all([migrated(page), migrated(page)]);
    const expected = Object.fromEntries(
      released.map(([key, value]) => [key.replace("/race/", "/campaign-race/"), value]),
    );
    expect(await readStored(page)).toEqual({ ...expected, [MOVED]: { ...progress, revision: progress.revision + 1 } });
    expect(await page.evaluate("older.transaction('data', 'readwrite').mode")).toBe("readwrite");
  });

  test.each([
    ["further", 30, 30],
    ["less far", -30, 0],
  ])("that an older tab then saves again, %s, ends as the further copy", async (_, moreTicks, keptTicks) => {
    const page = await bench(oldRace);
    await migrated(page);
    await page.evaluate(plantingScript(withProgress({ ticks: progress.ticks + moreTicks })));
    await migrated(page);
    expect([(await readStored(page))[MOVED].ticks, await readStored(page, "current/race/")]).toEqual([
      progress.ticks + keptTicks,
      {},
    ]);
  });

  test("waits while another race has the slot", async () => {
    const page = await bench(oldRace);
    await migrated(page);
    await page.evaluate(plantingScript(withProgress({ runId: "0".repeat(32) })));
    const before = await readStored(page);
    await migrated(page);
    expect(await readStored(page)).toEqual(before);
  });

  test("is set aside if it is damaged", async () => {
    const page = await bench([["current/race/progress", progress]]);
    await migrated(page);
    expect(Object.values(await readStored(page))).toMatchObject([{ entries: [["current/race/progress", progress]] }]);
  });
});

describe("beside an older tab", () => {
  test("a run that it finishes counts in the totals here", async () => {
    const [first, second] = [await runScoring(300, "ann"), await runScoring(900, "ann", { run: "2" })];
    const page = await app.open({}, await finishedEntries([first]));
    await see(page, `Your best: ${numberText(first.result.score)}`);
    await page.evaluate(plantingScript(await finishedEntries([second])));
    await click(page, "Statistics");
    await see(page, `Race your best: ${numberText(second.result.score)}`);
  });

  test("a run that it sets aside, not knowing the mode, comes back", async () => {
    const finished = await runScoring(300, "ann");
    const entries = (await finishedEntries([finished])).filter(([key]) => key.startsWith("run/"));
    const overview = { version: 1, ...emptyOverview(), lifetime: { ...EMPTY_LIFETIME, runs: 1 } };
    const page = await app.open({}, [
      ["aside/1", { version: 1, reason: "There is no such mode.", entries }],
      [OVERVIEW_KEY, overview],
    ]);
    await see(page, `Your best: ${numberText(finished.result.score)}`);
    expect(await readStored(page, "aside/")).toEqual({});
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
