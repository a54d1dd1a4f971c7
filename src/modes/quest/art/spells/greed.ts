import { INK, WHITE } from "../../../../canvas/art/colour.ts";
import type { Figure } from "../../../../canvas/art/figure.ts";
import { flat, limb, oval, polygon, single, type Shape } from "../../../../canvas/art/shapes.ts";
import { star, STEEL, stroke, times } from "../more-parts.ts";
import { bar, GOLD, MAW, RED, spot, TIMBER } from "../parts.ts";
import { IRON, coin } from "./parts.ts";

const heap = (half: number, height: number): Shape[] => [
  polygon(GOLD, 0, -height, half * 0.3, -height * 0.85, half * 0.6, -height * 0.35, half, 0, 0, 0),
  ...times(half, (each) =>
    single(
      bar(
        each & 1 ? 0xfff6d0 : 0xc08418,
        Math.sin(each * 2.4) * half * 0.7 * (1 - each / half) - 1,
        -2 - (each * height * 0.8) / half,
        2,
        1,
      ),
    ),
  ),
];

export const GREED_FIGURES = {
  greed: (swing, rank) =>
    single(
      ...times(rank + 1, (stack) =>
        times(3 + ((stack * 2 + 2) % 4), (each) =>
          oval(each & 1 ? GOLD : 0xe8a020, (stack - rank / 2) * 5.5, -1.5 - each * 2, 3.2, 1.5),
        ),
      ),
      ...coin(0, -18, swing),
    ),
  seven: (swing) => [
    limb(GOLD, 2, 1.4, 0, -2, 4, -4, 5.5, -9, 4, -14),
    bar(RED, 3, -15, 3, 2),
    spot(MAW, 4.5, -6, 0.6),
    flat(star(WHITE, 0, -10, 2.6 + swing, 4, 0.35)),
  ],
  lure: (swing) =>
    single(
      limb(TIMBER, 1, 0.8, -5, 0, -5, -21, -2, -25, 3, -24),
      polygon(IRON, swing - 1, -20, swing + 3, -24, swing + 7, -20, swing + 6, -12, swing, -12),
      bar(0xfff08a, swing + 0.5, -20, 5, 6.5),
    ),
  loot: (swing) => [
    polygon(0x8a4a2a, 0, -17, 6, -17, 8, -14, 7.5, -8, 0, -8),
    oval(GOLD, 0, -8, 6.5, 3),
    ...single(spot(0x5cc8ff, -3, -10, 1.4), spot(RED, 3, -9.5, 1.4), flat(star(WHITE, swing * 4, -13, 2.4, 4, 0.35))),
    polygon(TIMBER, 0, -7, 8, -7, 7.5, 0, 0, 0),
    bar(GOLD, 4.5, -7, 1.5, 7),
    bar(GOLD, 0, -6, 1.2, 3),
  ],
  midas: (swing) =>
    single(
      ...times(4, (finger) =>
        limb(GOLD, 1.5, 1.2, finger * 2.7 - 4, -8, finger * 3.4 - 5, -16 - (finger % 3 ? 2 : 0) + (finger & 1) * swing),
      ),
      limb(GOLD, 1.8, 1.2, 3, -4, 9, -9),
      oval(GOLD, 0, -6, 5.5, 5),
      spot(RED, 0, -6, 1.8),
    ),
  bribe: (swing) => [
    polygon(0xb8508a, 0, -11, 4.5, -15, 0, -14),
    oval(0xb8508a, 0, -6, 7 + swing / 2, 6),
    bar(GOLD, 0, -12, 3, 1.4),
    ...coin(0, -5.5, 0),
  ],
  hoard: (swing, rank) => [
    ...heap(14, 15),
    ...single(
      spot(RED, -5, -5, 1.6),
      spot(0x5cc8ff, 6, -3, 1.6),
      flat(star(WHITE, swing * 6, -9 + Math.abs(swing) * 3, 3, 4, 0.3)),
    ),
    ...(rank > 1 ? [polygon(0xfff08a, 0, -13, 4, -13, 5, -19, 2, -16, 0, -20)] : []),
  ],
  jackpot: (swing) => [
    ...single(stroke(STEEL, 0.7, 10, -9, 13, -10, 13, -16 + swing * 2), spot(RED, 13, -17 + swing * 2, 1.8)),
    oval(GOLD, 0, -17, 8, 4),
    polygon(0xd02a48, 0, -17, 10, -17, 10, 0, 0, 0),
    bar(WHITE, 0, -14, 8.5, 7),
    ...single(
      ...times(3, (reel) => spot([RED, 0x22b868, 0x3a8cff][(reel * swing + 3) % 3]!, reel * 5.6 - 5.6, -10.5, 2)),
    ),
    bar(INK, 2.4, -14, 0.8, 7),
    bar(GOLD, 0, -4.5, 5, 2),
  ],
} satisfies Record<string, Figure>;
