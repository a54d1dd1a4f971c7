import { WORLD_IDS } from "../../../core/quest/ids.ts";
import type { QuestRules } from "../../../core/quest/rules.ts";
import type { QuestEvent, QuestState, QuestTarget } from "../../../core/quest/state.ts";
import { wordsShown } from "../../../core/quest/targets.ts";
import type { WizardDress } from "../../t9/art/wizard.ts";
import type { Skin } from "../../t9/view/skin.ts";
import { QuestExtras } from "./extras.ts";
import { questFeedback } from "./sounds.ts";

export type QuestSkin = Skin<QuestState, QuestEvent>;

export function questSkin(
  { season }: QuestRules,
  { plan }: QuestState,
  dress: WizardDress | undefined,
  castKey: string,
): QuestSkin {
  return {
    dress,
    // A daily's one world is its boss's.
    worldOf: ({ world }) => WORLD_IDS.indexOf(plan.worlds[world - 1]!) + 1,
    fullHealth: ({ fight }) => fight?.maxHealth ?? 1,
    heads: ({ fight, bossHealth }) => Math.min(fight?.phase.heads ?? 1, Math.max(1, bossHealth)),
    legible(state, target: QuestTarget) {
      if (target.kind !== "sentence") return target.isHidden ? 0 : target.text.length;
      return target.text.split(" ", wordsShown(state, target)).join(" ").length;
    },
    feedback: questFeedback,
    extras: (scaffold) => new QuestExtras(scaffold, season, castKey),
  };
}
