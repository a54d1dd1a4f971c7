import type { Figure } from "../../../../canvas/art/figure.ts";
import { limb, oval, polygon, single } from "../../../../canvas/art/shapes.ts";
import { curl, FIRE, flame, leatherWing, roundEyes, stroke, times, wing } from "../more-parts.ts";
import { bar, BONE, GOLD, patch, RED, spot, TIMBER } from "../parts.ts";
import { IRON, dots } from "./parts.ts";

export const FIRE_FIGURES = {
  ember: (swing) => [...flame(0, 4, 11, swing), dots(0.8, -0.5)],
  blast: (swing, rank) => [
    polygon(IRON, 0, -15, 4, -15, 6, -6, 4, -2, 0, -2),
    ...times(rank, (band) => bar(band ? GOLD : FIRE, 0, -11 + band * 2.4, 5.4, 1)),
    oval(0x8880a8, 0, -15, 5.5, 2),
    spot(swing > 0 ? GOLD : FIRE, 0, -15.3, 3.6, 1),
    oval(TIMBER, 7, -4, 2, 4),
  ],
  pyre: (swing) => [...flame(0, 0, 11, swing), ...flame(7, 0, 6, -swing)],
  torch: (swing, rank) => [
    limb(TIMBER, 1.2, 1, 0, -1, 0, -14),
    ...(rank > 1
      ? [stroke(IRON, 0.8, 0, -7, 6, -8, 6, -11), ...flame(-6, -11, 7, -swing), ...flame(6, -11, 7, swing)]
      : []),
    ...flame(0, -14, 12, swing),
    polygon(IRON, 0, -15, 4, -15, 2, -12, 0, -12),
  ],
  meteor: (swing) => [
    ...flame(0, 9, 32, swing),
    oval(0x6a4048, 0, 0, 8),
    ...single(
      spot(0x402838, -3, -2, 2),
      spot(0x402838, 3, 3, 1.5),
      stroke(GOLD, 0.6, 1, -6, 3, -2, 6, -1),
      stroke(FIRE, 0.6, -6, 2, -2, 3, -1, 6),
    ),
  ],
  drake: (swing, rank) => [
    ...leatherWing(GOLD, 0xc8481e, 3, -9, 15, swing * 1.5),
    ...single(limb(FIRE, 2, 0.7, ...curl(0, -3, 2.6, -2.4 + swing / 2, 12))),
    oval(FIRE, 0, -5, 4.5, 5),
    spot(0xffe9b0, 0, -4, 2.5, 3),
    limb(BONE, 1.2, 0.5, 3, -15, 4 + rank / 2, -17 - rank),
    oval(FIRE, 0, -12, 5.5, 4.5),
    ...roundEyes(2.7, -13, 2),
    oval(0xffa858, 0, -9.5, 3, 1.8),
  ],
  wildfire: (swing) => [...flame(-8, 4, 20, -swing, 0xe0402a), ...flame(3, 5, 30 + 2 * swing, swing)],
  phoenix: (swing) => [
    ...times(2, (plume) =>
      limb(
        plume ? GOLD : RED,
        2.2,
        0.7,
        ...curl(0, -6, 2.7 + plume * 0.44, -1 + plume + swing * 0.4 * (1 - plume), 15),
      ),
    ),
    ...wing([0xfff08a, GOLD, FIRE, RED], 2, -11, 22, swing * 1.2),
    ...flame(0, -16, 10, swing),
    oval(FIRE, 0, -9, 4, 6),
    oval(GOLD, 0, -15, 3.8),
    dots(1.4, -16.5),
    patch(RED, 0, -14.5, 1.4, -14, 0, -11),
  ],
} satisfies Record<string, Figure>;
