import { describe, expect, test } from "vitest";
import { advance } from "../../scripts/harness/frames.ts";
import { interruptedRun, plantingScript, readStored } from "../../scripts/harness/stored-data.ts";
import {
  choose,
  click,
  go,
  heading,
  killWord,
  midRun,
  openHistory,
  press,
  relaunch,
  retire,
  see,
  skipName,
  useScreens,
} from "../support/screens.ts";
import { finishedEntries, runScoring, unfinishedAt } from "../support/runs.ts";
import { numberText } from "../../src/platform/messages.ts";

const app = useScreens();
const progress = async (page) => (await readStored(page))["current/campaign/progress"];
const scores = async () => (await app.server.board()).entries.map(({ score }) => score);
const reconnect = (page) => page.evaluate(() => dispatchEvent(new Event("online")));

test("name entry says what is wrong with a name, folds punctuation, and takes text that comes without key events", async () => {
  const { page } = await app.openMidRun();
  await retire(page);
  await go(page, "1", "Enter your name");
  await page.keyboard.insertText("x".repeat(21));
  await press(page, "Enter");
  await see(page, "at most 20 characters");
  await page.getByRole("textbox", { name: "Name" }).clear();
  await page.keyboard.insertText("O’Neil — é…");
  await go(page, "Enter", "SCORE SUBMITTED");
  await expect.poll(() => app.server.db.query("select name from players")).toEqual([{ name: "O'Neil - é..." }]);
});

describe("when storage fails", () => {
  test.each([
    ["damaged", { tail: "!!" }, "record is damaged"],
    ["from a newer version", { version: 2 }, "newer version"],
  ])("an unfinished run that is %s is set aside with a message, not deleted", async (_, changes, message) => {
    const stored = interruptedRun(await midRun()).map(([key, value]) => [
      key,
      key.endsWith("progress") ? { ...value, ...changes, isOpen: false } : value,
    ]);
    const page = await app.open({}, stored);
    await press(page, "1");
    await see(page, message);
    expect(Object.values(await readStored(page, "aside/"))[0].entries).toEqual(expect.arrayContaining(stored.slice(1)));
    await page.getByRole("button", { name: "Continue" }).waitFor({ state: "detached" });
    await go(page, "1", "Campaign");
  });

  test("a damaged run in history is set aside, and the rest opens", async () => {
    const [good, bad] = [await runScoring(1500, "ann"), await runScoring(200, "ann", { run: "2" })];
    const stored = [
      ...(await finishedEntries([good, bad])),
      [`run/${bad.request.runId}`, { version: 1, record: "garbage" }],
    ];
    const page = await app.open({}, stored);
    await see(page, "set aside");
    await openHistory(page);
    await expect
      .poll(() => page.locator(".rows > li").allTextContents())
      .toEqual([expect.stringContaining(numberText(good.result.score))]);
    expect(Object.keys(await readStored(page, "aside/"))).toHaveLength(1);
  });
});

test("a stale tab cannot retire a run that another tab has played on", async () => {
  const { page } = await app.openMidRun();
  const stored = await progress(page);
  await page.evaluate(plantingScript([["current/campaign/progress", { ...stored, revision: stored.revision + 1 }]]));
  await go(page, "#", "Retire this run?");
  await press(page, "ArrowDown", "Enter");
  await see(page, "played further in another tab");
  expect([await progress(page), await readStored(page, "run/")]).toEqual([
    { ...stored, revision: stored.revision + 1 },
    {},
  ]);
});

