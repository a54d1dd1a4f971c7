import { INK, WHITE } from "../../../canvas/art/colour.ts";
import type { Figure } from "../../../canvas/art/figure.ts";
import { limb, oval, polygon, single } from "../../../canvas/art/shapes.ts";
import type { Breed } from "../../../core/quest/ids.ts";
import { curl, flame, leatherWing, roundEyes, slits, star, STEEL, stroke, teeth, times, wing } from "./more-parts.ts";
import { bar, BONE, eyes, feet, GOLD, MAW, patch, RED, spot, TIMBER, type Monster } from "./parts.ts";

const runner: Figure = (swing) => [
  patch(0xffd9a0, 2, -10, 3, -21 - swing, 5, -10),
  polygon(0xc02a48, 3, -6, 11, -17 + swing, 9, -7, 4, -3),
  polygon(0xff5a3c, 0, -16, 4, -14, 6, -8, 0, 0),
  ...eyes(3, -9, 0xff5a3c),
  polygon(GOLD, 0, -6, 2.5, -5, 0, 1),
];

const flyer: Figure = (swing) => [
  ...wing([WHITE, GOLD, 0xf09a2a], 2, -11, 11, swing * 1.4),
  oval(TIMBER, 0, -2, 3.5, 3),
  spot(GOLD, 0, -2, 1.3),
  oval(GOLD, 0, -11, 5, 5.5),
  ...roundEyes(2.4, -13, 1.8),
  patch(RED, 0, -12, 2, -11, 0, -8),
];

const twins: Figure = (swing) => [
  limb(0x58b858, 0.9, 0.7, 5, -10, 3, -15, 0, -17),
  ...single(oval(0x58b858, 3, -18, 3, 1.4)),
  oval(0xff6ab0, 5.5 + swing / 2, -6, 5.5, 6),
  spot(WHITE, 3.5 + swing / 2, -7, 1.7),
  spot(WHITE, 7.5 + swing / 2, -7, 1.7),
  bar(INK, 3 + swing / 2, -7, 1, 1.5),
  bar(INK, 7 + swing / 2, -7, 1, 1.5),
  bar(MAW, 4 + swing / 2, -3.5, 3, 1),
];

const armoured: Figure = (swing) => [
  ...feet(0x5a6684, 4, swing),
  oval(RED, 0, -18, 2, 3),
  oval(0x6f7ea0, 8.5, -7 + swing / 2, 3, 3.5),
  oval(STEEL, 0, -9, 7.5, 8),
  bar(INK, 0, -11, 6, 3),
  bar(GOLD, 2, -10, 2, 1.2),
  bar(WHITE, 0, -16, 0.8, 5),
  bar(INK, 1, -6, 1, 3),
  bar(INK, 3.5, -6, 1, 2),
];

const bare: Figure = (swing) => [
  ...feet(0xe0907a, 3, swing),
  limb(0xffb59a, 1.2, 1.2, 4, -7, 9, -11 + 2 * swing),
  oval(WHITE, 0, -4, 5, 2.5),
  bar(RED, 2, -5, 1, 3),
  oval(0xffb59a, 0, -10, 6, 5.5),
  ...roundEyes(2.6, -11, 2.1),
  spot(MAW, 0, -7, 1.4),
];

const GOO = 0x3fe0b0;

const splitter: Figure = (swing) => [
  oval(GOO, 4.5 + swing, -8, 7, 8),
  stroke(0x14705e, 0.6, 0, -14, 1, -11, 0, -8, 1, -5, 0, -2),
  ...roundEyes(6 + swing, -10, 3),
  spot(MAW, 6 + swing, -4.5, 2.5, 1.2),
];

const half: Figure = (swing) => [
  oval(GOO, 0, -6, 6 + swing / 2, 6 - swing / 2),
  ...roundEyes(0, -7, 3),
  spot(MAW, 0, -2.5, 2.5, 1),
];

const ghost: Figure = (swing) => [
  limb(0xd6e6ff, 2, 1.2, 5, -8, 10, -11 + 2 * swing),
  polygon(0xd6e6ff, 0, -12, 7, -12, 7.5, -swing, 5, -3, 3 + swing, 0, 1, -3, 0, -2),
  oval(0xd6e6ff, 0, -12, 7, 6.5),
  spot(INK, 3, -12, 1.9, 2.5),
  spot(0x3fe0ff, 3, -11.5, 0.8),
  spot(INK, 0, -6.5, 1.5, 2 + swing / 2),
];

