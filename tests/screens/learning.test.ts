import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { botRun } from "../../scripts/bot-run.ts";
import { advance } from "../../scripts/harness/frames.ts";
import { shownScore } from "../../scripts/harness/playing.ts";
import { interruptedRun, plantingScript, readStored } from "../../scripts/harness/stored-data.ts";
import {
  choose,
  go,
  heading,
  killWord,
  midRun,
  press,
  relaunch,
  retire,
  see,
  targets,
  untilTarget,
  useScreens,
} from "../support/screens.ts";
import { downloaded, shownStats } from "../support/pages.ts";
import { finishedEntries, runScoring } from "../support/runs.ts";
import { numberText } from "../../src/platform/messages.ts";

const app = useScreens();

async function openData(page) {
  await choose(page, "Settings");
  await choose(page, "Export and import");
  await heading(page, "Export and import");
}
const pick = (page, content) =>
  page
    .getByLabel("File to import")
    .setInputFiles({ name: "file.json", mimeType: "application/json", buffer: Buffer.from(content) });

test("the result names a new best, and the 11 lifetime statistics sum history, where boss rush sets no record", async () => {
  const earlier = [await runScoring(300, "ann", { run: "2" }), await botRun({ mode: "bossrush", player: "ann" })];
  const page = await app.open({}, await finishedEntries(earlier));
  await see(page, "Your best");
  await go(page, "1", "Campaign");
  for (let word = 0; word < 6; word++) await killWord(page);
  await go(page, "1", "PAUSED");
  await retire(page);
  const small = await shownScore(page);
  expect(await page.getByText("New best score").count()).toBe(0);

  const last = await midRun();
  await page.evaluate(plantingScript(interruptedRun(last)));
  await relaunch(page);
  await heading(page, "PAUSED");
  await retire(page);
  await see(page, "New best score");
  await relaunch(page);
  await choose(page, "Progress");
  await heading(page, "Progress");
  await press(page, "*");
  await see(page, "Progress across runs");
  const stats = await shownStats(page);
  expect(Object.keys(stats)).toHaveLength(11);
  expect(stats).toMatchObject({
    runs: "4",
    bossesDefeated: "5",
    highestScore: numberText(last.result.score),
    score: numberText(small + last.result.score + earlier[0].result.score + earlier[1].result.score),
  });
});

test("a leaderboard run can be watched with pause, speeds and seeking, and raced with the lead shown", async () => {
  const { request, result } = await runScoring(1500, "bob");
  await app.server.submit(request);
  const page = await app.open();
  await go(page, "*", "Leaderboard");
  await choose(page, "Player");
  await choose(page, "Watch replay");
  await heading(page, "Replay");
  const position = () => page.locator("[data-position]").textContent();
  // The first frames paint the art, and their time does not count.
  await advance(page, 20, 1);
  await press(page, "2");
  await advance(page, 2100);
  expect(await position()).toMatch(/^0:04/);
  await press(page, "5", "6", "6");
  const later = await shownScore(page);
  await advance(page, 2000);
  expect(await position()).toMatch(/^0:24/);
  await press(page, "4");
  expect(await shownScore(page)).toBeLessThan(later);
  await press(page, "9", "9");
  expect(await shownScore(page)).toBe(result.score);
  await press(page, "7", "7");
  await press(page, "5");
  await untilTarget(page);
  const [first] = await targets(page);

  await press(page, "0");
  await choose(page, "Race this ghost");
  await heading(page, "Campaign");
  await untilTarget(page);
  expect(await targets(page)).toEqual([first]);
  await advance(page, 5000);
  await expect.poll(async () => Number(await page.locator("[data-lead]").getAttribute("data-lead"))).toBeLessThan(0);
  await go(page, "1", "PAUSED");
  await retire(page);
  await see(page, `${numberText(result.score)} behind Player`);
});

describe("export and import", () => {
  async function exported() {
    const runs = [await runScoring(1500, "ann", { run: "1" }), await runScoring(200, "ann", { run: "2" })];
    const unfinished = await midRun({
      ticket: { runId: "a".repeat(32), seed: "b".repeat(32), token: "secret-ticket" },
    });
    const stored = [
      ...(await finishedEntries(runs)),
      ...interruptedRun(unfinished),
      ["name", { version: 1, name: '=1+1,"', isSent: true }],
      ["settings", { version: 1, musicVolume: 5 }],
    ];
    const page = await app.open({}, stored);
    await heading(page, "PAUSED");
    await go(page, "0", "T9 WIZARD");
    await openData(page);
    return { page, runs, unfinished, text: readFileSync(await downloaded(page, "Export everything"), "utf8") };
  }

  test("export, clear site data, import twice: everything is back, once", async () => {
    const { page: before, runs, unfinished, text } = await exported();
    for (const secret of [unfinished.request.player.secret, "secret-ticket"]) expect(text).not.toContain(secret);
    const page = await app.open();
    await openData(page);
    await pick(page, text);
    await see(page, "Imported 2 runs; 0 already here. Restored 1 unfinished run");
    await pick(page, Buffer.from(`\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`));
    await see(page, "Imported 0 runs; 2 already here.");
    for (const prefix of ["run/", "summary/", "overview"])
      expect(await readStored(page, prefix)).toEqual(await readStored(before, prefix));
    expect(await readStored(page)).toMatchObject({ name: { name: '=1+1,"' } });
    expect(await readStored(page, "~device/")).toMatchObject({ "~device/settings": { musicVolume: 5 } });
    await relaunch(page);
    await choose(page, "Continue");
    await heading(page, "PAUSED");
    expect(await shownScore(page)).toBe(unfinished.result.score);

    const lines = readFileSync(await downloaded(before, "Export history as CSV"), "utf8")
      .trim()
      .split("\r\n");
    expect(lines).toHaveLength(3);
    expect(lines[1]).toContain(`,"'=1+1,""",campaign,keypad,gameover,${runs[0].result.score},`);
  });

  test("a wrong or damaged file names the cause and changes nothing", async () => {
    const { text } = await exported();
    const file = JSON.parse(text);
    const page = await app.open();
    await openData(page);
    const damagedRun = { ...file.runs[1], record: { ...file.runs[1].record, ticks: file.runs[1].record.ticks + 5 } };
    for (const [content, cause] of [
      ["", "The file is empty"],
      ["\x89PNG", "not a T9 Wizard export"],
      [text.slice(0, -40), "damaged or cut off"],
      ['{"a":1}', "This JSON file is not"],
      [JSON.stringify({ ...file, version: 2 }), "newer version"],
      [JSON.stringify({ ...file, runs: [file.runs[0], damagedRun] }), "Run 2 of 2 cannot be opened"],
      [JSON.stringify({ ...file, runs: [null] }), "The run has no id"],
    ]) {
      await pick(page, content);
      await see(page, cause);
    }
    expect([await readStored(page, "run/"), await readStored(page, "current/")]).toEqual([{}, {}]);
  });

  test("an imported replay can be watched, and joins history only when asked", async () => {
    const { request } = await runScoring(200, "bob");
    const page = await app.open();
    await openData(page);
    await pick(
      page,
      JSON.stringify({
        format: "t9-wizard-replay",
        version: 1,
        runId: request.runId,
        finishedAt: 1e12,
        localDay: "2001-09-09",
        record: request.record,
      }),
    );
    await choose(page, "Watch replay");
    await heading(page, /^Replay$/);
    expect(await readStored(page, "run/")).toEqual({});
    await press(page, "0");
    await choose(page, "Add to my history");
    await see(page, "Imported 1 run;");
  });
});
