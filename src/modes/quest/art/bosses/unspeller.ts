import { INK, WHITE } from "../../../../canvas/art/colour.ts";
import { flat, limb, oval, polygon, single } from "../../../../canvas/art/shapes.ts";
import { curl, hoop, slits, star, stroke, teeth, times } from "../more-parts.ts";
import { BONE, GOLD, patch, RED, spot } from "../parts.ts";
import { type BossArt, flushed } from "./puppet.ts";

export const unspeller: BossArt = {
  colour: 0xc07aff,
  periodMs: 1700,
  entrance: "appear",
  death: "burst",
  limbs: (swing, rank) => [
    hoop(flushed(0x8a5ae0, rank), 0, -36, 29, 29, 1.5),
    flat(star(flushed(0x5a34b0, rank), 0, -36, 27, 12, 0.6, (swing + 1) / 3)),
    ...times(2 + rank, (arm) =>
      limb(0x3a2490, 6, 0.8, ...curl(10, -20, 2.3 - arm * 0.3, -1.4 + (arm & 1 ? swing : -swing) * 0.6, 52 + arm * 5)),
    ),
  ],
  body: (swing, rank) => [
    polygon(
      flushed(0x4a35a0, rank),
      0,
      -40,
      16,
      -38,
      31,
      -44,
      27,
      -28,
      31 + swing,
      -3,
      22,
      -10,
      16 - swing,
      1,
      9,
      -8,
      0,
      2,
    ),
    polygon(0xa02a6a, 0, -9, 18, -12, 20, -22, 0, -17),
    polygon(BONE, 0.6, -11, 16, -14, 17, -24, 6, -23, 0.6, -19),
    spot(0x6dffc8, 0, -19, 3 + swing / 2),
  ],
  head: (mood, rank) => [
    polygon(flushed(0x5c44c0, rank), 0, -66, 9, -56, 17, -42, 15, -28, 0, -23),
    limb(GOLD, 2.4, 0.7, 10, -52, 20, -55, 23, -66),
    spot(INK, 0, -40, 12, 14),
    ...(rank < 3
      ? [
          polygon(BONE, 0, -52, 9, -49, 10, -38, 4, -28, 0, -26),
          slits(INK, 5, -41, mood < 0 ? 1.2 : 2.2),
          spot(rank > 1 ? RED : 0x6dffc8, 5, -41, 1.3),
          stroke(0xa02a6a, 0.6, 6, -38, 5, -33),
          spot(INK, 0, -32, 2.5, 1 + Math.abs(mood) * 2),
          ...(rank > 1
            ? single(patch(INK, -1, -53, 11, -50, 11, -36, 4, -38, 1, -44, 3, -47), spot(RED, 6, -43, 2.4))
            : []),
        ]
      : [
          spot(WHITE, 0, -43, 9, mood < 0 ? 2 : 6),
          spot(RED, 0, -43, 4.5, mood < 0 ? 2 : 5),
          spot(INK, 0, -43, 1.3, 4),
          ...teeth(-34, 3, 2.4, 4 + mood * 2),
        ]),
  ],
  hands: (swing) => [
    ...times(4, (finger) => limb(BONE, 1.9, 0.8, ...curl(50, -24, finger * 0.5 - 0.8, -0.5 - swing * 0.5, 16))),
    oval(BONE, 50, -22, 5.5, 5),
    spot(0x6dffc8, 50, -23, 2),
  ],
};
