import { INK, WHITE, type Colour } from "../../../canvas/art/colour.ts";
import type { Figure } from "../../../canvas/art/figure.ts";
import { flat, limb, oval, polygon, single, type Shape } from "../../../canvas/art/shapes.ts";
import type { SpellId } from "../../../core/quest/ids.ts";
import {
  crystal,
  curl,
  FIRE,
  flame,
  hoop,
  ICE,
  leatherWing,
  roundEyes,
  star,
  STEEL,
  stroke,
  times,
  wing,
} from "./more-parts.ts";
import { bar, BONE, GOLD, MAW, patch, RED, spot, TIMBER } from "./parts.ts";

// What each spell is on the field. A figure is painted larger for each rank, and most gain a detail too.

const IRON = 0x5e5880;
const STONE = 0x9a98b0;
const COPPER = 0xd8804a;
const SPARK = 0xfff04a;
const LEAF = 0x58c868;
const VIOLET = 0xc07aff;

const dots = (x: number, y: number): Shape => bar(INK, x, y, 1.2, 2);

const coin = (x: number, y: number, swing = 0): Shape[] =>
  single(oval(GOLD, x, y, 2.6 - Math.abs(swing), 2.6), bar(0xfff6d0, x - 0.5, y - 1.5, 1, 2));

const heap = (half: number, height: number): Shape[] => [
  polygon(GOLD, 0, -height, half * 0.3, -height * 0.85, half * 0.6, -height * 0.35, half, 0, 0, 0),
  ...times(half, (each) =>
    single(
      bar(
        each & 1 ? 0xfff6d0 : 0xc08418,
        Math.sin(each * 2.4) * half * 0.7 * (1 - each / half) - 1,
        -2 - (each * height * 0.8) / half,
        2,
        1,
      ),
    ),
  ),
];

const puffs = (colour: Colour, half: number, swing: number): Shape[] =>
  single(
    oval(colour, -half * 0.6, -5, half * 0.42, 5),
    oval(colour, half * 0.62, -5 + swing / 2, half * 0.42, 5),
    oval(colour, half * 0.25, -10 - swing / 2, half * 0.4, 6),
    oval(colour, -half * 0.15, -8, half * 0.55, 8),
  );

const zigzag = (x: number, y: number, length: number, swing: number): Shape[] =>
  single(stroke(SPARK, 0.7, x, y, x - 2 + swing, y + length * 0.45, x + 2, y + length * 0.5, x - swing, y + length));

const snowflake = (y: number, radius: number, turn: number): Shape[] =>
  single(star(ICE, 0, y, radius, 6, 0.36, turn), flat(star(WHITE, 0, y, radius * 0.62, 6, 0.45, turn + 0.5)));

const eye = (y: number, half: number, swing: number): Shape[] => [
  polygon(
    WHITE,
    0,
    y - half * 0.55,
    half * 0.55,
    y - half * 0.42,
    half,
    y,
    half * 0.55,
    y + half * 0.42,
    0,
    y + half * 0.55,
  ),
  ...single(spot(0x9a48e0, swing, y, half * 0.45), spot(INK, swing, y, half * 0.22)),
];

const plinth = (colour: Colour = STONE): Shape => polygon(colour, 0, -5, 3, -5, 5.5, 0, 0, 0);

/** A block of a wall of ice. Its swing is its damage, and at rank 0 only a stump is left. */
const iceBlock =
  (colour: Colour): Figure =>
  (damage, rank) =>
    rank === 0
      ? single(...crystal(colour, -5, 0, 5, 7, -2), ...crystal(colour, 5, 0, 5, 11, 3))
      : single(
          ...crystal(colour, 7, 0, 5, 34 - (damage > 0 ? 14 : 0), 3),
          ...crystal(colour, -8, 0, 5, 30 - (damage >= 0 ? 8 : 0), -3),
          ...crystal(colour, 0, 0, 6.5, 42, 0),
          ...(damage >= 0 ? [stroke(0x16305e, 0.6, 3, -35, -2, -29, 2, -24, -4, -17)] : []),
          ...(damage > 0
            ? [
                stroke(0x16305e, 0.8, -6, -24, 2, -21, -1, -14, 6, -10, 2, -3),
                stroke(0x16305e, 0.6, -12, -14, -7, -9, -9, -3),
              ]
            : []),
        );

