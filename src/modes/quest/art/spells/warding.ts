import { WHITE, type Colour } from "../../../../canvas/art/colour.ts";
import type { Figure } from "../../../../canvas/art/figure.ts";
import { limb, oval, polygon, single } from "../../../../canvas/art/shapes.ts";
import { crystal, hoop, stroke, times, wing } from "../more-parts.ts";
import { bar, patch, spot } from "../parts.ts";
import { STONE } from "./parts.ts";

const LEAF = 0x58c868;

/** A block of a wall of ice. Its swing is its damage, and at rank 0 only a stump is left. */
const iceBlock =
  (colour: Colour): Figure =>
  (damage, rank) =>
    rank === 0
      ? single(...crystal(colour, -5, 0, 5, 7, -2), ...crystal(colour, 5, 0, 5, 11, 3))
      : single(
          ...crystal(colour, 7, 0, 5, 34 - (damage > 0 ? 14 : 0), 3),
          ...crystal(colour, -8, 0, 5, 30 - (damage >= 0 ? 8 : 0), -3),
          ...crystal(colour, 0, 0, 6.5, 42, 0),
          ...(damage >= 0 ? [stroke(0x16305e, 0.6, 3, -35, -2, -29, 2, -24, -4, -17)] : []),
          ...(damage > 0
            ? [
                stroke(0x16305e, 0.8, -6, -24, 2, -21, -1, -14, 6, -10, 2, -3),
                stroke(0x16305e, 0.6, -12, -14, -7, -9, -9, -3),
              ]
            : []),
        );

export const WARDING_FIGURES = {
  shield: () => [polygon(LEAF, 0, -12, 5, -11, 5, -5, 0, 0), bar(WHITE, 0, -10, 0.8, 7), bar(WHITE, 0, -8, 3, 1.4)],
  grace: (swing) => [
    ...wing([WHITE, 0xd8ffe0, 0xa8e8b8], 3, -12, 17, swing * 0.4 + 0.2),
    hoop(0xfff08a, 0, -33, 7, 2.4, 1.1),
  ],
  wall: iceBlock(0x4a9ad8),
  mend: (swing, rank) => [
    polygon(0xc8684a, 0, -6, 5, -6, 3.5, 0, 0, 0),
    stroke(LEAF, 0.8, 0, -6, 0, -17),
    ...times(rank, (leaf) => limb(LEAF, 0.8, 1.8, 0, -7 - leaf * 3.2, 6.5 - leaf, -10 - leaf * 3.2 + swing / 2)),
  ],
  repel: (swing) => [
    limb(0xb03848, 1.2, 1.2, 8.5, -1, 8.5, -19),
    limb(0xb03848, 1.4, 1.2, 0, -19, 8, -19, 11, -21),
    ...single(oval(0x8ae0a0, swing / 2, -10, 6.5), hoop(0x2f9a62, swing / 2, -10, 4), spot(WHITE, swing / 2, -10, 1.4)),
  ],
  golem: (swing, rank) => [
    oval(0x74728c, 4.5, -3, 3.2, 3.4),
    polygon(STONE, 0, -20, 9, -20, 6, -6, 0, -5),
    ...(rank > 1 ? crystal(0x8affc0, 9, -20, 1.8, 3 + 2 * rank, 2) : []),
    limb(0x84829c, 3, 3.4, 10, -17, 12.5, -7 + swing / 2),
    oval(LEAF, 9, -20, 4, 1.8),
    oval(0xb4b2c8, 0, -21 + swing / 2, 4.5, 4),
    bar(0x4aff9a, 1, -22 + swing / 2, 2, 1.6),
    patch(0x4aff9a, 0, -15, 2.2, -12, 0, -9),
  ],
  glacier: iceBlock(0x9ad8f0),
} satisfies Record<string, Figure>;
