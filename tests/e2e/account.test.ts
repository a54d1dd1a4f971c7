import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { botPlayer, botRun } from "../../scripts/bot-run.ts";
import { shownScore } from "../../scripts/harness/playing.ts";
import { finishedEntries, interruptedRun, openWithStored, readStored } from "../../scripts/harness/stored-data.ts";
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
  useApp,
} from "../support/app.ts";
import { audit } from "../support/audit.ts";
import { asPlayer, comeBack, importText, LOGIN, rows } from "../support/pages.ts";
import { runScoring } from "../support/runs.ts";
import { numberText } from "../../src/platform/messages.ts";

const app = useApp();

async function linkAccount(...names) {
  for (const [index, name] of names.entries())
    expect((await app.server.as(botPlayer(name), "POST", index ? "/session" : "/account", LOGIN)).status).toBe(200);
}

async function saved(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, label)]);
  return readFileSync(await download.path(), "utf8");
}

test("history, bests and the streak follow the account; an unsent camera run does not, and signing in says so", async () => {
  const runs = [
    await runScoring(1500, "ann"),
    await runScoring(200, "ann", { mode: "daily" }),
    await botRun({
      mode: "ward",
      player: "ann",
      choices: { way: "camera" },
      until: ({ word }) => word > 2,
      retire: true,
    }),
  ];
  await app.server.submit(runs[0].request);
  const phone = await app.open({}, await finishedEntries(runs));
  await at(phone, "account/new");
  await see(phone, "The account gets the runs in this player's History");
  await audit(phone, "account-new");
  await fill(phone, "Create account", { Username: "ann", Password: LOGIN.password });
  await see(phone, "The account has 2 of this device's 3 runs. Camera runs");
  await audit(phone, "account-signed-in");

  const laptop = await app.open({ screen: "desktop" });
  await at(laptop, "account/sign-in");
  await fill(laptop, "Sign in", { Username: "ann", Password: LOGIN.password });
  await see(laptop, "Signed in as ann");
  await press(laptop, "Escape");
  await see(laptop, `Your best: ${numberText(runs[0].result.score)}`);
  await click(laptop, "Classic");
  await click(laptop, "Daily challenge");
  await see(laptop, "Streak: 1 day");
  await press(laptop, "Escape", "Escape");
  await openHistory(laptop);
  await expect
    .poll(() => rows(laptop))
    .toEqual([expect.stringContaining("Daily"), expect.stringContaining("Sent, rank 1")]);
  expect(await app.server.count("history")).toBe(2);
});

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

  test("is known to have moved on, and leaves the first device's menu once it has ended", async () => {
    const { phone, laptop, score } = await continuedOnLaptop();
    await click(phone, "Continue");
    await see(phone, "Played further on another device");
    await audit(phone, "paused-moved-on");
    await click(phone, "See the other copy");
    await click(phone, "Continue the backup");
    await heading(phone, "PAUSED");
    expect(await shownScore(phone)).toBe(score);
    await go(phone, "0", "T9 WIZARD");

    await retire(laptop);
    await expect.poll(() => app.server.count("history")).toBe(1);
    await comeBack(phone);
    await see(phone, "was finished on another device. It is in History");
    await phone.getByRole("button", { name: "Continue" }).waitFor({ state: "detached" });
    expect(Object.values(await readStored(phone, "summary/"))).toMatchObject([{ score }]);
  });
});

