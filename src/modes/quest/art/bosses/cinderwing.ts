import { limb, oval, polygon, single } from "../../../../canvas/art/shapes.ts";
import { curl, FIRE, flame, leatherWing, teeth, times } from "../more-parts.ts";
import { BONE, GOLD, MAW, patch, spot } from "../parts.ts";
import { type BossArt, flushed, stare } from "./puppet.ts";

export const cinderwing: BossArt = {
  colour: FIRE,
  periodMs: 900,
  entrance: "swoop",
  death: "drop",
  limbs: (swing, rank) => leatherWing(flushed(0xf08a3a, rank, 0xffe066), 0x9c2434, 10, -32, 68, swing * 0.8),
  body: (swing) => [
    ...single(limb(0x9c2434, 5, 1.2, ...curl(6, -10, 1.9, -2 + swing * 0.6, 44))),
    oval(0xb02c34, 0, -20, 19, 17),
    oval(0xf0b060, 0, -13, 10, 10),
    limb(0xd8402f, 5, 3.5, 16, -18, 21, -7),
    ...times(3, (claw) => patch(BONE, 17 + claw * 3, -5, 20 + claw * 3, -5, 18.5 + claw * 3, 0)),
  ],
  head: (mood, rank) => [
    ...(rank > 1 ? flame(0, -42, 14 + rank * 5, mood) : [polygon(GOLD, 0, -42, 3, -47, 0, -57)]),
    limb(BONE, 3.6, 0.8, 9, -45, 18, -51, 19, -61),
    polygon(0xd8402f, 12, -43, 25, -41, 14, -32),
    oval(0xd8402f, 0, -37, 16, 12),
    oval(0xd8402f, 0, -20 + mood * 3, 9, 7),
    spot(MAW, 0, -22 + mood * 2, 7.5, 5 + mood * 2),
    ...(mood > 0 ? flame(0, -13, 13, 0) : []),
    oval(0xf0643e, 0, -28, 11, 6),
    ...teeth(-23.5, 2, 4, 4.5, BONE),
    spot(MAW, 4, -29, 1.5),
    ...stare(9, -38, 3.6, mood, 1, 0x9c2434),
  ],
};
