import { noise } from "../../../canvas/art/bitmap.ts";
import { cropped, type Sprite } from "../../../canvas/canvas.ts";
import type { Point } from "../../../canvas/effects.ts";
import type { Monster } from "../art/parts.ts";
import type { Actor } from "./actors.ts";
import { easeOut, STRUCK, type Painter } from "./painter.ts";

export const MONSTER_HEIGHT = 18;
export const sizeOf = ({ size = 1 }: Monster): number => size;
const ARRIVAL_MS = 300;
const FLINCH_MS = 160;

/** How long a step takes; the pixels that it sways and rises; and how much it squashes. */
const GAITS: Record<Monster["gait"], [periodMs: number, sway: number, rise: number, squash: number]> = {
  hop: [900, 0, 4, 0.1],
  waddle: [700, 1.5, 1, 0],
  flap: [420, 0, 2, 0],
  float: [1700, 3, 2, 0],
  dash: [260, 0.7, 0, 0.06],
  stomp: [1200, 1, 2, 0.05],
};

/** Into how many columns and rows a body breaks; and how far the pieces spread, leap and fall, in pixels. */
const DEATHS: Record<Monster["death"], [columns: number, rows: number, spread: number, leap: number, fall: number]> = {
  shatter: [3, 2, 20, 22, 50],
  split: [2, 1, 26, 14, 40],
  melt: [1, 1, 0, 0, 6],
  fade: [1, 5, 0, 16, 0],
  drop: [1, 1, 0, 40, 110],
  burst: [3, 3, 44, 6, 10],
};

/** Draws a monster whose feet are at `feetY`: it swells into being, walks in its own way, and flinches from a hit. */
export function drawMonster(
  painter: Painter,
  { figure, gait, size: full }: Monster,
  actor: Actor,
  feetY: number,
): void {
  const { nowMs, zoom, isCalm } = painter;
  const { id, speed, isHidden } = actor.target;
  const [periodMs, sway, rise, squash] = GAITS[gait];
  const frames = painter.frames(figure, full);
  const isHeld = isCalm || speed === 0;
  const step = isHeld ? 0 : painter.wave(periodMs, id * 0.37);
  const struck = (nowMs - actor.struckMs) / FLINCH_MS;
  const flinch = isCalm || struck < 0 ? 0 : Math.max(0, 1 - struck);
  const age = isCalm ? 1 : Math.min(1, (nowMs - actor.bornMs) / ARRIVAL_MS);
  const size = easeOut(age) + 0.3 * Math.sin(age * Math.PI);
  const stretch = (painter.isRich ? step * squash : 0) - flinch * 0.2;
  painter.stand(
    flinch > 0.6 ? frames[STRUCK]! : frames[1 - Math.round(step * 1.2)]!,
    actor.x + (isHeld ? 0 : painter.wave(2 * periodMs, id * 0.37) * sway * zoom),
    feetY - (Math.max(0, step) * rise + flinch * 4) * zoom,
    size * (1 - stretch),
    size * (1 + stretch),
    isHidden ? 0.35 : 1,
  );
}

/** Breaks a sprite into pieces that fly from `at`. */
export function breakUp(
  painter: Painter,
  sprite: Sprite,
  at: Point,
  death: Monster["death"],
  lifeMs: number,
  delayMs: number,
): void {
  const [columns, rows, spread, leap, fall] = DEATHS[death];
  const [width, height] = [Math.floor(sprite.width / columns), Math.floor(sprite.height / rows)];
  const pieces = Array.from({ length: columns * rows }, (_, index) =>
    cropped(sprite, sprite.x + (index % columns) * width, Math.floor(index / columns) * height, width, height),
  );
  const reach = sprite.height / 20;
  const draw = (age: number): void =>
    pieces.forEach((piece, index) => {
      const column = (index % columns) - (columns - 1) / 2;
      const row = Math.floor(index / columns) - (rows - 1) / 2;
      const far = easeOut(age) * spread * reach * (0.5 + noise(index, Math.floor(at.x)) / 2);
      const waver = death === "fade" ? Math.sin(age * 7 + index * 2) * age * 9 : 0;
      const melted = death === "melt" ? easeOut(age) : 0;
      painter.put(
        piece,
        at.x + column * (width + far) + waver,
        at.y + row * (height + far / 2) + (fall * age - leap) * age * reach,
        1 + melted,
        1 - melted * 0.85,
        Math.min(1, (1 - age) * 2.2),
      );
    });
  painter.play(lifeMs, draw, delayMs);
}

/** The body stays until the shot that killed it has flown for `delayMs`. `force` is from 0, and grows with the streak. */
export function killMonster(
  painter: Painter,
  { figure, size, colour, death }: Monster,
  { x, y }: Point,
  delayMs: number,
  force: number,
): void {
  const frames = painter.frames(figure, size);
  const at = { x, y };
  if (painter.isCalm) return painter.show(300, (age) => painter.put(frames[1]!, x, y, 1, 1, 1 - age));
  painter.play(delayMs, () => painter.put(frames[1]!, x, y));
  painter.play(66, () => painter.put(frames[STRUCK]!, x, y, 1.25), delayMs);
  breakUp(painter, frames[1]!, at, death, 520, delayMs + 66);
  painter.shock(at, colour, 14 + 2 * force, delayMs);
  painter.sparks(at, colour, 8 + 2 * force, 20 + 3 * force, delayMs + 40, death === "fade" ? -20 : 22);
}
