import { proveRun } from "../../server/runs/verify.ts";
import { unpackRecord } from "../../src/core/engine/codec.ts";
import { botRun } from "../bot-run.ts";
import { studyTypists } from "../harness/typists-file.ts";
import { percentOf } from "./measure.ts";

const QUARTERS = 4;

/** Each of the study's people plays one run. The bots are seeded, so it is the same on every machine. */
export async function benchTypists(): Promise<void> {
  if (!process.env.SHARED_DATA) return console.log("  Not measured: it needs SHARED_DATA.");
  const typists = studyTypists();
  const size = Math.ceil(typists.length / QUARTERS);
  const rows = [];
  for (const mode of ["quest", "ward"])
    for (let first = 0; first < typists.length; first += size) {
      const people = typists.slice(first, first + size);
      const runs = [];
      for (const [index, typist] of people.entries()) {
        const { request } = await botRun({ mode, typist, player: `1 typist ${first + index + 1}` });
        runs.push(await proveRun(unpackRecord(request.record)));
      }
      rows.push({
        mode,
        WPM: `${people[0]!.wpm}-${people.at(-1)!.wpm}`,
        "wins, %": Math.round(percentOf(runs, ({ outcome }) => outcome === "win")),
        "held (target 0)": runs.filter(({ holdReasons }) => holdReasons.length > 0).length,
      });
    }
  console.table(rows);
}
