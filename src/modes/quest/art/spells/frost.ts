import { WHITE } from "../../../../canvas/art/colour.ts";
import type { Figure } from "../../../../canvas/art/figure.ts";
import { flat, oval, polygon, single, type Shape } from "../../../../canvas/art/shapes.ts";
import { crystal, FIRE, hoop, ICE, star, STEEL, stroke, times } from "../more-parts.ts";
import { bar, patch, spot } from "../parts.ts";
import { dots, puffs } from "./parts.ts";

const snowflake = (y: number, radius: number, turn: number): Shape[] =>
  single(star(ICE, 0, y, radius, 6, 0.36, turn), flat(star(WHITE, 0, y, radius * 0.62, 6, 0.45, turn + 0.5)));

export const FROST_FIGURES = {
  chill: () => single(...crystal(0xa8e4ff, -4, 0, 2, 6, -2), ...crystal(0xa8e4ff, 2, 0, 2.4, 10, 1)),
  frost: (swing) => snowflake(-8, 9, swing / 3),
  shard: (swing, rank) =>
    single(
      ...times(rank + 1, (each) =>
        crystal(
          ICE,
          (each - rank / 2) * 5,
          (each & 1 ? swing : -swing) - (each % rank ? 3 : 0),
          2,
          12,
          (each - rank / 2) * 3,
        ),
      ),
    ),
  gust: (swing, rank) =>
    single(
      ...times(4 + rank, (ring) =>
        hoop(ring & 1 ? WHITE : ICE, Math.sin(ring + swing * 1.5) * 2, -2 - ring * 3, 2 + ring * 1.2, 2, 1.1),
      ),
    ),
  winter: (swing) => [
    oval(0x3a78c8, 0, -12, 8),
    spot(WHITE, 0, -6.5, 5.5, 2),
    patch(0xbfeeff, 0, -17, 3.5, -8, 0, -8),
    ...single(...times(4, (flake) => bar(WHITE, flake * 3.4 - 6, -17 + ((flake * 5 + swing * 2 + 2) % 8), 1, 1))),
    polygon(STEEL, 0, -5, 5, -5, 7, 0, 0, 0),
  ],
  hail: (swing) => [
    ...puffs(0xcfe4f8, 17, swing),
    dots(3, -7),
    ...single(...times(3, (stone) => oval(ICE, stone * 9 - 9, 4 + ((stone * 2 + swing + 1) % 3) * 3, 1.8))),
  ],
  blizzard: (swing) => [
    ...puffs(0xe6f4ff, 26, swing),
    stroke(0x2a4a8a, 0.7, 3, -8, 8, -10),
    spot(0x2a4a8a, 0, -3.5, 2, 1.6 + swing / 2),
    ...snowflake(8, 5, swing / 3),
  ],
  steam: (swing) => [
    ...single(
      ...times(3, (puff) =>
        spot(
          puff & 1 ? WHITE : 0xcfe4f8,
          Math.sin(puff * 2 + swing * 1.4) * 3,
          -15 - puff * 4.5 - swing,
          2.4 + puff * 1.1,
        ),
      ),
    ),
    polygon(0x6a7aa8, 0, -12, 4, -12, 6, -5, 11, 0, 0, 0),
    spot(ICE, 0, -12, 3.5, 1.2),
    stroke(FIRE, 0.6, 3, -8, 2, -5, 5, -2),
  ],
} satisfies Record<string, Figure>;
