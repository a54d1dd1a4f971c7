import type { Highlights } from "./engine/highlights.ts";
import type { RunRecord } from "./engine/record.ts";
import { loadRules, modeNamed } from "./modes.ts";

/** Of a run in any mode. Throws a `RecordError` if the record does not replay. */
export async function loadHighlights(record: RunRecord): Promise<Highlights> {
  const [rules, own] = await Promise.all([loadRules(record), modeNamed(record.mode).highlights?.()]);
  if (own) return own.highlightsOf(rules, record);
  return {
    pace: null,
    wordsPerMinute: null,
    accuracy: (await rules.digest(record)).accuracy,
    holdings: [],
    stages: [],
  };
}
