import type { Highlights } from "../engine/highlights.ts";
import type { RunRecord } from "../engine/record.ts";
import { reportWardRun } from "./report.ts";

export function highlightsOf(_: unknown, record: RunRecord): Highlights {
  const { wordsPerMinute, accuracy } = reportWardRun(record);
  return { pace: null, wordsPerMinute, accuracy, holdings: [], stages: [] };
}
