import type { Bitmap } from "./art/bitmap.ts";

const PAINTS_PER_CANVAS = 16;
/** In art pixels: room for most words. */
const MIN_WIDTH = 96;

interface Sheet {
  image: HTMLCanvasElement | ImageBitmap;
  /** Its pixels for one art pixel. */
  density: number;
}

/** A part of a sheet, in art pixels. What it shows never changes while it is in use. */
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

/** Chromium keeps the layout of every text that an unseen canvas has drawn or measured, so one serves only `uses` times. */
export function renewedOffscreen(uses: number): () => CanvasRenderingContext2D {
  let context: CanvasRenderingContext2D;
  let used = 0;
  return () => (used++ % uses === 0 ? (context = offscreen(1, 1)) : context);
}

export function keepPixelsSharp(context: CanvasRenderingContext2D): void {
  // Gecko 48 knows it only by its prefix.
  Object.assign(context, {
    ["imageSmoothingEnabled" in context ? "imageSmoothingEnabled" : "mozImageSmoothingEnabled"]: false,
  });
}

/** For a sheet that is fully painted. Drawing from an ImageBitmap costs about half as much. */
function freeze(sheet: Sheet): void {
  if (typeof createImageBitmap === "function")
    createImageBitmap(sheet.image).then(
      (bitmap) => (sheet.image = bitmap),
      () => undefined,
    );
}

/** Puts the bitmaps side by side on one canvas, a pixel apart so that none bleeds into the next. */
export function packAtlas(bitmaps: readonly Bitmap[]): Sprite[] {
  const context = offscreen(
    bitmaps.reduce((sum, { width }) => sum + width + 1, 0),
    Math.max(...bitmaps.map(({ height }) => height)),
  );
  const sheet: Sheet = { image: context.canvas, density: 1 };
  let x = 0;
  const sprites = bitmaps.map((bitmap) => {
    const { width, height } = bitmap;
    context.putImageData(new ImageData(bitmap.toRgba(), width, height), x, 0);
    x += width + 1;
    return { sheet, x: x - width - 1, y: 0, width, height };
  });
  freeze(sheet);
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
  toWidth = width,
  toHeight = height,
): void {
  const { image, density } = sheet;
  context.drawImage(image, x * density, y * density, width * density, height * density, left, top, toWidth, toHeight);
}

export function cropped({ sheet }: Sprite, x: number, y: number, width: number, height: number): Sprite {
  return { sheet, x, y, width, height };
}

/** A picture at device resolution that is painted again only when what it shows changes. */
export class CachedPicture {
  /** Set by the first `begin`. */
  sprite!: Sprite;
  private readonly nextContext = renewedOffscreen(PAINTS_PER_CANVAS);
  private shows: unknown;

  constructor(private readonly scale: number) {}

  /** Null if the picture shows `content` already. Otherwise it is cleared, and this is the context to paint it with. */
  begin(content: unknown, width: number, height: number): CanvasRenderingContext2D | null {
    if (content === this.shows) return null;
    const { scale } = this;
    const context = this.nextContext();
    const { canvas } = context;
    const sheet = { image: canvas, density: scale };
    this.shows = content;
    this.sprite = { sheet, x: 0, y: 0, width, height };
    setTimeout(() => this.sprite.sheet === sheet && freeze(sheet));
    // Resizing a canvas makes it anew, which costs more than painting a word.
    if (canvas.width >= width * scale && canvas.height >= height * scale) {
      context.clearRect(0, 0, canvas.width, canvas.height);
      return context;
    }
    canvas.width = Math.max(width, MIN_WIDTH) * scale;
    canvas.height = height * scale;
    context.scale(scale, scale);
    keepPixelsSharp(context);
    return context;
  }
}
