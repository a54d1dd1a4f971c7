import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { botPlayer, botRun } from "../../scripts/bot-run.ts";
import { packRecord, unpackRecord } from "../../src/core/engine/codec.ts";
import { PAUSE, RECORD_VERSION } from "../../src/core/engine/record.ts";
import { DAY_MS, utcDay } from "../../src/protocol/days.ts";
import { editRecord, runScoring, unfinishedAt } from "../support/runs.ts";
import { onEachDatabase } from "../support/servers.ts";

onEachDatabase((serve) => {
  let api;
  beforeAll(async () => void (api = await serve()));
  beforeEach(() => api.reset());
  afterAll(() => api.stop());
  const ticketFor = async (name) => (await api.call("POST", "/start", { player: botPlayer(name) })).body.tickets[0];

  test("/health answers once migrated", async () => {
    expect((await fetch(`${api.url}/health`)).status).toBe(200);
  });

  describe("a submit", () => {
    test("gets the replay's score, whatever it claims, under a placeholder", async () => {
      const { request, result } = await runScoring(1500, "ann");
      const { body } = await api.submit({
        ...request,
        name: "Ann",
        score: 9e6,
        record: { ...request.record, score: 9e6 },
      });
      expect(body).toMatchObject({ score: result.score, rank: 1, status: "ranked", selfSeeded: true });
      expect((await api.board()).entries).toMatchObject([
        { rank: 1, score: result.score, name: expect.stringMatching(/^Player \d{4}$/), won: false, selfSeeded: true },
      ]);
    });

    test("sent again gets the first answer and adds no row, even after its rank has changed", async () => {
      const { request } = await runScoring(1500, "ann");
      const first = await api.submit(request);
      await api.submit((await runScoring(3000, "bob")).request);
      expect((await api.submit(request)).body).toEqual(first.body);
      expect(await api.count("runs")).toBe(2);
    });

    test("with a different record under a used run id is refused", async () => {
      await api.submit((await runScoring(1500, "ann")).request);
      expect(await api.submit((await runScoring(2500, "ann")).request)).toMatchObject({
        status: 409,
        code: "run_id_used",
      });
    });

    const good = async () => (await runScoring(1500, "ann")).request;
    const withRecord = (changes) => async () => ({
      ...(await good()),
      record: { ...(await good()).record, ...changes },
    });
    test.each([
      ["not JSON", () => "{", 400, "bad_json"],
      ["a list", () => [], 400, "bad_request"],
      ["without a run id", async () => ({ ...(await good()), runId: 5 }), 400, "bad_request"],
      ["without credentials", async () => ({ ...(await good()), player: undefined }), 401, "bad_credentials"],
      ["without a record", async () => ({ ...(await good()), record: null }), 400, "bad_record"],
      ["with damaged inputs", withRecord({ inputs: "!!" }), 400, "bad_record"],
      ["with a bad name", async () => ({ ...(await good()), name: "x".repeat(21) }), 400, "bad_name"],
      ["unfinished", async () => (await unfinishedAt(9000, "ann")).request, 422, "unfinished_run"],
      ["under 1,000 points", async () => (await runScoring(900, "ann")).request, 422, "score_too_low"],
      ["a boss rush", async () => (await botRun({ mode: "bossrush" })).request, 422, "unranked_mode"],
      ["of an unknown mode", withRecord({ mode: "constructor" }), 422, "unknown_mode"],
      ["of an unknown season", withRecord({ season: 99 }), 422, "unknown_season"],
      ["of a newer format", withRecord({ version: RECORD_VERSION + 1 }), 422, "newer_format"],
      ["of too many ticks", withRecord({ ticks: 1e9 }), 413, "record_too_long"],
      ["oversized", withRecord({ inputs: "A".repeat(300_000) }), 413, "body_too_large"],
      ["another player's record", async () => ({ ...(await good()), player: botPlayer("thief") }), 403, "bad_seed"],
      [
        "another player's record, naming their device",
        async () => ({ ...(await good()), player: botPlayer("thief"), startedBy: botPlayer("ann").id, name: "Thief" }),
        403,
        "bad_seed",
      ],
    ])("that is %s is refused and stores nothing", async (_, make, status, code) => {
      const answer = await api.submit(await make());
      expect(answer).toMatchObject({
        status,
        code,
        body: { error: { message: expect.stringMatching(/\w+ \w+.*\.$/) } },
      });
      expect([await api.count("runs"), await api.count("players"), await api.count("names")]).toEqual([0, 0, 0]);
    });

    test("with the wrong secret is refused, and only a hash of the right one is stored", async () => {
      const { request } = await runScoring(1500, "ann");
      await ticketFor("ann");
      expect(await api.submit({ ...request, player: { ...request.player, secret: "0".repeat(32) } })).toMatchObject({
        status: 401,
        code: "bad_credentials",
      });
      expect((await api.db.query("select devices::text as row from devices"))[0].row).not.toContain(
        request.player.secret,
      );
    });
  });

  describe("a ticket", () => {
    test("is refused for a run longer than its age, and good however late after that", async () => {
      const { request } = await runScoring(1500, "ann", { ticket: await ticketFor("ann") });
      expect((await api.submit(request)).code).toBe("faster_than_time");
      api.clock.aheadMs = 900 * DAY_MS;
      expect((await api.submit(request)).body).toMatchObject({ rank: 1, selfSeeded: false });
    });

    test("is tied to its player, seed, run id and time", async () => {
      const ticket = await ticketFor("ann");
      api.clock.aheadMs = DAY_MS;
      const forgeries = [
        ["bob", {}],
        ["ann", { seed: "1".repeat(32) }],
        ["ann", { runId: "1".repeat(32) }],
        ["ann", { token: ticket.token.replace(/\.\d+\./, ".5.") }],
      ];
      for (const [player, changes] of forgeries) {
        expect(
          (await api.submit((await runScoring(1500, player, { ticket: { ...ticket, ...changes } })).request)).code,
        ).toBe("bad_ticket");
      }
    });
  });

  test("a host can turn self-seeded runs off", async () => {
    const strict = await serve({ ALLOW_SELF_SEEDED: "false" });
    expect((await strict.submit((await runScoring(1500, "ann")).request)).code).toBe("self_seeded_off");
    await strict.stop();
  });

  describe("a daily run", () => {
    const today = () => utcDay(Date.now());
    const daily = async (player, points = 5) =>
      (await runScoring(points, player, { mode: "daily", day: today() })).request;

    test("has no minimum, ranks for two days after its own, and is then kept unranked", async () => {
      const [onTime, late] = [await daily("ann"), await daily("bob")];
      api.clock.aheadMs = 2 * DAY_MS;
      expect((await api.submit(onTime)).body).toMatchObject({ status: "ranked", rank: 1 });
      api.clock.aheadMs = 3 * DAY_MS;
      const { body } = await api.submit(late);
      expect([body.status, body.rank, await api.count("runs")]).toEqual(["unranked", undefined, 2]);
      expect((await api.board(`mode=daily&day=${today()}`)).total).toBe(1);
      expect([(await api.board("mode=daily")).total, (await api.board()).total]).toEqual([0, 0]);
    });

    test("opens to its player at once and to others when the board closes", async () => {
      const request = await daily("ann");
      await api.submit(request);
      const path = `/runs/${request.runId}`;
      expect([
        (await api.as(request.player, "GET", path)).status,
        (await api.as(botPlayer("bob"), "GET", path)).code,
        (await api.call("GET", path)).code,
      ]).toEqual([200, "board_still_open", "board_still_open"]);
      api.clock.aheadMs = 3 * DAY_MS;
      expect((await api.call("GET", path)).status).toBe(200);
    });

    test("with another player's keys and mistakes is held, whatever its timing", async () => {
      const { request } = await botRun({ mode: "daily", player: "ann", errorRate: 0.03 });
      await api.submit(request);
      const shifted = editRecord(request, ({ inputs }) => inputs.slice(1, 3).forEach((input) => input.tick--));
      expect(shifted.record.inputs).not.toBe(request.record.inputs);
      expect((await api.submit({ ...shifted, player: botPlayer("copier"), runId: "c".repeat(32) })).body.status).toBe(
        "held",
      );
      expect((await api.submit({ ...request, runId: "d".repeat(32) })).body.status).toBe("ranked");
    });
  });

  test("a public run holds the record, and no credentials, ticket or unapproved name", async () => {
    const { request } = await runScoring(1500, "ann", { ticket: await ticketFor("ann") });
    api.clock.aheadMs = DAY_MS;
    await api.submit({ ...request, name: "Unapproved" });
    const { body } = await api.call("GET", `/runs/${request.runId}`);
    expect(body.record).toEqual(request.record);
    for (const secret of [request.player.id, request.player.secret, request.ticket, "Unapproved"])
      expect(JSON.stringify(body)).not.toContain(secret);
  });

  describe("a backup", () => {
    const player = botPlayer("ann");
    const put = (request, more) => api.call("PUT", "/saves/campaign", { ...request, ...more });
    const stored = async () => (await api.as(player, "GET", "/saves/campaign")).body;
    const at = async (tick, options) => (await unfinishedAt(tick, "ann", options)).request;

    test("is replaced by a record that extends it, and never by a stale one", async () => {
      await put(await at(1000));
      const later = await unfinishedAt(2000, "ann");
      expect((await put(later.request)).body.score).toBe(later.result.score);
      expect((await put(await at(1500), { replace: true })).code).toBe("stale_save");
      expect(await stored()).toMatchObject({ record: later.request.record, score: later.result.score });
    });

    test("gives way to a diverging record or another run only when the player chooses", async () => {
      const base = await at(1000);
      await put(await at(2000));
      const branch = unpackRecord(base.record);
      branch.inputs.push({ tick: 1000, code: PAUSE, value: 3 });
      // A pause at the very end would be no play.
      branch.ticks++;
      for (const other of [{ ...base, record: packRecord(branch) }, await at(500, { run: "other" })]) {
        expect((await put(other)).code).toBe("save_conflict");
        await put(other, { replace: true });
        expect((await stored()).record).toEqual(other.record);
      }
    });

    test("is checked by replay, is private, and goes when its run is submitted", async () => {
      const request = await at(1000);
      const finished = (await runScoring(1500, "ann", { errorRate: 0 })).request;
      expect((await put(editRecord(request, (record) => (record.ticks = 99_000)))).code).toBe("bad_record");
      expect((await put(finished)).code).toBe("finished_run");
      await put(request);
      expect((await api.as(botPlayer("bob"), "GET", "/saves")).body.saves).toEqual([]);
      await api.submit(finished);
      expect((await stored()).error.code).toBe("not_found");
      expect((await put(request)).code).toBe("stale_save");
    });
  });
});
