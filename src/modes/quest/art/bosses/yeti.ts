import { INK, WHITE } from "../../../../canvas/art/colour.ts";
import { limb, oval, single } from "../../../../canvas/art/shapes.ts";
import { crystal, ICE, star, times } from "../more-parts.ts";
import { bar, spot } from "../parts.ts";
import { type BossArt, flushed, stare, jaws } from "./puppet.ts";

const FUR = 0xdfe9ff;

export const yeti: BossArt = {
  colour: ICE,
  periodMs: 1200,
  entrance: "drop",
  death: "drop",
  limbs: (_, rank) => [
    ...crystal(ICE, 28, -36, 3.5, 12 + 4 * rank, 9),
    ...crystal(ICE, 20, -40, 4, 14 + 4 * rank, 4),
    oval(0xa8b8e0, 14, -8, 9, 8),
    oval(0x6a84c0, 15, -2, 8, 3),
  ],
  body: (swing) => [
    star(0xc0d0f0, 0, -29, 27 + swing, 16, 0.85),
    star(FUR, 26, -34, 13, 9, 0.8),
    oval(0x9ab0e0, 0, -17, 12, 9),
  ],
  head: (mood, rank) => [
    limb(0xb89a78, 4, 1, 11, -50, 21, -52, 24, -58, 20, -64),
    star(WHITE, 0, -41, 19, 13, 0.82),
    oval(flushed(0x5a84d8, rank), 0, -38, 13, 11 + Math.max(0, mood) * 2),
    ...stare(6, -43, 3.2, mood, rank, WHITE),
    ...jaws(-34, 9.5, mood, 3),
    spot(INK, 0, -38.5, 2.4, 1.3),
  ],
  hands: (swing, rank) =>
    single(
      ...times(2, (side) => {
        const [way, y] = [side * 2 - 1, -15 + (side ? swing : -swing) * 7];
        return [
          limb(FUR, 8, 7, way * 30, -32, way * 43, -26, way * 45, y),
          oval(flushed(0x5a84d8, rank), way * 45, y + 5, 8.5, 7),
          ...times(3, (knuckle) => bar(0x2c4488, way * 45 - 4.5 + knuckle * 4, y + 6, 1, 5)),
        ];
      }),
    ),
};
