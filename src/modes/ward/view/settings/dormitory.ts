import { length } from "../../../../canvas/art/bitmap.ts";
import type { Colour } from "../../../../canvas/art/colour.ts";
import { patient } from "../haunts.ts";
import { cloud } from "../picture.ts";
import { block, darker, fraction, glow, isStained, isWithin, planks, type Prop, type Setting } from "../scenery.ts";

const HALF_WIDTH = 2.3;
const BAY = 1.9;
const SHEET = 0xd0d0c0;
const IRON = 0x4a5450;
const MOON = glow(0x52709c);

const isPane = (depth: number, up: number): boolean =>
  isWithin(depth % BAY, 0.3, 1.2) &&
  isWithin(up, 1.3, 2.9) &&
  Math.abs((depth % BAY) - 0.75) > 0.04 &&
  fraction(up * 1.9) > 0.1;

function wall(depth: number, up: number, side: number): Colour {
  if (side > 0 && isPane(depth, up)) return MOON;
  if (side > 0 && isWithin(depth % BAY, 0.2, 1.3) && isWithin(up, 1.2, 3)) return 0x2a2620;
  const [fromCross, fromArm] = [Math.abs((depth % BAY) - 1.4), Math.abs(up - 2.45)];
  if (side < 0 && ((fromCross < 0.04 && isWithin(up, 2.1, 2.62)) || (fromCross < 0.17 && fromArm < 0.03)))
    return 0x1c120c;
  if (up < 1) return up > 0.93 || fraction(depth * 3) < 0.1 ? 0x2c2018 : 0x5a4030;
  if (isStained(depth, up, 3.2, side)) return 0x504830;
  return fraction(depth * 4) < 0.45 ? 0x8c94a0 : 0xaaa89c;
}

/** Each bed's side of the room, and its depth. */
const BEDS = [
  [1, 2.9],
  [1, 4.9],
  [1, 6.8],
  [1, 8.7],
  [-1, 2.7],
  [-1, 5.6],
  [-1, 7.4],
  [-1, 9.2],
] as const;

function bed(side: number, depth: number): Prop[] {
  const depths = [depth, depth + 0.85] as const;
  const rails = (across: number, top: number): Prop =>
    block([side * across, side * (across + 0.03)], [0, top], depths, (_, up, at) => {
      const isPost = !isWithin(at - depth, 0.06, 0.79);
      return isPost || up > top - 0.05 || (up > 0.3 && fraction((at - depth) * 6) < 0.25) ? IRON : null;
    });
  return [
    block([side * 0.86, side * HALF_WIDTH], [0, 0.52], depths, (across, up) =>
      up < 0.1 + cloud(across * 5, depth) * 0.2
        ? 0x040404
        : darker(SHEET, up < 0.51 ? 0.2 + cloud(across * 13, up * 1.5) * (1.1 - up * 1.6) : 0.18),
    ),
    rails(0.82, 0.78),
    rails(HALF_WIDTH - 0.08, 1.1),
  ];
}

/** Two rows of iron beds under moonlit windows. Not every sleeper is lying down. */
export const dormitory: Setting = {
  halfWidth: HALF_WIDTH,
  height: 3.3,
  doorDepth: 4.15,
  farLight: 0x84a0d0,
  wall,
  floor: (across, depth) => planks(across, depth, 0x8a6c4c),
  ceiling: (_, depth) => (depth % BAY > 1.6 ? 0x2c2420 : 0x6c6c68),
  end(across, up) {
    const isWindow = up > 0.8 && (up < 2.2 ? Math.abs(across) < 0.8 : length(across, up - 2.2) < 0.8);
    return isWindow && fraction(across * 1.9 + 0.06) > 0.12 && fraction(up * 1.6) > 0.1 ? MOON : 0x606870;
  },
  // The moon falls in from the right, and lays each window on the floor.
  otherLight: (across, up, depth) => (across < 2.2 && isPane(depth, up + (HALF_WIDTH - across) * 0.85) ? 0.33 : 0.04),
  props: () => BEDS.reduce<Prop[]>((all, [side, depth]) => all.concat(bed(side, depth)), []),
  figures: (view) => [
    ...BEDS.filter((_, index) => index % 4 !== 3).map(([side, depth], index) =>
      patient(
        view,
        { across: side * (1.35 + (index % 2) * 0.3), depth: depth + 0.4, up: -0.3, scale: side * 0.95 },
        index,
      ),
    ),
  ],
};
