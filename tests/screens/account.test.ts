import { describe, expect, test } from "vitest";
import { botPlayer } from "../../scripts/bot-run.ts";
import { shownScore } from "../../scripts/harness/playing.ts";
import { finishedEntries, interruptedRun, readStored } from "../../scripts/harness/stored-data.ts";
import {
  at,
  choose,
  click,
  fill,
  go,
  heading,
  killWord,
  midRun,
  openHistory,
  press,
  retire,
  see,
  skipName,
  useScreens,
} from "../support/screens.ts";
import { asPlayer, comeBack, importText, LOGIN, rows } from "../support/pages.ts";
import { runScoring } from "../support/runs.ts";
import { numberText } from "../../src/platform/messages.ts";

const app = useScreens();

async function linkAccount(...names) {
  for (const [index, name] of names.entries())
    expect((await app.server.as(botPlayer(name), "POST", index ? "/session" : "/account", LOGIN)).status).toBe(200);
}

describe("a run that is continued on another device", () => {
  async function continuedOnLaptop() {
    await linkAccount("ann", "laptop");
    const { page: phone } = await app.openMidRun();
    await press(phone, "1", "1");
    await expect.poll(() => app.server.count("saves")).toBe(1);
    await go(phone, "0", "T9 WIZARD");
    const laptop = await app.open({}, asPlayer("laptop"));
    for (const label of ["Restore a backed-up run", "Continue the backup"]) await choose(laptop, label);
    await heading(laptop, "PAUSED");
    await go(laptop, "1", "Campaign");
    for (let word = 0; word < 2; word++) await killWord(laptop);
    const score = await shownScore(laptop);
    await go(laptop, "1", "PAUSED");
    await expect.poll(() => app.server.db.query("select score from saves")).toEqual([{ score }]);
    return { phone, laptop, score };
  }

  test("and finished on both is kept twice on both, and the better ending counts", async () => {
    const { phone, laptop, score } = await continuedOnLaptop();
    await phone.route("**/api/**", (route) => route.abort());
    await click(phone, "Continue");
    await heading(phone, "PAUSED");
    await go(phone, "1", "Campaign");
    for (let word = 0; word < 5; word++) await killWord(phone);
    await go(phone, "1", "PAUSED");
    const better = await shownScore(phone);
    await retire(laptop);
    await expect.poll(() => app.server.count("history")).toBe(1);

    await phone.unroute("**/api/**");
    await comeBack(phone);
    await see(phone, `Finished on another device, with ${numberText(score)} points`);
    await expect.poll(async () => Object.keys(await readStored(phone, "run/"))).toHaveLength(1);
    await retire(phone);
    expect(await shownScore(phone)).toBe(better);
    await skipName(phone);
    await see(phone, "this ending counts");
    await expect.poll(() => app.server.count("history")).toBe(2);
    for (const page of [phone, laptop]) {
      await at(page, "history");
      await expect
        .poll(() => rows(page))
        .toEqual([
          expect.stringContaining("rank 1 (all controls). Another device finished it too"),
          expect.stringContaining(`The ending that counts has ${numberText(better)}`),
        ]);
    }
    expect((await app.server.board()).entries).toMatchObject([{ score: better }]);
  });

  test("can be brought back after its backup was discarded", async () => {
    const { score } = await continuedOnLaptop();
    await app.server.as(botPlayer("tablet"), "POST", "/session", LOGIN);
    const tablet = await app.open({}, asPlayer("tablet"));
    for (const label of ["Restore a backed-up run", "Discard the backup"]) await click(tablet, label);
    await expect.poll(() => app.server.count("saves")).toBe(0);
    await at(tablet, "account");
    for (const label of ["Bring back a discarded run", "Continue the backup"]) await click(tablet, label);
    await heading(tablet, "PAUSED");
    await expect.poll(() => app.server.db.query("select score from saves")).toEqual([{ score }]);
  });

  test("leaves with the account at a sign-out, and is ranked when the account has returned for it", async () => {
    const { laptop, score } = await continuedOnLaptop();
    await at(laptop, "account");
    await click(laptop, "Sign out");
    await see(laptop, "You are signed out");
    expect(await laptop.getByRole("button", { name: "Continue" }).count()).toBe(0);
    await at(laptop, "account/sign-in");
    await fill(laptop, "Sign in", { Username: "ann", Password: LOGIN.password });
    await see(laptop, "Signed in as ann");
    await press(laptop, "Escape");
    for (const label of ["Restore a backed-up run", "Continue the backup"]) await click(laptop, label);
    await heading(laptop, "PAUSED");
    await retire(laptop);
    await skipName(laptop);
    expect((await app.server.board()).entries).toMatchObject([{ score }]);
  });
});

test("a backup that the server refuses says why, at the pause and on the menu", async () => {
  const run = await midRun();
  run.request.ticket = "1.1.forged";
  const page = await app.open({}, interruptedRun(run));
  await heading(page, "PAUSED");
  await press(page, "1", "1");
  await see(page, "Not backed up. The run's ticket was not issued");
  await go(page, "0", "T9 WIZARD");
  await see(page, "Not backed up.");
});

test("a deeply nested file is refused with the cause", async () => {
  const page = await app.open();
  const nested = "[".repeat(20_000) + "]".repeat(20_000);
  await importText(page, `{"format":"t9-wizard-export","version":1,"runs":[],"unfinished":[],"setAside":[${nested}]}`);
  await see(page, "nested deeper than in any export");
});

test("History follows a removal, its undoing and a ban", async () => {
  const run = await runScoring(1500, "ann");
  const page = await app.open({}, await finishedEntries([run], { isQueued: true }));
  await expect.poll(() => app.server.count("runs")).toBe(1);
  const decide = async (action, subject) => (await app.server.admin("POST", "/decisions", { action, subject })).body.id;
  async function expectStatus(text) {
    await openHistory(page);
    await see(page, text);
    await go(page, "Escape", "Progress");
    await go(page, "Escape", "T9 WIZARD");
  }
  const removal = await decide("removeRun", run.request.runId);
  await expectStatus("A moderator has removed this run");
  await app.server.admin("POST", `/decisions/${removal}/undo`);
  await expectStatus("Sent, rank 1");
  await decide("banPlayer", (await app.server.admin("GET", "/queue")).body.topRuns[0].playerId);
  await expectStatus("taken this player off the boards");
});

test("a second tab keeps the first one's settings", async () => {
  const first = await app.open();
  const second = await first.context().newPage();
  await second.goto(`${app.server.url}/#/settings`);
  await heading(second, "Settings");
  await at(first, "settings");
  await click(first, "High contrast");
  await expect.poll(async () => (await readStored(first)).settings?.highContrast).toBe(true);
  await click(second, "Text size");
  await expect
    .poll(async () => (await readStored(first)).settings)
    .toMatchObject({ highContrast: true, textSize: "large" });
  await comeBack(first);
  await see(first, "Text size large");
});