test("a recovery code resets the password and signs the other device out; a device is signed out from the list", async () => {
  const phone = await app.open();
  await at(phone, "account/new");
  for (const [values, sentence] of [
    [{ Username: "", Password: "" }, /username/i],
    [{ Username: "ann", Password: "short" }, /password.*8/i],
  ]) {
    await fill(phone, "Create account", values);
    await phone.getByRole("alert").getByText(sentence).waitFor();
    expect(await phone.getByRole("alert").textContent()).not.toMatch(/expected|string|invalid|pattern|>=/i);
  }
  await fill(phone, "Create account", { Password: LOGIN.password });
  const code = await phone.locator("[data-recovery-code]").textContent();

  const laptop = await app.open();
  for (const label of ["Settings", "Account", "Sign in", "Forgot the password?"]) await choose(laptop, label);
  await heading(laptop, "Reset password");
  await audit(laptop, "account-recover");
  await fill(laptop, "Reset password", { Username: "ann", "Recovery code": code, "New password": "second secret" });
  await see(laptop, "Signed in as ann");
  expect(await laptop.locator("[data-recovery-code]").textContent()).not.toBe(code);
  await comeBack(phone);
  await see(phone, "Another device has signed this one out");

  await choose(laptop, "Change password");
  await fill(laptop, "Change password", { "Present password": "second secret", "New password": "third secret" });
  await see(laptop, "The password is changed");
  await at(phone, "account/sign-in");
  await fill(phone, "Sign in", { Username: "ann", Password: "third secret" });
  await see(phone, "Signed in as ann");

  await choose(laptop, "Devices");
  await heading(laptop, "Devices");
  await audit(laptop, "account-devices");
  await choose(laptop, "Sign out");
  await see(laptop, "Signed out");
  await phone.reload();
  await see(phone, "Another device has signed this one out");
  await at(phone, "account");
  await see(phone, "You play as a guest");
});

test("deleting after a sign-out says that the account stays, and deleting the account says what went", async () => {
  await linkAccount("ann", "laptop");
  await app.server.submit({ ...(await runScoring(1500, "ann")).request, name: "Ann" });
  await app.server.as(botPlayer("laptop"), "DELETE", "/session");
  const laptop = await app.open({}, asPlayer("laptop"));
  for (const label of ["Settings", "Account"]) await click(laptop, label);
  await see(laptop, "You play as a guest");
  await click(laptop, "Delete my data");
  await see(laptop, "is not deleted: sign in to delete that");
  await audit(laptop, "account-delete");
  await click(laptop, "Delete it all");
  await see(laptop, /deleted from the server: 0 scores.*is not deleted/);
  expect([await app.server.count("accounts"), await app.server.count("runs")]).toEqual([1, 1]);

  const phone = await app.open({}, asPlayer("ann"));
  await at(phone, "account/delete");
  await click(phone, "Delete it all");
  await see(phone, "1 score, 0 backups, 1 name, 0 runs of history, the account ann on 1 device.");
});

test("an import says what a plain export could not bring, and a move brings it", async () => {
  const [sent, waiting, unfinished] = [
    await runScoring(1500, "ann", { run: "1" }),
    await runScoring(2500, "ann", { run: "2" }),
    await midRun(),
  ];
  const { body: answer } = await app.server.submit(sent.request);
  const old = await app.newPage();
  await old.route("**/api/**", (route) => route.abort());
  await openWithStored(old, app.server.url, [
    ...(await finishedEntries([sent])),
    ...(await finishedEntries([waiting], { isQueued: true })),
    ...interruptedRun(unfinished),
    [`delivery/${answer.runId}`, { version: 1, state: "sent", answer }],
    ["settings", { version: 1, musicVolume: 5, soundVolume: 5 }],
  ]);
  await heading(old, "PAUSED");
  await at(old, "files");
  const plain = await saved(old, "Export everything");
  await click(old, "Move to another device");
  await heading(old, "Move to another device");
  await audit(old, "files-move");
  const move = await saved(old, "Save the file");
  expect([plain, move].map((text) => text.includes(sent.request.player.secret))).toEqual([false, true]);

  const page = await app.open({}, [["settings", { version: 1, soundVolume: 1 }]]);
  await importText(page, plain);
  for (const text of [
    "place on the boards of 1 run did not come",
    "1 run had not reached a board",
    "1 unfinished run, unranked",
    "1 setting came in. 1 setting stayed",
  ])
    await see(page, text);
  await audit(page, "files-imported");
  await importText(page, move);
  for (const text of ["the same player on the boards", "Queued 1 waiting run", "1 unfinished run, still ranked"])
    await see(page, text);
  await at(page, "leaderboard");
  await see(page, `(you) ${numberText(waiting.result.score)}`);
  await at(page, "run?slot=campaign");
  await heading(page, "PAUSED");
  await retire(page);
  await skipName(page);
  expect([await app.server.count("runs"), (await app.server.board()).total]).toEqual([3, 1]);
});
