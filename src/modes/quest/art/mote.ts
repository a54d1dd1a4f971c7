import { INK, lit, type Colour } from "../../../canvas/art/colour.ts";
import type { Figure } from "../../../canvas/art/figure.ts";
import { oval, polygon } from "../../../canvas/art/shapes.ts";
import { patch, spot } from "./parts.ts";

/** Rank 1 is a mote, with wings, and rank 2 a missile, with a tail. Its letter goes on the dark middle, at y = 0. */
export const moteFigure =
  (colour: Colour): Figure =>
  (swing, rank) => [
    ...(rank > 1
      ? [
          patch(colour, 0, 0, 8, -1, 6, -13 - swing, 3, -10, 0, -20 + 2 * swing),
          patch(lit(lit(colour)), 0, 0, 5, -3, 0, -15),
        ]
      : [polygon(lit(colour), 4, 1, 12, -3 + 4 * swing, 10, -7 + 3 * swing, 4, -4)]),
    oval(colour, 0, 0, 6 + rank),
    spot(INK, 0, 0, 5.8),
  ];
