import { WHITE } from "../../../../canvas/art/colour.ts";
import { limb, oval, polygon, single } from "../../../../canvas/art/shapes.ts";
import { star } from "../more-parts.ts";
import { GOLD, RED, spot, TIMBER } from "../parts.ts";
import { type BossArt, flushed, stare, jaws, crown } from "./puppet.ts";

export const toad: BossArt = {
  colour: 0x6cd858,
  periodMs: 1900,
  entrance: "drop",
  death: "melt",
  limbs: (swing) => [
    oval(0x22784a, 0, -3, 50, 5),
    star(0xff9ad0, 43, -7, 7, 7, 0.55),
    polygon(0xb02848, 0, -42, 24, -42, 38 + 2 * swing, -8, 0, -6),
    oval(WHITE, 22, -38, 8, 4),
  ],
  body: (swing, rank) => [
    oval(flushed(0x358a48, rank, 0xf0d020), 25, -15, 10, 11),
    limb(flushed(0x358a48, rank, 0xf0d020), 3, 2, 24, -5, 35, -4),
    oval(flushed(0x4caf50, rank, 0xf0d020), 0, -21, 26, 18),
    oval(0xe4e39a, 0, -15, 17 + 2 * swing, 10 + swing),
    spot(0x8fd66a, 29, -18, 1.6),
  ],
  head: (mood, rank) => [
    oval(flushed(0x5cc458, rank, 0xf0d020), 14, -45, 8),
    oval(flushed(0x5cc458, rank, 0xf0d020), 0, -33, 26, 11 + Math.max(0, mood) * 2),
    ...stare(14, -45, 5, mood, rank, 0x2c7440),
    ...jaws(-32, 19, mood, 2),
    spot(0x1f5a38, 3.5, -38, 1.1),
    ...crown(-44 + Math.min(0, mood) * 3, 6, RED),
  ],
  hands: (swing, rank) => [
    ...single(
      limb(TIMBER, 1.2, 1.2, 33, -8, 38 + swing, -44),
      oval(GOLD, 38 + swing, -47, 4.5),
      spot(RED, 38 + swing, -47, 2),
    ),
    ...single(
      limb(flushed(0x5cc458, rank, 0xf0d020), 4, 3.5, 21, -20, 28, -16, 34, -22),
      limb(flushed(0x5cc458, rank, 0xf0d020), 4, 3.5, -21, -20, -22, -12, -16, -5),
    ),
  ],
};
