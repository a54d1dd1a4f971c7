import { INK, WHITE } from "../../../../canvas/art/colour.ts";
import type { Figure } from "../../../../canvas/art/figure.ts";
import { oval, polygon, single } from "../../../../canvas/art/shapes.ts";
import { floor, moon, props, ridge, sky, stars, type Outline } from "../../../t9/art/scenery.ts";
import { slits, star, stroke, times, wing } from "../more-parts.ts";
import { bar, BONE, eyes, fangs, MAW, patch, RED, spot } from "../parts.ts";
import { cloud, type WorldArt } from "../wood.ts";
import { landmark } from "./landmarks.ts";

const watcher: Figure = (swing) => [
  ...wing([0xe070c8, 0xa848b0], 4, -10, 9, swing * 1.5),
  oval(0xe070c8, 0, -9, 7.5),
  spot(WHITE, 0, -9, 5.6, 4.6),
  ...single(spot(0x22b8a8, swing, -8.5, 3), spot(INK, swing, -8.5, 1.4, 2)),
  patch(0xa848b0, 0, -11.5, 6, -14, 0, -15),
];

const grimoire: Figure = (swing) => [
  polygon(0x3a6ad8, 0, -3, 0, -14, 11.5, -15 - 3 * swing, 11.5, -4 - 3 * swing),
  polygon(BONE, 0.6, -5, 0.6, -15, 4, -17 - swing, 10, -16 - 3 * swing, 10, -6.5 - 3 * swing),
  slits(RED, 4.5, -12 - swing, 1.2),
  patch(MAW, 0, -9, 6, -9 - 1.5 * swing, 0, -5),
  ...single(stroke(RED, 0.9, 0, -5, swing, 0)),
];

const starling: Figure = (swing) => [
  ...single(star(0xffd84a, 0, -9, 11, 5, 0.55, swing / 9)),
  ...eyes(2.8, -9.5, 0xffd84a),
  ...fangs(-6.4, 2.4),
];

const keep: Figure = () => [
  patch(0x1c0e42, 0, 0, 44, 0, 34, 12, 22, 16, 12, 34, 0, 44),
  ...times(3, (tower) => {
    const [x, top] = [32 - tower * 16, -26 - tower * 20];
    return [
      bar(0x482480, x - 6, top, 12, -top),
      patch(0x6a38a0, x - 8, top, x, top - 17 - tower * 3, x + 8, top),
      bar(0xe8b870, x - 1, top + 6, 2, 4),
      bar(0xa87ab8, x - 1, top + 18, 2, 3),
    ];
  }),
  bar(0x7a54b4, 0, -1, 45, 2),
];

const isle: Figure = () => [patch(0x34185e, 0, 0, 9, 0, 5, 6, 0, 11), bar(0x6a44a0, 0, -1, 9, 1)];

const tower: Outline = (share) => (share < 0.28 ? share * 4.6 : share < 0.33 ? 1.15 : 0.85);

export const CITADEL: WorldArt = {
  planes: [
    [
      sky(0x07051a, 0x170c3c, 0x38165e, 0x7a2c7c),
      stars(0xffe8ff, 220),
      moon(0x8a62c8, -70, 0.72, 20, true),
      landmark(keep, 1, 52, 0.5),
    ],
    [
      ridge(0x5e2a78, 0x8a4492, 54, 26),
      props({
        profile: tower,
        colours: [0x422070, 0x34185e],
        spacing: 24,
        height: 96,
        girth: 0.075,
        windows: 0xb87ab8,
      }),
    ],
    [
      props({
        profile: tower,
        colours: [0x261452, 0x180c3a],
        spacing: 59,
        height: 140,
        girth: 0.07,
        windows: 0xffd070,
      }),
      ridge(0x34206a, 0x5a3c94, 18, 15),
      floor(0xf0cc70, 0x1a1238, 0),
    ],
  ],
  light(context, width, ground, seconds) {
    // Stars wheel about the keep.
    context.fillStyle = "#d8a8ff";
    for (let index = 0; index < 60; index++) {
      const [radius, angle] = [58 + index * 2.2, index * 2.4 + (seconds * 9) / (30 + index)];
      context.globalAlpha = 0.7 - index / 110;
      const [x, y] = [(width >> 1) + 52 + Math.cos(angle) * radius, ground / 2 - 20 + Math.sin(angle) * radius * 0.5];
      context.fillRect(Math.round(x), Math.round(y), 3, 1);
    }
    context.globalAlpha = 1;
  },
  drifts: [
    { figure: isle, size: 1, count: 3, speed: 3, band: [0.2, 0.65], alpha: 1 },
    { figure: cloud(0xe08ad8), size: 2, count: 3, speed: -10, band: [0.66, 0.9], alpha: 0.14, isNear: true },
  ],
  sway: 0,
  weather: { colour: 0xffd8ff, dx: 4, dy: -9 },
  monsters: [
    { figure: watcher, colour: 0xe070c8, gait: "flap", death: "burst" },
    { figure: grimoire, colour: BONE, gait: "flap", death: "split" },
    { figure: starling, colour: 0xffd84a, gait: "float", death: "shatter" },
  ],
  swarm: 0xe8a0ff,
  tune: {
    beatsPerMinute: 122,
    key: 72,
    voice: "pulse",
    roots: [0, -2, -4, -5, 0, 3, -7, -5],
    bass: "0 7 12 7 0 7 12 7",
    drums: "k.h.s.hk",
    lead: "0 - 3 7 12 - - 14 | 14 - 10 5 10 - - 12 | 12 - 8 3 8 - 7 8 | 7 - - - 11 - 14 - | 15 - 14 12 7 - 12 15 | 19 - - 15 10 - 15 - | 17 - 12 8 5 8 12 17 | 14 - - - 11 - 7 -",
  },
};
