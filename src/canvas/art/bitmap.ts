import { INK, mix, type Colour } from "./colour.ts";

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** An ordered-dither threshold from 0 to 1. */
export function dither(x: number, y: number): number {
  return (BAYER[(y & 3) * 4 + (x & 3)]! + 0.5) / 16;
}

/** `Math.hypot` is several times slower. */
export function length(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

/** A repeatable number from 0 to 1. */
export function noise(a: number, b = 0): number {
  let hash = Math.imul(a + 1, 0x9e3779b1) ^ Math.imul(b + 7, 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  return ((hash ^ (hash >>> 13)) >>> 0) / 0x100000000;
}

function swapRedAndBlue(colour: number): number {
  return ((colour & 255) << 16) | (colour & 0xff00) | ((colour >> 16) & 255);
}

/** As a canvas holds it on a little-endian machine, so that a bitmap needs no converting. 0 is clear. */
export function pixelOf(colour: Colour): number {
  return swapRedAndBlue(colour) | 0xff000000;
}

/** Pixels that are clear or opaque, unless `tint` has made them translucent. It needs no DOM, so the icon script draws with it too. */
export class Bitmap {
  readonly pixels: Int32Array<ArrayBuffer>;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Int32Array(width * height);
  }

  /** Rows of palette letters, separated by white space. A letter that the palette lacks is clear. */
  static fromGrid(grid: string, palette: Record<string, Colour>, isLeftHalf = false): Bitmap {
    const rows = grid.trim().split(/\s+/);
    const width = Math.max(...rows.map((row) => row.length)) * (isLeftHalf ? 2 : 1);
    const bitmap = new Bitmap(width, rows.length);
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        const colour = palette[row[x]!];
        if (colour === undefined) continue;
        const pixel = (bitmap.pixels[y * width + x] = pixelOf(colour));
        if (isLeftHalf) bitmap.pixels[(y + 1) * width - 1 - x] = pixel;
      }
    });
    return bitmap;
  }

  get(x: number, y: number): Colour | null {
    const pixel = x >= 0 && x < this.width && y >= 0 && y < this.height ? this.pixels[y * this.width + x]! : 0;
    return pixel === 0 ? null : swapRedAndBlue(pixel);
  }

  has(x: number, y: number): boolean {
    return this.get(x, y) !== null;
  }

  set(x: number, y: number, colour: Colour | null): void {
    if (x >= 0 && x < this.width && y >= 0 && y < this.height)
      this.pixels[y * this.width + x] = colour === null ? 0 : pixelOf(colour);
  }

  /** Lays `share` of a colour over a pixel. Where nothing opaque lies under it, what is behind the bitmap shows through. */
  tint(x: number, y: number, colour: Colour, share: number): void {
    if (x < 0 || x >= this.width || y < 0 || y >= this.height) return;
    const at = y * this.width + x;
    const alpha = this.pixels[at]! >>> 24;
    this.pixels[at] =
      alpha === 255
        ? pixelOf(mix(swapRedAndBlue(this.pixels[at]!), colour, share))
        : swapRedAndBlue(colour) | (Math.max(alpha, share * 254) << 24);
  }

  /** Sets each pixel of a box to what `colourAt` gives, and leaves it where that is null. */
  paint(
    left: number,
    top: number,
    width: number,
    height: number,
    colourAt: (x: number, y: number) => Colour | null,
  ): this {
    const right = Math.min(this.width, left + width);
    const bottom = Math.min(this.height, top + height);
    for (let y = Math.max(0, Math.floor(top)); y < bottom; y++) {
      for (let x = Math.max(0, Math.floor(left)); x < right; x++) {
        const colour = colourAt(x, y);
        if (colour !== null) this.pixels[y * this.width + x] = pixelOf(colour);
      }
    }
    return this;
  }

  /** Sets a row's pixels from `left` up to `right`. */
  span(left: number, right: number, y: number, colour: Colour): void {
    const row = y * this.width;
    if (y >= 0 && right > 0)
      this.pixels.fill(pixelOf(colour), row + Math.max(0, left), row + Math.min(this.width, right));
  }

  /** `source` must fit inside, at whole pixels. */
  stamp({ pixels, width, height }: Bitmap, left: number, top: number): this {
    for (let y = 0, from = 0; y < height; y++)
      for (let to = (top + y) * this.width + left, end = from + width; from < end; from++, to++)
        if (pixels[from] !== 0) this.pixels[to] = pixels[from]!;
    return this;
  }

  draw(source: Bitmap, left: number, top: number, scale = 1): this {
    return this.paint(left, top, source.width * scale, source.height * scale, (x, y) =>
      source.get(Math.floor((x - left) / scale), Math.floor((y - top) / scale)),
    );
  }

  /** A copy that is one pixel larger on every side, with a line around the shape. */
  outlined(colour = INK): Bitmap {
    const { width, height, pixels } = this;
    const copy = new Bitmap(width + 2, height + 2);
    const stride = width + 2;
    const target = copy.pixels;
    const line = pixelOf(colour);
    for (let from = 0; from < pixels.length; from++) {
      if (pixels[from] === 0) continue;
      const at = from + stride + 1 + 2 * Math.floor(from / width);
      target[at] = pixels[from]!;
      target[at - 1] ||= line;
      target[at + 1] ||= line;
      target[at - stride] ||= line;
      target[at + stride] ||= line;
    }
    return copy;
  }

  toRgba(): Uint8ClampedArray<ArrayBuffer> {
    return new Uint8ClampedArray(this.pixels.buffer);
  }
}
