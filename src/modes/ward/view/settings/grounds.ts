import { length, noise } from "../../../../canvas/art/bitmap.ts";
import { mix, type Colour } from "../../../../canvas/art/colour.ts";
import { flat, limb, oval, polygon, type Shape } from "../../../../canvas/art/shapes.ts";
import { patient, strayArm } from "../haunts.ts";
import { block, bricks, cutout, darker, fraction, glow, isWithin, type Prop, type Setting } from "../scenery.ts";

const HEIGHT = 2.3;
const SNOW = 0xc8d4e4;
const STONE = 0x80868c;
const BARK = 0x2c2624;

const wall = (along: number, up: number): Colour =>
  up > HEIGHT - 0.1 - noise(Math.floor(along * 6)) * 0.08 || up < 0.16 + Math.sin(along * 2) * 0.08
    ? SNOW
    : bricks(along, up, 0.5, 0.24, 0x687078, 0x20242c);

function sky(right: number, upward: number): Colour {
  const fromMoon = length(right - 0.2, upward - 0.29);
  const cloud = Math.sin(upward * 46 + Math.sin(right * 7) * 2) + Math.sin(right * 5 + upward * 13) > 1.05;
  if (fromMoon < 0.055) return glow(cloud ? 0x8c98a8 : 0xdce4dc);
  if (!cloud && noise(Math.floor(right * 260), Math.floor(upward * 260)) > 0.996) return glow(0x8090b0);
  const halo = Math.floor(Math.max(0, 1 - fromMoon * 2.4) * 7) / 7;
  return glow(darker(mix(0x101830, 0x405478, halo * halo), cloud ? 0.35 : 0));
}

function branches(number: number, x: number, y: number, heading: number, reach: number): Shape[] {
  const [tipX, tipY] = [x + Math.sin(heading) * reach, y + Math.cos(heading) * reach];
  const branch = flat(limb(BARK, reach * reach * 0.0006 + 0.7, reach * reach * 0.00032 + 0.5, x, y, tipX, tipY));
  if (reach < 44) return [branch];
  const fork = (side: number): Shape[] =>
    branches(
      number * 2 + side,
      tipX,
      tipY,
      heading + (side - 0.5) * (0.5 + noise(number, side)),
      reach * (0.62 + noise(side, number) * 0.16),
    );
  return [branch, ...fork(0), ...fork(1)];
}

/** A flat for each branch, since one for the whole tree would try every branch at every pixel. */
const tree = (number: number, across: number, depth: number): Prop[] =>
  branches(number, 0, 0, -across * 0.05, 165).map((branch) => cutout(across, depth, [branch]));

const HEADSTONE = [
  oval(STONE, 3, 60, 25, 22),
  polygon(STONE, -26, 0, 24, 0, 28, 60, -22, 60),
  flat(limb(SNOW, 2, 4, -16, 74, 3, 82, 20, 76)),
  ...[56, 46, 36].map((y, line) => flat(limb(0x30343c, 1.2, 1.2, -12 + line * 2, y, 16 - line * 4, y - 1))),
  oval(SNOW, 0, 0, 36, 9),
];
const CROSS = [
  limb(STONE, 7, 6, 0, 0, -10, 112),
  limb(STONE, 6, 6, -32, 78, 18, 84),
  flat(limb(SNOW, 2, 2.5, -32, 85, 18, 91)),
  oval(SNOW, 0, 0, 26, 8),
];

/** The burial ground, in snow. The footprints all lead this way. */
export const grounds: Setting = {
  halfWidth: 2.6,
  height: HEIGHT,
  doorDepth: 4.5,
  farLight: 0x90a8d0,
  wall,
  sky,
  ceiling: () => 0,
  floor(across, depth) {
    const step = Math.floor(depth / 0.55);
    const foot = Math.sin(depth * 0.7) * 0.15 + (step % 2 ? 0.13 : -0.13);
    if (length((across - foot) / 0.06, (fraction(depth / 0.55) - 0.5) / 0.24) < 1) return 0x404c68;
    const drift = Math.sin(across * 3 + Math.sin(depth * 2.2) * 1.5) * 0.07 + 0.07;
    return darker(SNOW, drift + (Math.abs(across) < 0.62 + Math.sin(depth * 3) * 0.05 ? 0.16 : 0));
  },
  end: (across, up) =>
    Math.abs(across) > 0.9
      ? wall(across, up)
      : fraction(across * 4.5) < 0.25 || isWithin(up, 1.8, 1.88)
        ? 0x101014
        : glow(0x4c6080),
  otherLight: (_, up) => (up < 0.05 ? 0.2 : 0.1),
  props: () => [
    ...tree(3, 2.1, 6.2),
    ...tree(8, -2, 7.4),
    ...tree(5, 1.8, 10),
    ...tree(11, -1.5, 11),
    ...[
      [1.3, 3.7],
      [-1.25, 4.3],
      [1.9, 5.2],
      [-1.2, 7],
      [1.2, 8.2],
    ].map(([across, depth]) => cutout(across!, depth!, HEADSTONE, Math.sign(across!))),
    ...[
      [1.1, 5.9],
      [-1.9, 6.2],
      [-1.05, 9.2],
    ].map(([across, depth]) => cutout(across!, depth!, CROSS, Math.sign(across!))),
    ...[-1, 1].map((side) =>
      block([side * 0.9, side * 1.25], [0, 2.9], [11.7, 12], (across, up) =>
        up > 2.75 ? SNOW : wall(across, Math.min(up, 2)),
      ),
    ),
  ],
  figures: (view) => [
    strayArm(view, { across: 1.05, depth: 3.4 }, true),
    patient(view, { across: -2, depth: 3.6, up: 0.1, scale: 1.1 }, 7),
    patient(view, { across: 1.7, depth: 7.4 }, 1),
  ],
};
