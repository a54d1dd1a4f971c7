import type { Figure } from "../../../../canvas/art/figure.ts";
import { flat, limb, oval, polygon, single } from "../../../../canvas/art/shapes.ts";
import { floor, mushroom, props, ridge, sky, type Outline } from "../../../t9/art/scenery.ts";
import { roundEyes, star, stroke, teeth, times } from "../more-parts.ts";
import { BONE, eyes, fangs, MAW, patch, RED, spot } from "../parts.ts";
import { type WorldArt } from "../wood.ts";
import { beams, landmark } from "./landmarks.ts";

const angler: Figure = (swing) => [
  polygon(0x3a9ac8, 6, -8, 12, -12 + swing, 11, -4 + swing),
  ...single(stroke(0x9ad8f0, 0.6, 0, -14, 1, -18, 4 + swing, -19), spot(0xfff08a, 5 + swing, -18, 2)),
  oval(0x4ab8e8, 0, -8, 8, 7.5),
  ...eyes(4, -11, 0x4ab8e8, 0xfff08a),
  spot(MAW, 0, -5, 6, 3 + swing / 2),
  ...teeth(-7.5, 2, 2.6, 3),
];

const crab: Figure = (swing) => [
  ...times(2, (leg) => limb(0xc8482a, 1, 0.7, 4, -4, 7 + leg * 2, -4 - leg, 8 + leg * 3, leg ? swing - 1 : -swing - 1)),
  limb(0xc8482a, 1.2, 1.2, 5, -6, 9, -10),
  polygon(0xff7a4a, 9, -9, 6, -13, 8 - swing, -18, 9.5, -13, 11 + swing, -18, 12.5, -12),
  stroke(0xc8482a, 0.7, 2.5, -8, 2.5, -12),
  oval(0xff7a4a, 0, -6, 7.5, 4.5),
  ...roundEyes(2.6, -13, 2.1),
  ...fangs(-6, 3),
];

const puffer: Figure = (swing) => [
  star(BONE, 0, -9, 10 + swing, 10, 0.65),
  oval(0xf0c040, 0, -9, 7 + swing / 2),
  spot(0xfff0c0, 0, -5, 4.5, 2),
  ...eyes(3.4, -11, 0xf0c040),
  spot(RED, 0, -6.5, 1.8, 1.4),
];

const wreck: Figure = () =>
  single(
    patch(0x0a2a50, -62, -40, -40, -30, 30, -20, 36, -34, 58, -32, 50, 0, -36, 0),
    stroke(0x0a2a50, 1.6, -14, -24, -2, -92),
    stroke(0x0a2a50, 1.3, 18, -20, 28, -66),
    stroke(0x0a2a50, 1, -24, -82, 18, -74),
    stroke(0x0a2a50, 1, -58, -38, -80, -52),
    patch(0x1a5a84, -22, -81, 16, -73, 10, -48, 3, -56, -6, -46, -12, -58, -24, -54),
    ...times(4, (port) => spot(0x2a8aa0, -28 + port * 17, -19 + port * 2, 1.8)),
  );

const fish: Figure = (swing) =>
  times(5, (each) => {
    const [x, y] = [each * 7 - 14, ((each * 7) % 5) * 4];
    return single(spot(0x5ac0d8, x, y, 3, 1.4), patch(0x5ac0d8, x - 2, y, x - 5, y - 2 + swing, x - 5, y + 2 + swing));
  });

const whale: Figure = (swing) =>
  single(
    flat(limb(0x082440, 11, 2, -22, 0, -4, 1, 16, -1, 32, -5 + swing)),
    patch(0x082440, 30, -4 + swing, 36, -15 + swing, 37, -6, 45, -2 + swing),
    patch(0x082440, -12, 8, -2, 18 - swing, -2, 6),
  );

const kelp: Outline = (share, line) => Math.min(1, share * 6) * (0.6 + 0.4 * Math.sin(line / 2));

export const DEEP: WorldArt = {
  planes: [
    [sky(0x147090, 0x0e4c78, 0x0c3460, 0x0a2850)],
    [ridge(0x0e3660, 0x144674, 70, 40), landmark(wreck, 1.1, -44, 0.12), ridge(0x0c2e58, 0x124070, 50, 33)],
    [
      ridge(0x0a2448, 0x123a5e, 30, 30),
      props({ profile: kelp, colours: [0x166a58, 0x0e4a42], spacing: 27, height: 126, girth: 0.028, wave: 3 }),
      props({
        profile: mushroom,
        colours: [0x9a5a6a, 0x6e3a5a],
        spacing: 41,
        height: 17,
        girth: 0.45,
        wave: 1,
        halo: 0xff9a7a,
      }),
      floor(0xd8c088, 0x182440, 0),
    ],
  ],
  light: beams(0xb0ffff, 0.35),
  drifts: [
    { figure: whale, size: 1.4, count: 0.4, speed: -7, band: [0.25, 0.4], alpha: 0.45 },
    { figure: fish, size: 1, count: 2, speed: 15, band: [0.3, 0.75], alpha: 0.35, isNear: true },
  ],
  sway: 3.5,
  weather: { colour: 0xa8e8f0, dx: 0, dy: -20 },
  monsters: [
    { figure: angler, colour: 0x4ab8e8, gait: "float", death: "drop" },
    { figure: crab, colour: 0xff7a4a, gait: "waddle", death: "split" },
    { figure: puffer, colour: 0xf0c040, gait: "float", death: "burst" },
  ],
  swarm: 0x8affe0,
  tune: {
    beatsPerMinute: 92,
    key: 62,
    voice: "square",
    roots: [0, -2, 0, 5, 3, -2, -5, 0],
    bass: "0 - - 7 12 - 7 -",
    drums: "k..h.sh.",
    lead: "0 - 7 - 7 9 10 - | 5 - - 2 -2 - 2 - | 3 - 7 - 12 - 10 12 | 9 - - - 5 - . . | 10 - 15 - 14 12 10 - | 14 - - 10 5 - 10 - | 7 - 5 - 2 - -2 2 | 0 - - - - - . .",
  },
};
