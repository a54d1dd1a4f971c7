import { WHITE, type Colour } from "../../../canvas/art/colour.ts";
import type { Figure } from "../../../canvas/art/figure.ts";
import { oval, single } from "../../../canvas/art/shapes.ts";
import type { Tune } from "../../../canvas/audio/music.ts";
import { floor, moon, mushroom, pine, props, ridge, sky, stars, type Layer } from "../../t9/art/scenery.ts";
import { WOOD_TUNE } from "../../t9/art/wood-tune.ts";
import { BONE, eyes, fangs, feet, spot, type Monster } from "./parts.ts";

/** Things that cross a backdrop, such as clouds or fish. */
export interface Drift {
  figure: Figure;
  size: number;
  /** For each 240 pixels of width. */
  count: number;
  /** Pixels a second, to the right. */
  speed: number;
  /** Where the band that they keep to begins and ends, as shares of the way down to the ground. */
  band: [top: number, bottom: number];
  alpha: number;
  /** In front of the far hills. */
  isNear?: boolean;
}

export interface WorldArt {
  /** The three planes of the backdrop, which slide at their own speeds as the wizard walks on. */
  planes: [sky: Layer[], far: Layer[], near: Layer[]];
  drifts: Drift[];
  /** Draws light that moves, such as an aurora, between the sky and the far plane. */
  light?(context: CanvasRenderingContext2D, width: number, ground: number, seconds: number): void;
  /** How many pixels the wind or water bends the near plane. */
  sway: number;
  /** Fireflies, snow or embers, with their speed in pixels a second. */
  weather: { colour: Colour; dx: number; dy: number };
  /** Its plain enemies. */
  monsters: Monster[];
  /** The colour of its motes and missiles. */
  swarm: Colour;
  tune: Tune;
}

export const cloud =
  (colour: Colour): Figure =>
  () =>
    single(
      spot(colour, 0, 0, 30, 3),
      spot(colour, -7, -4, 13, 5),
      spot(colour, 9, -3, 10, 3.5),
      spot(colour, 18, 4, 18, 1.5),
    );

const slime =
  (colour: Colour): Figure =>
  (swing) => [
    oval(colour, 0, -7 + swing / 2, 9 + swing, 7.5 - swing / 2),
    oval(colour, 0, -2, 10.5 + swing, 2.5),
    ...single(spot(WHITE, -5, -11 + swing, 1.4, 1)),
    ...eyes(4, -8, colour),
    ...fangs(-4, 3),
  ];

const toadstool: Figure = (swing) => [
  ...feet(0xb89a78, 4, swing),
  oval(BONE, 0, -6, 6, 5),
  ...eyes(3, -6, BONE, 0xffd84a),
  oval(0xe8485a, 0, -13, 11, 4.5),
  spot(WHITE, 6, -13, 1.8, 1.3),
  spot(WHITE, 0, -15, 2, 1.2),
];

/** The first world, which comes with the first word. It stands in for any other that could not be fetched. */
export const WOOD: WorldArt = {
  planes: [
    [sky(0x0d0a2b, 0x1d1a55, 0x2c3a7a, 0x3d7590), stars(0xdfe6ff, 520), moon(0xe8e6c4, 66, 0.68, 19)],
    [
      ridge(0x2a4876, 0x3c6690, 112, 52, true),
      props({ profile: pine, colours: [0x22506a, 0x1c4260], spacing: 11, height: 78, girth: 0.24 }),
    ],
    [
      ridge(0x173a50, 0x1f5060, 30, 44),
      props({ profile: pine, colours: [0x154440, 0x0d2c34], spacing: 33, height: 118, girth: 0.23 }),
      props({ profile: mushroom, colours: [0x8a5aa0, 0x5e3c84], spacing: 47, height: 12, girth: 0.5, halo: 0xff9ad0 }),
      floor(0x58b858, 0x231a30, 3),
    ],
  ],
  drifts: [
    { figure: cloud(0x6a78b8), size: 1.3, count: 3, speed: 4, band: [0.1, 0.5], alpha: 0.35 },
    { figure: cloud(0x9ad8e0), size: 2, count: 2, speed: -6, band: [0.78, 0.9], alpha: 0.14, isNear: true },
  ],
  sway: 1.4,
  weather: { colour: 0xd8ff7a, dx: 3, dy: -4 },
  monsters: [
    { figure: slime(0x5cd65c), colour: 0x5cd65c, gait: "hop", death: "melt" },
    { figure: toadstool, colour: 0xe8485a, gait: "waddle", death: "split" },
    { figure: slime(0x5cb8ff), colour: 0x5cb8ff, gait: "hop", death: "melt" },
  ],
  swarm: 0xb8f04a,
  tune: WOOD_TUNE,
};
