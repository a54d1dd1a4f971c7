import { verifyRun } from "../../server/runs/verify.ts";
import { unpackRecord } from "../../src/core/engine/codec.ts";
import { TICK_MS } from "../../src/core/engine/record.ts";
import { botRun, type BotRunOptions } from "../bot-run.ts";
import { studyTypists } from "../harness/typists-file.ts";
import { median, report, timings } from "./measure.ts";

/** The first player from 7 who wins. */
async function botWin(options: BotRunOptions<never>): ReturnType<typeof botRun> {
  for (let player = 7; ; player++) {
    const run = await botRun({ ...options, errorRate: 0.03, player: String(player) });
    if (run.result.outcome === "win") return run;
  }
}

const WINS = { "a win": {}, "a Quest win": { mode: "quest" }, "one at 8 keys/s": { mode: "quest", keysPerSecond: 8 } };

/** A typist's Quest win beside a keypad's at the same pace, timed in turns so that a busy machine slows both. */
async function benchLetterKeys(): Promise<void> {
  const letters = await botWin({ mode: "quest", typist: studyTypists().at(-20)! });
  const keysPerSecond = (1.2 * letters.result.keys) / ((letters.result.ticks * TICK_MS) / 1000);
  const digits = await botWin({ mode: "quest", keysPerSecond });
  const ratios = [];
  for (let turn = 0; turn < 80; turn++) {
    const perKey = [];
    for (const { request, result } of [letters, digits])
      perKey.push((await timings(1, () => verifyRun(unpackRecord(request.record))))[0]! / result.keys);
    ratios.push(perKey[0]! / perKey[1]!);
  }
  const what = `a win on letter keys (${letters.result.keys}) over a keypad's (${digits.result.keys}), for each key`;
  report(`Checking ${what}`, median(ratios.slice(20)), "times", "1.2");
  report(
    "Its whole submit body for each key",
    JSON.stringify(letters.request).length / letters.result.keys,
    "bytes",
    "3",
  );
}

export async function benchRules(): Promise<void> {
  for (const [what, options] of Object.entries(WINS)) {
    const { request, result } = await botWin(options);
    const times = await timings(150, () => verifyRun(unpackRecord(request.record)));
    report(`Decode, replay and check ${what} (${result.ticks} ticks), warm`, median(times.slice(50)), "ms", "10");
    report(
      `Whole submit body for each of its ${result.keys} keys`,
      JSON.stringify(request).length / result.keys,
      "bytes",
      "2",
    );
  }
  if (process.env.SHARED_DATA) await benchLetterKeys();
}
