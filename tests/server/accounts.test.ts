import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { botPlayer } from "../../scripts/bot-run.ts";
import { DAY_MS } from "../../src/protocol/days.ts";
import { dumpOf, makeAccount, PASSWORD, signIn } from "../support/accounts.ts";
import { runScoring, unfinishedAt } from "../support/runs.ts";
import { onEachDatabase } from "../support/servers.ts";

const [phone, laptop, tablet] = ["phone", "laptop", "tablet"].map(botPlayer);

onEachDatabase((serve) => {
  let api;
  beforeAll(async () => void (api = await serve()));
  beforeEach(() => api.reset());
  afterAll(() => api.stop());
  const usernameOf = async (device) => (await api.as(device, "GET", "/me")).body.username;
  const decide = (action, subject) => api.admin("POST", "/decisions", { action, subject });
  const play = async (name, options) => (await api.submit((await runScoring(1200, name, options)).request)).body;

  describe("a recovery code", () => {
    const recover = (device, recoveryCode) =>
      api.as(device, "POST", "/account/recover", { username: "ann", password: "a new password", recoveryCode });

    test("comes at sign-up, is stored hashed, and works once, even for two at a time", async () => {
      const { body } = await api.as(phone, "POST", "/account", { username: "ann", password: PASSWORD });
      expect(body).toMatchObject({ recoveryCode: expect.stringMatching(/^\d{4}( \d{4}){3}$/), hasRecoveryCode: true });
      const digits = body.recoveryCode.replaceAll(" ", "");
      expect(JSON.stringify(await dumpOf(api.db)).replaceAll(" ", "")).not.toContain(digits);

      const answers = await Promise.all([
        recover(laptop, digits),
        recover(tablet, body.recoveryCode.replaceAll(" ", "*")),
      ]);
      expect(answers.map(({ code }) => code).sort()).toEqual(["bad_recovery_code", undefined]);
      expect(answers.find(({ code }) => !code).body).toMatchObject({
        username: "ann",
        recoveryCode: expect.not.stringMatching(body.recoveryCode),
      });
      expect(await usernameOf(phone)).toBeNull();
      expect((await api.as(phone, "POST", "/session", { username: "ann", password: "a new password" })).status).toBe(
        200,
      );
    });

    test("is given to an older account for its password, and works when the password's tries are used up", async () => {
      await makeAccount(api, [phone]);
      const ask = (password) => api.as(phone, "POST", "/account/recovery-code", { password });
      const { recoveryCode } = (await ask(PASSWORD)).body;
      const codes = [];
      for (let attempt = 0; attempt < 11; attempt++) codes.push((await ask("wrong")).code);
      expect(codes).toEqual([...Array(10).fill("bad_login"), "rate_limited"]);
      expect((await recover(laptop, recoveryCode)).body.username).toBe("ann");
    });

    test("can be guessed five times", async () => {
      await makeAccount(api, [phone]);
      await api.db.query("update accounts set recovery_hash = password_hash");
      const codes = await Promise.all(
        Array.from({ length: 7 }, async () => (await recover(laptop, "1".repeat(16))).code),
      );
      expect(codes.sort()).toEqual([...Array(5).fill("bad_recovery_code"), "rate_limited", "rate_limited"]);
    });
  });

  test("changing the password needs the present one, and can sign the other devices out", async () => {
    await makeAccount(api, [phone, laptop]);
    const change = (password) =>
      api.as(phone, "PUT", "/account/password", { password, newPassword: "a new password", signOutOthers: true });
    expect([(await change("wrong")).code, await usernameOf(laptop)]).toEqual(["bad_login", "ann"]);
    expect([(await change(PASSWORD)).body.username, await usernameOf(laptop)]).toEqual(["ann", null]);
    expect((await api.as(laptop, "POST", "/session", { username: "ann", password: "a new password" })).status).toBe(
      200,
    );
  });

  test("an account lists its devices and signs out one of them, and nobody else's", async () => {
    await makeAccount(api, [phone]);
    await makeAccount(api, [tablet], "bob");
    await api.as(laptop, "POST", "/session", { username: "ann", password: PASSWORD, deviceName: "<b>Ann's</b>" });
    expect((await api.as(phone, "DELETE", `/devices/${tablet.id}`)).body.devices).toMatchObject([
      { id: phone.id, isThis: true, lastSeenDay: expect.stringMatching(/^\d{4}-\d\d-\d\d$/) },
      { id: laptop.id, isThis: false, name: "<b>Ann's</b>", signedInAt: expect.any(String) },
    ]);
    expect((await api.as(phone, "DELETE", `/devices/${laptop.id}`)).body.devices).toHaveLength(1);
    expect((await api.as(laptop, "GET", "/me")).body).toMatchObject({ username: null, isSignedOut: true });
    expect([(await api.as(laptop, "GET", "/devices")).code, await usernameOf(tablet)]).toEqual([
      "not_signed_in",
      "bob",
    ]);
  });

  test.each([
    ["POST", "/account", {}, "Type a username."],
    ["POST", "/account", { username: "a b", password: PASSWORD }, /^A username has 3 to 20/],
    ["POST", "/account", { username: "ann", password: "" }, "Type a password."],
    ["POST", "/session", { username: "ann", password: 5 }, "Type a password."],
    ["POST", "/session", { username: "ann", password: "x".repeat(129) }, /^A password can have at most 128/],
    ["POST", "/session", { username: "ann", password: PASSWORD, deviceName: "\0" }, /^A device's name cannot/],
    ["PUT", "/account/password", { password: PASSWORD, newPassword: "short" }, /^A password needs at least 8/],
    [
      "POST",
      "/account/recover",
      { username: "ann", password: PASSWORD, recoveryCode: "12" },
      /^A recovery code has 16/,
    ],
    ["PUT", "/name", { name: null }, "Type a name."],
    ["POST", "/start", { count: "many" }, /^The server cannot use the "count" this app sent\./],
  ])("%s %s with %j is refused in a player's words", async (method, path, body, sentence) => {
    const { status, body: answer } = await api.as(phone, method, path, body);
    expect(status).toBe(400);
    expect(answer.error.message).toMatch(sentence);
    expect(answer.error.message).not.toMatch(/valid|expected/i);
  });

  describe("deleting my data", () => {
    test("leaves no name, id or record in any table, and counts what went", async () => {
      await play("bob");
      await api.as(botPlayer("bob"), "PUT", "/name", { name: "Shared" });
      for (const name of ["Earlier", "Shared"]) {
        await api.as(laptop, "PUT", "/name", { name });
        await decide("approveName", name);
      }
      await makeAccount(api, [phone, laptop], "secret_user");
      const { request } = await runScoring(900, "phone", { mode: "daily" });
      const { runId, record } = request;
      await api.submit({ ...request, name: "Present" });
      await api.call("PUT", "/saves/campaign", (await unfinishedAt(500, "phone")).request);
      await api.as(phone, "PUT", "/history", { entries: [{ runId, record, finishedAt: 1, localDay: "2026-03-01" }] });
      await decide("removeRun", runId);
      await decide("banPlayer", (await api.admin("GET", "/queue")).body.names[0].playerId);

      expect((await api.as(laptop, "DELETE", "/me?scope=account")).body).toEqual({
        deleted: true,
        account: "secret_user",
        hasAccountLeft: false,
        runs: 1,
        saves: 1,
        historyEntries: 1,
        names: 3,
        devices: 2,
        classes: 0,
      });
      const dump = await dumpOf(api.db);
      for (const personal of ["Earlier", "Present", "secret_user", phone.id, laptop.id, runId, record.inputs])
        expect(JSON.stringify(dump)).not.toContain(personal);
      expect([dump.decisions.length, (await api.board()).entries[0].name]).toEqual([1, "Shared"]);
    });

    test("on a signed-out device never passes for the account's deletion", async () => {
      await makeAccount(api, [phone]);
      await play("phone");
      expect((await api.as(phone, "DELETE", "/me?scope=guest")).code).toBe("already_signed_in");
      await api.as(phone, "DELETE", "/session");
      for (const query of ["", "?scope=account"])
        expect((await api.as(phone, "DELETE", `/me${query}`)).code).toBe("not_signed_in");
      expect((await api.as(phone, "DELETE", "/me?scope=guest")).body).toMatchObject({
        account: null,
        hasAccountLeft: true,
        runs: 0,
      });
      expect([(await api.board()).total, (await signIn(api, phone)).username]).toEqual([1, "ann"]);
    });

    test("leaves a ticket spent", async () => {
      const [ticket] = (await api.as(phone, "POST", "/start")).body.tickets;
      api.clock.aheadMs = DAY_MS;
      expect((await play("phone", { ticket })).rank).toBe(1);
      await api.as(phone, "DELETE", "/me");
      expect((await play("phone", { ticket, run: "again" })).error.code).toBe("run_id_used");
    });

    test("races with every other call without a failure or an empty answer", async () => {
      for (let round = 0; round < 8; round++) {
        const [first, second, joining, other] = ["a", "b", "c", "d"].map((each) => botPlayer(each + round));
        const username = `user${round}`;
        await makeAccount(api, [first, second], username);
        await api.as(first, "PUT", "/name", { name: username });
        const { runId } = await play(`a${round}`);
        const [run, unfinished] = [
          await runScoring(1200, `b${round}`),
          await unfinishedAt(300, `b${round}`, { run: "2" }),
        ];
        const calls = [
          () => api.as(second, "GET", "/me"),
          () => api.as(second, "PUT", "/name", { name: "Racer" }),
          () => api.as(other, "PUT", "/name", { name: username }),
          () => api.submit(run.request),
          () => api.call("PUT", "/saves/campaign", unfinished.request),
          () => api.as(second, "PUT", "/history", { entries: [] }),
          () => api.as(joining, "POST", "/session", { username, password: PASSWORD }),
          () => decide("removeRun", runId),
          () => api.as(second, "DELETE", round % 2 ? "/session" : "/me"),
        ];
        calls.splice(round, 0, () => api.as(first, "DELETE", "/me"));
        const answers = await Promise.all(calls.map((call) => call()));
        expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
        expect(answers.filter(({ body }) => body.account === username)).toHaveLength(1);
      }
      expect(await api.count("accounts")).toBe(0);
    });
  });

  describe("a ban", () => {
    const queue = async () => (await api.admin("GET", "/queue")).body;
    const banTop = async () => (await decide("banPlayer", (await queue()).topRuns[0].playerId)).body.id;
    const undo = (id) => api.admin("POST", `/decisions/${id}/undo`);
    const isBanned = async (device) => (await api.as(device, "GET", "/me")).body.isBanned;

    test("follows an account's devices out and in, and undoing it frees them all", async () => {
      await makeAccount(api, [phone, laptop]);
      await play("phone");
      const ban = await banTop();
      for (const device of [phone, laptop]) await api.as(device, "DELETE", "/session");
      const asGuests = [await play("phone", { run: "2" }), await play("laptop")];
      await signIn(api, phone);
      expect([...asGuests.map(({ status }) => status), (await api.board()).total]).toEqual(["unranked", "unranked", 0]);
      expect((await undo(ban)).status).toBe(200);
      expect([await isBanned(phone), await isBanned(laptop), (await api.board()).total]).toEqual([false, false, 2]);
    });

    test("on a guest does not pass to the account, keeps the guest's runs off, and can still be undone", async () => {
      await makeAccount(api, [phone]);
      const honest = await play("phone");
      const cheated = (await api.submit((await runScoring(5000, "laptop")).request)).body;
      const ban = await banTop();
      await signIn(api, laptop);
      expect((await api.board()).entries).toMatchObject([{ score: honest.score }]);
      expect((await api.call("GET", `/runs/${cheated.runId}`)).status).toBe(404);
      await api.as(laptop, "DELETE", "/session");
      expect([await isBanned(phone), await isBanned(laptop)]).toEqual([false, true]);
      await undo(ban);
      expect([await isBanned(laptop), (await api.board()).entries[0].score]).toEqual([false, cheated.score]);
    });

    test("can be undone for a signed-out device after its account is deleted", async () => {
      await makeAccount(api, [phone, laptop]);
      await play("phone");
      const ban = await banTop();
      await api.as(laptop, "DELETE", "/session");
      await api.as(phone, "DELETE", "/me");
      expect([await isBanned(laptop), (await undo(ban)).status, await isBanned(laptop)]).toEqual([true, 200, false]);
    });

    test("from a shared name must say which player", async () => {
      const { score } = await play("laptop");
      for (const device of [phone, laptop]) await api.as(device, "PUT", "/name", { name: "Twin" });
      const [shared] = (await queue()).names;
      expect(shared).toMatchObject({ playerCount: 2, players: [{ runs: 1, bestScore: score }, { runs: 0 }] });
      expect((await decide("banPlayer", shared.playerId)).status).toBe(400);
      await decide("banPlayer", shared.players[0].playerId);
      expect([await isBanned(phone), await isBanned(laptop)]).toEqual([false, true]);
      expect((await queue()).names[0].playerId).toBe(shared.players[1].playerId);
    });
  });

  test("a moderator sees every board, withdraws a name, and reads a log of names", async () => {
    await play("phone");
    const daily = await play("phone", { mode: "daily" });
    const ward = await play("phone", {
      mode: "ward",
      keysPerSecond: 7,
      choices: { difficulty: "nightmare" },
      until: undefined,
    });
    await api.as(phone, "PUT", "/name", { name: "Ann 100%" });
    await api.as(laptop, "PUT", "/name", { name: "Bob" });
    for (const name of ["Ann 100%", "Bob"]) await decide("approveName", name);

    const { boards } = (await api.admin("GET", "/boards")).body;
    const runs = [];
    for (const { board } of boards)
      runs.push(...(await api.admin("GET", `/leaderboard?${new URLSearchParams(board)}`)).body.runs);
    expect(runs).toMatchObject([
      { mode: "campaign", rank: 1, name: "Ann 100%" },
      { runId: daily.runId },
      { runId: ward.runId, board: { difficulty: "nightmare", way: "lamp" } },
    ]);

    expect((await api.admin("GET", "/names?search=%25")).body.names).toMatchObject([{ name: "Ann 100%" }]);
    await decide("denyName", "Ann 100%");
    expect((await api.board()).entries[0].name).toMatch(/^Player/);
    await decide("removeRun", daily.runId);
    await decide("banPlayer", runs[0].playerId);
    expect((await api.admin("GET", "/queue")).body.decisions.slice(0, 3)).toMatchObject([
      { action: "banPlayer", player: { name: "Ann 100%", isBanned: true } },
      { action: "removeRun", player: { name: "Ann 100%" }, run: { score: daily.score, board: { mode: "daily" } } },
      { action: "denyName", subject: "Ann 100%", player: null },
    ]);
  });
});
