import { flat, limb, oval } from "../../../../canvas/art/shapes.ts";
import { crystal, star, times } from "../more-parts.ts";
import { BONE, spot } from "../parts.ts";
import { type BossArt, flushed, stare, jaws } from "./puppet.ts";

export const spinner: BossArt = {
  colour: 0x5ce6f0,
  periodMs: 1000,
  entrance: "drop",
  death: "shatter",
  limbs: (swing, rank) =>
    times(4, (leg) => {
      const step = (leg & 1 ? swing : -swing) * 3;
      const knee = [36 + [0, 8, 5, -6][leg]!, -56 + leg * 12 + step];
      const toe = [60 - leg * leg * 3, -40 + leg * 13 - step];
      return [
        limb(flushed(0x6a44b8, rank), 4, 1, 12, -30 + leg * 4, ...knee, ...toe),
        flat(star(0x5ce6f0, knee[0]!, knee[1]!, 3.5, 4, 0.5)),
      ];
    }),
  body: (_, rank) => [
    oval(flushed(0x7a45c4, rank), 0, -36, 26, 18),
    ...crystal(0x3fb4e0, 18, -38, 3.5, 10 + 3 * rank, 7),
    ...crystal(0xe08af0, 10, -42, 3.5, 13 + 2 * rank, 4),
    ...crystal(0x5ce6f0, 0, -42, 4.5, 21),
  ],
  head: (mood, rank) => [
    limb(BONE, 3, 0.7, 8, -13, 9 + mood * 3, -6, 3 + mood * 5, 0),
    oval(flushed(0xa870e8, rank), 0, -22, 18, 13),
    ...stare(7.5, -22, 4.4, mood, rank + 1, 0x5d3aa8),
    spot(0xff4d6d, 3, -31, 1.7),
    spot(0xff4d6d, 9, -31.5, 1.3),
    ...jaws(-14, 5, Math.min(0, mood), 1),
  ],
};
