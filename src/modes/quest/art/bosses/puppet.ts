import { INK, mix, WHITE, type Colour } from "../../../../canvas/art/colour.ts";
import type { Figure } from "../../../../canvas/art/figure.ts";
import { limb, polygon, type Shape } from "../../../../canvas/art/shapes.ts";
import { stroke, teeth } from "../more-parts.ts";
import { BONE, GOLD, MAW, spot, type Monster } from "../parts.ts";

/** A puppet about 60 pixels tall, whose parts move apart from each other. Their rank is the fight's phase, from 1. */
export interface BossArt {
  colour: Colour;
  /** Wings, legs or a cloak, behind the rest, and how long their movement takes. */
  limbs: Figure;
  periodMs: number;
  body: Figure;
  /** Its swing is its mood: -1 in pain, 0 at rest and 1 in a roar. */
  head: Figure;
  hands?: Figure;
  entrance: "drop" | "rise" | "swoop" | "appear";
  death: Monster["death"];
}

/** A boss's hide flushes as the fight goes on. */
export const flushed = (colour: Colour, rank: number, rage: Colour = 0xe0305a): Colour =>
  mix(colour, rage, (rank - 1) * 0.27);

export function stare(x: number, y: number, radius: number, mood: number, rank: number, brow: Colour): Shape[] {
  if (mood < 0) return [stroke(INK, 1, x + radius, y - radius / 2, x - radius * 0.7, y, x + radius, y + radius / 2)];
  return [
    spot(MAW, x, y, radius + 1, radius * 0.85 + 1),
    spot(rank > 1 ? 0xff6a4a : 0xfff08a, x, y, radius, radius * 0.85),
    spot(INK, x - 0.7, y + 0.7, mood ? 0.9 : radius * 0.32, radius * 0.66),
    spot(WHITE, x + radius * 0.4, y - 0.5, 0.9),
    limb(brow, 1.8, 1.4, x - radius, y - radius * (0.5 - rank * 0.1), x + radius + 1, y - radius - 1),
  ];
}

export function jaws(y: number, half: number, mood: number, count: number): Shape[] {
  const depth = [3, 2, 6][mood + 1]!;
  return [
    spot(MAW, 0, y + depth - 1, half, depth),
    ...(mood > 0 ? [spot(0xf06a8a, 0, y + 8, half / 2, 2.4)] : []),
    ...teeth(y - 1, count, (half * 0.8) / count, 4, BONE),
  ];
}

export const crown = (y: number, half: number, gem: Colour): Shape[] => [
  polygon(GOLD, 0, y, half, y, half + 3, y - 12, half / 2, y - 7, 0, y - 15),
  spot(gem, 0, y - 4, 2),
];
