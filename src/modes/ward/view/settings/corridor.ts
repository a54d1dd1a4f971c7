import { noise } from "../../../../canvas/art/bitmap.ts";
import type { Colour } from "../../../../canvas/art/colour.ts";
import { wheelchair } from "../haunts.ts";
import { fraction, glow, isStained, isWithin, type Setting } from "../scenery.ts";

function wall(depth: number, up: number, side: number): Colour {
  const along = (depth + (side > 0 ? 0 : 1.2)) % 2.4;
  if (along > 1.3 && along < 2.2 && up < 2) {
    if (along < 1.38 || along > 2.12 || up > 1.93) return 0x8a8a70;
    const isAjar = Math.floor(depth / 2.4) === (side > 0 ? 1 : 2);
    const isHatch = isWithin(up, 1.35, 1.65) && isWithin(along, 1.58, 1.92);
    return isAjar || isHatch ? 0x020204 : 0x5a4030;
  }
  if (isStained(depth, up, 2.6, side)) return 0x5a4c30;
  if (up > 1.1) return noise(Math.floor(depth * 5), Math.floor(up * 7) + side * 50) > 0.9 ? 0x84805e : 0xb4b088;
  if (up > 1.04 || fraction(depth * 4) < 0.1 || fraction(up * 4) < 0.08) return 0x24342c;
  return noise(Math.floor(depth * 4), Math.floor(up * 4) + side * 9) > 0.9 ? 0x30302a : 0x5c8a74;
}

function floor(across: number, depth: number): Colour {
  // Something has been dragged down the middle.
  const isOnTrail = Math.abs(across - Math.sin(depth * 0.9) * 0.25) < 0.16;
  if (isOnTrail && noise(Math.floor(across * 40), Math.floor(depth * 1.5)) > 0.45) return 0x4a1410;
  return (Math.floor(across * 2.6 + 9) + Math.floor(depth * 2.6)) % 2 ? 0x84826c : 0x3c4036;
}

/** Tiled walls and doors. A barred window at the end shows the figure's outline. */
export const corridor: Setting = {
  halfWidth: 1.15,
  height: 2.6,
  doorDepth: 2.52,
  farLight: 0x88b0b8,
  wall,
  floor,
  ceiling: (_, depth) => (fraction(depth * 0.8) < 0.12 ? 0x3a382c : 0x6a6850),
  end: (across, up) =>
    Math.abs(across) < 0.6 && isWithin(up, 0.7, 2.3) && Math.floor((across + 0.6) * 10) % 4 !== 3
      ? glow(0x4a6078)
      : 0x303840,
  props: () => [],
  figures: (view) => [wheelchair(view, { across: 0.78, depth: 3.4, scale: 0.9 })],
};
