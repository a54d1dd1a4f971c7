import type { Figure } from "../../../../canvas/art/figure.ts";
import { flat, limb, oval, polygon, single } from "../../../../canvas/art/shapes.ts";
import { floor, glow, props, ridge, sky, type Scene } from "../../../t9/art/scenery.ts";
import { curl, FIRE, flame, slits, stroke, times } from "../more-parts.ts";
import { eyes, fangs, feet, MAW, patch, RED, spot } from "../parts.ts";
import { cloud, type WorldArt } from "../wood.ts";
import { landmark, spike } from "./landmarks.ts";

const wisp: Figure = (swing) => [
  oval(0xe0482a, 0, -6.5, 7.5, 6.5),
  ...flame(0, 0, 20, swing),
  slits(MAW, 3, -7.5, 1.1),
  spot(MAW, 0, -3.5, 2.2, 1.2 + swing / 2),
];

const magma: Figure = (swing) => [
  ...feet(0x4a3040, 4.5, swing),
  ...single(oval(0x7a5060, -9.5, -7 - swing, 2.8), oval(0x7a5060, 9.5, -7 + swing, 2.8)),
  polygon(0x8a6070, 0, -18, 5, -17, 8.5, -11, 7, -3, 0, -2),
  stroke(FIRE, 0.6, 1, -17, 2.5, -15, 1, -13.5),
  slits(0xffe066, 3.6, -10.5, 1.1),
  patch(FIRE, 0, -7, 2, -6, 4.5, -7.5, 3.5, -4, 0, -4),
];

const salamander: Figure = (swing) => [
  ...single(limb(0xf0b020, 2.5, 0.8, ...curl(0, -11, swing * 0.5, -swing * 2.5 + 0.6, 10))),
  limb(0xd08a18, 1.4, 1.2, 4, -7, 9, -6 + swing, 9, -1),
  ...times(3, (frill) => limb(RED, 1.4, 0.5, 4, -8, 10 - frill * 2, -10 - frill * 3)),
  oval(0xf0b020, 0, -7, 7, 5.5),
  ...eyes(3.6, -8.5, 0xf0b020),
  ...fangs(-5, 4),
];

const volcano: Figure = () => [
  patch(0x4a1626, 0, -118, 9, -117, 16, -122, 26, -96, 56, -52, 120, 0, 0, 0),
  ...single(
    patch(0x3a1020, 4, -117, 16, -122, 26, -96, 56, -52, 120, 0, 30, 0, 26, -46, 12, -76),
    flat(limb(0xc8481e, 3, 1, -4, -116, -9, -98, -4, -84, -16, -62, -12, -40)),
    flat(limb(0xc8481e, 2, 0.7, 8, -116, 14, -94, 26, -76, 28, -58)),
    flat(limb(0xffa040, 1.4, 0.5, -4, -116, -9, -98, -4, -84)),
    spot(0xffc850, 0, -118, 13, 2),
  ),
];

export const PEAKS: WorldArt = {
  planes: [
    [
      sky(0x160814, 0x34101e, 0x681e24, 0xb0482a),
      (scene: Scene): void => glow(scene, 0xff7a2e, (scene.bitmap.width >> 1) + 44, scene.ground - 156, 64, 0.3),
      landmark(volcano, 1.3, 44),
    ],
    [ridge(0x341220, 0x8a2c26, 84, 27, true), ridge(0xb8481a, 0xf0a040, 17, 50)],
    [
      props({ profile: spike, colours: [0x2e1220, 0x1a0a16], spacing: 28, height: 70, girth: 0.2 }),
      floor(0xe0702e, 0x221018, 1),
    ],
  ],
  light(context, width, ground, seconds) {
    // The volcano spits.
    for (let spark = 0; spark < 14; spark++) {
      const age = (seconds / 2.6 + spark / 14) % 1;
      const x = (width >> 1) + 44 + Math.sin(spark * 5) * 44 * age;
      context.fillStyle = age < 0.5 ? "#ffc850" : "#c8481e";
      context.fillRect(
        Math.round(x),
        Math.round(ground - 154 - (150 + Math.cos(spark * 3) * 40) * age * (0.85 - age)),
        2,
        2,
      );
    }
  },
  drifts: [
    { figure: cloud(0x1a0812), size: 1.8, count: 4, speed: -9, band: [0.04, 0.34], alpha: 0.5 },
    { figure: cloud(0xff7a2e), size: 2, count: 2, speed: 7, band: [0.82, 0.92], alpha: 0.12, isNear: true },
  ],
  sway: 0.8,
  weather: { colour: 0xffa040, dx: -6, dy: -26 },
  monsters: [
    { figure: wisp, colour: FIRE, gait: "float", death: "fade" },
    { figure: magma, colour: FIRE, gait: "stomp", death: "shatter" },
    { figure: salamander, colour: 0xf0b020, gait: "waddle", death: "drop" },
  ],
  swarm: 0xffb040,
  tune: {
    beatsPerMinute: 128,
    key: 64,
    voice: "pulse",
    roots: [0, 0, -2, 0, 5, 3, 1, 0],
    bass: "0 0 . 0 12 . 0 7",
    drums: "k.hks.hh",
    lead: "0 . 0 3 . 0 7 . | 8 7 5 3 5 - 0 . | -2 . -2 2 . 5 10 . | 8 7 5 7 0 - . . | 12 . 12 8 . 5 12 13 | 15 - 12 10 7 - 10 . | 13 12 8 5 8 5 3 1 | 0 - - . 0 . 0 .",
  },
};
