import type { Bitmap } from "./art/bitmap.ts";

/** A canvas to draw from. Drawing an ImageBitmap costs about half as much, so one stands in once the browser has made it. */
class Sheet {
  image: HTMLCanvasElement | ImageBitmap;
  private edition = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.image = canvas;
  }

  /** Call before painting on the canvas again. */
  thaw(): void {
    this.edition++;
    (this.image as Partial<ImageBitmap>).close?.();
    this.image = this.canvas;
  }

  freeze(): void {
    const edition = ++this.edition;
    if (typeof createImageBitmap === "function")
      createImageBitmap(this.canvas).then(
        (bitmap) => (edition === this.edition ? (this.image = bitmap) : bitmap.close()),
        () => undefined,
      );
  }
}

export interface Sprite {
  sheet: Sheet;
  x: number;
  y: number;
  width: number;
  height: number;
}

export function offscreen(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = height;
  return canvas.getContext("2d")!;
}

export function keepPixelsSharp(context: CanvasRenderingContext2D): void {
  // Gecko 48 knows it only by its prefix.
  Object.assign(context, {
    ["imageSmoothingEnabled" in context ? "imageSmoothingEnabled" : "mozImageSmoothingEnabled"]: false,
  });
}

/** Puts the bitmaps side by side on one canvas, a pixel apart so that none bleeds into the next. */
export function packAtlas(bitmaps: readonly Bitmap[]): Sprite[] {
  const context = offscreen(
    bitmaps.reduce((sum, { width }) => sum + width + 1, 0),
    Math.max(...bitmaps.map(({ height }) => height)),
  );
  const sheet = new Sheet(context.canvas);
  let x = 0;
  const sprites = bitmaps.map((bitmap) => {
    const { width, height } = bitmap;
    context.putImageData(new ImageData(bitmap.toRgba(), width, height), x, 0);
    x += width + 1;
    return { sheet, x: x - width - 1, y: 0, width, height };
  });
  sheet.freeze();
  return sprites;
}

/** The nearest place that falls on a device pixel. */
export function snap(artPixels: number, scale: number): number {
  return Math.round(artPixels * scale) / scale;
}

export function drawSprite(
  context: CanvasRenderingContext2D,
  { sheet, x, y, width, height }: Sprite,
  left: number,
  top: number,
): void {
  context.drawImage(sheet.image, x, y, width, height, left, top, width, height);
}

/** A picture that changes with every key is not worth freezing. */
const STEADY_DRAWS = 30;

/** A picture at device resolution that is painted again only when what it shows changes. */
export class CachedPicture {
  private readonly context = offscreen(1, 1);
  private readonly sheet = new Sheet(this.context.canvas);
  private draws = 0;
  private shows: unknown;
  private width = 0;
  private height = 0;

  constructor(private readonly scale: number) {}

  /** Null if the picture shows `content` already. Otherwise it is cleared, and this is the context to paint it with. */
  begin(content: unknown, width: number, height: number): CanvasRenderingContext2D | null {
    if (content === this.shows) return null;
    const { context, scale } = this;
    this.shows = content;
    this.draws = 0;
    this.sheet.thaw();
    if (width === this.width && height === this.height) {
      context.clearRect(0, 0, width, height);
      return context;
    }
    context.canvas.width = (this.width = width) * scale;
    context.canvas.height = (this.height = height) * scale;
    context.scale(scale, scale);
    keepPixelsSharp(context);
    return context;
  }

  drawOn(target: CanvasRenderingContext2D, left: number, top: number): void {
    if (++this.draws === STEADY_DRAWS) this.sheet.freeze();
    target.drawImage(this.sheet.image, snap(left, this.scale), snap(top, this.scale), this.width, this.height);
  }
}