const herald: Figure = (swing) => [
  ...single(
    stroke(TIMBER, 0.7, -8, -21, -8, -1),
    polygon(RED, -8, -21, 0, -20 + swing, -3, -18, 0, -15 + swing, -8, -15),
  ),
  polygon(0xa85af0, 0, -10, 4, -10, 7, 0, 0, 0),
  oval(0xa85af0, 0, -11, 5.5, 5),
  spot(INK, 0, -11, 4, 3),
  bar(GOLD, 1, -12, 2, 1.4),
  ...single(polygon(GOLD, 0, -8, 8, -9, 12, -13 - swing, 12, -3 + swing, 8, -6)),
];

const jelly: Figure = (swing) => [
  ...times(3, (arm) =>
    stroke(arm & 1 ? WHITE : 0xffb0f0, 0.7, ...curl(1 + arm * 2.6, -8, 3.1 - arm * swing * 0.2, swing + 0.3, 8.5)),
  ),
  oval(0xe070e8, 0, -13, 8 + swing, 5.5 - swing / 2),
  oval(0xffb0f0, 0, -8.5, 9 + swing, 1.6),
  ...roundEyes(3, -13, 1.9),
];

const imp: Figure = (swing) => [
  ...leatherWing(0x8a2448, 0x5a1838, 3, -9, 10, swing * 1.5),
  ...single(limb(RED, 1, 0.7, ...curl(0, -3, 2.4, -2.6, 9))),
  oval(RED, 0, -4, 3.5, 4),
  limb(BONE, 1.4, 0.5, 3, -14, 6, -16, 6, -20),
  oval(RED, 0, -11, 6, 5),
  slits(GOLD, 3, -11.5),
  bar(MAW, 0, -9, 3, 1.2),
  bar(WHITE, 1, -9, 1, 2),
];

const keg: Figure = (swing) => [
  ...feet(0x5a3420, 4, swing),
  ...single(stroke(BONE, 0.6, 0, -15, 2, -18), { ...star(GOLD, 3, -19, 3 + swing, 4, 0.4, swing / 2), isFlat: true }),
  polygon(0xb8502a, 0, -16, 6, -16, 8.5, -11, 8.5, -7, 6, -2, 0, -2),
  bar(0x50485e, 0, -14, 7.5, 1.4),
  bar(0x50485e, 0, -5, 7.5, 1.4),
  ...eyes(3.4, -9.5, 0xb8502a, GOLD),
];

const mimic: Figure = (swing) => [
  bar(MAW, 0, -13, 8, 7),
  polygon(TIMBER, 0, -7, 9, -7, 8, 0, 0, 0),
  polygon(TIMBER, 0, -17 - swing, 7, -17 - swing, 9.5, -14 - swing, 9.5, -11 - swing, 0, -11 - swing),
  ...teeth(-11 - swing, 3, 2.8, 3),
  bar(GOLD, 0, -7, 9, 1),
  bar(GOLD, 6, -6, 1.5, 6),
  slits(GOLD, 4, -14 - swing),
  ...single(limb(0xf06a8a, 1.8, 1.6, 0, -7, 1 + swing, -2)),
];

const scarab: Figure = (swing) => [
  ...times(3, (leg) =>
    limb(0x1a4a6a, 1, 0.6, 5, -12 + leg * 3, 9, -14 + leg * 4, 11, -12 + leg * 4.5 + (leg & 1 ? swing : -swing)),
  ),
  oval(0x22b8c8, 3, -11, 4.5, 7),
  spot(GOLD, 3.5, -13, 1.2, 2),
  limb(GOLD, 1.2, 0.6, 3, -3, 4, 0, 1.5 + swing / 2, 1),
  oval(0x1a6a8a, 0, -4.5, 4.5, 3),
  spot(RED, 2.2, -4.5, 1.2),
];

const brute: Figure = (swing) => [
  ...feet(0x5a4a3a, 4, swing),
  oval(0x8a9a4a, 0, -10, 9, 8),
  bar(0x6b3f24, 0, -5, 6, 3),
  ...single(oval(0xa8b85a, -10, -6 - 2 * swing, 3.5), oval(0xa8b85a, 10, -6 + 2 * swing, 3.5)),
  polygon(BONE, 3, -16, 7, -20, 5.5, -14),
  oval(0xa8b85a, 0, -13, 5.5, 5),
  ...eyes(2.6, -14, 0xa8b85a, GOLD),
  bar(MAW, 0, -11, 3.5, 1.4),
  bar(WHITE, 2.5, -12.4, 1, 2.4),
];

