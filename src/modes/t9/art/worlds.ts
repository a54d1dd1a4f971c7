import { Bitmap } from "../../../canvas/art/bitmap.ts";
import type { Colour } from "../../../canvas/art/colour.ts";
import {
  floor,
  lightShafts,
  moon,
  mushroom,
  pine,
  props,
  ridge,
  sky,
  stars,
  type Layer,
  type Outline,
} from "./scenery.ts";

const spike: Outline = (share) => share;
const crystal: Outline = (share) => Math.min(share * 4, 1.1 - share * 0.4);
const kelp: Outline = (share, row) => Math.min(1, share * 6) * (0.6 + 0.4 * Math.sin(row / 2));
const tower: Outline = (share) => (share < 0.28 ? share * 4.6 : share < 0.33 ? 1.15 : 0.85);

interface World {
  /** Fireflies, bubbles or embers, and how fast they rise in pixels a second. */
  motes: { colour: Colour; rise: number };
  layers: Layer[];
}

export const WORLDS: World[] = [
  {
    motes: { colour: 0xd8ff7a, rise: 3 },
    layers: [
      sky(0x0d0a2b, 0x1d1a55, 0x2c3a7a, 0x3d7590),
      stars(0xdfe6ff, 520),
      moon(0xe8e6c4, 66, 0.68, 19),
      ridge(0x2a4876, 0x3c6690, 112, 52, true),
      props({ profile: pine, colours: [0x22506a, 0x1c4260], spacing: 11, height: 78, girth: 0.24 }),
      ridge(0x173a50, 0x1f5060, 30, 44),
      props({ profile: pine, colours: [0x154440, 0x0d2c34], spacing: 33, height: 118, girth: 0.23 }),
      props({ profile: mushroom, colours: [0xf08ab0, 0xb8548c], spacing: 47, height: 12, girth: 0.5, halo: 0xff9ad0 }),
      floor(0x58b858, 0x231a30, 3),
    ],
  },
  {
    motes: { colour: 0x8af4ff, rise: -5 },
    layers: [
      sky(0x120a26, 0x21124a, 0x341a66, 0x4e2680),
      stars(0x7ad8f0, 1300),
      props({ profile: spike, colours: [0x34206a, 0x2a1858], spacing: 23, height: -130, girth: 0.12 }),
      props({ profile: spike, colours: [0x3e2278, 0x321a64], spacing: 21, height: 130, girth: 0.14 }),
      props({ profile: spike, colours: [0x1e1240, 0x150c30], spacing: 31, height: -84, girth: 0.16 }),
      ridge(0x150c30, 0x1e1240, -26, 15, true),
      ridge(0x22124a, 0x34206a, 44, 24, true),
      props({ profile: crystal, colours: [0x4cc4e0, 0x2a74b8], spacing: 52, height: 62, girth: 0.13, halo: 0x4cd8ff }),
      props({ profile: crystal, colours: [0xe08af0, 0x9a48c8], spacing: 29, height: 28, girth: 0.18 }),
      floor(0x9a7ae0, 0x1c1236, 1),
    ],
  },
  {
    motes: { colour: 0xa8e8f0, rise: 16 },
    layers: [
      sky(0x12607e, 0x0c4068, 0x0a2a52, 0x0a1e44),
      lightShafts(0xb0ffff),
      ridge(0x0e3660, 0x144674, 96, 40),
      props({ profile: tower, colours: [0x185078, 0x124068], spacing: 67, height: 112, girth: 0.08 }),
      ridge(0x0a2448, 0x123a5e, 40, 30),
      props({ profile: kelp, colours: [0x1a7a62, 0x105448], spacing: 24, height: 128, girth: 0.028, wave: 3 }),
      props({
        profile: mushroom,
        colours: [0xf0806a, 0xb8486a],
        spacing: 37,
        height: 19,
        girth: 0.45,
        wave: 1,
        halo: 0xff9a7a,
      }),
      floor(0xd8c088, 0x182440, 0),
    ],
  },
  {
    motes: { colour: 0xffa040, rise: 22 },
    layers: [
      sky(0x160814, 0x34101e, 0x681e24, 0xc0502a),
      moon(0xd85a34, -52, 0.52, 28),
      ridge(0x2a0e1c, 0x3e1420, -44, 46),
      ridge(0x561a26, 0xc04c2a, 132, 38, true),
      ridge(0x341220, 0x7a2626, 78, 27, true),
      ridge(0xe8641e, 0xffc850, 13, 50),
      props({ profile: spike, colours: [0x2e1220, 0x1a0a16], spacing: 28, height: 74, girth: 0.2 }),
      floor(0xe0702e, 0x221018, 1),
    ],
  },
  {
    motes: { colour: 0xffd8ff, rise: 7 },
    layers: [
      sky(0x07051a, 0x170c3c, 0x38165e, 0x7a2c7c),
      stars(0xffe8ff, 220),
      moon(0x8a62c8, -56, 0.7, 22, true),
      ridge(0x5e2a78, 0x8a4492, 74, 26),
      props({
        profile: tower,
        colours: [0x422070, 0x34185e],
        spacing: 22,
        height: 120,
        girth: 0.065,
        windows: 0xb87ab8,
      }),
      props({
        profile: tower,
        colours: [0x261452, 0x180c3a],
        spacing: 49,
        height: 150,
        girth: 0.07,
        windows: 0xffd070,
      }),
      ridge(0x4a2c86, 0x7a54b4, 20, 15),
      floor(0xf0cc70, 0x1a1238, 0),
    ],
  },
];

export function paintWorld(world: number, width: number, height: number, ground: number): Bitmap {
  const bitmap = new Bitmap(width, height);
  for (const layer of WORLDS[world - 1]!.layers) layer({ bitmap, ground });
  return bitmap;
}
