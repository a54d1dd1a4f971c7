import type { Figure } from "../../../../canvas/art/figure.ts";
import type { SpellId } from "../../../../core/quest/ids.ts";
import { FIRE_FIGURES } from "./fire.ts";
import { FORESIGHT_FIGURES } from "./foresight.ts";
import { FROST_FIGURES } from "./frost.ts";
import { GREED_FIGURES } from "./greed.ts";
import { STORM_FIGURES } from "./storm.ts";
import { WARDING_FIGURES } from "./warding.ts";

/** What each spell is on the field. A figure is painted larger for each rank, and most gain a detail too. */
export const SPELL_FIGURES: Record<SpellId, Figure> = {
  ...FIRE_FIGURES,
  ...FROST_FIGURES,
  ...STORM_FIGURES,
  ...WARDING_FIGURES,
  ...FORESIGHT_FIGURES,
  ...GREED_FIGURES,
};
