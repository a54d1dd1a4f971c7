import fc from "fast-check";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { botPlayer, botRun } from "../../scripts/bot-run.ts";
import { runScoring, unfinishedAt } from "../support/runs.ts";
import { useRealHashes } from "../support/password-cost.ts";
import { onEachDatabase } from "../support/servers.ts";

onEachDatabase((serve) => {
  let api;
  beforeAll(async () => void (api = await serve()));
  beforeEach(() => api.reset());
  afterAll(() => api.stop());

  async function play(points, player, { controls = "keypad", name, ...options } = {}) {
    const { request } = await runScoring(points, player, options);
    return { ...(await api.submit({ ...request, name, record: { ...request.record, controls } })).body, request };
  }
  const decide = (action, subject) => api.admin("POST", "/decisions", { action, subject });
  const undo = (decision) => api.admin("POST", `/decisions/${decision.body.id}/undo`);
  const names = async () => (await api.board()).entries.map(({ name }) => name);
  const PLACEHOLDER = expect.stringMatching(/^Player \d{4}$/);

  describe("a board", () => {
    test("shows each player's best, for all controls and for each", async () => {
      const best = await play(3000, "ann", { controls: "letters" });
      const worse = await play(1200, "ann", { run: "2" });
      const bob = await play(2000, "bob");
      const scores = async (controls) => (await api.board(`controls=${controls}`)).entries.map(({ score }) => score);
      expect(worse).toMatchObject({ rank: 1, best: best.score });
      expect([await scores("all"), await scores("keypad"), await scores("letters"), await scores("touch")]).toEqual([
        [best.score, bob.score],
        [bob.score, worse.score],
        [best.score],
        [],
      ]);
    });

    test("tells which of a player's two equal runs holds the place", async () => {
      const runs = [await play(0, "ann", { mode: "daily" }), await play(0, "ann", { mode: "daily", run: "2" })];
      const asked = { runs: runs.map(({ runId }) => ({ runId })) };
      const { standings } = (await api.as(runs[0].request.player, "POST", "/standings", asked)).body;
      expect(standings.map(({ rank, isTied }) => [rank, isTied])).toEqual([
        [1, undefined],
        [1, true],
      ]);
    });

    test("marks wins", async () => {
      await api.submit((await botRun({ errorRate: 0.03 })).request);
      expect((await api.board()).entries).toMatchObject([{ won: true, wave: 50 }]);
    });

    test("pages, ranks and centres as a plain sort by score and arrival would", async () => {
      const ranges = [
        [1000, 1010],
        [4090, 4100],
        [0, 9e6],
      ].map(([min, max]) => fc.integer({ min, max }));
      const scores = fc.sample(fc.oneof(...ranges), { seed: 9, numRuns: 300 });
      const idOf = (index) => String(index).padStart(32, "0");
      for (const [index, score] of scores.entries()) {
        const run = {
          id: idOf(index),
          board: "campaign/1/",
          controls: "keypad",
          score,
          won: false,
          wave: 1,
          self_seeded: true,
          status: "ranked",
          hold_reasons: [],
          record: "{}",
          answer: { status: "ranked" },
        };
        // So that ties fall both within one era and across several.
        await api.db.query("select setval('runs_seq_seq', nextval('runs_seq_seq') + 1000)");
        await api.db.query("select store_run($1, 'x', $1, json_populate_record(null::runs, $2::text::json), '')", [
          idOf(index),
          JSON.stringify(run),
        ]);
      }
      for (const index of [3, 4, 5]) await decide("removeRun", idOf(index));
      const order = [...scores.keys()]
        .filter((index) => index < 3 || index > 5)
        .sort((a, b) => scores[b] - scores[a] || a - b)
        .map(idOf);

      for (const offset of [0, 1, 37, 150, 290, 297, 5000]) {
        const page = await api.board(`season=1&offset=${offset}&limit=25`);
        expect(page.total).toBe(297);
        expect(page.entries.map(({ runId, rank }) => [runId, rank])).toEqual(
          order.slice(offset, offset + 25).map((id, index) => [id, offset + index + 1]),
        );
      }
      for (let place = 0; place < order.length; place += place < 3 ? 1 : 4) {
        const page = await api.board(`season=1&around=${order[place]}&limit=5`);
        const offset = Math.max(0, place - 2);
        expect([page.you.rank, page.offset, page.total]).toEqual([place + 1, offset, 297]);
        expect(page.entries.map(({ runId, rank, isYou }) => [runId, rank, isYou])).toEqual(
          order.slice(offset, offset + 5).map((id, index) => [id, offset + index + 1, id === order[place]]),
        );
      }
    });

    test.each([
      "limit=101",
      "offset=-1",
      "controls=feet",
      "mode=daily&day=2026-02-30",
      "day=2026-02-03",
      "season=99",
      "mode=bossrush",
    ])("refuses %s", async (query) => {
      expect([400, 422]).toContain((await api.call("GET", `/leaderboard?${query}`)).status);
    });
  });

  describe("a name", () => {
    test("shows only once approved, and the decision is remembered for that name", async () => {
      await play(2000, "ann");
      expect((await api.call("PUT", "/name", { player: botPlayer("ann"), name: " Zoe\u0308 " })).body).toMatchObject({
        name: "Zoë",
        nameStatus: "pending",
      });
      expect(await names()).toEqual([PLACEHOLDER]);
      await decide("approveName", "Zoë");
      await play(1200, "bob", { name: "Zoë" });
      expect(await names()).toEqual(["Zoë", "Zoë"]);
    });

    test("can come before the run, and denying it keeps the score", async () => {
      await api.call("PUT", "/name", { player: botPlayer("ann"), name: "Rude" });
      await decide("denyName", "Rude");
      await play(2000, "ann");
      expect(await names()).toEqual([PLACEHOLDER]);
    });

    test.each(["<img src=x>", "=1+1", "'; --", '"\\'])("%s stays text", async (name) => {
      await play(2000, "ann", { name });
      await decide("approveName", name);
      expect(await names()).toEqual([name]);
    });

    test("is approved at once if the host says so, unless the filter flags it", async () => {
      const lenient = await serve({ AUTO_APPROVE_NAMES: "true" });
      const statuses = [];
      for (const name of ["Ann", "Cummings", "Analise"])
        statuses.push((await lenient.call("PUT", "/name", { player: botPlayer(name), name })).body.nameStatus);
      expect(statuses).toEqual(["approved", "pending", "pending"]);
      expect((await lenient.admin("GET", "/queue")).body.names).toMatchObject([
        { name: "Cummings", isFlagged: true },
        { name: "Analise", isFlagged: true },
      ]);
      await lenient.stop();
    });
  });

  describe("a moderator", () => {
    test("needs the token, and has ten tries", async () => {
      const guess = () => api.call("GET", "/admin/queue", undefined, { Authorization: "Bearer guess" });
      for (let call = 0; call < 15; call++) expect((await api.admin("GET", "/queue")).status).toBe(200);
      for (let attempt = 0; attempt < 10; attempt++) expect((await guess()).code).toBe("bad_token");
      expect([(await guess()).status, (await api.admin("GET", "/queue")).status]).toEqual([429, 429]);
    });

    test("watches a held run, releases it, and can undo that", async () => {
      const held = await play(2000, "robot", { timing: "even" });
      expect(held).toMatchObject({ status: "held", note: expect.stringContaining("review") });
      expect(held.rank).toBeUndefined();
      expect((await api.call("GET", `/runs/${held.runId}`)).status).toBe(404);
      expect((await api.admin("GET", "/queue")).body.heldRuns).toMatchObject([
        { runId: held.runId, reasons: ["machine_even"] },
      ]);
      expect((await api.admin("GET", `/runs/${held.runId}`)).body.record).toEqual(held.request.record);

      const release = await decide("releaseRun", held.runId);
      expect((await api.board()).total).toBe(1);
      expect((await decide("releaseRun", held.runId)).code).toBe("already_decided");
      await undo(release);
      expect((await api.board()).total).toBe(0);
      expect((await undo(release)).code).toBe("already_decided");
      expect((await api.admin("GET", "/queue")).body.decisions).toMatchObject([
        { action: "releaseRun", subject: held.runId, undoneAt: expect.any(String) },
      ]);
    });

    test("removing a player's best leaves their next best", async () => {
      const [best, next] = [await play(3000, "ann"), await play(1200, "ann", { run: "2" })];
      const removal = await decide("removeRun", best.runId);
      expect((await api.board()).entries).toMatchObject([{ score: next.score }]);
      await undo(removal);
      expect((await api.board()).entries).toMatchObject([{ score: best.score }]);
    });

    test("a ban hides a player's runs, later ones too, and undoing it brings them all back", async () => {
      await play(1200, "ann");
      const ban = await decide("banPlayer", (await api.admin("GET", "/queue")).body.topRuns[0].playerId);
      const later = await play(3000, "ann", { run: "2" });
      expect([later.status, (await api.board()).total]).toEqual(["unranked", 0]);
      await undo(ban);
      expect((await api.board()).entries).toMatchObject([{ score: later.score }]);
    });
  });

  describe("an account", () => {
    const [phone, laptop] = [botPlayer("phone"), botPlayer("laptop")];
    const login = { username: "Ann_1", password: "correct horse" };
    const link = async () => (
      await api.as(phone, "POST", "/account", login),
      api.as(laptop, "POST", "/session", login)
    );

    test("joins two guests' runs in one row under one name", async () => {
      useRealHashes();
      await play(1200, "phone", { name: "Ann" });
      const best = await play(3000, "laptop");
      expect((await link()).body).toMatchObject({ username: "ann_1", name: "Ann" });
      expect(await api.board(`player=${phone.id}`)).toMatchObject({
        total: 1,
        entries: [{ score: best.score, isYou: true }],
      });
      expect(await api.count("runs")).toBe(2);
      expect((await api.db.query("select password_hash from accounts"))[0].password_hash).toMatch(
        /^scrypt\$32768\$8\$3\$\w{32}\$\w{64}$/,
      );
    });

    test("lets a second device finish a run, even after the first signs out", async () => {
      await api.call("PUT", "/saves/campaign", (await unfinishedAt(1000, "phone", { errorRate: 0.01 })).request);
      await link();
      const { body: save } = await api.as(laptop, "GET", "/saves/campaign");
      expect((await api.as(phone, "DELETE", "/session")).body).toMatchObject({ username: null });
      const { request } = await runScoring(1500, "phone");
      expect((await api.submit({ ...request, player: laptop, startedBy: save.startedBy })).body).toMatchObject({
        runId: save.runId,
        rank: 1,
      });
      expect((await api.board(`player=${phone.id}`)).you).toBeNull();
    });

    test("refuses a taken name, a short password, and a wrong one ten times at most", async () => {
      await api.as(phone, "POST", "/account", login);
      expect((await api.as(laptop, "POST", "/account", login)).code).toBe("username_taken");
      expect(
        (await api.as(laptop, "POST", "/account", { username: "bob", password: "short" })).body.error.message,
      ).toMatch(/password.*at least 8/);
      const codes = await Promise.all(
        Array.from(
          { length: 12 },
          async () => (await api.as(laptop, "POST", "/session", { ...login, password: "wrong horse" })).code,
        ),
      );
      expect(codes.sort()).toEqual([...Array(10).fill("bad_login"), "rate_limited", "rate_limited"]);
    });

    test("deleting my data leaves nothing of the player, and the others' ranks move up", async () => {
      const { runId } = await play(3000, "phone", { name: "Ann" });
      await play(1200, "bob");
      await api.call("PUT", "/saves/campaign", (await unfinishedAt(500, "phone", { run: "2" })).request);
      await link();
      await decide("approveName", "Ann");
      await undo(await decide("removeRun", runId));
      await api.as(laptop, "DELETE", "/me");
      const counts = await Promise.all(
        ["players", "devices", "runs", "accounts", "saves", "names", "decisions"].map(api.count),
      );
      expect(counts).toEqual([1, 1, 1, 0, 0, 0, 0]);
      expect((await api.board(`player=${botPlayer("bob").id}`)).you.rank).toBe(1);
    });
  });
});
