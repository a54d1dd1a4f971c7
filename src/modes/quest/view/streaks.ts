import { length, noise } from "../../../canvas/art/bitmap.ts";
import { css, type Colour } from "../../../canvas/art/colour.ts";
import type { Painter } from "./painter.ts";

/** Rain, sand or wind: its speed in pixels a second, and how long each streak is. */
export interface Streaks {
  colour: Colour;
  dx: number;
  dy: number;
  length: number;
}

/** Fills the field with streaks. `strength` from 0 to 1 is how many. */
export function drawStreaks(painter: Painter, streaks: Streaks, strength: number): void {
  const { surface, field, list, nowMs, isRich } = painter;
  if (painter.isCalm) return;
  const { dx, dy } = streaks;
  const [colour, share] = [css(streaks.colour), streaks.length / length(dx, dy)];
  for (let streak = 0; streak < strength * (isRich ? surface.width / 9 : 9); streak++) {
    const seconds = (nowMs / 1000) * (0.6 + noise(streak, 7));
    const across = noise(streak, 8) + (seconds * dx) / surface.width;
    const down = noise(streak, 9) + (seconds * dy) / field.ground;
    const [x, y] = [(across - Math.floor(across)) * surface.width, (down - Math.floor(down)) * field.ground];
    list.line(colour, streak % 3 ? 1 : 2, [x, y, x - dx * share, y - dy * share], 0.55);
  }
}
