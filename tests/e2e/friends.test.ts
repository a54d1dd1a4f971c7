import { readFileSync } from "node:fs";
import { decode } from "fast-png";
import { describe, expect, test } from "vitest";
import { botPlayer, botRun } from "../../scripts/bot-run.ts";
import { readStored } from "../../scripts/harness/stored-data.ts";
import { choose, click, go, heading, killWord, press, relaunch, see, settledResult, useApp } from "../support/app.ts";
import { audit } from "../support/audit.ts";
import { finishedEntries, runScoring } from "../support/runs.ts";
import { numberText } from "../../src/platform/messages.ts";

const app = useApp();

const rowsOf = (page) =>
  page.locator("tr").evaluateAll((rows) => rows.map(({ cells }) => [...cells].map((cell) => cell.textContent)));
const visit = (page, address) => page.goto(`${app.server.url}/#/${address}`);

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, button)]);
  return readFileSync(await download.path());
}

async function unkeptFiles() {
  const kept = (await (await caches.open("on-demand")).keys()).map(({ url }) => url);
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  return loaded.filter((url) => url.includes("/mode-") && !kept.includes(url));
}

async function endRun(page, title) {
  await press(page, "1");
  await go(page, "#", "Retire this run?");
  await press(page, "ArrowDown", "Enter");
  await settledResult(page, title);
}

describe("a shared run", () => {
  test("is opened by a newcomer, played without a connection, and seen by its sender", async () => {
    const run = await runScoring(3000, "ann", { mode: "quest", choices: { curse: 2 } });
    const { score } = run.result;
    const ann = await app.open(
      { permissions: ["clipboard-read", "clipboard-write"] },
      await finishedEntries([run], { isQueued: true }),
    );
    await visit(ann, `result?run=${run.request.runId}`);
    await settledResult(ann);
    await go(ann, "#", "Share this run");
    await see(ann, "Beat this: ");
    await choose(ann, "Copy the text");
    await see(ann, "Copied.");
    const [link] = /http\S+/.exec(await ann.evaluate(() => navigator.clipboard.readText()));
    expect(decode(await downloaded(ann, "Save the picture")).width).toBe(1200);
    await audit(ann, "share");

    const bob = await app.newPage({ serviceWorkers: "allow" });
    await bob.goto(link);
    await see(bob, `scored ${numberText(score)} in Quest`);
    await audit(bob, "shared-replay");
    await bob.waitForFunction(async () => navigator.serviceWorker.controller?.state === "activated");
    await expect.poll(() => bob.evaluate(unkeptFiles)).toEqual([]);
    await bob.context().setOffline(true);
    await bob.goto(`${link}.`);
    await see(bob, "Beat this");
    await go(bob, "1", "Before you start");
    for (const text of ["Your words: English", "Curse: Haste", "Curse: Famine"]) await see(bob, text);
    await press(bob, "Enter");
    await killWord(bob);
    await endRun(bob, "NOT THIS TIME");
    await see(bob, "will be sent when there is a connection");
    const [names, [, theirs, ours]] = await rowsOf(bob);
    expect([names, theirs]).toEqual([["", expect.stringMatching(/^Player \d{4}$/), "You"], numberText(score)]);
    expect(Number(ours)).toBeGreaterThan(0);
    await choose(bob, "Put a name");
    await bob.getByRole("textbox").fill("<b>Bob");
    await press(bob, "Enter");
    await bob.context().setOffline(false);
    await see(bob, "<b>Bob (you)");
    await audit(bob, "versus");

    await relaunch(ann);
    await choose(ann, "A friend has answered your challenge");
    await ann.getByRole("columnheader", { name: "<b>Bob" }).waitFor();
    await go(ann, "0", "T9 WIZARD");
    await ann.getByText("A friend has answered").waitFor({ state: "detached" });

    await visit(ann, "friends");
    await see(ann, `One friend played it: ${ours}`);
    await audit(ann, "friends", { withAxe: false });
    await choose(ann, "One friend played it");
    await ann.getByRole("columnheader", { name: "<b>Bob" }).waitFor();
    expect((await rowsOf(ann))[1]).toEqual(["Score", numberText(score), ours]);
    await audit(ann, "challenge");
    expect((await app.server.board("mode=quest")).total).toBe(1);
    expect(Object.values(await readStored(bob, "overview")).map(({ bests }) => bests)).toEqual([{}]);

    await app.server.as(run.request.player, "DELETE", "/me");
    await bob.goto(link);
    await see(bob, "This run is not on the server.");
    expect(await readStored(bob, "challenge/")).toEqual({});
  });

  test("of the daily goes to the share sheet with its picture and no word, and to the clipboard if that fails", async () => {
    const run = await botRun({ mode: "daily", errorRate: 0.03 });
    await app.server.submit(run.request);
    const page = await app.open(
      { screen: "touch", permissions: ["clipboard-read", "clipboard-write"] },
      await finishedEntries([run]),
    );
    await page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ text, files }) => {
        if (window.shared) throw new DOMException("Blocked.", "NotAllowedError");
        window.shared = { text, types: files.map(({ type }) => type) };
      };
    });
    await visit(page, `friends/share?run=${run.request.runId}`);
    await page.reload();
    for (const text of ["/r/", "Save the picture"]) await see(page, text);
    await click(page, "Share");
    const { text, types } = await page.evaluate("shared");
    expect([types, text.split("\n")]).toEqual([
      ["image/png"],
      [
        `T9 Wizard, Daily challenge ${new Date().toISOString().slice(0, 10)}`,
        expect.stringMatching(/^[🟩🟨🟥]{6}$/u),
        expect.stringMatching(
          new RegExp(`^${numberText(run.result.score)} points, [\\d.]+ words a minute, [\\d.]+% accuracy$`),
        ),
        `${app.server.url}/r/${run.request.runId}`,
      ],
    ]);
    await click(page, "Share");
    await see(page, "Copied.");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);

    await page.goto(text.split("\n")[3]);
    await see(page, "The replay would give away the words");
  });
});

