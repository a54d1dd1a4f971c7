import { Bitmap } from "../../../canvas/art/bitmap.ts";
import { paintFigure, type Figure } from "../../../canvas/art/figure.ts";
import type { BossId, Breed, WizardId, WorldId } from "../../../core/quest/ids.ts";
import type { WizardDress } from "../../t9/art/wizard.ts";
import { BOSSES, wholeBoss } from "./bosses/index.ts";
import { STRANGERS } from "./breeds.ts";
import { moteFigure } from "./mote.ts";
import { wizardFigure } from "./wizards.ts";
import { WOOD } from "./wood.ts";
import { WORLDS } from "./worlds/index.ts";

// Still pictures for the screens.

/** How much of a world a small picture shows. */
const SCENE_HEIGHT = 200;

const still = (figure: Figure, zoom = 1, rank = 1): Bitmap => paintFigure(figure, zoom, [0], rank).bitmaps[0]!;

export const wizardPortrait = (id: WizardId, dress?: WizardDress): Bitmap => still(wizardFigure(id, "idle", dress));

export function breedPortrait(breed: Breed): Bitmap {
  if (breed === "mote" || breed === "missile") return still(moteFigure(WOOD.swarm), 1, breed === "mote" ? 1 : 2);
  return still((breed === "plain" ? WOOD.monsters[0]! : STRANGERS[breed]).figure);
}

export const bossPortrait = (id: BossId, zoom = 0.5): Bitmap => still(wholeBoss(BOSSES[id]), zoom);

export function worldPicture(id: WorldId, width: number, height: number): Bitmap {
  const step = SCENE_HEIGHT / height;
  const bitmap = new Bitmap(Math.ceil(width * step), SCENE_HEIGHT);
  for (const layers of WORLDS[id].planes)
    for (const layer of layers) layer({ bitmap, ground: Math.floor((height - 1.5) * step) });
  const sample = (at: number): number => Math.floor((at + 0.5) * step);
  return new Bitmap(width, height).paint(0, 0, width, height, (x, y) => bitmap.get(sample(x), sample(y)));
}
