import { expect, test } from "vitest";
import { botPlayer, botRun } from "../../scripts/bot-run.ts";
import { interruptedRun, openWithStored } from "../../scripts/harness/stored-data.ts";
import { utcDay } from "../../src/protocol/days.ts";
import { REPEAT_MS } from "../../src/ui/use-question-guard.ts";
import { choose, click, go, heading, openHistory, press, retire, see, useScreens } from "../support/screens.ts";
import { editRecord, finishedEntries, runScoring, unfinishedAt } from "../support/runs.ts";

const app = useScreens();
const withLetters = (run) => ({ ...run, request: editRecord(run.request, (record) => (record.controls = "letters")) });
const chips = (page) => expect.poll(() => page.locator(".chip").allTextContents());
const bodyText = (page) => page.locator(".body").textContent();

test("the board opens where the player's score is, whatever they played since", async () => {
  const ranked = withLetters(await runScoring(1500, "ann"));
  await app.server.submit(ranked.request);
  const since = [
    await runScoring(50, "ann", { mode: "bossrush", run: "2" }),
    await unfinishedAt(0, "ann", { mode: "daily", run: "3", retire: true }),
  ];
  const stored = [...(await finishedEntries([ranked, ...since])), ["player", { ...ranked.request.player, version: 1 }]];
  const page = await app.open({ mainGame: "quest" }, stored);
  await go(page, "*", "Leaderboard");
  await see(page, "(you)");
  await chips(page).toEqual(["Campaign ▸", "letters ▸"]);

  await click(page, "letters ▸");
  await click(page, "all controls ▸");
  await see(page, "See 1 score with other controls");
  expect(await bodyText(page)).not.toContain("No scores");
});

test("an empty board invites the first score, and a failed one names the cause and tries again", async () => {
  const page = await app.open();
  await page.route("**/leaderboard?*", (route) => route.fulfill({ status: 500, json: {} }));
  await page.route("**/leaderboard/stream?*", (route) => route.abort());
  await go(page, "*", "Leaderboard");
  await see(page, "The server has a fault");
  await page.unroute("**/leaderboard?*");
  await page.context().setOffline(true);
  await choose(page, "Try again");
  await see(page, "Offline.");
  await page.context().setOffline(false);
  await see(page, "No scores yet");
  await choose(page, "Set the first score");
  await heading(page, "Campaign");
});

test("another player's daily is not offered as a replay while its board is open", async () => {
  await app.server.submit((await runScoring(100, "bob", { mode: "daily" })).request);
  const page = await app.newPage();
  await page.goto(`${app.server.url}/#/leaderboard?mode=daily`);
  await click(page, /Player \d+/);
  await see(page, "Its replay opens on");
  expect(await bodyText(page)).not.toMatch(/Watch|Race/);
});

test("nor is it on a club's board", async () => {
  await app.server.submit((await runScoring(100, "bob", { mode: "daily" })).request);
  const { id, code } = (await app.server.as(botPlayer("bob"), "POST", "/clubs", { name: "Owls" })).body;
  await app.server.as(botPlayer("ann"), "POST", "/clubs/join", { code });
  const page = await app.open({}, [["player", { ...botPlayer("ann"), version: 1 }]]);
  await page.goto(`${app.server.url}/#/friends/board?id=${id}&mode=daily`);
  await click(page, /Player \d+/);
  await see(page, "Its replay opens on");
  expect(await bodyText(page)).not.toMatch(/Watch|Race/);
});

test("a held run is listed for its player, and History ranks only the run that holds the place", async () => {
  const ranked = [await runScoring(1500, "ann"), await runScoring(1100, "ann", { run: "2" })];
  const held = await botRun({ mode: "daily", player: "ann", run: "3", timing: "even" });
  const page = await app.open({}, await finishedEntries([...ranked, held], { isQueued: true }));
  await expect.poll(() => app.server.count("runs")).toBe(3);
  await openHistory(page);
  await expect
    .poll(() => page.locator(".row .sent").allTextContents())
    .toEqual([
      expect.stringContaining("awaits a moderator"),
      ` Sent. Your best on that board is another run, with ${ranked[0].result.score.toLocaleString("en")}.`,
      " Sent, rank 1 (all controls).",
    ]);
  await go(page, "0", "Progress");
  await go(page, "0", "T9 WIZARD");
  await go(page, "*", "Leaderboard");
  await see(page, "Yours, waiting for a moderator");
  expect(await bodyText(page)).not.toContain("No scores yet");
});

test("a waiting score is listed on its own day's board alone", async () => {
  const day = utcDay(Date.now() - 86_400_000);
  const queued = await finishedEntries([await runScoring(100, "ann", { mode: "daily", day })], { isQueued: true });
  const page = await app.newPage();
  await page.route("**/submit", (route) => route.abort());
  await openWithStored(page, app.server.url, queued);
  await page.goto(`${app.server.url}/#/leaderboard?mode=daily`);
  await see(page, "No scores yet");
  await click(page, utcDay(Date.now()));
  await see(page, "waiting to send");
});

test("Play again asks for a name first, a second 1 is no part of it, and the rank leads to its board", async () => {
  await app.server.submit(withLetters(await runScoring(9000, "bob")).request);
  const { page } = await app.openMidRun();
  await retire(page);
  // However slow the machine, the repeated key comes within the question's guard.
  await page.evaluate(`{
    const later = setTimeout;
    window.setTimeout = (run, ms, ...rest) => later(run, ms === ${REPEAT_MS} ? 60_000 : ms, ...rest);
  }`);
  await go(page, "2", "Enter your name");
  await press(page, "2", "A", "1");
  expect(await page.getByLabel("Name", { exact: true }).inputValue()).toBe("A1");
  await go(page, "Enter", "SCORE SUBMITTED");
  await see(page, "Rank 2");
  await go(page, "*", "Leaderboard");
  await see(page, /^2 .*\(you\)/);
  await go(page, "0", "SCORE SUBMITTED");
  await go(page, "2", "Campaign");
});

test("a refusal that comes after Play again is told on the menu, until it has been read", async () => {
  const run = await botRun({ player: "ann", until: (state) => state.scoreTenths > 15_000 });
  const page = await app.open({}, [...interruptedRun(run), ["name", { name: "Ann", isSent: true, version: 1 }]]);
  const submit = new Promise((resolve) => page.route("**/submit", resolve));
  await heading(page, "PAUSED");
  await retire(page);
  await go(page, "2", "Campaign");
  await (await submit).fulfill({ status: 403, json: { error: { code: "bad_seed", message: "Not this seed." } } });
  await go(page, "1", "PAUSED");
  await go(page, "0", "T9 WIZARD");
  await choose(page, "A score was refused");
  await see(page, "Not this seed.");
  await go(page, "0", "T9 WIZARD");
  await page.getByText("A score was refused").waitFor({ state: "detached" });
});
