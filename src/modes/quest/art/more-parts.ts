import { INK, lit, WHITE, type Colour } from "../../../canvas/art/colour.ts";
import { flat, limb, polygon, single, type Shape } from "../../../canvas/art/shapes.ts";
import { patch, spot } from "./parts.ts";

// Parts that the first world does without.

export const STEEL = 0x9fb0cc;
export const ICE = 0x7fdcff;
export const FIRE = 0xff7a2e;

/** `make` for each index up to `count`, as one list. */
export function times(count: number, make: (index: number) => Shape | Shape[]): Shape[] {
  return ([] as Shape[]).concat(...Array.from({ length: count }, (_, index) => make(index)));
}

/** A flat line through the points. */
export const stroke = (colour: Colour, radius: number, ...points: number[]): Shape =>
  flat(limb(colour, radius, radius, ...points));

/** The edge of an oval, `thickness` wide. */
export function hoop(colour: Colour, x: number, y: number, rx: number, ry = rx, thickness = 1): Shape {
  const [outer, inner] = [spot(colour, x, y, rx, ry), spot(colour, x, y, rx - thickness, ry - thickness)];
  return { ...outer, holds: (px, py) => outer.holds(px, py) && !inner.holds(px, py) };
}

/** A star of `tips` points, whose hollows are at `hollow` of its radius. `turn` is in tips. */
export function star(
  colour: Colour,
  x: number,
  y: number,
  radius: number,
  tips: number,
  hollow: number,
  turn = 0,
): Shape {
  const points: number[] = [];
  for (let corner = 0; corner < 2 * tips; corner++) {
    const [angle, reach] = [((corner + 2 * turn) * Math.PI) / tips, corner & 1 ? radius * hollow : radius];
    points.push(x + Math.sin(angle) * reach, y - Math.cos(angle) * reach);
  }
  return polygon(colour, ...points);
}

/** The points of a tail or tentacle. It sets off at `angle` from straight up, and has turned by `bend` at its tip. */
export function curl(x: number, y: number, angle: number, bend: number, length: number): number[] {
  const points = [x, y];
  for (let step = 1; step <= 6; step++) {
    const heading = angle + (bend * step * step) / 36;
    points.push((x += (Math.sin(heading) * length) / 6), (y -= (Math.cos(heading) * length) / 6));
  }
  return points;
}

/** A flame that stands on `y`, in three shades. */
export function flame(x: number, y: number, height: number, swing: number, colour: Colour = FIRE): Shape[] {
  return times(3, (layer) => {
    const tall = height * (1 - layer * 0.3);
    const [half, lean] = [tall * 0.34, swing * tall * 0.14];
    const shade = [colour, colour === FIRE ? 0xffc93c : lit(colour), 0xfff6d0][layer]!;
    // prettier-ignore
    const tongues = [x - half, y - half, x - half * 0.9 - lean / 2, y - tall * 0.66, x - half * 0.4, y - tall * 0.55,
      x + lean, y - tall, x + half * 0.55, y - tall * 0.5, x + half - lean / 2, y - tall * 0.6 - lean, x + half, y - half];
    return single(spot(shade, x, y - half, half), patch(shade, ...tongues));
  });
}

/** A crystal that stands on `y`, with a lit face. */
export const crystal = (colour: Colour, x: number, y: number, half: number, height: number, lean = 0): Shape[] => [
  polygon(
    colour,
    x - half,
    y,
    x - half + lean * 0.7,
    y - height * 0.7,
    x + lean,
    y - height,
    x + half + lean * 0.7,
    y - height * 0.7,
    x + half,
    y,
  ),
  patch(
    lit(lit(colour)),
    x - half / 2,
    y - 1,
    x - half / 2 + lean * 0.7,
    y - height * 0.7,
    x + lean,
    y - height + 1,
    x,
    y - 1,
  ),
];

/** Round eyes, for friends and for the witless. */
export const roundEyes = (x: number, y: number, radius: number, white: Colour = WHITE): Shape[] => [
  spot(white, x, y, radius),
  spot(INK, x - Math.sign(x) * 0.3, y + 0.3, radius * 0.52),
];

/** Slanted eyes that glow in the dark. */
export const slits = (colour: Colour, x: number, y: number, size = 1): Shape =>
  patch(
    colour,
    x - 1.8 * size,
    y + size,
    x - 1.8 * size,
    y - 0.2 * size,
    x + 2 * size,
    y - 1.8 * size,
    x + 1.6 * size,
    y + size,
  );

/** A row of `count` teeth to each side of the middle. They hang from `y`, or stand on it if `length` is negative. */
export const teeth = (y: number, count: number, width: number, length: number, colour: Colour = WHITE): Shape[] =>
  times(count, (tooth) => patch(colour, tooth * width, y, (tooth + 1) * width, y, (tooth + 0.5) * width, y + length));

/** A fan of feathers from a shoulder. `lift` from -1 to 1 beats it. */
export const wing = (colours: Colour[], x: number, y: number, length: number, lift: number): Shape[] =>
  times(colours.length, (index) => {
    const feather = colours.length - 1 - index;
    const points = curl(x, y, 1.15 - lift * 0.5 + feather * 0.33, -0.35, length * (1 - feather * 0.13));
    return limb(colours[feather]!, length / 6.5, length / 16, x, y, ...points.slice(6, 8), ...points.slice(-2));
  });

/** A bat's or a dragon's wing. */
export function leatherWing(skin: Colour, bone: Colour, x: number, y: number, length: number, lift: number): Shape[] {
  const at = (angle: number, reach: number): number[] => [
    x + Math.sin(angle - lift * 0.36) * reach * length,
    y - Math.cos(angle - lift * 0.36) * reach * length,
  ];
  const wrist = at(1, 0.55);
  const tips = [at(1.5, 1), at(1.88, 0.8), at(2.25, 0.52)] as [number[], number[], number[]];
  const rib = length / 50 + 0.3;
  return [
    polygon(
      skin,
      x,
      y,
      ...wrist,
      ...tips[0],
      ...at(1.62, 0.74),
      ...tips[1],
      ...at(1.92, 0.54),
      ...tips[2],
      x,
      y + length / 4,
    ),
    ...(length > 16 ? tips.slice(1).map((tip) => stroke(bone, rib * 0.7, ...wrist, ...tip)) : []),
    limb(bone, rib * 2, rib, x, y, ...wrist, ...tips[0]),
  ];
}
