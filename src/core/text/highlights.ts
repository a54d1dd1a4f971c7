import type { Highlights } from "../engine/highlights.ts";
import { ratio } from "../engine/ratio.ts";
import { TICK_MS, type RunRecord } from "../engine/record.ts";
import { reportText } from "./report.ts";
import type { TextRules } from "./rules.ts";

export function highlightsOf(rules: TextRules, record: RunRecord): Highlights {
  const { wordsPerMinute, accuracy, rightKeys, result } = reportText(rules, record);
  return { pace: ratio(rightKeys * 1000, result.ticks * TICK_MS), wordsPerMinute, accuracy, holdings: [], stages: [] };
}
