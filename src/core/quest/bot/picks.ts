import { pick, type Stream } from "../../engine/random.ts";
import { topOf } from "../../t9/statistics/run-log.ts";
import type { Tuning } from "../game.ts";
import { activeSpell } from "../hooks.ts";
import { SCHOOLS, type SpellId } from "../ids.ts";
import type { Offer, QuestState, QuestTarget } from "../state.ts";

/** A school's name takes that school's cards when it can, and good ones otherwise. */
export const DRAFTS = ["good", "random", "none", ...SCHOOLS] as const;
export type Draft = (typeof DRAFTS)[number];

/** As a player would judge them after a few runs, by how well they keep the wizard alive. The rest are worth 10. */
const TIERS: [worth: number, ids: Offer["id"][]][] = [
  [13, ["drake", "hail", "cloud", "golem", "owl", "hoard", "ankh", "flask"]],
  [5, ["grace", "amend", "jolt", "loot", "lure", "midas", "seven", "magnet", "forge", "spring", "scales", "throne"]],
  [0, ["greed", "crown", "feather", "idol"]],
];
const FUSION = 20;
const FAVOUR = 30;
/** With no more lives than this it rests, and gives none up. */
const FEW_LIVES = 2;

function worth(id: Offer["id"]): number {
  return TIERS.find(([, ids]) => ids.includes(id))?.[0] ?? 10;
}

function worthOfSpell(tuning: Tuning, state: QuestState, spell: SpellId, draft: Draft): number {
  const { school, on, fuses } = tuning.spells[spell];
  const fellows = state.spells.filter(({ id }) => id !== spell && tuning.spells[id].school === school).length;
  const replaced = on.cast && activeSpell(state);
  const loss = replaced ? Math.max(0, worth(replaced.id) - worth(spell)) : 0;
  return (fuses ? FUSION : worth(spell)) - loss + fellows + (school === draft ? FAVOUR : 0);
}

function worthOfOffer(tuning: Tuning, state: QuestState, offer: Offer, draft: Draft): number {
  if (offer.kind === "spell") return worthOfSpell(tuning, state, offer.id, draft);
  const lives =
    offer.kind === "shrine" ? (tuning.road!.shrines[offer.id].changes.lives ?? 0) : Number(offer.kind === "rest");
  if (state.lives <= FEW_LIVES && lives !== 0) return 20 * lives;
  return offer.kind === "rest" ? 8 : worth(offer.id);
}

/** Null to take none. */
export function chooseCard(tuning: Tuning, state: QuestState, draft: Draft, random: Stream): QuestTarget | null {
  if (draft === "random" || state.choice === "signpost") return pick(random, state.targets);
  if (draft === "none") return null;
  const worthOf = ({ offer }: QuestTarget): number => worthOfOffer(tuning, state, offer!, draft);
  return topOf(state.targets, (a, b) => worthOf(a) - worthOf(b))!;
}