const owl: Figure = (swing, rank) => [
  ...wing([0xe6d8ff, 0xb89ae8, 0x8a68c8], 3, -9, 12, swing * 1.5),
  polygon(0x9a78d8, 2, -14, 6, -18 - rank, 6, -11),
  oval(0xb89ae8, 0, -8, 6, 7.5),
  spot(0xe6d8ff, 0, -4, 3.5, 3),
  ...roundEyes(2.9, -11, 2.8, rank > 2 ? GOLD : WHITE),
  patch(GOLD, 0, -10, 1.4, -9, 0, -6),
];

export const SPELL_FIGURES: Record<SpellId, Figure> = {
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
  arc: (swing, rank) => [
    oval(0x6a5ae8, 0, -7, 5),
    ...single(
      ...times(rank + 2, (ray) =>
        stroke(SPARK, 0.6, ...curl(0, -7, (ray * 6.3) / (rank + 2) + swing, swing * 2 + 1, 10)),
      ),
    ),
    spot(WHITE, 0, -7, 2.6),
  ],
  volt: (swing, rank) => [
    plinth(IRON),
    limb(STEEL, 1, 1, 0, -5, 0, -17),
    ...times(rank + 1, (coil) => oval(COPPER, 0, -7 - (coil * 9) / (rank + 1), 5.5 - coil, 1.4)),
    oval(0xdfe9ff, 0, -19, 3.4),
    ...single(stroke(SPARK, 0.6, 0, -20, 4 * swing + 1, -23, 5 * swing - 1, -25, 8 * swing, -27)),
  ],
  jolt: (swing) => [
    plinth(IRON),
    limb(STEEL, 1.2, 1, 0, -4, 0, -8, 4.5, -11, 4.5, -20),
    spot(SPARK, 4.5, -21, 1.8),
    ...single(stroke(SPARK, 0.6, -4, -17 + swing * 2, -1, -19, 1, -15 + swing, 4, -17 - swing * 2)),
  ],
  dynamo: (swing, rank) => [
    polygon(IRON, 0, -10, 6, 0, 0, 0),
    ...single(
      ...(rank > 1 ? [star(STEEL, 7, -18, 5, 6, 0.7, -swing / 3)] : []),
      star(COPPER, 0, -11, 8.5, 8, 0.74, swing / 3),
    ),
    spot(MAW, 0, -11, 4),
    spot(SPARK, 0, -11, 2.2),
  ],
  thunder: (swing) => [
    limb(TIMBER, 1.4, 1.4, 0, 0, 0, -14),
    polygon(STEEL, 0, -20, 6, -20, 9, -22, 9, -10, 6, -12, 0, -12),
    ...single(patch(SPARK, 1.5, -20, -2.5, -15.5, 0, -15.5, -1.5, -12, 2.5, -17, 0, -17)),
    ...zigzag(-12, -22, 11, swing),
    ...zigzag(12, -20, 11, -swing),
  ],
  cloud: (swing) => [...zigzag(-4, -1, 10, swing), ...puffs(0x8a88b8, 16, swing), spot(SPARK, 4, -7, 1.8, 1.4)],
  tempest: (swing) => [
    ...times(4, (bolt) => zigzag(bolt * 15 - 22, -2, 9 + ((bolt + swing + 1) % 3) * 4, swing)),
    ...puffs(0x4e4a84, 36, -swing),
    ...puffs(0x7a76b0, 20, swing),
    patch(SPARK, 3, -6, 9, -10, 8, -5),
  ],
  shield: () => [polygon(LEAF, 0, -12, 5, -11, 5, -5, 0, 0), bar(WHITE, 0, -10, 0.8, 7), bar(WHITE, 0, -8, 3, 1.4)],
  grace: (swing) => [
    ...wing([WHITE, 0xd8ffe0, 0xa8e8b8], 3, -12, 17, swing * 0.4 + 0.2),
    hoop(0xfff08a, 0, -33, 7, 2.4, 1.1),
  ],
  wall: iceBlock(0x4a9ad8),
  mend: (swing, rank) => [
    polygon(0xc8684a, 0, -6, 5, -6, 3.5, 0, 0, 0),
    stroke(LEAF, 0.8, 0, -6, 0, -17),
    ...times(rank, (leaf) => limb(LEAF, 0.8, 1.8, 0, -7 - leaf * 3.2, 6.5 - leaf, -10 - leaf * 3.2 + swing / 2)),
  ],
  repel: (swing) => [
    limb(0xb03848, 1.2, 1.2, 8.5, -1, 8.5, -19),
    limb(0xb03848, 1.4, 1.2, 0, -19, 8, -19, 11, -21),
    ...single(oval(0x8ae0a0, swing / 2, -10, 6.5), hoop(0x2f9a62, swing / 2, -10, 4), spot(WHITE, swing / 2, -10, 1.4)),
  ],
  golem: (swing, rank) => [
    oval(0x74728c, 4.5, -3, 3.2, 3.4),
    polygon(STONE, 0, -20, 9, -20, 6, -6, 0, -5),
    ...(rank > 1 ? crystal(0x8affc0, 9, -20, 1.8, 3 + 2 * rank, 2) : []),
    limb(0x84829c, 3, 3.4, 10, -17, 12.5, -7 + swing / 2),
    oval(LEAF, 9, -20, 4, 1.8),
    oval(0xb4b2c8, 0, -21 + swing / 2, 4.5, 4),
    bar(0x4aff9a, 1, -22 + swing / 2, 2, 1.6),
    patch(0x4aff9a, 0, -15, 2.2, -12, 0, -9),
  ],
  glacier: iceBlock(0x9ad8f0),
  guess: (swing) => [
    plinth(GOLD),
    oval(0x8a48d8, 0, -11, 7),
    ...eye(-11, 5.5, swing),
    ...single(spot(WHITE, -3.5, -15.5, 1)),
  ],
  amend: (swing) =>
    single(
      polygon(0xf0d8ff, -1, -4, -1 + swing, -12, 7 + swing, -19, 6 + swing, -10),
      stroke(0x9a48e0, 0.6, -3, 0, 1, -7, 6 + swing, -17),
      spot(VIOLET, -4 + swing * 2, 2, 1),
    ),
  echo: (swing) => [
    plinth(GOLD),
    oval(GOLD, 0, -13, 6.5, 9),
    spot(0xb8a0f0, 0, -13, 5, 7.5),
    ...single(stroke(WHITE, 0.7, -3, -12 + swing * 2, 2, -17 + swing * 2)),
  ],
  omen(swing, rank) {
    const points = [-20, 2, -9, -6, 2, -2, 12, -12, 22, -6, 18, 6].slice(0, 6 + 2 * rank);
    const stars = times(3 + rank, (each) =>
      flat(
        star(
          each & 1 ? WHITE : 0xe8b8ff,
          points[each * 2]!,
          points[each * 2 + 1]!,
          4 + (each & 1 ? swing : -swing),
          4,
          0.35,
        ),
      ),
    );
    return single(stroke(0x8a5ad0, 0.5, ...points), ...stars);
  },
  owl,
  trance: (swing) =>
    single(
      stroke(GOLD, 0.5, 0, -22, swing * 5, -8),
      oval(GOLD, swing * 5, -6, 6),
      spot(0x6a28b0, swing * 5, -6, 4.6),
      hoop(WHITE, swing * 5, -6, 3.4),
      spot(WHITE, swing * 5, -6, 1),
    ),
  oracle: (swing) => [
    flat(star(0x9a48e0, 0, 0, 21, 12, 0.62, swing / 3)),
    hoop(GOLD, 0, 0, 14.5, 14.5, 1.2),
    ...eye(0, 13, swing * 2),
  ],
  greed: (swing, rank) =>
    single(
      ...times(rank + 1, (stack) =>
        times(3 + ((stack * 2 + 2) % 4), (each) =>
          oval(each & 1 ? GOLD : 0xe8a020, (stack - rank / 2) * 5.5, -1.5 - each * 2, 3.2, 1.5),
        ),
      ),
      ...coin(0, -18, swing),
    ),
  seven: (swing) => [
    limb(GOLD, 2, 1.4, 0, -2, 4, -4, 5.5, -9, 4, -14),
    bar(RED, 3, -15, 3, 2),
    spot(MAW, 4.5, -6, 0.6),
    flat(star(WHITE, 0, -10, 2.6 + swing, 4, 0.35)),
  ],
  lure: (swing) =>
    single(
      limb(TIMBER, 1, 0.8, -5, 0, -5, -21, -2, -25, 3, -24),
      polygon(IRON, swing - 1, -20, swing + 3, -24, swing + 7, -20, swing + 6, -12, swing, -12),
      bar(0xfff08a, swing + 0.5, -20, 5, 6.5),
    ),
  loot: (swing) => [
    polygon(0x8a4a2a, 0, -17, 6, -17, 8, -14, 7.5, -8, 0, -8),
    oval(GOLD, 0, -8, 6.5, 3),
    ...single(spot(0x5cc8ff, -3, -10, 1.4), spot(RED, 3, -9.5, 1.4), flat(star(WHITE, swing * 4, -13, 2.4, 4, 0.35))),
    polygon(TIMBER, 0, -7, 8, -7, 7.5, 0, 0, 0),
    bar(GOLD, 4.5, -7, 1.5, 7),
    bar(GOLD, 0, -6, 1.2, 3),
  ],
  midas: (swing) =>
    single(
      ...times(4, (finger) =>
        limb(GOLD, 1.5, 1.2, finger * 2.7 - 4, -8, finger * 3.4 - 5, -16 - (finger % 3 ? 2 : 0) + (finger & 1) * swing),
      ),
      limb(GOLD, 1.8, 1.2, 3, -4, 9, -9),
      oval(GOLD, 0, -6, 5.5, 5),
      spot(RED, 0, -6, 1.8),
    ),
  bribe: (swing) => [
    polygon(0xb8508a, 0, -11, 4.5, -15, 0, -14),
    oval(0xb8508a, 0, -6, 7 + swing / 2, 6),
    bar(GOLD, 0, -12, 3, 1.4),
    ...coin(0, -5.5, 0),
  ],
  hoard: (swing, rank) => [
    ...heap(14, 15),
    ...single(
      spot(RED, -5, -5, 1.6),
      spot(0x5cc8ff, 6, -3, 1.6),
      flat(star(WHITE, swing * 6, -9 + Math.abs(swing) * 3, 3, 4, 0.3)),
    ),
    ...(rank > 1 ? [polygon(0xfff08a, 0, -13, 4, -13, 5, -19, 2, -16, 0, -20)] : []),
  ],
  jackpot: (swing) => [
    ...single(stroke(STEEL, 0.7, 10, -9, 13, -10, 13, -16 + swing * 2), spot(RED, 13, -17 + swing * 2, 1.8)),
    oval(GOLD, 0, -17, 8, 4),
    polygon(0xd02a48, 0, -17, 10, -17, 10, 0, 0, 0),
    bar(WHITE, 0, -14, 8.5, 7),
    ...single(
      ...times(3, (reel) => spot([RED, 0x22b868, 0x3a8cff][(reel * swing + 3) % 3]!, reel * 5.6 - 5.6, -10.5, 2)),
    ),
    bar(INK, 2.4, -14, 0.8, 7),
    bar(GOLD, 0, -4.5, 5, 2),
  ],
};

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
