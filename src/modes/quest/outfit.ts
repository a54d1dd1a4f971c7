import type { App } from "../../app/app.ts";
import { WIZARD_IDS, type WizardId } from "../../core/quest/ids.ts";
import { progressOf, ROBES, WANDS, type Unlocks, type Robe, type Wand } from "../../core/quest/progress/progress.ts";
import type { WizardDress } from "../t9/art/wizard.ts";
import { dressOf } from "./art/wardrobe.ts";

/** What the player has chosen to set out with, as far as history has opened it. */
export interface Outfit {
  progress: Unlocks;
  wizard: WizardId;
  curse: number;
  robe: Robe;
  wand: Wand;
  dress: WizardDress;
}

export function outfitOf({ overview, settings }: App): Outfit {
  const progress = progressOf(overview.value?.marks);
  const chosen = settings.value;
  const robe = progress.robes.find((open) => open === ROBES[chosen.robe]) ?? ROBES[0];
  const wand = progress.wands.find((open) => open === WANDS[chosen.wand]) ?? WANDS[0];
  return {
    progress,
    wizard: progress.wizards.find((open) => open === WIZARD_IDS[chosen.wizard]) ?? WIZARD_IDS[0],
    curse: Math.min(chosen.curse, progress.openCurses),
    robe,
    wand,
    dress: dressOf(robe, wand),
  };
}
