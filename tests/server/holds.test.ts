import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { botPlayer, botRun } from "../../scripts/bot-run.ts";
import { alikeTypist, copyOf, DISGUISES } from "../../scripts/harness/typists.ts";
import { NEXT_WORD } from "../../src/core/ward/rules.ts";
import { setupFor } from "../../src/core/ward/setup.ts";
import { SHIPPED_STORIES } from "../../src/core/ward/stories/index.ts";
import { DAY_MS, utcDay } from "../../src/protocol/days.ts";
import { HISTORY_KILOBYTES, QUOTAS } from "../../src/protocol/limits.ts";
import { sha256Hex } from "../../src/protocol/seeds.ts";
import { makeAccount } from "../support/accounts.ts";
import { editRecord, runScoring, unfinishedAt } from "../support/runs.ts";
import { onEachDatabase } from "../support/servers.ts";

const relabel = (label) => (record) => void (record.setup = record.setup.replace("normal lamp", label));
/** Keeps the keys that typed letters and numbers, which are all that a keypad types. */
function forKeypad(record) {
  const [story] = SHIPPED_STORIES;
  const text = story.chapters.join("");
  let typed = 0;
  record.inputs = record.inputs.filter(({ code }) => code > NEXT_WORD || /[a-z\d]/i.test(text[typed++]));
  record.setup = setupFor(story, "normal", "keypad", record.season, sha256Hex);
}
const wardRun = async (errorRate) =>
  (await botRun({ mode: "ward", player: "ann", keysPerSecond: 7, errorRate })).request;
const dailyRun = async (errorRate) => (await botRun({ mode: "daily", player: "ann", errorRate })).request;

