import { INK, WHITE } from "../../../../canvas/art/colour.ts";
import type { Figure } from "../../../../canvas/art/figure.ts";
import { flat, oval, polygon, single, type Shape } from "../../../../canvas/art/shapes.ts";
import { hoop, roundEyes, star, stroke, times, wing } from "../more-parts.ts";
import { GOLD, patch, spot } from "../parts.ts";
import { plinth } from "./parts.ts";

const VIOLET = 0xc07aff;

const eye = (y: number, half: number, swing: number): Shape[] => [
  polygon(
    WHITE,
    0,
    y - half * 0.55,
    half * 0.55,
    y - half * 0.42,
    half,
    y,
    half * 0.55,
    y + half * 0.42,
    0,
    y + half * 0.55,
  ),
  ...single(spot(0x9a48e0, swing, y, half * 0.45), spot(INK, swing, y, half * 0.22)),
];

const owl: Figure = (swing, rank) => [
  ...wing([0xe6d8ff, 0xb89ae8, 0x8a68c8], 3, -9, 12, swing * 1.5),
  polygon(0x9a78d8, 2, -14, 6, -18 - rank, 6, -11),
  oval(0xb89ae8, 0, -8, 6, 7.5),
  spot(0xe6d8ff, 0, -4, 3.5, 3),
  ...roundEyes(2.9, -11, 2.8, rank > 2 ? GOLD : WHITE),
  patch(GOLD, 0, -10, 1.4, -9, 0, -6),
];

export const FORESIGHT_FIGURES = {
  guess: (swing) => [
    plinth(GOLD),
    oval(0x8a48d8, 0, -11, 7),
    ...eye(-11, 5.5, swing),
    ...single(spot(WHITE, -3.5, -15.5, 1)),
  ],
  amend: (swing) =>
    single(
      polygon(0xf0d8ff, -1, -4, -1 + swing, -12, 7 + swing, -19, 6 + swing, -10),
      stroke(0x9a48e0, 0.6, -3, 0, 1, -7, 6 + swing, -17),
      spot(VIOLET, -4 + swing * 2, 2, 1),
    ),
  echo: (swing) => [
    plinth(GOLD),
    oval(GOLD, 0, -13, 6.5, 9),
    spot(0xb8a0f0, 0, -13, 5, 7.5),
    ...single(stroke(WHITE, 0.7, -3, -12 + swing * 2, 2, -17 + swing * 2)),
  ],
  omen(swing, rank) {
    const points = [-20, 2, -9, -6, 2, -2, 12, -12, 22, -6, 18, 6].slice(0, 6 + 2 * rank);
    const stars = times(3 + rank, (each) =>
      flat(
        star(
          each & 1 ? WHITE : 0xe8b8ff,
          points[each * 2]!,
          points[each * 2 + 1]!,
          4 + (each & 1 ? swing : -swing),
          4,
          0.35,
        ),
      ),
    );
    return single(stroke(0x8a5ad0, 0.5, ...points), ...stars);
  },
  owl,
  trance: (swing) =>
    single(
      stroke(GOLD, 0.5, 0, -22, swing * 5, -8),
      oval(GOLD, swing * 5, -6, 6),
      spot(0x6a28b0, swing * 5, -6, 4.6),
      hoop(WHITE, swing * 5, -6, 3.4),
      spot(WHITE, swing * 5, -6, 1),
    ),
  oracle: (swing) => [
    flat(star(0x9a48e0, 0, 0, 21, 12, 0.62, swing / 3)),
    hoop(GOLD, 0, 0, 14.5, 14.5, 1.2),
    ...eye(0, 13, swing * 2),
  ],
} satisfies Record<string, Figure>;
