import { INK } from "../../../../canvas/art/colour.ts";
import type { Figure } from "../../../../canvas/art/figure.ts";
import { flat, limb, oval, polygon, single } from "../../../../canvas/art/shapes.ts";
import { floor, moon, props, ridge, sky, stars } from "../../../t9/art/scenery.ts";
import { curl, roundEyes, slits, stroke, times } from "../more-parts.ts";
import { bar, BONE, fangs, feet, GOLD, patch, RED, spot } from "../parts.ts";
import { cloud, type WorldArt } from "../wood.ts";
import { landmark, row, spike } from "./landmarks.ts";

const skull: Figure = (swing) => [
  oval(0xc8c0a8, 0, -3 + swing / 2, 4.5, 2.5),
  bar(INK, 0, -6, 4, 2.5 + swing / 2),
  oval(BONE, 0, -12, 8, 6.5),
  bar(BONE, 0, -8, 4.5, 3),
  bar(INK, 1, -6.5, 0.8, 1.5),
  spot(INK, 3.6, -11.5, 2.6),
  spot(RED, 3.4, -11.2, 1.1),
  patch(INK, 0, -10, 1.4, -7.5, 0, -7.5),
];

const pumpkin: Figure = (swing) => [
  ...single(limb(0x58a848, 1.4, 1, 0, -14, 1, -17, 3 + swing, -18)),
  oval(0xe0681e, 4.5, -7.5, 5.5 + swing / 2, 7),
  oval(0xff8a2a, 0, -7.5, 6, 7.5),
  slits(0xfff08a, 4, -9.5, 1.2),
  patch(0xfff08a, 0, -6, 2, -5, 4, -6, 7, -7, 4.5, -3, 2, -3.5, 0, -2.5),
];

const zombie: Figure = (swing) => [
  ...feet(0x4a4078, 3, swing),
  polygon(0x7a5aa8, 0, -9, 5.5, -9, 5, -2, 3, -3.5, 0, -2),
  ...single(limb(0x8ac878, 1.4, 1.6, -5, -7, -9, -9 - 2 * swing), limb(0x8ac878, 1.4, 1.6, 5, -7, 9, -9 + 2 * swing)),
  oval(0x8ac878, 0, -13, 6.5, 5.5),
  ...single(oval(0xf08ab0, 2, -17.5, 3.5, 1.8), ...roundEyes(-2.8, -13.5, 2.5), ...roundEyes(3, -13, 1.7, GOLD)),
  ...fangs(-10.4, 2.6, 1),
];

const chapel: Figure = () => [
  patch(
    0x16242e,
    0,
    -150,
    9,
    -104,
    13,
    -104,
    13,
    -60,
    34,
    -44,
    34,
    -66,
    40,
    -84,
    46,
    -66,
    46,
    -30,
    70,
    -22,
    110,
    0,
    0,
    0,
  ),
  spot(0x6ac890, 0, -88, 4),
  bar(0x16242e, 0, -92, 0.6, 8),
  bar(0x4a9a70, 3, -66, 3, 11),
  bar(0x4a9a70, 39, -58, 2, 7),
];

const grave: Figure = (_, rank) =>
  rank > 2
    ? single(flat(limb(0x3c4e5a, 6, 5.5, 0, -3, 3, -11)), stroke(0x24323e, 0.6, 3, -16, 1, -11, 4, -8))
    : [
        flat(limb(0x465a66, 4 + rank, 4 + rank, 0, -3, 0, -8 - 3 * rank)),
        spot(0x2c3c48, 0, -9 - 2 * rank, 2.4),
        bar(0x3c4e5a, 0, -3, 6 + rank, 3),
      ];

const deadTree: Figure = (_, rank) =>
  single(
    limb(0x0c161e, 5, 1, ...curl(0, 0, 0, (rank - 2) * 0.9, 84)),
    ...times(5, (bough) =>
      limb(
        0x0c161e,
        2.2,
        0.5,
        ...curl(0, -24 - bough * 8, bough & 1 ? 1.2 : -1.2, bough & 1 ? -1.5 : 1.5, 36 - bough * 3),
      ),
    ),
  ).map(flat);

const crow: Figure = (swing) => [patch(0x0c161e, 0, -1, 3, -2, 7, -1 + 4 * swing, 3, 1, 0, 2)];

export const CRYPT: WorldArt = {
  planes: [
    [
      sky(0x080e16, 0x10202a, 0x1c3c3c, 0x3a6a54),
      stars(0xc8ffe0, 1100),
      moon(0x9ac8a0, -38, 0.62, 36),
      landmark(chapel, 1.05, -52, 0.06),
    ],
    [
      ridge(0x1a3034, 0x2a4a44, 48, 50),
      props({ profile: spike, colours: [0x122228, 0x122228], spacing: 5, height: 34, girth: 0.04 }),
    ],
    [ridge(0x101e26, 0x1c3236, 16, 40), row(deadTree, 1.3, 190), row(grave, 1, 50), floor(0x5a8a68, 0x141822, 3)],
  ],
  drifts: [
    { figure: cloud(0x0c161e), size: 1.6, count: 3, speed: 7, band: [0.15, 0.5], alpha: 0.5 },
    { figure: crow, size: 1, count: 2, speed: -20, band: [0.25, 0.5], alpha: 1 },
    { figure: cloud(0x8affc0), size: 2.2, count: 4, speed: 8, band: [0.8, 0.96], alpha: 0.11, isNear: true },
  ],
  sway: 1.2,
  weather: { colour: 0x8affc0, dx: -3, dy: -7 },
  monsters: [
    { figure: skull, colour: BONE, gait: "float", death: "shatter" },
    { figure: pumpkin, colour: 0xff8a2a, gait: "hop", death: "burst" },
    { figure: zombie, colour: 0x8ac878, gait: "stomp", death: "melt" },
  ],
  swarm: 0x8affc0,
  tune: {
    beatsPerMinute: 116,
    key: 67,
    voice: "square",
    roots: [0, 0, 5, -5, 0, -4, 1, -5],
    bass: "0 . 7 . 0 . 7 6",
    drums: "k.s.k.sh",
    lead: "0 . 3 . 7 6 7 . | 12 . 11 . 7 - . . | 8 . 5 . 8 7 8 12 | 11 . 7 . 2 - . . | 15 14 12 . 7 6 7 . | 12 . 8 . 3 - 8 . | 13 . 8 . 5 - 1 . | 2 . -1 . -5 - . .",
  },
};
