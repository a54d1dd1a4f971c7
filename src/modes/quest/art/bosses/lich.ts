import { INK } from "../../../../canvas/art/colour.ts";
import { limb, oval, polygon, single } from "../../../../canvas/art/shapes.ts";
import { curl, flame, slits, STEEL, times } from "../more-parts.ts";
import { bar, BONE, patch, RED, spot } from "../parts.ts";
import { type BossArt, flushed, crown } from "./puppet.ts";

const SOULFIRE = 0x4ae89a;

export const lich: BossArt = {
  colour: SOULFIRE,
  periodMs: 1400,
  entrance: "appear",
  death: "fade",
  limbs: (swing, rank) => [
    polygon(
      flushed(0x2a4a58, rank),
      0,
      -42,
      26,
      -42,
      50,
      -30 + swing * 2,
      54,
      -6,
      45,
      -14,
      38 + swing * 2,
      0,
      30,
      -11,
      21 - swing * 2,
      2,
      12,
      -7,
      0,
      2,
    ),
    ...times(rank + 1, (soul) => flame(-46 + (92 * soul) / rank, -40 - (soul % rank ? 10 : 0), 14, swing, SOULFIRE)),
  ],
  body: (swing) => [
    polygon(0x6a2a6a, 0, -22, 14, -26, 25, -54, 12, -46, 0, -46),
    polygon(0x16242e, 0, -30, 14, -30, 9, -4, 0, -2),
    spot(SOULFIRE, 0, -18, 6 + swing),
    ...times(3, (rib) => limb(BONE, 1.2, 1, 0, -24 + rib * 5, 8 - rib, -23 + rib * 5, 11 - rib * 2, -20 + rib * 5)),
    oval(STEEL, 22, -32, 10, 5.5),
    polygon(BONE, 24, -35, 33, -46, 29, -33),
  ],
  head: (mood, rank) => [
    oval(BONE, 0, -27 + Math.abs(mood) * 4, 7, 4),
    spot(INK, 0, -30 + Math.abs(mood) * 2, 6, 2.5 + Math.abs(mood) * 2),
    oval(BONE, 0, -34, 8, 4.5),
    oval(BONE, 0, -43, 12.5, 10),
    slits(INK, 6, -41, 2.5),
    spot(rank > 1 ? RED : SOULFIRE, 6, -41, mood < 0 ? 0.8 : 1.8),
    patch(INK, 0, -38, 2, -34, 0, -34),
    ...times(2, (gap) => bar(INK, 1 + gap * 3, -32, 0.8, 2.5)),
    ...crown(-49, 10, SOULFIRE),
  ],
  hands: (swing) =>
    single(
      limb(0x5a3c48, 1.3, 1.3, 34, 0, 40 + swing, -56),
      polygon(STEEL, 38 + swing, -58, 54, -59, 68, -51, 74, -38 + swing, 62, -49, 40 + swing, -51),
      oval(BONE, 37, -22, 3.5),
      ...times(4, (finger) => limb(BONE, 1.3, 0.7, ...curl(-38, -18, finger * 0.55 - 1, 0.5 + swing * 0.4, 11))),
    ),
};
