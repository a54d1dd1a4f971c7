import { table } from "../../../core/engine/table.ts";
import { Bitmap, length, noise } from "../../../canvas/art/bitmap.ts";
import { css, lit, shaded, WHITE, type Colour } from "../../../canvas/art/colour.ts";
import { packAtlas, type Sprite } from "../../../canvas/canvas.ts";
import type { Point } from "../../../canvas/effects.ts";
import type { SpellId } from "../../../core/quest/ids.ts";
import type { Scaffold } from "../../t9/view/skin.ts";

/** A colour's pictures, each one mark to draw. */
export interface Paints {
  colour: string;
  /** From small to large. */
  balls: Sprite[];
  rings: Sprite[];
}

export function paintsOf(colour: Colour): Paints {
  const disc = (radius: number, colourAt: (depth: number) => Colour | null): Bitmap =>
    new Bitmap(2 * radius + 1, 2 * radius + 1).paint(0, 0, 99, 99, (x, y) => {
      const depth = radius + 0.4 - length(x - radius, y - radius);
      return depth < 0 ? null : colourAt(depth);
    });
  const shades = [shaded(colour), colour, lit(colour)];
  const sprites = packAtlas([
    ...[1, 2, 4, 8].map((radius) => disc(radius, (depth) => shades[Math.floor((depth * 4) / (radius + 1))] ?? WHITE)),
    ...[6, 11, 16, 20, 23].map((radius) =>
      disc(radius, (depth) => [colour, radius < 18 ? WHITE : null][Math.floor(depth)] ?? null),
    ),
  ]);
  return { colour: css(colour), balls: sprites.slice(0, 4), rings: sprites.slice(4) };
}

export function centred({ brush }: Scaffold, sprite: Sprite, x: number, y: number): void {
  brush.sprite(sprite, Math.round(x) - (sprite.width >> 1), Math.round(y) - (sprite.height >> 1));
}

/** Draws a spell's way from one place to another. `age` runs from 0 to 1. */
type Flourish = (scaffold: Scaffold, paints: Paints, age: number, from: Point, to: Point) => void;

const ring: Flourish = (scaffold, { rings }, age, _, { x, y }) =>
  centred(scaffold, rings[Math.floor(age * rings.length)]!, x, y);

const missile =
  (size: number): Flourish =>
  (scaffold, paints, age, from, to) => {
    if (age >= 0.55) return ring(scaffold, paints, (age - 0.55) / 0.46, from, to);
    for (let tail = 2; tail >= 0; tail--) {
      const along = Math.max(0, age / 0.55 - tail * 0.08);
      const x = from.x + (to.x - from.x) * along;
      centred(scaffold, paints.balls[size - tail]!, x, from.y + (to.y - from.y) * along);
    }
  };

const ZAP_STEPS = 4;

const zap: Flourish = (scaffold, paints, age, from, to) => {
  if (age >= 0.55) return ring(scaffold, paints, (age - 0.55) / 0.8, from, to);
  const colour = age < 0.2 ? "#fff" : paints.colour;
  let [x, y] = [Math.round(from.x), Math.round(from.y)];
  for (let step = 1; step <= ZAP_STEPS; step++) {
    const stray = step < ZAP_STEPS ? (step & 1 ? 14 : -14) * noise(step, Math.floor(age * 6)) : 0;
    const nextX = Math.round(from.x + ((to.x - from.x) * step) / ZAP_STEPS + stray);
    const nextY = Math.round(from.y + ((to.y - from.y) * step) / ZAP_STEPS - stray / 2);
    scaffold.brush.fill(colour, x, Math.min(y, nextY), 2, Math.abs(nextY - y) + 2);
    scaffold.brush.fill(colour, Math.min(x, nextX), nextY, Math.abs(nextX - x) + 2, 2);
    [x, y] = [nextX, nextY];
  }
};

const fromSky =
  (flourish: Flourish): Flourish =>
  (scaffold, paints, age, _, to) =>
    flourish(scaffold, paints, age, { x: to.x - 30, y: scaffold.field.top }, to);

const pillar: Flourish = (scaffold, { balls }, age, _, { x, y }) => {
  for (let flame = 0; flame < 5; flame++) {
    const along = age * 1.6 - flame * 0.14;
    const height = scaffold.field.ground + (y - scaffold.field.ground) * along;
    if (along > 0 && along < 1.1)
      centred(scaffold, balls[flame < 2 ? 2 : 1]!, x + 4 * Math.sin(flame * 2 + age * 9), height);
  }
};

const coins: Flourish = (scaffold, { balls }, age, _, { x, y }) => {
  for (let coin = -1; coin <= 1; coin++)
    centred(scaffold, balls[1]!, x + coin * 20 * age, y - (50 - 14 * coin * coin) * age + 52 * age * age);
};

/** Streaks across the whole field: upward as wind, or downward as snow. */
const weather =
  (direction: 1 | -1, streak: number): Flourish =>
  ({ brush, field }, { colour }, age) => {
    const span = field.ground - field.top - streak;
    for (let index = 0; index < 9; index++) {
      const along = (age * 0.6 + noise(index) * 0.4) * span;
      const x = field.left + ((index + noise(index, 1)) * (field.right - field.left - 3)) / 9;
      const y = direction > 0 ? field.top + along : field.top + span - along;
      brush.fill(index & 1 ? colour : "#fff", Math.round(x), Math.round(y), streak > 3 ? 1 : 3, streak);
    }
  };

const front: Flourish = ({ brush, field }, { colour }, age) => {
  const y = Math.round(field.ground - 8 - age * (2 - age) * (field.ground - field.top) * 0.6);
  brush.fill("#fff", field.left, y, field.right - field.left, 1);
  brush.fill(colour, field.left, y + 1, field.right - field.left, Math.ceil(6 * (1 - age)));
};

const dart = missile(2);
const wind = weather(-1, 16);
const snow = weather(1, 3);

/** What is drawn toward each target that the spell hits, and what once, at its source. */
export const FLOURISHES: Record<SpellId, [each: Flourish | null, once?: Flourish]> = table({
  ember: [dart],
  blast: [dart, ring],
  pyre: [pillar],
  torch: [dart, pillar],
  meteor: [fromSky(missile(3))],
  chill: [ring],
  frost: [null, snow],
  shard: [dart, coins],
  gust: [null, wind],
  winter: [ring, snow],
  arc: [zap],
  volt: [zap, ring],
  jolt: [fromSky(zap)],
  dynamo: [null, coins],
  thunder: [fromSky(zap), ring],
  shield: [dart, ring],
  grace: [null, ring],
  wall: [null, front],
  mend: [null, pillar],
  repel: [ring, front],
  guess: [ring],
  amend: [ring, coins],
  echo: [zap],
  omen: [dart],
  trance: [zap, ring],
  greed: [null, coins],
  seven: [null, coins],
  lure: [dart],
  loot: [ring, coins],
  midas: [fromSky(missile(3)), coins],
});
