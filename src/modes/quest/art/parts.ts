import { INK, WHITE, type Colour } from "../../../canvas/art/colour.ts";
import type { Figure } from "../../../canvas/art/figure.ts";
import { flat, oval, polygon, single, type Shape } from "../../../canvas/art/shapes.ts";

// What Quest's figures are made of. A figure stands on y = 0, so its heights are negative.

export const GOLD = 0xffc93c;
export const BONE = 0xeee6d2;
export const MAW = 0x3a0c2a;
export const RED = 0xf0354f;
export const TIMBER = 0xa86b38;

export interface Monster {
  figure: Figure;
  /** Beside other monsters. */
  size?: number;
  colour: Colour;
  gait: "hop" | "waddle" | "flap" | "float" | "dash" | "stomp";
  death: "shatter" | "split" | "melt" | "fade" | "drop" | "burst";
}

/** A flat oval. */
export const spot = (colour: Colour, x: number, y: number, rx: number, ry = rx): Shape =>
  flat(oval(colour, x, y, rx, ry));

/** A flat polygon. */
export const patch = (colour: Colour, ...points: number[]): Shape => flat(polygon(colour, ...points));

/** A flat rectangle, from its top left corner. */
export const bar = (colour: Colour, x: number, y: number, width: number, height: number): Shape =>
  patch(colour, x, y, x + width, y, x + width, y + height, x, y + height);

/** Eyes that glare down at the wizard, under a brow of the face's colour. */
export const eyes = (x: number, y: number, brow: Colour, white = WHITE): Shape[] => [
  spot(white, x, y, 2.3),
  bar(INK, x - 1, y - 1, 1.4, 2.4),
  patch(brow, x - 3, y - 0.2, x + 2.5, y - 2.6, x - 3, y - 2.6),
];

export const fangs = (y: number, width: number, depth = 2): Shape[] => [
  spot(MAW, 0, y + depth / 2, width, depth / 2 + 0.4),
  bar(WHITE, width - 2, y, 1, 1.4),
];

/** Two feet, which lift in turn. */
export const feet = (colour: Colour, x: number, swing: number): Shape[] =>
  single(oval(colour, -x, -1 - Math.max(0, swing), 3, 1.5), oval(colour, x, -1 + Math.min(0, swing), 3, 1.5));
