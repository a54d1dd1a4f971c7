import { length, noise } from "../../../../canvas/art/bitmap.ts";
import type { Colour } from "../../../../canvas/art/colour.ts";
import { doll, patient } from "../haunts.ts";
import { block, darker, fraction, glow, isWithin, planks, type Prop, type Setting } from "../scenery.ts";

const HALF_WIDTH = 2;
const HEIGHT = 3.5;
const TIMBER = 0x8c6840;

function truss(depth: number): Prop {
  return block([-HALF_WIDTH, HALF_WIDTH], [0, HEIGHT], [depth, depth], (across, up) => {
    const overRafter = up - (HEIGHT - Math.abs(across) * 0.72);
    if (overRafter > 0.1) return planks(overRafter, across, darker(TIMBER, 0.55));
    if (overRafter > -0.1 || isWithin(up, 2.72, 2.86) || Math.abs(across) > HALF_WIDTH - 0.12)
      return darker(TIMBER, noise(Math.floor(overRafter * 30), Math.floor(across * 2)) * 0.3);
    // A cobweb fills the corner under each rafter.
    const [x, y] = [HALF_WIDTH - 0.12 - Math.abs(across), 2.05 - up];
    const radius = length(x, y);
    const isThread = fraction(radius * 8) < 0.1 || fraction(Math.atan2(y, x) * 2.5) < 0.05;
    return radius < 0.55 && isThread ? 0x8c8c84 : null;
  });
}

function trunk(across: number, depth: number, height: number, colour: Colour): Prop {
  return block([across - 0.42, across + 0.42], [0, height], [depth, depth + 0.55], (at, up) => {
    const fromMiddle = Math.abs(at - across);
    if (fromMiddle < 0.05 && isWithin(up, height - 0.24, height - 0.12)) return 0xd0b050;
    return isWithin(fromMiddle, 0.24, 0.3) || isWithin(up, height - 0.17, height - 0.14) ? 0x282018 : colour;
  });
}

/** What the patients brought with them, stored under the roof. */
export const attic: Setting = {
  halfWidth: HALF_WIDTH,
  height: HEIGHT,
  doorDepth: 3.6,
  farLight: 0x9898b8,
  wall: (depth, up) => planks(up, depth, 0x7c6850),
  floor: (across, depth) => planks(across, depth, 0x94805c),
  ceiling: (across, depth) => planks(across, depth, 0x4c3c2c),
  end(across, up) {
    const radius = length(across, up - 1.75);
    if (radius > 0.85) return planks(across, up, 0x7c6850);
    return radius > 0.75 || Math.abs(across) < 0.04 || Math.abs(up - 1.75) < 0.04 ? 0x18120c : glow(0x5c6890);
  },
  otherLight: () => 0.05,
  props: () => [
    ...[3.3, 5, 6.9, 8.8, 10.7].map(truss),
    trunk(1.2, 3.5, 0.6, 0x5c3428),
    trunk(-1.15, 4.9, 0.5, 0x34483c),
    trunk(-1.2, 8, 0.9, 0x5c3428),
  ],
  figures: (view) => [
    doll(view, { across: 1.02, depth: 3.46, up: 0.6 }, 0),
    doll(view, { across: 1.45, depth: 3.46, up: 0.6, scale: -0.8 }, 1),
    doll(view, { across: -1, depth: 4.86, up: 0.5, scale: 1.1 }, 2),
    ...[
      [-0.95, 2.6, 1.55],
      [1.3, 2.2, 1.35],
      [0.8, 4.4, 1.9],
      [-1.4, 3, 1.2],
      [-0.7, 5.6, 2],
    ].map(([across, depth, up], index) =>
      doll(view, { across: across!, depth: depth!, up, scale: 0.85 }, index + 3, true),
    ),
    patient(view, { across: -1.25, depth: 6.4 }, 3),
    patient(view, { across: 1.5, depth: 4.8, scale: 1.1 }, 8),
    patient(view, { across: 1.1, depth: 7.8 }, 5),
  ],
};
