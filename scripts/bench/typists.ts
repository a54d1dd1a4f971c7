import { proveRun } from "../../server/runs/verify.ts";
import { unpackRecord } from "../../src/core/engine/codec.ts";
import type { Mode } from "../../src/core/engine/mode.ts";
import { botRun } from "../bot-run.ts";
import { studyTypists } from "../harness/typists-file.ts";
import { percentOf } from "./measure.ts";

const QUARTERS = 4;

/** Each of the study's people plays one run. The bots are seeded, so it is the same on every machine. */
export async function printTypists(mode: Mode, winsTarget: string, season = mode.season): Promise<void> {
  if (!process.env.SHARED_DATA) return console.log("  The typists are not measured: they need SHARED_DATA.");
  const typists = studyTypists();
  const size = Math.ceil(typists.length / QUARTERS);
  const rows = [];
  for (let first = 0; first < typists.length; first += size) {
    const people = typists.slice(first, first + size);
    const runs = [];
    const beginnings: boolean[] = [];
    const choices = { onBegin: (isAstray: boolean) => beginnings.push(isAstray) };
    for (const [index, typist] of people.entries()) {
      const { request } = await botRun({
        mode: mode.id,
        season,
        typist,
        choices,
        player: `1 typist ${first + index + 1}`,
      });
      runs.push(await proveRun(unpackRecord(request.record)));
    }
    rows.push({
      WPM: `${people[0]!.wpm}-${people.at(-1)!.wpm}`,
      [`wins, %${winsTarget && ` (target ${winsTarget})`}`]: Math.round(
        percentOf(runs, ({ outcome }) => outcome === "win"),
      ),
      "held (target 0)": runs.filter(({ holdReasons }) => holdReasons.length > 0).length,
      ...(beginnings.length > 0 && {
        "begun on another word, % (target under 0.5)": Number(percentOf(beginnings, Boolean).toFixed(2)),
      }),
    });
  }
  console.log(`  ${mode.title}, season ${season}, on letter keys:`);
  console.table(rows);
}