const wolf: Figure = (swing) => [
  ...feet(0x5a6a94, 4, swing * 2),
  polygon(0x6a7aa8, 0, -15, 4, -15, 8, -20, 9, -12, 11, -7, 8, -7, 9, -4, 0, -2),
  patch(0xf0a0b8, 5.5, -14, 7.5, -17.5, 7.8, -13),
  polygon(0xdfe9ff, 0, -11, 2, -10, 6, -6, 2, -1, 0, -1),
  slits(GOLD, 4, -11),
  spot(INK, 0, -6.5, 1.8, 1.3),
  bar(MAW, 0, -4, 2.5, 1.5 + swing / 2),
];

const knight: Figure = (swing) => [
  ...feet(0x3a3454, 3, swing),
  polygon(0x4e4678, 0, -10, 6, -10, 4, -2, 0, -2),
  limb(BONE, 1.3, 0.5, 4, -16, 7, -17, 7, -21),
  polygon(0x6a62a0, 0, -19, 4.5, -17, 4.5, -10, 0, -8),
  bar(INK, 0, -15, 4, 2.4),
  bar(0x6dffc8, 1, -14.5, 2, 1.4),
  ...single(
    limb(0xdfe9ff, 1.2, 0.7, 9, -6, 11 + swing, -19),
    stroke(GOLD, 0.7, 7, -7, 11, -6),
    polygon(0xa02a4a, -12, -11, -4, -11, -4, -5, -8, 0, -12, -5),
    spot(BONE, -8, -7, 1.6),
  ),
];

const champion: Figure = (swing) => [
  polygon(0xa02a4a, 0, -13, 7, -13, 11 + swing, 0, 0, -1),
  ...feet(0x2c2444, 3, swing),
  polygon(0x463c6e, 0, -12, 6, -12, 4, -2, 0, -2),
  spot(GOLD, 0, -6, 1.6),
  polygon(BONE, 6, -12, 10, -17, 9, -11),
  oval(GOLD, 7, -10.5, 3.2, 2.3),
  oval(0x5e5490, 0, -13, 4.5, 4),
  bar(INK, 0, -14, 3.5, 2.2),
  slits(RED, 2, -12.8, 0.7),
  polygon(GOLD, 0, -15.5, 4, -15.5, 5, -20, 2, -17.5, 0, -21),
  ...flame(-10, -4, 7, swing, 0xc07aff),
  ...flame(10, -4, 7, -swing, 0xc07aff),
];

/** Motes and missiles are drawn round their letter, and plain enemies are their world's. */
export type StrangeBreed = Exclude<Breed, "plain" | "mote" | "missile">;

export const STRANGERS: Record<StrangeBreed, Monster> = {
  runner: { figure: runner, colour: 0xff5a3c, gait: "dash", death: "burst" },
  flyer: { figure: flyer, colour: GOLD, gait: "flap", death: "drop" },
  twins: { figure: twins, colour: 0xff6ab0, gait: "hop", death: "split" },
  armoured: { figure: armoured, colour: STEEL, gait: "stomp", death: "shatter" },
  splitter: { figure: splitter, colour: GOO, gait: "hop", death: "split" },
  ghost: { figure: ghost, colour: 0xd6e6ff, gait: "float", death: "fade" },
  herald: { figure: herald, colour: 0xa85af0, gait: "waddle", death: "melt" },
  jelly: { figure: jelly, colour: 0xe070e8, gait: "float", death: "melt" },
  imp: { figure: imp, colour: RED, gait: "flap", death: "drop" },
  keg: { figure: keg, colour: 0xff7a2e, gait: "waddle", death: "burst" },
  mimic: { figure: mimic, colour: GOLD, gait: "hop", death: "shatter" },
  scarab: { figure: scarab, colour: 0x22b8c8, gait: "dash", death: "split" },
  brute: { figure: brute, size: 1.3, colour: 0xa8b85a, gait: "stomp", death: "drop" },
  wolf: { figure: wolf, colour: 0x9ab0e8, gait: "dash", death: "fade" },
  knight: { figure: knight, colour: 0x6dffc8, gait: "stomp", death: "shatter" },
  champion: { figure: champion, size: 1.6, colour: 0xc07aff, gait: "stomp", death: "burst" },
};

/** What is left when one of these is typed. */
export const HEIRS: Partial<Record<Breed, Monster>> = {
  armoured: { figure: bare, colour: 0xffb59a, gait: "dash", death: "drop" },
  splitter: { figure: half, colour: GOO, gait: "hop", death: "melt" },
};