test("a club is made, joined by keypad alone, and closed to an outsider and to a removed member", async () => {
  const owner = await app.open({ screen: "desktop" });
  await click(owner, "Friends");
  await click(owner, "Make a club");
  await owner.getByLabel("The club's name").fill("<i>Owls");
  await owner.getByLabel("Your name").fill("=1+1");
  await press(owner, "Enter");
  const code = await owner.locator(".club-code").textContent();
  const link = await owner.locator(".shared-text").textContent();
  await audit(owner, "club-invite");

  const run = await runScoring(1500, "ann", { mode: "quest", choices: { language: "es" } });
  expect((await app.server.submit({ ...run.request, name: "Ann" })).body.status).toBe("ranked");
  const ann = await app.open({ mainGame: "quest" }, [["player", { ...botPlayer("ann"), version: 1 }]]);
  expect(
    await ann.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    ),
  ).not.toContain("/mode-");
  await choose(ann, "Friends");
  await heading(ann, "Friends and class");
  await go(ann, "2", "Join a club");
  await press(ann, ..."000000000", "Enter");
  await see(ann, "No club has this code.");
  await press(ann, ...Array(9).fill("Backspace"), ...code.replaceAll(" ", ""));
  await go(ann, "Enter", "<i>Owls");
  await see(ann, "Members will see your name");
  await audit(ann, "club-join", { withAxe: false });
  await press(ann, "Enter");
  await ann.getByRole("button", { name: `1 Ann (you) Español · Apprentice ${numberText(run.result.score)}` }).waitFor();
  await audit(ann, "club");
  const address = ann.url();

  const outsider = await app.newPage();
  await outsider.goto(address);
  await see(outsider, "You are not a member of this club");

  await go(owner, "Escape", "<i>Owls");
  await click(owner, "Table");
  await owner.getByRole("rowheader", { name: "=1+1" }).waitFor();
  await audit(owner, "club-table");
  expect((await downloaded(owner, "Export CSV")).toString().trim().split("\r\n")).toEqual([
    "name,runs,keys_per_second,accuracy,last_run,words_per_minute,typed_on",
    `"'=1+1",0,,,,,`,
    expect.stringMatching(/^Ann,1,[\d.]+,[\d.]+,\d{4}-\d\d-\d\d,[\d.]+,keypad$/),
  ]);
  await press(owner, "Escape");
  for (const button of ["Members", "Ann", "Remove from the club", "Yes, remove"]) await click(owner, button);
  await heading(owner, "Members");
  await expect.poll(() => owner.getByRole("listitem").count()).toBe(1);

  await go(ann, "1", "Club boards");
  await see(ann, "You are not a member of this club");
  await ann.goto(link);
  await see(ann, "The owner has removed you from this club");

  await outsider.goto(link);
  await see(outsider, "This code has expired.");
  const [{ code: newCode }] = await app.server.db.query("select code from club_codes where retired_at is null");
  await outsider.getByRole("textbox").fill(`Join my club "Owls" in T9 Wizard with the code ${newCode}.`);
  await press(outsider, "Enter");
  await see(outsider, "This club has 1 member.");
  await outsider.context().setOffline(true);
  await press(outsider, "Enter");
  await see(outsider, "Clubs need a connection.");
  await outsider.context().setOffline(false);
  await expect.poll(() => outsider.locator(".notices").textContent()).toBe("");
  await outsider.context().setOffline(true);
  await visit(outsider, "friends");
  for (const text of ["Clubs need a connection.", "Results need a connection."]) await see(outsider, text);
  await audit(outsider, "friends-offline", { withAxe: false });
});
