import type { App } from "../../app/app.ts";
import { progressOf, ROBES, WANDS, type Unlocks, type Robe, type Wand } from "../../core/quest/progress/progress.ts";
import { within } from "../../platform/failures.ts";
import type { WizardDress } from "../t9/art/wizard.ts";
import { dressOf } from "./art/wardrobe.ts";
import { t } from "../../platform/messages.ts";

/** What the player has chosen to set out with, as far as history has opened it. */
export interface Outfit {
  progress: Unlocks;
  curse: number;
  robe: Robe;
  wand: Wand;
}

export function outfitOf({ overview, settings }: App): Outfit {
  const progress = progressOf(overview.value?.marks);
  const { curse, robe, wand } = settings.value;
  return {
    progress,
    curse: Math.min(curse, progress.openCurses),
    robe: progress.robes.find((open) => open === ROBES[robe]) ?? ROBES[0],
    wand: progress.wands.find((open) => open === WANDS[wand]) ?? WANDS[0],
  };
}

/** It does not wait long for history. */
export async function loadOutfit(app: App): Promise<Outfit & { dress: WizardDress }> {
  if (!app.overview.value) await within(app.refreshOverview()).catch(app.showError(t("read what you have unlocked")));
  const outfit = outfitOf(app);
  return { ...outfit, dress: dressOf(outfit.robe, outfit.wand) };
}
