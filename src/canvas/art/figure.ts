import { Bitmap, pixelOf } from "./bitmap.ts";
import { INK, lit, mix, shaded } from "./colour.ts";
import type { Shape } from "./shapes.ts";

/** A drawing that can be painted at any size. `swing` is -1, 0 or 1 through its movement, and `rank` is from 1. */
export type Figure = (swing: number, rank: number) => Shape[];

export interface Painting {
  bitmaps: Bitmap[];
  /** The row of the figure's y = 0. */
  originY: number;
}

/** Clear pixels around a figure, so that its shading never reads past the bitmap. */
const MARGIN = 2;

/** `originY` is the figure's y = 0, in pixels. `mask` is clear before and after. */
function paintShape({ pixels, width }: Bitmap, mask: Uint8Array, shape: Shape, zoom: number, originY: number): void {
  const { colour, box, isFlat, isSingle } = shape;
  const middle = width / 2;
  const [top, bottom] = [Math.floor(box[1] * zoom) + originY, Math.ceil(box[3] * zoom) + originY];
  const [left, right] = [Math.floor(box[0] * zoom), Math.ceil(box[2] * zoom)];
  const reach = Math.max(-left, right) + 1;
  for (let y = top; y < bottom; y++)
    for (let x = isSingle ? left : Math.max(0, left), row = y * width + middle; x < right; x++)
      if (shape.holds((x + 0.5) / zoom, (y - originY + 0.5) / zoom))
        mask[row + x] = mask[row + (isSingle ? x : -1 - x)] = 1;

  const [body, light, dark] = [colour, lit(colour), shaded(colour)].map(pixelOf) as [number, number, number];
  const edge = pixelOf(mix(colour, INK, 0.65));
  const girth = Math.min(box[2] - box[0], box[3] - box[1]) * zoom;
  const depth = Math.min(5, Math.ceil(girth / 7));
  const below = depth * width + 1;
  for (let y = top - 1; y <= bottom; y++)
    for (let x = -reach, at = y * width + middle + x; x < reach; x++, at++) {
      if (!mask[at]) {
        if (!isFlat && girth > 4 && pixels[at] && (mask[at - width] || mask[at - 1] || mask[at + 1])) pixels[at] = edge;
      } else if (isFlat) pixels[at] = body;
      else if (!mask[at - width]) pixels[at] = light;
      else if (!mask[at + below] || (depth > 2 && (x + y) & 1 && !mask[at + below + 2 * width + 1])) pixels[at] = dark;
      else pixels[at] = depth > 2 && !mask[at - 2 * width - 1] ? light : body;
    }
  mask.fill(0, top * width, bottom * width);
}

/**
 * A bitmap for each swing, all of one size, with the figure's x = 0 in the middle. Shapes are mirrored and lit from
 * above, later ones over earlier. A figure is outlined unless all of it is flat, as fire and light are.
 */
export function paintFigure(figure: Figure, zoom: number, swings = [0], rank = 1): Painting {
  const frames = swings.map((swing) => figure(swing, rank));
  const all = ([] as Shape[]).concat(...frames);
  const most = (of: (box: Shape["box"]) => number): number =>
    Math.ceil(Math.max(...all.map(({ box }) => of(box))) * zoom);
  const originY = most((box) => -box[1]) + MARGIN;
  const width = 2 * (most((box) => Math.max(-box[0], box[2])) + MARGIN);
  const bitmaps = frames.map((shapes) => {
    const bitmap = new Bitmap(width, originY + most((box) => box[3]) + MARGIN);
    const mask = new Uint8Array(bitmap.pixels.length);
    for (const shape of shapes) paintShape(bitmap, mask, shape, zoom, originY);
    const { pixels } = bitmap;
    if (shapes.every(({ isFlat }) => isFlat)) return bitmap;
    for (let at = 0; at < mask.length; at++) mask[at] = pixels[at] ? 1 : 0;
    const ink = pixelOf(INK);
    for (let at = width; at < mask.length - width; at++)
      if (!mask[at] && (mask[at - 1] || mask[at + 1] || mask[at - width] || mask[at + width])) pixels[at] = ink;
    return bitmap;
  });
  return { bitmaps, originY };
}
