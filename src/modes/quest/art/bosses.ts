import { INK, mix, WHITE, type Colour } from "../../../canvas/art/colour.ts";
import type { Figure } from "../../../canvas/art/figure.ts";
import { flat, limb, oval, polygon, single, type Shape } from "../../../canvas/art/shapes.ts";
import type { BossId } from "../../../core/quest/ids.ts";
import {
  crystal,
  curl,
  FIRE,
  flame,
  hoop,
  ICE,
  leatherWing,
  slits,
  star,
  STEEL,
  stroke,
  teeth,
  times,
} from "./more-parts.ts";
import { bar, BONE, GOLD, MAW, patch, RED, spot, TIMBER, type Monster } from "./parts.ts";

/** A puppet about 60 pixels tall, whose parts move apart from each other. Their rank is the fight's phase, from 1. */
export interface BossArt {
  colour: Colour;
  /** Wings, legs or a cloak, behind the rest, and how long their movement takes. */
  limbs: Figure;
  periodMs: number;
  body: Figure;
  /** Its swing is its mood: -1 in pain, 0 at rest and 1 in a roar. */
  head: Figure;
  hands?: Figure;
  entrance: "drop" | "rise" | "swoop" | "appear";
  death: Monster["death"];
}

/** A boss's hide flushes as the fight goes on. */
const flushed = (colour: Colour, rank: number, rage: Colour = 0xe0305a): Colour => mix(colour, rage, (rank - 1) * 0.27);

function stare(x: number, y: number, radius: number, mood: number, rank: number, brow: Colour): Shape[] {
  if (mood < 0) return [stroke(INK, 1, x + radius, y - radius / 2, x - radius * 0.7, y, x + radius, y + radius / 2)];
  return [
    spot(MAW, x, y, radius + 1, radius * 0.85 + 1),
    spot(rank > 1 ? 0xff6a4a : 0xfff08a, x, y, radius, radius * 0.85),
    spot(INK, x - 0.7, y + 0.7, mood ? 0.9 : radius * 0.32, radius * 0.66),
    spot(WHITE, x + radius * 0.4, y - 0.5, 0.9),
    limb(brow, 1.8, 1.4, x - radius, y - radius * (0.5 - rank * 0.1), x + radius + 1, y - radius - 1),
  ];
}

function jaws(y: number, half: number, mood: number, count: number): Shape[] {
  const depth = [3, 2, 6][mood + 1]!;
  return [
    spot(MAW, 0, y + depth - 1, half, depth),
    ...(mood > 0 ? [spot(0xf06a8a, 0, y + 8, half / 2, 2.4)] : []),
    ...teeth(y - 1, count, (half * 0.8) / count, 4, BONE),
  ];
}

const crown = (y: number, half: number, gem: Colour): Shape[] => [
  polygon(GOLD, 0, y, half, y, half + 3, y - 12, half / 2, y - 7, 0, y - 15),
  spot(gem, 0, y - 4, 2),
];

const toad: BossArt = {
  colour: 0x6cd858,
  periodMs: 1900,
  entrance: "drop",
  death: "melt",
  limbs: (swing) => [
    oval(0x22784a, 0, -3, 50, 5),
    star(0xff9ad0, 43, -7, 7, 7, 0.55),
    polygon(0xb02848, 0, -42, 24, -42, 38 + 2 * swing, -8, 0, -6),
    oval(WHITE, 22, -38, 8, 4),
  ],
  body: (swing, rank) => [
    oval(flushed(0x358a48, rank, 0xf0d020), 25, -15, 10, 11),
    limb(flushed(0x358a48, rank, 0xf0d020), 3, 2, 24, -5, 35, -4),
    oval(flushed(0x4caf50, rank, 0xf0d020), 0, -21, 26, 18),
    oval(0xe4e39a, 0, -15, 17 + 2 * swing, 10 + swing),
    spot(0x8fd66a, 29, -18, 1.6),
  ],
  head: (mood, rank) => [
    oval(flushed(0x5cc458, rank, 0xf0d020), 14, -45, 8),
    oval(flushed(0x5cc458, rank, 0xf0d020), 0, -33, 26, 11 + Math.max(0, mood) * 2),
    ...stare(14, -45, 5, mood, rank, 0x2c7440),
    ...jaws(-32, 19, mood, 2),
    spot(0x1f5a38, 3.5, -38, 1.1),
    ...crown(-44 + Math.min(0, mood) * 3, 6, RED),
  ],
  hands: (swing, rank) => [
    ...single(
      limb(TIMBER, 1.2, 1.2, 33, -8, 38 + swing, -44),
      oval(GOLD, 38 + swing, -47, 4.5),
      spot(RED, 38 + swing, -47, 2),
    ),
    ...single(
      limb(flushed(0x5cc458, rank, 0xf0d020), 4, 3.5, 21, -20, 28, -16, 34, -22),
      limb(flushed(0x5cc458, rank, 0xf0d020), 4, 3.5, -21, -20, -22, -12, -16, -5),
    ),
  ],
};

