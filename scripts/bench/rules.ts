import { verifyRun } from "../../server/runs/verify.ts";
import { unpackRecord } from "../../src/core/engine/codec.ts";
import { botRun } from "../bot-run.ts";
import { median, report, timings } from "./measure.ts";

export async function benchRules(): Promise<void> {
  const { request, result } = await botRun({ errorRate: 0.03, player: "7" });
  const times = await timings(150, () => verifyRun(unpackRecord(request.record)));
  report(`Decode, replay and check a win (${result.ticks} ticks), warm`, median(times.slice(50)), "ms", "10");
  report(
    `Whole submit body for each of its ${result.keys} keys`,
    JSON.stringify(request).length / result.keys,
    "bytes",
    "2",
  );
}
