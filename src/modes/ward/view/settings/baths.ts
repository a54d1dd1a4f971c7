import { length, noise } from "../../../../canvas/art/bitmap.ts";
import type { Colour } from "../../../../canvas/art/colour.ts";
import { flat, limb, oval, polygon } from "../../../../canvas/art/shapes.ts";
import { patient, strayArm, wheelchair } from "../haunts.ts";
import { block, cutout, darker, fraction, glow, isStained, isWithin, type Prop, type Setting } from "../scenery.ts";

const HALF_WIDTH = 1.9;
const HEIGHT = 3;
const ENAMEL = 0xdce0d4;
const COPPER = 0x8a5430;

function tiles(along: number, up: number, salt: number): Colour {
  const roll = noise(Math.floor(along * 4), Math.floor(up * 5) + salt * 40);
  if (roll > 0.93) return 0x30342c;
  if (fraction(along * 4) < 0.09 || fraction(up * 5) < 0.1) return 0x38504c;
  if (isStained(along, up, HEIGHT, salt)) return 0x7a5630;
  if (up < 0.2 + noise(Math.floor(along * 9), salt) * 0.35) return 0x3c5c38;
  return darker(isWithin(up, 1.2, 1.4) ? 0x2c6c80 : 0xb4ccc4, roll * 0.2);
}

const TUB = [
  ...[-32, 32].map((x) => limb(0x50442c, 3, 6, x * 1.15, 2, x, 20)),
  polygon(ENAMEL, -46, 66, 46, 66, 42, 30, 30, 14, -30, 14, -42, 30),
  flat(limb(0x7a5630, 4, 0.6, 14, 62, 16, 24)),
  flat(limb(0x7a5630, 2, 0.6, -22, 62, -21, 40)),
  oval(ENAMEL, 0, 68, 50, 11),
  flat(oval(0x061412, 0, 69, 43, 7)),
];
const SHOWER = [
  limb(COPPER, 2.2, 2.2, 46, 0, 46, 216, 36, 228, 4, 228, 0, 218),
  polygon(0x8c8c78, -4, 220, 4, 220, 14, 208, -14, 208),
  ...[-8, 0, 7].map((x, index) => oval(glow(0x5c8c88), x, 190 - index * 34, 0.9, 3.4)),
];

function pipe(side: number, up: number, width: number): Prop {
  return block([side * (HALF_WIDTH - width), side * HALF_WIDTH], [up, up + width], [0.5, 12], (_, at, depth) =>
    fraction(depth / 1.3) < 0.07 ? 0x4c8068 : darker(COPPER, Math.abs(at - up - width * 0.6) / width),
  );
}

/** The water cure: tubs and pipes, and a floor that has been under water for years. */
export const baths: Setting = {
  halfWidth: HALF_WIDTH,
  height: HEIGHT,
  doorDepth: 3.5,
  farLight: 0x70b8a8,
  isFlooded: true,
  wall: tiles,
  floor: (across, depth) => (fraction(across * 2) < 0.08 || fraction(depth * 2) < 0.08 ? 0x18302c : 0x3c6860),
  ceiling: (across, depth) =>
    fraction(depth / 2) < 0.12
      ? 0x283430
      : darker(0x74847c, noise(Math.floor(across * 3), Math.floor(depth * 3)) * 0.3),
  end(across, up) {
    const radius = length(across, up - 1.5);
    const isBar = fraction(across * 2.4 + 0.1) < 0.2 || isWithin(radius, 0.5, 0.58);
    return radius > 1.1 ? tiles(across, up, 3) : radius > 1 || isBar ? 0x101818 : glow(0x3c8478);
  },
  otherLight: (_, __, depth) => depth * 0.012,
  props: () => [
    ...[-1, 1].map((side) => pipe(side, 2.3, 0.14)),
    pipe(1, 2.55, 0.08),
    cutout(1.25, 3.7, TUB),
    cutout(1.25, 6, TUB),
    cutout(1.25, 8.4, TUB),
    cutout(-1.25, 5.4, TUB, -1),
    cutout(-1.25, 7.6, TUB, -1),
    ...[3.9, 6.2, 8.6].map((depth) => cutout(1.3, depth, SHOWER)),
    ...[5.6, 7.8].map((depth) => cutout(-1.3, depth, SHOWER, -1)),
  ],
  figures: (view) => [
    strayArm(view, { across: 1.05, depth: 3.62, up: 0.68 }, false),
    patient(view, { across: 1.3, depth: 3.75, up: -0.78 }, 2),
    patient(view, { across: -1.25, depth: 5.45, up: -0.5 }, 5),
    patient(view, { across: 1.25, depth: 8.45, up: -0.2 }, 3),
    wheelchair(view, { across: -1.45, depth: 2.9, up: -0.1, scale: -1 }),
  ],
};
