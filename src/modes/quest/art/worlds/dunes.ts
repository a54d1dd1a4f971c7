import { INK, WHITE } from "../../../../canvas/art/colour.ts";
import type { Figure } from "../../../../canvas/art/figure.ts";
import { flat, limb, oval, single } from "../../../../canvas/art/shapes.ts";
import { floor, glow, ridge, sky, stars, type Scene } from "../../../t9/art/scenery.ts";
import { curl, slits, star, stroke, times } from "../more-parts.ts";
import { bar, BONE, eyes, feet, GOLD, MAW, patch, RED, spot } from "../parts.ts";
import { cloud, type WorldArt } from "../wood.ts";
import { landmark, row } from "./landmarks.ts";

const cobra: Figure = (swing) => [
  oval(0x2f9a62, 0, -2.5, 8, 2.5),
  ...single(limb(0x4cc870, 2.4, 2.4, 0, -4, 2 * swing, -7, 0, -11)),
  oval(0x2f9a62, 0, -12, 7.5, 5.5),
  spot(GOLD, 5.5, -11, 1, 2),
  oval(0x6ae088, 0, -14, 4.5, 4),
  slits(RED, 2.3, -14.5, 0.85),
  bar(WHITE, 1, -11.5, 1, 2),
  ...single(stroke(RED, 0.5, 0, -11, swing, -7.5)),
];

const cactus: Figure = (swing) => [
  ...single(
    limb(0x58a848, 2, 2, -4, -6, -9, -7, -9, -12 - 2 * swing),
    limb(0x58a848, 2, 2, 4, -6, 9, -7, 9, -12 + 2 * swing),
  ),
  limb(0x6cc858, 5.5, 5.5, 0, -5, 0, -12),
  ...single(flat(star(0xff6ab0, 2, -18, 3.2, 5, 0.55))),
  ...eyes(2.6, -11, 0x6cc858),
  spot(MAW, 0, -6, 1.6, 2),
];

const mummy: Figure = (swing) => [
  ...feet(0xb8a888, 3, swing),
  oval(0xd8c8a8, 0, -6, 5.5, 5),
  ...single(
    limb(BONE, 1.6, 1.6, -5, -8, -9, -7 - 2 * swing),
    limb(BONE, 1.6, 1.6, 5, -8, 9, -7 + 2 * swing),
    stroke(BONE, 0.7, 5, -15, 9, -16 + swing, 11, -13),
  ),
  oval(BONE, 0, -13, 6, 5.5),
  ...single(
    patch(INK, -5, -15, 5, -14, 5, -11, -5, -12),
    stroke(0x9a8868, 0.5, -4, -17, 4, -16),
    stroke(0x9a8868, 0.5, -4, -4, 4, -6),
  ),
  spot(0x6dffc8, 2.5, -13, 1.2),
];

const pyramid: Figure = () =>
  single(
    patch(0x9a5658, -70, 0, 0, -72, 16, 0),
    patch(0x643858, 16, 0, 0, -72, 70, 0),
    ...times(6, (course) => bar(0x84485a, -60 + course * 10, -10 - course * 10, 73 - course * 12, 1)),
    patch(0xf0c070, -8, -64, 0, -72, 7, -64),
  );

const palm: Figure = (_, rank) => {
  const trunk = curl(0, 0, 0, (rank - 2) * 0.7, 52);
  const [x, y] = trunk.slice(-2) as [number, number];
  const leaves = times(6, (leaf) =>
    limb(0x3a2040, 2.4, 0.6, ...curl(x, y, (leaf - 2.5) * 0.62, (leaf - 2.5) * 0.55, 22)),
  );
  return single(limb(0x3a2040, 2.4, 1.4, ...trunk), ...leaves).map(flat);
};

const vulture: Figure = (swing) => [stroke(0x2a1438, 0.6, 0, 1, 3, -1, 7, swing - 1)];

export const DUNES: WorldArt = {
  planes: [
    [
      sky(0x1a1040, 0x46205e, 0x9a3c5e, 0xf09a58),
      stars(0xffe8d0, 1500),
      (scene: Scene): void => glow(scene, 0xffd890, (scene.bitmap.width >> 1) - 40, scene.ground - 84, 90, 0.35),
      landmark(() => [spot(0xffd890, 0, 0, 30)], 1, -40, 0.34),
      landmark(pyramid, 1.35, 62, 0.12),
      landmark(pyramid, 0.7, -96, 0.14),
    ],
    [ridge(0x8a4850, 0xd08058, 62, 70), ridge(0x6e3a4c, 0xb06850, 44, 56)],
    [ridge(0x4e2a44, 0x8a4e48, 26, 48), row(palm, 1.2, 130), floor(0xf0c070, 0x2c1830, 0)],
  ],
  drifts: [
    { figure: cloud(0xf0a080), size: 1.5, count: 2, speed: 5, band: [0.3, 0.55], alpha: 0.25 },
    { figure: vulture, size: 1, count: 2, speed: -11, band: [0.2, 0.45], alpha: 0.9 },
    { figure: cloud(0xf0c070), size: 2, count: 3, speed: 34, band: [0.84, 0.95], alpha: 0.13, isNear: true },
  ],
  sway: 1.8,
  weather: { colour: 0xf8d8a0, dx: 60, dy: 5 },
  monsters: [
    { figure: cobra, colour: 0x6ae088, gait: "waddle", death: "melt" },
    { figure: cactus, colour: 0x6cc858, gait: "hop", death: "split" },
    { figure: mummy, colour: BONE, gait: "stomp", death: "fade" },
  ],
  swarm: 0x5ce0d0,
  tune: {
    beatsPerMinute: 112,
    key: 62,
    voice: "pulse",
    roots: [0, 0, 1, 0, -2, -2, 1, 0],
    bass: "0 . . 0 . . 7 .",
    drums: "k..s..sh",
    lead: "0 1 4 5 7 - 8 7 | 5 4 5 7 4 - . . | 5 - 8 5 4 5 1 - | 4 1 0 - - - . . | 10 - 13 10 8 7 8 10 | 13 - 12 10 8 - 7 5 | 8 7 5 4 5 4 1 4 | 0 - - - . 7 4 1",
  },
};
