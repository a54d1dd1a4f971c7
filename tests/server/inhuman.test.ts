import { expect, test } from "vitest";
import { botRun } from "../../scripts/bot-run.ts";
import { verifyRun } from "../../server/runs/verify.ts";
import { unpackRecord } from "../../src/core/engine/codec.ts";
import { PAUSE } from "../../src/core/engine/record.ts";

const recordOf = async (options) => unpackRecord((await botRun(options)).request.record);
const reasonsFor = async (options) => (await verifyRun(await recordOf(options))).holdReasons;

test.each([
  [1.6, 0],
  [2, 0.03],
  [3, 0],
  [3, 0.03],
  [5.5, 0.02],
  [12, 0],
])("a metronome at %d keys a second with %d errors is held", async (keysPerSecond, errorRate) => {
  expect(await reasonsFor({ timing: "even", keysPerSecond, errorRate })).toContain("machine_even");
});

test("uneven but impossibly fast typing is held", async () => {
  expect(await reasonsFor({ keysPerSecond: 40 })).toEqual(
    expect.arrayContaining(["sustained_rate", "instant_reactions"]),
  );
});

test("a pause before every word is held, and a few pauses are not", async () => {
  const withPauses = async (every) => {
    const record = await recordOf({ errorRate: 0.03 });
    record.inputs = record.inputs.flatMap((input, index) =>
      index % every === 0 ? [{ ...input, code: PAUSE, value: 60 }, input] : [input],
    );
    return (await verifyRun(record)).holdReasons;
  };
  expect([await withPauses(3), await withPauses(100)]).toEqual([["pause_before_words"], []]);
});

test("of 500 runs at people's paces and error rates, at most one is held", async () => {
  let held = 0;
  for (let player = 0, runs = 0; runs < 500; player++) {
    const { request, result } = await botRun({
      player: String(player),
      keysPerSecond: 1.4 + (player % 14) / 10,
      errorRate: 0.02 + (player % 4) * 0.005,
    });
    if (result.score < 1000) continue;
    runs++;
    if ((await verifyRun(unpackRecord(request.record))).holdReasons.length > 0) held++;
  }
  expect(held).toBeLessThanOrEqual(1);
});
