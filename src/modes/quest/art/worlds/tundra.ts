import { INK, WHITE } from "../../../../canvas/art/colour.ts";
import type { Figure } from "../../../../canvas/art/figure.ts";
import { limb, oval, polygon } from "../../../../canvas/art/shapes.ts";
import { floor, pine, props, ridge, sky, stars } from "../../../t9/art/scenery.ts";
import { FIRE, slits, stroke } from "../more-parts.ts";
import { bar, eyes, feet, GOLD, patch, RED, spot, TIMBER } from "../parts.ts";
import { cloud, type WorldArt } from "../wood.ts";
import { aurora } from "./landmarks.ts";

const penguin: Figure = (swing) => [
  ...feet(FIRE, 3.5, swing),
  limb(0x38487a, 2, 1, 6, -10, 10.5, -6 - 2 * swing),
  oval(0x4a5c9a, 0, -9.5, 7, 8.5),
  spot(WHITE, 0, -5.5, 4.5, 4),
  ...eyes(3, -13, 0x4a5c9a),
  stroke(GOLD, 0.6, 3, -15.5, 8, -18),
  patch(FIRE, 0, -11.5, 2.5, -10.5, 0, -8),
];

const snowman: Figure = (swing) => [
  stroke(TIMBER, 0.7, 5, -7, 9, -9, 11, -13 + 2 * swing),
  oval(0xdfe9ff, 0, -5, 7.5, 5),
  oval(0xf4f8ff, 0, -12, 5.5, 4.5),
  bar(RED, 0, -8.5, 5.5, 1.6),
  polygon(0x4a4078, 0, -15, 5, -15, 3.5, -20, 0, -20),
  slits(INK, 2.6, -12.5, 0.8),
  spot(FIRE, 0, -11, 1.2),
  spot(INK, 0, -4, 1),
];

const walrus: Figure = (swing) => [
  oval(0x8a5a48, 8, -2 - swing / 2, 3.5, 2),
  oval(0xb87a5a, 0, -9, 8.5, 8.5),
  ...eyes(3.6, -13, 0xb87a5a),
  limb(WHITE, 1.2, 0.6, 3, -7, 3.5, -swing),
  oval(0xe8c0a0, 2.6, -8, 3.4, 2.4),
  spot(INK, 0, -10, 1.6, 1),
];

export const TUNDRA: WorldArt = {
  planes: [
    [sky(0x060c24, 0x0a1c40, 0x14345a, 0x2a5a7a), stars(0xe6faff, 380)],
    [ridge(0x3a5c8c, 0xb8d8f0, 128, 44, true), ridge(0x2a4874, 0x7aa0cc, 76, 31, true)],
    [
      ridge(0x48709e, 0xa8cce8, 22, 52),
      props({ profile: pine, colours: [0x6a94b8, 0x1a3454], spacing: 43, height: 84, girth: 0.25 }),
      floor(0xf4f8ff, 0x1a2848, 1),
    ],
  ],
  light: aurora(0xb070ff, 0x4affb0),
  drifts: [{ figure: cloud(0xdfe9ff), size: 2, count: 3, speed: -16, band: [0.72, 0.92], alpha: 0.12, isNear: true }],
  sway: 1,
  weather: { colour: WHITE, dx: -16, dy: 24 },
  monsters: [
    { figure: penguin, colour: 0x8aa0e8, gait: "waddle", death: "drop" },
    { figure: snowman, colour: WHITE, gait: "hop", death: "melt" },
    { figure: walrus, colour: 0xe8c0a0, gait: "stomp", death: "shatter" },
  ],
  swarm: 0xbfeeff,
  tune: {
    beatsPerMinute: 100,
    key: 79,
    voice: "triangle",
    roots: [0, -4, 3, -2, -7, 0, -4, -5],
    bass: "0 - 7 - 12 - 7 -",
    drums: "k.hh.hsh",
    lead: "7 - 3 7 12 - 10 7 | 8 - - 3 0 - 3 . | 7 - 3 7 10 - 7 3 | 5 - - 2 -2 - . . | 0 5 8 12 - 8 5 8 | 7 - 12 - 15 - 14 12 | 12 - 8 - 3 5 7 8 | 7 - - - 2 - -1 -",
  },
};
