import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { verifyRun } from "../../server/runs/verify.ts";
import { botRun } from "../../scripts/bot-run.ts";
import { copyOf, DISGUISES } from "../../scripts/harness/typists.ts";
import { unpackRecord } from "../../src/core/engine/codec.ts";
import { MAX_INPUTS, MAX_TICKS } from "../../src/core/engine/record.ts";
import { PICK } from "../../src/core/quest/ids.ts";
import { editRecord, firstWin, runScoring, unfinishedAt } from "../support/runs.ts";
import { serveOnAnyDatabase } from "../support/servers.ts";

let api;
beforeAll(async () => void (api = await serveOnAnyDatabase()));
beforeEach(() => api.reset());
afterAll(() => api.stop());

const scoresOn = async (query) => (await api.board(query)).entries.map(({ score }) => score);
const statusOf = async (request) => (await api.submit(request)).body.status;
const dailyRun = (player, errorRate = 0.03) => botRun({ mode: "dailyquest", player, errorRate });

test("Quest has its own board, which every curse shares, and the campaign's stays the default", async () => {
  const plain = await runScoring(2000, "ann", { mode: "quest" });
  const cursed = await runScoring(9000, "bob", { mode: "quest", choices: { curse: 4 } });
  const unnamed = await runScoring(1000, "cat", { mode: "quest" });
  delete unnamed.request.record.setup;
  for (const { request } of [plain, cursed, unnamed]) expect(await statusOf(request)).toBe("ranked");
  const scores = [cursed, plain, unnamed].map(({ result }) => result.score);
  expect(await Promise.all(["mode=quest", "mode=quest&language=en", ""].map(scoresOn))).toEqual([scores, scores, []]);
  expect((await api.board("mode=quest&language=xx")).error.code).toBe("bad_request");
});

test("refuses a low score, an unknown language or curse, and a pick of a card that was not there", async () => {
  const { request } = await runScoring(9000, "ann", { mode: "quest" });
  const codeFor = async (edit) => (await api.submit(editRecord(request, edit))).code;
  expect([
    (await api.submit((await runScoring(50, "ann", { mode: "quest" })).request)).code,
    await codeFor((record) => (record.setup = "xx 0")),
    await codeFor((record) => (record.setup = "en 11")),
    await codeFor(({ inputs }) => inputs.splice(1, 0, { tick: inputs[0].tick, code: PICK, value: 0 })),
  ]).toEqual(["score_too_low", "bad_record", "bad_record", "bad_record"]);
});

test("a run in the middle of a draft can be backed up", async () => {
  const { request } = await unfinishedAt(0, "ann", {
    mode: "quest",
    until: ({ isDrafting, lock }) => isDrafting && lock,
  });
  expect((await api.call("PUT", "/saves/quest", request)).status).toBe(200);
});

test("the daily quest ranks each player on the day's board, apart from the old daily, and holds copies", async () => {
  const runs = await Promise.all(["ann", "bob", "cat"].map((player, index) => dailyRun(player, index / 50)));
  for (const { request } of runs) expect(await statusOf(request)).toBe("ranked");
  for (const disguise of ["none", "secondHalfCut"])
    for (const { request } of runs)
      expect(await statusOf(await copyOf(request, disguise, false, DISGUISES[disguise]))).toBe("held");
  const scores = runs.map(({ result }) => result.score).sort((a, b) => b - a);
  expect([await scoresOn("mode=dailyquest"), await scoresOn("mode=daily")]).toEqual([scores, []]);
});

test("honest bots from 0.8 to 8 keys a second are not held, and a metronome is", async () => {
  const reasonsFor = async (options) =>
    (await verifyRun(unpackRecord((await botRun({ mode: "quest", ...options })).request.record))).holdReasons;
  for (const keysPerSecond of [0.8, 1.2, 2, 3, 5, 8])
    for (const errorRate of [0, 0.03]) expect(await reasonsFor({ keysPerSecond, errorRate })).toEqual([]);
  expect(await reasonsFor({ timing: "even" })).toContain("machine_even");
});

test.each([0.3, 8])(
  "a whole win at %d keys a second is ranked, and uses under a fifth of a record",
  async (keysPerSecond) => {
    const { request, result } = await firstWin({ mode: "quest", keysPerSecond });
    expect((await api.submit(request)).body).toMatchObject({ status: "ranked", score: result.score });
    expect(Math.max(result.ticks / MAX_TICKS, result.keys / MAX_INPUTS)).toBeLessThan(0.2);
  },
);
