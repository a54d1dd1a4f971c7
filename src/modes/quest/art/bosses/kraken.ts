import type { Colour } from "../../../../canvas/art/colour.ts";
import { limb, oval, polygon, type Shape } from "../../../../canvas/art/shapes.ts";
import { curl, times } from "../more-parts.ts";
import { GOLD, MAW, spot } from "../parts.ts";
import { type BossArt, flushed, stare } from "./puppet.ts";

function tentacle(colour: Colour, radius: number, points: number[]): Shape[] {
  return [
    limb(colour, radius, 1.4, ...points),
    ...times(4, (cup) => spot(0xffd9c4, points[cup * 2 + 4]!, points[cup * 2 + 5]! + 1, 1.7 - cup * 0.2)),
  ];
}

export const kraken: BossArt = {
  colour: 0xf080a0,
  periodMs: 1500,
  entrance: "rise",
  death: "melt",
  limbs: (swing, rank) => [
    ...tentacle(flushed(0xa83a68, rank, 0x7a2ae0), 7, curl(14, -26, 1.5, -2.6 + swing * 0.7, 56)),
    ...tentacle(flushed(0xc4466e, rank, 0x7a2ae0), 7, curl(14, -18, 1.95, -2.2 - swing * 0.7, 66)),
  ],
  body: (swing, rank) => [
    polygon(flushed(0xc4466e, rank, 0x7a2ae0), 4, -60, 29 + swing, -52, 18, -36),
    oval(flushed(0xe8607e, rank, 0x7a2ae0), 0, -41, 20 + swing, 20),
    spot(0xf6a0a8, 7, -52, 3, 2),
    spot(0xf6a0a8, 13, -44, 2),
    spot(0xf6a0a8, 0, -44, 2),
  ],
  head: (mood, rank) => [
    oval(flushed(0xe8607e, rank, 0x7a2ae0), 0, -25, 23, 12),
    ...stare(11.5, -27, 5.6, mood, rank, 0xa83a68),
    spot(MAW, 0, -17, 4 + mood, 3 + mood * 2),
    polygon(GOLD, 0, -23, 4, -21, 0, -15),
  ],
  hands: (swing, rank) => [
    limb(flushed(0xe8607e, rank, 0x7a2ae0), 5, 1.3, ...curl(16, -15, 2.6, -2.8 + swing, 28)),
    limb(flushed(0xf0789a, rank, 0x7a2ae0), 4, 1.3, ...curl(8, -13, 3.1, -1.6 - swing, 16)),
  ],
};
