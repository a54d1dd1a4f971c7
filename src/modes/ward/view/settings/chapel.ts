import { length, noise } from "../../../../canvas/art/bitmap.ts";
import type { Colour } from "../../../../canvas/art/colour.ts";
import { flat, limb, oval } from "../../../../canvas/art/shapes.ts";
import { CRAPE, patient, SHEET } from "../haunts.ts";
import { block, bricks, cutout, darker, fraction, glow, isWithin, type Prop, type Setting } from "../scenery.ts";

const HALF_WIDTH = 2.4;
const HEIGHT = 5.6;
const OAK = 0x7a4c28;
const GLASS = [0x8c2430, 0x2c4890, 0x9c7828, 0x2c4890, 0x2c6c50];

const stone = (along: number, up: number): Colour => bricks(along, up, 0.7, 0.32, 0x9894a0, 0x34303c);
const glass = (a: number, b: number): Colour =>
  glow(
    fraction(a) < 0.16 || fraction(b) < 0.16
      ? 0x08060c
      : GLASS[Math.floor(noise(Math.floor(a), Math.floor(b)) * GLASS.length)]!,
  );

function wall(depth: number, up: number): Colour {
  const fromMiddle = Math.abs((depth % 2.4) - 1.2);
  return up > 2.3 && fromMiddle < Math.min(0.42, (4.3 - up) * 0.6) ? glass(depth * 4, up * 4) : stone(depth, up);
}

function end(across: number, up: number): Colour {
  const radius = length(across, up - 3.5);
  if (radius < 1.35) {
    const petal = (Math.atan2(Math.abs(across), up - 3.5) / Math.PI) * 6;
    return radius < 0.3 ? glow(0xc09838) : glass(petal, (radius - 0.3) * 2.9);
  }
  if (radius < 1.5) return 0x28242c;
  // The wall behind the altar is lit by its candles, and shows the figure's outline.
  const isApse = up < 1.2 ? Math.abs(across) < 0.85 : length(across, up - 1.2) < 0.85;
  return isApse ? glow(darker(0x7c5428, Math.floor(length(across, up - 0.8) * 5) / 9)) : stone(across, up);
}

const CANDLES = [
  limb(0x9c8040, 3, 1.5, 0, 0, 0, 140),
  limb(0x9c8040, 1.5, 1.5, -18, 144, -14, 130, 14, 130, 18, 144),
  ...[-18, 0, 18].map((x) => flat(limb(0xf0e8c8, 2, 2, x, 144, x, 160 - x * 0.2))),
  ...[-18, 0, 18].map((x) => oval(glow(0xffc850), x, 168 - x * 0.2, 2.4, 5)),
];

function pew(side: number, depth: number): Prop[] {
  return [
    block([side * 0.75, side * 2], [0, 0.86], [depth, depth + 0.08], (across, up) =>
      up > 0.78 ? OAK : darker(OAK, fraction(across * 2.4) < 0.12 || up < 0.12 ? 0.3 : 0.55),
    ),
    block([side * 0.68, side * 0.76], [0, 0.98], [depth - 0.03, depth + 0.5], (_, up, at) =>
      up > 0.98 - Math.max(0, at - depth - 0.14) * 1.1 ? null : OAK,
    ),
  ];
}

function column(across: number, depth: number): Prop {
  return block([across - 0.2, across + 0.2], [0, HEIGHT], [depth, depth], (at, up) =>
    darker(
      0xb0acb4,
      fraction(up * 1.2) < 0.04 ? 0.7 : Math.abs(at - across * 0.96) * 2.2 + (fraction(at * 12) < 0.3 ? 0.12 : 0),
    ),
  );
}

/** Pews and a rose window. The service has been going on for some time. */
export const chapel: Setting = {
  halfWidth: HALF_WIDTH,
  height: HEIGHT,
  doorDepth: 4.2,
  farLight: 0x9890c0,
  wall,
  end,
  floor(across, depth) {
    if (Math.abs(across) > 0.5) return bricks(across, depth, 0.6, 0.6, 0x787480, 0x282430);
    if (isWithin(Math.abs(across), 0.38, 0.43)) return 0xb08c38;
    return Math.abs(across) * 2 + Math.abs(fraction(depth) - 0.5) < 0.3 ? 0x5c1018 : 0x901c24;
  },
  ceiling: (_, depth) => (fraction(depth / 2.4) < 0.12 ? 0x605c68 : 0x282430),
  otherLight: (_, __, depth) => 0.05 + depth * 0.008,
  props: () => [
    ...[3.2, 4.4, 5.6, 6.8, 8].reduce<Prop[]>((all, depth) => all.concat(pew(-1, depth), pew(1, depth)), []),
    ...[7.2, 9.6].map((depth) => column(-2.05, depth)),
    ...[4.8, 7.2, 9.6].map((depth) => column(2.05, depth)),
    ...[-1, 1].map((side) => cutout(side * 1.15, 10.5, CANDLES, side * 1.15)),
  ],
  figures: (view) => [
    ...[
      [1.2, 3.5],
      [-1.7, 3.5],
      [-1.05, 4.7],
      [1.6, 4.7],
      [1.05, 5.9],
      [-1.5, 7.1],
      [1.3, 7.1],
      [-1, 8.3],
    ].map(([across, depth], index) =>
      patient(
        view,
        { across: across!, depth: depth!, up: index === 2 ? 0 : -0.3 },
        index,
        index % 3 === 2 ? SHEET : CRAPE,
      ),
    ),
  ],
};
