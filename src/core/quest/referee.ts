import type { Referee } from "../engine/referee.ts";
import { t9Referee } from "../t9/referee.ts";
import { figuresOf, reportRun } from "../t9/statistics/report.ts";
import { playQuestBot, type BotChoices } from "./bot/bot.ts";
import { DRAFTS } from "./bot/picks.ts";
import type { QuestRules } from "./rules.ts";
import { LANGUAGES, MAX_CURSE, packSetup } from "./setup.ts";
import type { QuestEvent, QuestListener, QuestState } from "./state.ts";

export const referee: Referee<QuestState, QuestEvent> = {
  statistics: (rules: QuestRules, record) => figuresOf(reportRun(rules, record)),
  trace: (trace) => t9Referee.trace(trace) as QuestListener,
  playBot: playQuestBot,
  botChoices: { draft: DRAFTS, language: LANGUAGES, curse: Array.from({ length: MAX_CURSE + 1 }, (_, curse) => curse) },
  botSetup: (_, choices: BotChoices) => packSetup(choices),
};