onEachDatabase((serve) => {
  let api;
  beforeAll(async () => void (api = await serve({ TRUST_PROXY: "1" })));
  beforeEach(() => api.reset());
  afterAll(() => api.stop());
  const statusOf = async (request) => (await api.submit(request)).body.status;
  const heldRuns = async () => (await api.admin("GET", "/queue")).body.heldRuns;

  describe("a copy", () => {
    test.each([
      ["as it is", 0.02, DISGUISES.none],
      ["as Nightmare", 0, relabel("nightmare lamp")],
      ["as a camera run", 0, relabel("normal camera")],
      ["as a keypad run", 0, forKeypad],
      ["hastened", 0, DISGUISES.hastened],
      ["nudged", 0, DISGUISES.nudged],
      ["nudged further, with its mistakes", 0.02, DISGUISES.nudgedBothWays],
    ])("of a Night Ward replay, under one's own seed and %s, is held", async (_, errorRate, disguise) => {
      const original = await wardRun(errorRate);
      expect(await statusOf(original)).toBe("ranked");
      expect(await statusOf(await copyOf(original, "copier", true, disguise))).toBe("held");
      expect(await heldRuns()).toMatchObject([{ reasons: ["copied_keys"], resembles: original.runId }]);
    });

    test("of a Night Ward record that is only moved to one's own seed is refused", async () => {
      const [original, own] = [await wardRun(0), (await botRun({ mode: "ward", player: "copier" })).request];
      const answer = await api.submit({ ...own, record: { ...original.record, seed: own.record.seed } });
      expect(answer.code).toBe("bad_record");
    });

    test("of a season 1 Night Ward run is held in season 2", async () => {
      const { request } = await botRun({ mode: "ward", season: 1, player: "ann", keysPerSecond: 7 });
      expect(await statusOf(request)).toBe("ranked");
      const moved = (record) => {
        record.season = 2;
        for (const input of record.inputs) if (input.code === 7) input.code = 10;
      };
      expect(await statusOf(await copyOf(request, "copier", true, moved))).toBe("held");
    });

    test.each([
      ["lastKeyCut", 0.03],
      ["lastKeyCut", 0],
      ["secondHalfCut", 0],
      ["nudged", 0],
    ])("of a daily run (%s, %d errors) is held", async (disguise, errorRate) => {
      const original = await dailyRun(errorRate);
      expect(await statusOf(original)).toBe("ranked");
      expect(await statusOf(await copyOf(original, "copier", false, DISGUISES[disguise]))).toBe("held");
    });

    test("of a daily run of a few words is held with its last key cut off", async () => {
      const { request } = await botRun({ mode: "daily", until: ({ keys }) => keys === 25, retire: true });
      await api.submit(request);
      const cut = await copyOf(request, "copier", false, ({ inputs }) => inputs.splice(-2));
      expect(await statusOf(cut)).toBe("held");
    });

    test("of one's own run is held on another board", async () => {
      const original = await wardRun(0);
      await api.submit(original);
      expect(await statusOf(await copyOf(original, "ann", true, relabel("nightmare camera")))).toBe("held");
    });

    test.each([
      ["daily", dailyRun, false],
      ["Night Ward", wardRun, true],
    ])("of a removed %s run is held under a new run id, and after deleting one's data", async (_, play, hasOwnSeed) => {
      const original = await play(0);
      await api.submit(original);
      await api.admin("POST", "/decisions", { action: "removeRun", subject: original.runId });
      const again = await copyOf(original, "ann", hasOwnSeed);
      await api.submit(again);
      expect(await heldRuns()).toMatchObject([{ reasons: ["removed_before"] }]);
      await api.as(original.player, "DELETE", "/me");
      expect((await api.submit(original)).code).toBe("run_id_used");
      expect(await statusOf(await copyOf(again, "ann", hasOwnSeed))).toBe("held");
    });

    test("sent at the same moment as its original leaves one of them ranked", async () => {
      const original = await dailyRun(0);
      const statuses = await Promise.all([original, await copyOf(original, "copier", false)].map(statusOf));
      expect(statuses.sort()).toEqual(["held", "ranked"]);
    });
  });

  test("honest runs of one daily and one story, 780 pairs of each, are all ranked", async () => {
    const statuses = new Set();
    for (let player = 0; player < 40; player++) {
      const options = {
        mode: "daily",
        player: `p${player}`,
        keysPerSecond: 2 + (player % 3),
        errorRate: (player % 4) / 100,
      };
      statuses.add(await statusOf((await botRun(options)).request));
      statuses.add(await statusOf(await alikeTypist(player, 0.6)));
    }
    expect([...statuses]).toEqual(["ranked"]);
  });

  describe("a quota", () => {
    const ann = botPlayer("ann");
    const from = (address, method, path, body) => api.call(method, path, body, { "X-Forwarded-For": address });
    const useUp = (kilobytes) => api.db.query("update storage_used set kilobytes = $1", [kilobytes]);

    test("stops a player's flood of unranked runs until the next day, and not a repeat or another player", async () => {
      const day = utcDay(Date.now() - 9 * DAY_MS);
      // Repeats of a first key are bounce, which changes nothing.
      const padded = editRecord((await runScoring(50, "ann", { mode: "daily", day })).request, (record) => {
        const index = record.inputs.findIndex(({ code }, at, all) => code !== all[at + 1].code);
        record.inputs = record.inputs.flatMap((input, at) => (at === index ? Array(90_000).fill(input) : [input]));
      });
      const send = (index) => api.submit({ ...padded, runId: String(index).padStart(32, "0") });
      await send(0);
      const [{ kilobytes: each }] = await api.db.query("select kilobytes from storage_used");
      expect(each * 1024).toBeGreaterThan(padded.record.inputs.length);
      await useUp(QUOTAS.play.player - each);
      expect((await send(1)).status).toBe(200);
      const refused = await send(2);
      expect(refused).toMatchObject({ status: 429, code: "quota_exceeded" });
      expect(Number(refused.headers.get("Retry-After"))).toBeGreaterThan(0);
      expect([await api.count("runs"), (await send(1)).status]).toEqual([2, 200]);
      expect(await statusOf((await runScoring(1200, "bob")).request)).toBe("ranked");
      api.clock.aheadMs = DAY_MS;
      expect((await send(2)).status).toBe(200);
    });

    test("stops all that an address stores, whichever player sends it", async () => {
      await makeAccount(api, [ann]);
      const { request } = await runScoring(1200, "ann");
      const { runId, record } = request;
      // The address's quotas, and then their reserves.
      for (const digit of "12") {
        await from("192.0.2.1", "PUT", "/name", { player: botPlayer("bob"), name: `Bob ${digit}` });
        const entries = [{ runId: digit.repeat(32), record, finishedAt: 1, localDay: "2026-03-01" }];
        await from("192.0.2.1", "PUT", "/history", { player: ann, entries });
        await api.db.query("update rate_counters set points = $1 where key like 'addressKilo%'", [QUOTAS.play.address]);
      }
      for (const call of [
        ["POST", "/submit", request],
        ["PUT", "/saves/campaign", (await unfinishedAt(300, "cat")).request],
        ["PUT", "/name", { player: botPlayer("dan"), name: "Dan" }],
        ["PUT", "/history", { player: ann, entries: [{ runId, record, finishedAt: 1, localDay: "2026-03-01" }] }],
      ])
        expect([(await from("192.0.2.1", ...call)).code, (await from("192.0.2.2", ...call)).status]).toEqual([
          "quota_exceeded",
          200,
        ]);
    });

    test("bounds an account's history, and charges a save only for what it adds", async () => {
      await makeAccount(api, [ann]);
      const { runId, record } = (await runScoring(5, "ann")).request;
      const put = (id) =>
        api.as(ann, "PUT", "/history", { entries: [{ runId: id, record, finishedAt: 1, localDay: "2026-03-01" }] });
      await put(runId);
      await api.db.query("update accounts set history_kilobytes = $1", [HISTORY_KILOBYTES]);
      expect([(await put("1".repeat(32))).code, (await put(runId)).body.total]).toEqual(["quota_exceeded", 1]);

      const save = async (tick) => api.call("PUT", "/saves/campaign", (await unfinishedAt(tick, "ann")).request);
      await save(200);
      await useUp(QUOTAS.play.player);
      expect((await save(300)).status).toBe(200);
    });
  });
});