const spinner: BossArt = {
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

function tentacle(colour: Colour, radius: number, points: number[]): Shape[] {
  return [
    limb(colour, radius, 1.4, ...points),
    ...times(4, (cup) => spot(0xffd9c4, points[cup * 2 + 4]!, points[cup * 2 + 5]! + 1, 1.7 - cup * 0.2)),
  ];
}

const kraken: BossArt = {
  colour: 0xf080a0,
  periodMs: 1500,
  entrance: "rise",
  death: "melt",
  limbs: (swing, rank) => [
    ...tentacle(flushed(0xa83a68, rank, 0x7a2ae0), 7, curl(14, -26, 1.5, -2.6 + swing * 0.7, 56)),
    ...tentacle(flushed(0xc4466e, rank, 0x7a2ae0), 7, curl(14, -18, 1.95, -2.2 - swing * 0.7, 66)),
  ],
  body: (swing, rank) => [
    polygon(flushed(0xc4466e, rank, 0x7a2ae0), 4, -60, 29 + swing, -52, 18, -36),
    oval(flushed(0xe8607e, rank, 0x7a2ae0), 0, -41, 20 + swing, 20),
    spot(0xf6a0a8, 7, -52, 3, 2),
    spot(0xf6a0a8, 13, -44, 2),
    spot(0xf6a0a8, 0, -44, 2),
  ],
  head: (mood, rank) => [
    oval(flushed(0xe8607e, rank, 0x7a2ae0), 0, -25, 23, 12),
    ...stare(11.5, -27, 5.6, mood, rank, 0xa83a68),
    spot(MAW, 0, -17, 4 + mood, 3 + mood * 2),
    polygon(GOLD, 0, -23, 4, -21, 0, -15),
  ],
  hands: (swing, rank) => [
    limb(flushed(0xe8607e, rank, 0x7a2ae0), 5, 1.3, ...curl(16, -15, 2.6, -2.8 + swing, 28)),
    limb(flushed(0xf0789a, rank, 0x7a2ae0), 4, 1.3, ...curl(8, -13, 3.1, -1.6 - swing, 16)),
  ],
};

const cinderwing: BossArt = {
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

const unspeller: BossArt = {
  colour: 0xc07aff,
  periodMs: 1700,
  entrance: "appear",
  death: "burst",
  limbs: (swing, rank) => [
    hoop(flushed(0x8a5ae0, rank), 0, -36, 29, 29, 1.5),
    flat(star(flushed(0x5a34b0, rank), 0, -36, 27, 12, 0.6, (swing + 1) / 3)),
    ...times(2 + rank, (arm) =>
      limb(0x3a2490, 6, 0.8, ...curl(10, -20, 2.3 - arm * 0.3, -1.4 + (arm & 1 ? swing : -swing) * 0.6, 52 + arm * 5)),
    ),
  ],
  body: (swing, rank) => [
    polygon(
      flushed(0x4a35a0, rank),
      0,
      -40,
      16,
      -38,
      31,
      -44,
      27,
      -28,
      31 + swing,
      -3,
      22,
      -10,
      16 - swing,
      1,
      9,
      -8,
      0,
      2,
    ),
    polygon(0xa02a6a, 0, -9, 18, -12, 20, -22, 0, -17),
    polygon(BONE, 0.6, -11, 16, -14, 17, -24, 6, -23, 0.6, -19),
    spot(0x6dffc8, 0, -19, 3 + swing / 2),
  ],
  head: (mood, rank) => [
    polygon(flushed(0x5c44c0, rank), 0, -66, 9, -56, 17, -42, 15, -28, 0, -23),
    limb(GOLD, 2.4, 0.7, 10, -52, 20, -55, 23, -66),
    spot(INK, 0, -40, 12, 14),
    ...(rank < 3
      ? [
          polygon(BONE, 0, -52, 9, -49, 10, -38, 4, -28, 0, -26),
          slits(INK, 5, -41, mood < 0 ? 1.2 : 2.2),
          spot(rank > 1 ? RED : 0x6dffc8, 5, -41, 1.3),
          stroke(0xa02a6a, 0.6, 6, -38, 5, -33),
          spot(INK, 0, -32, 2.5, 1 + Math.abs(mood) * 2),
          ...(rank > 1
            ? single(patch(INK, -1, -53, 11, -50, 11, -36, 4, -38, 1, -44, 3, -47), spot(RED, 6, -43, 2.4))
            : []),
        ]
      : [
          spot(WHITE, 0, -43, 9, mood < 0 ? 2 : 6),
          spot(RED, 0, -43, 4.5, mood < 0 ? 2 : 5),
          spot(INK, 0, -43, 1.3, 4),
          ...teeth(-34, 3, 2.4, 4 + mood * 2),
        ]),
  ],
  hands: (swing) => [
    ...times(4, (finger) => limb(BONE, 1.9, 0.8, ...curl(50, -24, finger * 0.5 - 0.8, -0.5 - swing * 0.5, 16))),
    oval(BONE, 50, -22, 5.5, 5),
    spot(0x6dffc8, 50, -23, 2),
  ],
};

const LAPIS = 0x2a5ac8;

const sphinx: BossArt = {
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

const FUR = 0xdfe9ff;

const yeti: BossArt = {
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

const SOULFIRE = 0x4ae89a;

const lich: BossArt = {
  colour: SOULFIRE,
  periodMs: 1400,
  entrance: "appear",
  death: "fade",
  limbs: (swing, rank) => [
    polygon(
      flushed(0x2a4a58, rank),
      0,
      -42,
      26,
      -42,
      50,
      -30 + swing * 2,
      54,
      -6,
      45,
      -14,
      38 + swing * 2,
      0,
      30,
      -11,
      21 - swing * 2,
      2,
      12,
      -7,
      0,
      2,
    ),
    ...times(rank + 1, (soul) => flame(-46 + (92 * soul) / rank, -40 - (soul % rank ? 10 : 0), 14, swing, SOULFIRE)),
  ],
  body: (swing) => [
    polygon(0x6a2a6a, 0, -22, 14, -26, 25, -54, 12, -46, 0, -46),
    polygon(0x16242e, 0, -30, 14, -30, 9, -4, 0, -2),
    spot(SOULFIRE, 0, -18, 6 + swing),
    ...times(3, (rib) => limb(BONE, 1.2, 1, 0, -24 + rib * 5, 8 - rib, -23 + rib * 5, 11 - rib * 2, -20 + rib * 5)),
    oval(STEEL, 22, -32, 10, 5.5),
    polygon(BONE, 24, -35, 33, -46, 29, -33),
  ],
  head: (mood, rank) => [
    oval(BONE, 0, -27 + Math.abs(mood) * 4, 7, 4),
    spot(INK, 0, -30 + Math.abs(mood) * 2, 6, 2.5 + Math.abs(mood) * 2),
    oval(BONE, 0, -34, 8, 4.5),
    oval(BONE, 0, -43, 12.5, 10),
    slits(INK, 6, -41, 2.5),
    spot(rank > 1 ? RED : SOULFIRE, 6, -41, mood < 0 ? 0.8 : 1.8),
    patch(INK, 0, -38, 2, -34, 0, -34),
    ...times(2, (gap) => bar(INK, 1 + gap * 3, -32, 0.8, 2.5)),
    ...crown(-49, 10, SOULFIRE),
  ],
  hands: (swing) =>
    single(
      limb(0x5a3c48, 1.3, 1.3, 34, 0, 40 + swing, -56),
      polygon(STEEL, 38 + swing, -58, 54, -59, 68, -51, 74, -38 + swing, 62, -49, 40 + swing, -51),
      oval(BONE, 37, -22, 3.5),
      ...times(4, (finger) => limb(BONE, 1.3, 0.7, ...curl(-38, -18, finger * 0.55 - 1, 0.5 + swing * 0.4, 11))),
    ),
};

export const BOSSES: Record<BossId, BossArt> = { toad, spinner, kraken, cinderwing, unspeller, sphinx, yeti, lich };

/** All its parts as one figure. */
export const wholeBoss =
  ({ limbs, body, head, hands }: BossArt): Figure =>
  (swing, rank) => [...limbs(swing, rank), ...body(swing, rank), ...head(0, rank), ...(hands?.(swing, rank) ?? [])];
