import type { Overview } from "../../storage/overview.ts";
import { localDay } from "../../storage/calendar.ts";
import { partsOf, timedRuns } from "./curves.ts";

/** A row for each run on any curve, oldest first. */
export async function speedsCsv(overview: Overview): Promise<string> {
  const { toCsv } = await import("../../storage/spreadsheets.ts");
  const rows = [];
  for (const key of Object.keys(overview.speeds ?? {})) {
    const [controls, language, kind] = partsOf(key);
    for (const run of timedRuns(overview, `${controls}/${language}`, kind!))
      rows.push({ ...run, controls, language, kind: kind! });
  }
  return toCsv(
    rows.sort((a, b) => a.finishedAt - b.finishedAt),
    {
      finished_at: (run) => new Date(run.finishedAt).toISOString(),
      local_day: (run) => localDay(run.finishedAt),
      kind: (run) => run.kind,
      controls: (run) => run.controls,
      language: (run) => run.language,
      words_per_minute: (run) => run.wordsPerMinute,
      accuracy: (run) => Math.round(run.accuracy * 10) / 1000,
    },
  );
}
