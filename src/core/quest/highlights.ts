import type { Highlights } from "../engine/highlights.ts";
import type { RunRecord } from "../engine/record.ts";
import { replay } from "../engine/replay.ts";
import { highlightsOf as typingHighlights } from "../t9/highlights.ts";
import type { QuestRules } from "./rules.ts";

export function highlightsOf(rules: QuestRules, record: RunRecord): Highlights {
  const holdings = replay(rules, record).spells.map(({ id }) => rules.season.lexicon.spellNames[id]);
  return { ...typingHighlights(rules, record), holdings };
}
