import { INK, type Colour } from "../../../../canvas/art/colour.ts";
import { oval, polygon, single, type Shape } from "../../../../canvas/art/shapes.ts";
import { bar, GOLD } from "../parts.ts";

export const IRON = 0x5e5880;
export const STONE = 0x9a98b0;

export const dots = (x: number, y: number): Shape => bar(INK, x, y, 1.2, 2);

export const coin = (x: number, y: number, swing = 0): Shape[] =>
  single(oval(GOLD, x, y, 2.6 - Math.abs(swing), 2.6), bar(0xfff6d0, x - 0.5, y - 1.5, 1, 2));

export const puffs = (colour: Colour, half: number, swing: number): Shape[] =>
  single(
    oval(colour, -half * 0.6, -5, half * 0.42, 5),
    oval(colour, half * 0.62, -5 + swing / 2, half * 0.42, 5),
    oval(colour, half * 0.25, -10 - swing / 2, half * 0.4, 6),
    oval(colour, -half * 0.15, -8, half * 0.55, 8),
  );

export const plinth = (colour: Colour = STONE): Shape => polygon(colour, 0, -5, 3, -5, 5.5, 0, 0, 0);
