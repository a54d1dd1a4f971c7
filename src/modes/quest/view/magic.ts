import { HEIRS, STRANGERS, type StrangeBreed } from "../art/breeds.ts";
import { Conditions } from "./conditions.ts";
import type { MagicArt } from "./parts.ts";
import { questFeedback } from "./sounds.ts";
import { SpellPart } from "./spell-part.ts";

export const magic: MagicArt = {
  parts: (craft) => [new SpellPart(craft), new Conditions(craft)],
  monsterOf: (breed, isHeir) => (isHeir && HEIRS[breed]) || STRANGERS[breed as StrangeBreed],
  feedback: questFeedback,
};
