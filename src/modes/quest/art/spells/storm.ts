import { WHITE } from "../../../../canvas/art/colour.ts";
import type { Figure } from "../../../../canvas/art/figure.ts";
import { limb, oval, polygon, single, type Shape } from "../../../../canvas/art/shapes.ts";
import { curl, star, STEEL, stroke, times } from "../more-parts.ts";
import { MAW, patch, spot, TIMBER } from "../parts.ts";
import { IRON, puffs, plinth } from "./parts.ts";

const COPPER = 0xd8804a;
const SPARK = 0xfff04a;

const zigzag = (x: number, y: number, length: number, swing: number): Shape[] =>
  single(stroke(SPARK, 0.7, x, y, x - 2 + swing, y + length * 0.45, x + 2, y + length * 0.5, x - swing, y + length));

export const STORM_FIGURES = {
  arc: (swing, rank) => [
    oval(0x6a5ae8, 0, -7, 5),
    ...single(
      ...times(rank + 2, (ray) =>
        stroke(SPARK, 0.6, ...curl(0, -7, (ray * 6.3) / (rank + 2) + swing, swing * 2 + 1, 10)),
      ),
    ),
    spot(WHITE, 0, -7, 2.6),
  ],
  volt: (swing, rank) => [
    plinth(IRON),
    limb(STEEL, 1, 1, 0, -5, 0, -17),
    ...times(rank + 1, (coil) => oval(COPPER, 0, -7 - (coil * 9) / (rank + 1), 5.5 - coil, 1.4)),
    oval(0xdfe9ff, 0, -19, 3.4),
    ...single(stroke(SPARK, 0.6, 0, -20, 4 * swing + 1, -23, 5 * swing - 1, -25, 8 * swing, -27)),
  ],
  jolt: (swing) => [
    plinth(IRON),
    limb(STEEL, 1.2, 1, 0, -4, 0, -8, 4.5, -11, 4.5, -20),
    spot(SPARK, 4.5, -21, 1.8),
    ...single(stroke(SPARK, 0.6, -4, -17 + swing * 2, -1, -19, 1, -15 + swing, 4, -17 - swing * 2)),
  ],
  dynamo: (swing, rank) => [
    polygon(IRON, 0, -10, 6, 0, 0, 0),
    ...single(
      ...(rank > 1 ? [star(STEEL, 7, -18, 5, 6, 0.7, -swing / 3)] : []),
      star(COPPER, 0, -11, 8.5, 8, 0.74, swing / 3),
    ),
    spot(MAW, 0, -11, 4),
    spot(SPARK, 0, -11, 2.2),
  ],
  thunder: (swing) => [
    limb(TIMBER, 1.4, 1.4, 0, 0, 0, -14),
    polygon(STEEL, 0, -20, 6, -20, 9, -22, 9, -10, 6, -12, 0, -12),
    ...single(patch(SPARK, 1.5, -20, -2.5, -15.5, 0, -15.5, -1.5, -12, 2.5, -17, 0, -17)),
    ...zigzag(-12, -22, 11, swing),
    ...zigzag(12, -20, 11, -swing),
  ],
  cloud: (swing) => [...zigzag(-4, -1, 10, swing), ...puffs(0x8a88b8, 16, swing), spot(SPARK, 4, -7, 1.8, 1.4)],
  tempest: (swing) => [
    ...times(4, (bolt) => zigzag(bolt * 15 - 22, -2, 9 + ((bolt + swing + 1) % 3) * 4, swing)),
    ...puffs(0x4e4a84, 36, -swing),
    ...puffs(0x7a76b0, 20, swing),
    patch(SPARK, 3, -6, 9, -10, 8, -5),
  ],
} satisfies Record<string, Figure>;
