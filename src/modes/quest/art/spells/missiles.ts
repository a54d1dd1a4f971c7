import type { Figure } from "../../../../canvas/art/figure.ts";
import { flat, oval, polygon, single } from "../../../../canvas/art/shapes.ts";
import { crystal, flame, ICE, star } from "../more-parts.ts";
import { RED } from "../parts.ts";
import { coin } from "./parts.ts";

/** What spells throw. Each is centred on y = 0. */
export const MISSILES = {
  fire: (swing) => flame(0, 3, 10, swing),
  ice: () => crystal(ICE, 0, 5, 2, 10),
  hailstone: () => [oval(0xe6faff, 0, 0, 3)],
  coin: (swing) => coin(0, 0, swing * 1.2),
  star: (swing) => single(flat(star(0xf0d8ff, 0, 0, 5, 4, 0.38, swing / 3))),
  blade: (swing) => single(star(0xdfe9ff, 0, 0, 6, 3, 0.3, swing / 3)),
  heart: () => [oval(RED, 2.2, -1.5, 2.8), polygon(RED, 0, -1, 4.8, -0.5, 0, 4.5)],
} satisfies Record<string, Figure>;
