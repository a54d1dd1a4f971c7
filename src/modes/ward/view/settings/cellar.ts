import { length, noise } from "../../../../canvas/art/bitmap.ts";
import { flat, limb, oval, polygon } from "../../../../canvas/art/shapes.ts";
import { IRON, patient } from "../haunts.ts";
import { block, bricks, cutout, darker, fraction, glow, isWithin, type Prop, type Setting } from "../scenery.ts";

const HALF_WIDTH = 1.8;
const HEIGHT = 2.9;
const BRICK = 0xa85c40;
const MORTAR = 0x2c221c;
const PLATE = 0x54545c;
const FURNACE = { across: 1.25, depth: 4.1 };

function arch(depth: number): Prop {
  return block([-HALF_WIDTH, HALF_WIDTH], [0, HEIGHT], [depth, depth], (across, up) => {
    const rise = Math.max(0, up - 1.2);
    const radius = length(across, rise);
    if (radius < 1.42) return null;
    if (radius > 1.68) return bricks(across, up, 0.32, 0.14, BRICK, MORTAR);
    const along = rise > 0 ? Math.atan2(rise, Math.abs(across)) * 6 : up * 4;
    return fraction(along) < 0.12 ? MORTAR : darker(0xb0a48c, noise(Math.floor(along), Math.sign(across)) * 0.4);
  });
}

const BOILER = [
  limb(PLATE, 11, 11, 12, 150, 12, 290),
  limb(0x7a5030, 4, 4, -24, 150, -24, 196, 60, 196),
  polygon(PLATE, -48, 0, 48, 0, 48, 132, 34, 160, -34, 160, -48, 132),
  ...[14, 104].map((y) => flat(limb(0x2c2c30, 2.5, 2.5, -46, y, 46, y))),
  ...[-36, -18, 0, 18, 36].map((x) => oval(0x9090a0, x, 104, 2)),
  oval(0xd8d0b0, -16, 130, 10),
  flat(limb(0x801010, 1, 1, -16, 130, -9, 135)),
  flat(polygon(0x18181c, -33, 26, 33, 26, 33, 86, -33, 86)),
  polygon(glow(0xc03808), -28, 31, 28, 31, 28, 81, -28, 81),
  polygon(glow(0xffa030), -28, 31, 28, 31, 24, 58, 14, 46, 6, 70, -4, 48, -16, 64, -26, 44),
  // A hand is pressed to the grate, from inside.
  flat(oval(0x200804, 0, 52, 7, 8)),
  ...[-9, -3, 3, 9].map((x) => flat(limb(0x200804, 2, 1.3, x * 0.6, 56, x * 1.3, 73 - Math.abs(x) * 0.6))),
  ...[-18, 18].map((x) => flat(limb(0x18181c, 1.6, 1.6, x, 30, x, 82))),
];
const BARREL = [
  polygon(0x8a6438, -24, 0, 24, 0, 31, 26, 31, 52, 24, 78, -24, 78, -31, 52, -31, 26),
  ...[-14, 0, 14].map((x) => flat(limb(0x3c2814, 0.8, 0.8, x * 0.8, 2, x * 1.1, 39, x * 0.8, 76))),
  ...[16, 62].map((y) => flat(limb(0x2c2c30, 2, 2, -27, y, 27, y))),
];

/** Brick vaults, a furnace, and a stair to a door that is always a little further up. */
export const cellar: Setting = {
  halfWidth: HALF_WIDTH,
  height: HEIGHT,
  doorDepth: 3.35,
  farLight: 0xb8a078,
  wall: (depth, up) => bricks(depth, up, 0.36, 0.14, BRICK, MORTAR),
  floor: (across, depth) => bricks(across, depth, 0.5, 0.4, 0x8c8474, 0x201c18),
  ceiling: (across, depth) => bricks(depth, across, 0.4, 0.18, darker(BRICK, 0.35), MORTAR),
  end(across, up) {
    if (Math.abs(across) < 0.42 && isWithin(up, 1.45, 2.7)) return glow(0x8c7440);
    if (up > 1.45 || Math.abs(across) > 0.9 - up * 0.33) return bricks(across, up, 0.36, 0.14, BRICK, MORTAR);
    return glow(fraction(up * 5.5) < 0.5 ? 0x0c0806 : darker(0x6c5830, 0.7 - up * 0.45));
  },
  otherLight: (across, up, depth) =>
    0.03 + 0.5 / (1 + 3 * length(length(across - FURNACE.across + 0.3, up - 0.2), depth - FURNACE.depth + 0.5)),
  props: () => [
    ...[4.8, 6.9, 9].map(arch),
    cutout(FURNACE.across, FURNACE.depth, BOILER),
    cutout(-1.2, 5.6, BARREL),
    cutout(-1.1, 7.9, BARREL),
    cutout(-1.15, 7.95, BARREL, 0.9, 0.78),
    cutout(1.1, 6.3, BARREL),
  ],
  figures: (view) => [
    ...[
      [-1.3, 2.7],
      [-0.95, 4.2],
      [1.05, 5.7],
      [1.45, 2.6],
    ].map(([across, depth], index) =>
      patient(view, { across: across!, depth: depth!, up: 0.75, scale: 0.85 }, index + 4).limb(
        IRON,
        [0, 170, 0, 1],
        [0, 260, 0, 1],
      ),
    ),
  ],
};