describe("sending", () => {
  test("Enter twice and a lost reply make one row, and the player sees success", async () => {
    const { page, run } = await app.openMidRun();
    await page.route("**/submit", async (route) => (await route.fetch(), route.abort()), { times: 1 });
    await retire(page);
    await go(page, "1", "Enter your name");
    await page.keyboard.type("Twice");
    await Promise.all([page.keyboard.press("Enter"), page.keyboard.press("Enter")]);
    await heading(page, "SCORE SUBMITTED");
    expect([await scores(), await app.server.count("runs")]).toEqual([[run.result.score], 1]);
  });

  test("a run stays queued through a 500, 503, 429 and a portal's page, and then goes by itself", async () => {
    const { page, run } = await app.openMidRun();
    const failures = [
      { status: 500 },
      { status: 503 },
      { status: 429, headers: { "Retry-After": "1" } },
      { status: 200, contentType: "text/html", body: "<h1>Wi-Fi</h1>" },
    ];
    let attempts = 0;
    await page.route("**/submit", (route) => route.fulfill(failures[attempts++ % 4]));
    await retire(page);
    await skipName(page, "SCORE SAVED");
    await see(page, "will be sent");
    await expect.poll(async () => (await reconnect(page), attempts)).toBeGreaterThanOrEqual(4);
    expect(Object.keys(await readStored(page, "outbox/score/"))).toHaveLength(1);
    await page.unroute("**/submit");
    await expect
      .poll(async () => (await page.clock.fastForward(300_000), page.locator("h1").textContent()), { interval: 1000 })
      .toBe("SCORE SUBMITTED");
    expect(await scores()).toEqual([run.result.score]);
  });

  test("a refusal is not retried, its reason is shown, and later runs still go", async () => {
    const [refused, later] = [await runScoring(1500, "ann"), await runScoring(1200, "ann", { run: "2" })];
    refused.request.ticket = "1.1.forged";
    const page = await app.open({}, await finishedEntries([refused, later], { isQueued: true }));
    await expect.poll(scores).toEqual([later.result.score]);
    await openHistory(page);
    await see(page, "Refused: The run's ticket was not issued by this server");
    await see(page, "Sent, rank 1");
    await expect.poll(() => readStored(page, "outbox/")).toEqual({});
  });

  test("offline, the leaderboard shows its last copy, its age and the waiting runs", async () => {
    const other = await runScoring(5000, "bob");
    await app.server.submit(other.request);
    const { page, run } = await app.openMidRun();
    await go(page, "0", "T9 WIZARD");
    await go(page, "*", "Leaderboard");
    await see(page, numberText(other.result.score));
    await page.route("**/api/**", (route) => route.abort());
    await go(page, "0", "T9 WIZARD");
    await click(page, "Continue");
    await heading(page, "PAUSED");
    await retire(page);
    await relaunch(page);
    await see(page, "1 run waiting to send");
    await go(page, "*", "Leaderboard");
    for (const text of [
      "cannot be reached just now. Last copy: just now.",
      `Yours, waiting to send ${numberText(run.result.score)}`,
      numberText(other.result.score),
    ])
      await see(page, text);
  });

  test("the menu keeps a focus when the focused entry for a waiting run goes", async () => {
    const { page } = await app.openMidRun();
    await page.route("**/api/**", (route) => route.abort());
    await retire(page);
    await relaunch(page);
    const entry = page.getByRole("button", { name: "1 run waiting to send" });
    await entry.focus();
    await page.unroute("**/api/**");
    await reconnect(page);
    await entry.waitFor({ state: "detached" });
    expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BUTTON");
  });

  test("starting never waits for the network", async () => {
    const page = await app.open();
    await expect.poll(async () => (await readStored(page)).tickets?.tickets.length).toBe(10);
    const [ticket] = (await readStored(page)).tickets.tickets;
    await page.route("**/api/**", () => {});
    await go(page, "1", "Campaign");
    await expect.poll(async () => (await readStored(page))["current/campaign/head"]?.run.seed).toBe(ticket.seed);
  });
});

describe("an unfinished run's backup", () => {
  const backup = async (player) => (await app.server.as(player, "GET", "/saves/campaign")).body;

  test("is sent at a pause and at a stage's end, and removed when the run ends unranked", async () => {
    const { page, run } = await app.openMidRun(
      {},
      {
        until: (state) =>
          state.spawned === 20 && state.targets.length === 1 && !state.lock && state.announcementTicks === 0,
      },
    );
    const { player } = run.request;
    await press(page, "1", "1");
    await expect.poll(() => backup(player)).toMatchObject({ wave: 1, score: run.result.score });
    await go(page, "1", "Campaign");
    await killWord(page);
    await advance(page, 1500);
    await expect.poll(() => backup(player)).toMatchObject({ wave: 2 });
    await go(page, "1", "PAUSED");
    await retire(page);
    await expect.poll(() => app.server.count("saves")).toBe(0);
  });

  test.each(["missing", "older"])("is offered back when the local copy is %s", async (local) => {
    const later = await unfinishedAt(6000, "ann");
    await app.server.call("PUT", "/saves/campaign", later.request);
    const older = interruptedRun(await unfinishedAt(2000, "ann")).map(([key, value]) => [
      key,
      { ...value, isOpen: false },
    ]);
    const page = await app.open({}, local === "missing" ? older.slice(0, 1) : older);
    await choose(page, "Restore a backed-up run");
    await choose(page, "Continue the backup");
    await heading(page, "PAUSED");
    await retire(page);
    await expect.poll(scores).toEqual([later.result.score]);
    expect(Object.keys(await readStored(page, "run/"))).toHaveLength(1);
  });

  test.each(["Continue the backup", "Keep this device's run"])(
    "that differs leaves the choice to the player: %s",
    async (choice) => {
      const [theirs, ours] = [await unfinishedAt(3000, "ann", { run: "2" }), await unfinishedAt(2000, "ann")];
      await app.server.call("PUT", "/saves/campaign", theirs.request);
      const page = await app.open(
        {},
        interruptedRun(ours).map(([key, value]) => [key, { ...value, isOpen: false }]),
      );
      await choose(page, "Restore a backed-up run");
      await choose(page, choice);
      const kept = choice.startsWith("Keep") ? ours : theirs;
      await expect
        .poll(async () => [(await progress(page))?.runId, (await backup(ours.request.player)).runId])
        .toEqual([kept.request.runId, kept.request.runId]);
      expect(Object.keys(await readStored(page, "run/"))).toEqual(kept === ours ? [] : [`run/${ours.request.runId}`]);
    },
  );
});
