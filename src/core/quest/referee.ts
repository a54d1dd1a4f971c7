import type { Referee } from "../engine/referee.ts";
import { t9Referee } from "../t9/referee.ts";
import { figuresOf, reportRun } from "../t9/statistics/report.ts";
import { playQuestBot, type BotChoices } from "./bot/bot.ts";
import { DRAFTS } from "./bot/picks.ts";
import { WIZARD_IDS } from "./ids.ts";
import type { QuestRules } from "./rules.ts";
import { LEVELS } from "./seasons/2/levels.ts";
import { LANGUAGES, MAX_CURSE, packSetup } from "./setup.ts";
import type { QuestEvent, QuestListener, QuestState } from "./state.ts";

const upTo = (most: number): number[] => Array.from({ length: most + 1 }, (_, number) => number);

export const referee: Referee<QuestState, QuestEvent> = {
  statistics: (rules: QuestRules, record) => figuresOf(reportRun(rules, record)),
  trace: (trace) => t9Referee.trace(trace) as QuestListener,
  playBot: playQuestBot,
  botChoices: {
    draft: DRAFTS,
    language: LANGUAGES,
    curse: upTo(MAX_CURSE),
    wizard: upTo(WIZARD_IDS.length - 1),
    level: upTo(LEVELS.length),
  },
  botSetup: (_, choices: BotChoices) => packSetup(choices),
};
