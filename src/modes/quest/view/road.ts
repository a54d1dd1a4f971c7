import { bossTune, WORLDS } from "../art/worlds/index.ts";
import { BossPart } from "./boss-part.ts";
import { HazardPart } from "./hazard-part.ts";
import type { RoadArt } from "./parts.ts";

export const road: RoadArt = {
  parts: (craft) => [new HazardPart(craft), new BossPart(craft)],
  worlds: WORLDS,
  bossTune,
};
