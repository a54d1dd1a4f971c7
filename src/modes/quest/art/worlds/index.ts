import type { Tune } from "../../../../canvas/audio/music.ts";
import type { WorldId } from "../../../../core/quest/ids.ts";
import { WOOD, type WorldArt } from "../wood.ts";
import { CAVES } from "./caves.ts";
import { CITADEL } from "./citadel.ts";
import { CRYPT } from "./crypt.ts";
import { DEEP } from "./deep.ts";
import { DUNES } from "./dunes.ts";
import { PEAKS } from "./peaks.ts";
import { TUNDRA } from "./tundra.ts";

export const WORLDS: Record<WorldId, WorldArt> = {
  wood: WOOD,
  caves: CAVES,
  deep: DEEP,
  peaks: PEAKS,
  citadel: CITADEL,
  dunes: DUNES,
  tundra: TUNDRA,
  crypt: CRYPT,
};

const bossTunes: Partial<Record<WorldId, Tune>> = {};

/** A boss fights to its world's tune, faster, lower and over hard drums. */
export function bossTune(world: WorldId): Tune {
  const { tune } = WORLDS[world];
  return (bossTunes[world] ??= {
    ...tune,
    beatsPerMinute: 100 + tune.beatsPerMinute / 2,
    key: tune.key - (tune.key > 68 ? 12 : 0),
    voice: "square",
    bass: "0 12 0 12 0 12 7 12",
    drums: "khshkksh",
  });
}
