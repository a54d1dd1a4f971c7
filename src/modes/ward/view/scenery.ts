import { noise } from "../../../canvas/art/bitmap.ts";
import { mix, type Colour } from "../../../canvas/art/colour.ts";
import type { Shape } from "../../../canvas/art/shapes.ts";
import type { Job, Perspective, Sprite } from "./picture.ts";

export const END_DEPTH = 12;

export const GLOWS = 0x1000000;
/** A colour that needs no lamp, such as a window's. */
export const glow = (colour: Colour): Colour => colour | GLOWS;
export const darker = (colour: Colour, share: number): Colour => mix(colour, 0, share);

type Span = readonly [from: number, to: number];

/** A box, or a flat if it has no depth. Where `colourAt` gives null, it is seen through. */
export interface Prop {
  across: Span;
  up: Span;
  depth: Span;
  colourAt(across: number, up: number, depth: number): Colour | null;
}

export interface Carving {
  place: { depth: number };
  paint(): Job<Sprite>;
}

/** A long room, with the player at one end and the figure at the other. */
export interface Setting {
  halfWidth: number;
  height: number;
  /** Where the door in the left wall begins. */
  doorDepth: number;
  /** The colour of the light at the far end. */
  farLight: Colour;
  wall(depth: number, up: number, side: number): Colour;
  floor(across: number, depth: number): Colour;
  end(across: number, up: number): Colour;
  ceiling(across: number, depth: number): Colour;
  /** Out of doors it stands for the ceiling, and is given the direction of sight. */
  sky?(right: number, upward: number): Colour;
  /** Light that is not the lamp's, from 0 to 1. */
  otherLight?(across: number, up: number, depth: number): number;
  /** The floor mirrors the room. */
  isFlooded?: boolean;
  props(): Prop[];
  /** What is carved in the round. */
  figures(view: Perspective): Carving[];
}

export const fraction = (value: number): number => value - Math.floor(value);
export const isWithin = (value: number, from: number, to: number): boolean => value >= from && value <= to;

export function block(across: Span, up: Span, depth: Span, colour: Colour | Prop["colourAt"]): Prop {
  return {
    across: across[0] < across[1] ? across : [across[1], across[0]],
    up,
    depth,
    colourAt: typeof colour === "number" ? () => colour : colour,
  };
}

/** Shapes that face the eye, rounded by shade. They are in hundredths of a pace, with y upward; a negative `scale` mirrors them. */
export function cutout(across: number, depth: number, shapes: readonly Shape[], scale = 1, up = 0): Prop {
  const edge = (index: 0 | 1 | 2 | 3): number =>
    (index < 2 ? Math.min : Math.max)(...shapes.map(({ box }) => box[index]));
  const [wide, tall] = [scale / 100, Math.abs(scale) / 100];
  return block(
    [across + edge(0) * wide, across + edge(2) * wide],
    [up + edge(1) * tall, up + edge(3) * tall],
    [depth, depth],
    (a, u) => {
      const x = (a - across) / wide;
      const y = (u - up) / tall;
      for (let index = shapes.length - 1; index >= 0; index--) {
        const { box, holds, colour, isFlat } = shapes[index]!;
        if (x < box[0] || x > box[2] || y < box[1] || y > box[3] || !holds(x, y)) continue;
        if (isFlat || colour & GLOWS) return colour;
        const rim = Math.min(box[2] - box[0], box[3] - box[1]) / 7;
        return darker(colour, !holds(x + rim, y - rim) ? 0.5 : holds(x + rim * 2, y - rim * 2) ? 0 : 0.25);
      }
      return null;
    },
  );
}

/** Courses of `width` by `height`, each set off by half, with mortar between. */
export function bricks(
  along: number,
  up: number,
  width: number,
  height: number,
  brick: Colour,
  mortar: Colour,
): Colour {
  const course = Math.floor(up / height);
  const place = along / width + course / 2;
  if (fraction(up / height) < 0.14 || fraction(place) < (0.14 * height) / width) return mortar;
  return darker(brick, noise(Math.floor(place), course) * 0.45);
}

export function planks(across: number, along: number, wood: Colour): Colour {
  const plank = Math.floor(across * 4);
  const length = along / 2.2 + noise(plank);
  if (fraction(across * 4) < 0.09 || fraction(length) < 0.012) return darker(wood, 0.75);
  return darker(
    wood,
    noise(plank, Math.floor(length)) * 0.35 + noise(Math.floor(across * 36), Math.floor(length * 2)) * 0.12,
  );
}

/** Whether damp has run this far down a wall from `top`. */
export function isStained(along: number, up: number, top: number, salt: number): boolean {
  const drip = noise(Math.floor(along * 22), salt);
  return drip > 0.84 && up > top - (drip - 0.8) * 9;
}
