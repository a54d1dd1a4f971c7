import { mix, WHITE, type Colour } from "../../../../canvas/art/colour.ts";
import type { Figure } from "../../../../canvas/art/figure.ts";
import { flat, limb, oval, polygon, single } from "../../../../canvas/art/shapes.ts";
import { floor, glow, props, ridge, sky, stars, type Scene } from "../../../t9/art/scenery.ts";
import { crystal, leatherWing, times } from "../more-parts.ts";
import { bar, eyes, fangs, feet, GOLD, MAW, patch } from "../parts.ts";
import { cloud, type WorldArt } from "../wood.ts";
import { beams, landmark, row, spike } from "./landmarks.ts";

const bat: Figure = (swing) => [
  ...leatherWing(0xb870f0, 0x6a3ab0, 3, -10, 11, swing * 1.7),
  polygon(0x9a5ae0, 1, -13, 5, -19, 5.5, -11),
  oval(0x9a5ae0, 0, -9, 5.5, 6),
  ...eyes(2.6, -10, 0x9a5ae0, GOLD),
  ...fangs(-7, 2.6),
];

const spider: Figure = (swing) => [
  ...times(3, (leg) =>
    limb(0xd8508a, 1.1, 0.6, 3, -8, 8, -15 + leg * 4, 11.5 - leg, -9 + leg * 4 + (leg & 1 ? swing : -swing)),
  ),
  oval(0xb83878, 0, -13, 6, 5),
  patch(GOLD, 0, -17, 2, -15, 0, -12),
  oval(0xf070a8, 0, -6.5, 5.5, 4.5),
  ...eyes(2.6, -7, 0xf070a8),
  bar(WHITE, 1, -3, 1, 3),
];

const geode: Figure = (swing) => [
  ...feet(0x4a5a8a, 5, swing),
  ...crystal(0x3fb4e0, 5.5, -8, 2.2, 8, 3),
  ...crystal(0x5ce6f0, 0, -9, 3, 11),
  oval(0x7888c0, 0, -6.5, 8.5, 5.5),
  ...eyes(3.6, -7, 0x7888c0, 0x8af4ff),
  bar(MAW, 0, -3.6, 3, 1),
];

const cluster =
  (...colours: Colour[]): Figure =>
  (_, rank) => {
    const colour = colours[rank - 1]!;
    const shapes = [
      ...crystal(colour, -7, 0, 3, 17, -6),
      ...crystal(colour, 7, 0, 3.5, 22, 7),
      ...crystal(colour, 0, 0, 4.5, 36, rank - 2),
    ];
    return single(...shapes).map((shape, index) =>
      flat(index & 1 ? { ...shape, colour: mix(colour, 0x8ad8ff, 0.22) } : shape),
    );
  };

const distantBat: Figure = (swing) => [patch(0x120a26, 0, -1, 3, -2, 7, -2 + 4 * swing, 3, 1, 0, 2)];

export const CAVES: WorldArt = {
  planes: [
    [
      sky(0x120a26, 0x21124a, 0x341a66, 0x5a2c90),
      stars(0x7ad8f0, 900),
      (scene: Scene): void => glow(scene, 0x6ab8ff, (scene.bitmap.width >> 1) + 30, scene.ground - 90, 110, 0.22),
      landmark(cluster(0x40409a), 4.2, 30),
    ],
    [
      props({ profile: spike, colours: [0x34206a, 0x2a1858], spacing: 23, height: -120, girth: 0.12 }),
      props({ profile: spike, colours: [0x38206e, 0x2c165a], spacing: 25, height: 110, girth: 0.15 }),
    ],
    [
      props({ profile: spike, colours: [0x1e1240, 0x150c30], spacing: 31, height: -76, girth: 0.16 }),
      ridge(0x150c30, 0x1e1240, -26, 15, true),
      ridge(0x1e1042, 0x34206a, 44, 24, true),
      row(cluster(0x244a88, 0x4a2a88, 0x1c587a), 1.15, 92),
      floor(0x9a7ae0, 0x1c1236, 1),
    ],
  ],
  light: beams(0x8ad8ff, -0.25),
  drifts: [
    { figure: distantBat, size: 1, count: 4, speed: 26, band: [0.2, 0.5], alpha: 0.8 },
    { figure: cloud(0x8a6ae0), size: 2, count: 2, speed: 5, band: [0.8, 0.92], alpha: 0.16, isNear: true },
  ],
  sway: 0,
  weather: { colour: 0x8af4ff, dx: 0, dy: 30 },
  monsters: [
    { figure: bat, colour: 0xb870f0, gait: "flap", death: "drop" },
    { figure: spider, colour: 0xf070a8, gait: "waddle", death: "burst" },
    { figure: geode, colour: 0x5ce6f0, gait: "stomp", death: "shatter" },
  ],
  swarm: 0x7fe8ff,
  tune: {
    beatsPerMinute: 104,
    key: 76,
    voice: "triangle",
    roots: [0, 0, -4, -2, 0, 3, -4, -5],
    bass: "0 - . 7 . 12 . 7",
    drums: "k..h.hs.",
    lead: "12 . 7 . 3 7 . 10 | 12 . 14 15 14 . 7 . | 8 . 3 . 0 3 . 8 | 10 . 5 2 5 - . . | 12 . 7 . 15 14 . 12 | 19 . 15 . 10 15 . 14 | 12 8 3 8 12 - 15 . | 14 - 11 - 7 - . .",
  },
};
