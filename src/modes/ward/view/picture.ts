import { noise } from "../../../canvas/art/bitmap.ts";

// Places are in paces: `across` from the middle, `up` from the floor, `depth` from the eye.

export const EYE_HEIGHT = 1.25;
/** A picture is this much larger on each side than what is shown, so that the view can drift. */
export const MARGIN = 10;

export interface Perspective {
  width: number;
  height: number;
  centreX: number;
  horizon: number;
  /** Pixels for one pace at depth 1. */
  focal: number;
  /** Where the flame is. It stands low, so it lights a face from below and throws shadows up the walls. */
  lamp: { across: number; up: number; depth: number };
}

export function perspectiveFor(shownWidth: number, shownHeight: number): Perspective {
  const [width, height] = [shownWidth + 2 * MARGIN, shownHeight + 2 * MARGIN];
  const focal = Math.min(Math.max(shownHeight * 1.22, shownWidth * 0.5), shownWidth * 1.3);
  const depth = 0.8;
  const lamp = {
    across: -Math.min(0.62, (shownWidth * 0.37) / focal) * depth,
    up: EYE_HEIGHT - ((shownHeight * 0.5) / focal - 0.085) * depth,
    depth,
  };
  return { width, height, centreX: width >> 1, horizon: height >> 1, focal, lamp };
}

/**
 * What two lights show of a part of the screen. A pixel's low three bytes are its colour by the lamp, in a canvas's
 * order. Its top byte is its brightness by the light at the far end, which is all that is left when the lamp fails.
 */
export interface Picture {
  left: number;
  top: number;
  width: number;
  height: number;
  pixels: Int32Array;
  depths: Float32Array;
}

/** Something that stands in the room. */
export interface Sprite extends Picture {
  /** How much of each pixel it fills, out of 256. */
  cover: Uint16Array;
  /** The depth at which it stands. */
  plane: number;
}

/** Slow work, which yields often so that it can be spread over frames. */
export type Job<Result> = Generator<void, Result>;

/** Old engines do not optimise a generator, so the work on pixels is in `paintRow`. */
export function* byRows(first: number, end: number, paintRow: (y: number) => void): Job<void> {
  for (let y = first; y < end; y++) yield paintRow(y);
}

export const clamp = (value: number, least = 0, most = 1): number =>
  value < least ? least : value > most ? most : value;

/** All four bytes at once. `share` is out of 256. */
export function blend(from: number, to: number, share: number): number {
  share |= 0;
  const rest = 256 - share;
  const even = (Math.imul(from & 0xff00ff, rest) + Math.imul(to & 0xff00ff, share)) >>> 8;
  const odd = Math.imul((from >>> 8) & 0xff00ff, rest) + Math.imul((to >>> 8) & 0xff00ff, share);
  return (even & 0xff00ff) | (odd & 0xff00ff00);
}

const LATTICE = new Float32Array(4096).map((_, at) => noise(at & 63, at >> 6));

/** Smooth noise from 0 to 1, with a hill or a hollow about every unit. */
export function cloud(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const u = (x - column) * (x - column) * (3 - 2 * (x - column));
  const v = (y - row) * (y - row) * (3 - 2 * (y - row));
  const left = column & 63;
  const right = (column + 1) & 63;
  const above = (row & 63) << 6;
  const below = ((row + 1) & 63) << 6;
  const top = LATTICE[above + left]! * (1 - u) + LATTICE[above + right]! * u;
  return top * (1 - v) + (LATTICE[below + left]! * (1 - u) + LATTICE[below + right]! * u) * v;
}

export const copyOf = (picture: Picture): Picture => ({
  ...picture,
  pixels: picture.pixels.slice(),
  depths: picture.depths.slice(),
});

/** A ray from the lamp to what lies behind the sprite crosses its plane, and is stopped if the sprite is there. */
function* castShadow({ pixels, depths }: Picture, view: Perspective, sprite: Sprite): Job<void> {
  const { width, height, centreX, horizon, focal, lamp } = view;
  const { plane, cover, left, top } = sprite;
  if (plane < lamp.depth + 0.3) return;
  const lampX = (lamp.across * focal) / plane;
  const lampY = ((EYE_HEIGHT - lamp.up) * focal) / plane;
  const spread = plane / (plane - lamp.depth);
  const firstX = Math.max(0, Math.floor(Math.min(left, centreX + (left - centreX - lampX) * spread)));
  const lastX = Math.min(width, centreX + (left + sprite.width - centreX - lampX) * spread);
  const firstY = Math.max(0, Math.floor(Math.min(top, horizon + (top - horizon - lampY) * spread)));
  const shadeRow = (y: number): void => {
    for (let x = firstX, at = y * width + x; x < lastX; x++, at++) {
      const depth = depths[at]!;
      if (depth < plane + 0.1) continue;
      const along = (plane - lamp.depth) / (depth - lamp.depth);
      const reach = (along * depth) / plane;
      const column = Math.floor(centreX + lampX * (1 - along) + (x - centreX) * reach - left);
      const row = Math.floor(horizon + lampY * (1 - along) + (y - horizon) * reach - top);
      if (column < 0 || column >= sprite.width || row < 0 || row >= sprite.height) continue;
      pixels[at] = blend(pixels[at]!, pixels[at]! & 0xff000000, (cover[row * sprite.width + column]! * 3) >> 2);
    }
  };
  yield* byRows(firstY, Math.min(height, top + sprite.height), shadeRow);
}

/** The sprite upside down in the floor, which ties it to the place where it stands. */
function reflect({ pixels, depths }: Picture, view: Perspective, sprite: Sprite): void {
  const { width, height, horizon, focal } = view;
  const foot = Math.round(horizon + (EYE_HEIGHT * focal) / sprite.plane);
  for (let y = foot; y < height; y++) {
    const row = Math.round(foot - (y - foot) * 0.7) - 1 - sprite.top;
    if (row < 0 || row >= sprite.height) continue;
    const floorDepth = (EYE_HEIGHT * focal) / (y + 0.5 - horizon);
    const strength = (0.5 - sprite.plane * 0.035) * (row / sprite.height) ** 2;
    const ripple = Math.round(((noise(y) - 0.5) * (y - foot)) / 9);
    for (let column = 0; column < sprite.width; column++) {
      const x = sprite.left + column + ripple;
      const at = y * width + x;
      if (x < 0 || x >= width || depths[at]! < floorDepth - 0.05) continue;
      pixels[at] = blend(pixels[at]!, 0, sprite.cover[row * sprite.width + column]! * strength);
    }
  }
}

/** Stands the sprite in a whole picture, behind whatever is nearer. */
export function* stamp(picture: Picture, view: Perspective, sprite: Sprite): Job<void> {
  const { pixels, depths, width } = picture;
  yield* castShadow(picture, view, sprite);
  reflect(picture, view, sprite);
  yield* byRows(0, sprite.height, (row) => {
    for (let column = 0; column < sprite.width; column++) {
      const from = row * sprite.width + column;
      const to = (sprite.top + row) * width + sprite.left + column;
      const cover = sprite.cover[from]!;
      if (cover === 0 || sprite.depths[from]! > depths[to]! + 0.15) continue;
      pixels[to] = blend(pixels[to]!, sprite.pixels[from]!, cover);
      depths[to] = sprite.depths[from]!;
    }
  });
}
