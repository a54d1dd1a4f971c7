import { length, type Bitmap } from "./bitmap.ts";
import { INK, lit, mix, shaded, type Colour } from "./colour.ts";

/** A region, with x measured from the figure's middle, and how to colour it. */
export interface Shape {
  colour: Colour;
  box: [left: number, top: number, right: number, bottom: number];
  holds(x: number, y: number): boolean;
  /** Drawn without light, shade or edge. */
  isFlat?: boolean;
  /** It has no mirror image. Only `paintFigure` heeds this. */
  isSingle?: boolean;
  /** Pixels that it moves down in the second frame. */
  sway?: number;
}

function boxAround(xs: number[], ys: number[], margin: number): Shape["box"] {
  return [Math.min(...xs) - margin, Math.min(...ys) - margin, Math.max(...xs) + margin, Math.max(...ys) + margin];
}

function split(points: number[]): [xs: number[], ys: number[]] {
  return [points.filter((_, i) => i % 2 === 0), points.filter((_, i) => i % 2 === 1)];
}

export function oval(colour: Colour, cx: number, cy: number, rx: number, ry = rx): Shape {
  return {
    colour,
    box: [cx - rx, cy - ry, cx + rx, cy + ry],
    holds: (x, y) => length((x - cx) / rx, (y - cy) / ry) <= 1,
  };
}

/** `points` is x, y, x, y, … */
export function polygon(colour: Colour, ...points: number[]): Shape {
  const [xs, ys] = split(points);
  const holds = (x: number, y: number): boolean => {
    let isInside = false;
    for (let i = 0, j = xs.length - 1; i < xs.length; j = i++) {
      if (ys[i]! > y !== ys[j]! > y && x < xs[i]! + ((xs[j]! - xs[i]!) * (y - ys[i]!)) / (ys[j]! - ys[i]!))
        isInside = !isInside;
    }
    return isInside;
  };
  return { colour, box: boxAround(xs, ys, 0), holds };
}

/** A line through the points whose radius runs from `rootRadius` to `tipRadius`. */
export function limb(colour: Colour, rootRadius: number, tipRadius: number, ...points: number[]): Shape {
  const [xs, ys] = split(points);
  const holds = (x: number, y: number): boolean => {
    for (let i = 0; i < xs.length - 1; i++) {
      const dx = xs[i + 1]! - xs[i]!;
      const dy = ys[i + 1]! - ys[i]!;
      const along = Math.max(0, Math.min(1, ((x - xs[i]!) * dx + (y - ys[i]!) * dy) / (dx * dx + dy * dy)));
      const radius = rootRadius + ((tipRadius - rootRadius) * (i + along)) / (xs.length - 1);
      if (length(x - xs[i]! - along * dx, y - ys[i]! - along * dy) <= radius) return true;
    }
    return false;
  };
  return { colour, box: boxAround(xs, ys, Math.max(rootRadius, tipRadius)), holds };
}

export const flat = (shape: Shape): Shape => ({ ...shape, isFlat: true });
export const single = (...shapes: Shape[]): Shape[] => shapes.map((shape) => ({ ...shape, isSingle: true }));
export const swaying = (sway: number, ...shapes: Shape[]): Shape[] => shapes.map((shape) => ({ ...shape, sway }));

/** Paints the right half of a figure and its mirror image, lit from above, later shapes over earlier ones. */
export function paintMirrored(bitmap: Bitmap, shapes: readonly Shape[], frame: number): void {
  const middle = bitmap.width / 2;
  for (const shape of shapes) {
    const { colour, box, isFlat, sway = 0 } = shape;
    const [light, dark, edge] = [lit(colour), shaded(colour), mix(colour, INK, 0.75)];
    const depth = Math.max(1, Math.min(5, Math.round(Math.min(box[2] - box[0], box[3] - box[1]) / 8)));
    const holds = (x: number, y: number): boolean => shape.holds(Math.abs(x + 0.5), y + 0.5);
    const colourAt = (x: number, y: number): Colour | null => {
      if (!holds(x, y)) return !isFlat && (holds(x, y - 1) || holds(x - 1, y) || holds(x + 1, y)) ? edge : null;
      if (isFlat) return colour;
      if (!holds(x, y - 1)) return light;
      if (!holds(x + 1, y + depth) || (depth > 2 && (x + y) % 2 === 0 && !holds(x + 2, y + depth + 2))) return dark;
      return depth > 2 && !holds(x, y - 2) ? light : colour;
    };
    for (let y = Math.floor(box[1]) - 1; y <= box[3] + 1; y++) {
      for (let x = Math.max(0, Math.floor(box[0]) - 1); x <= box[2] + 1; x++) {
        const pixel = colourAt(x, y);
        if (pixel === null) continue;
        bitmap.set(middle + x, y + sway * frame, pixel);
        bitmap.set(middle - 1 - x, y + sway * frame, pixel);
      }
    }
  }
}
