import { limb, oval, polygon, single, type Shape } from "../../../../canvas/art/shapes.ts";
import { curl, hoop, times } from "../more-parts.ts";
import { bar, GOLD, MAW, patch, RED, spot } from "../parts.ts";
import { type BossArt, flushed, stare } from "./puppet.ts";

const LAPIS = 0x2a5ac8;

export const sphinx: BossArt = {
  colour: GOLD,
  periodMs: 2400,
  entrance: "rise",
  death: "shatter",
  limbs: (swing, rank) =>
    [58, 42, 26].reduce<Shape[]>(
      (feathers, length, layer) =>
        feathers.concat(
          times(7, (feather) =>
            limb(
              [flushed(LAPIS, rank), flushed(0x22b8c8, rank), GOLD][layer]!,
              3,
              4 - layer / 2,
              ...curl(14, -26, 1.95 - feather * 0.15 - swing * 0.07, -0.3, length - 12 + feather * 2).filter(
                (_, at) => at % 12 < 2,
              ),
            ),
          ),
        ),
      [],
    ),
  body: () => [
    oval(0xc08a48, 22, -14, 12, 12),
    oval(0xe0a858, 0, -18, 22, 16),
    oval(LAPIS, 0, -21, 16, 10),
    hoop(GOLD, 0, -23, 14, 9, 1.5),
  ],
  head: (mood, rank) => [
    polygon(GOLD, 0, -61, 12, -59, 19, -48, 25, -30, 15, -27, 14, -16, 8, -16, 0, -30),
    ...times(5, (stripe) => bar(flushed(LAPIS, rank), 8, -54 + stripe * 5.4, 7 + stripe * 2.1, 2.4)),
    limb(LAPIS, 2.4, 1.8, 0, -26, 0, -16),
    oval(0xf0c078, 0, -39, 11.5, 14),
    bar(RED, 0, -52, 10, 2.4),
    oval(0x22b8c8, 0, -56, 2.4, 4.5),
    ...stare(5.6, -42, 3, mood, rank, LAPIS),
    patch(0xb87840, 0, -39, 2.4, -35, 0, -35),
    spot(MAW, 0, -31, 4, 0.9 + Math.abs(mood) * 1.8),
  ],
  hands: (swing) =>
    single(
      ...times(2, (side) => {
        const [x, y] = [side ? 19 : -19, -5 - Math.max(0, side ? swing : -swing) * 3];
        return [oval(0xf0c078, x, y, 9, 5.5), bar(0x8a5630, x - 3.5, y, 1, 5), bar(0x8a5630, x + 2.5, y, 1, 5)];
      }),
    ),
};
