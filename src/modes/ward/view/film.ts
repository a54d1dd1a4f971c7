import { noise } from "../../../canvas/art/bitmap.ts";
import type { Light } from "./lighting.ts";
import { blend, clamp, cloud, MARGIN, type Perspective, type Sprite } from "./picture.ts";

const GRAIN_SIZE = 8192;
const GRAIN = new Uint8Array(GRAIN_SIZE).map((_, at) => 255 - noise(at) * noise(at, 1) * 70);
const GRAIN_MS = 80;
const MOTES = 36;
const DUST = 0xffa0c8e0 | 0;

/** How a picture is shown at one moment. */
export interface Shot extends Light {
  view: Perspective;
  /** A whole `Picture`'s. */
  pixels: Int32Array;
  fadingIn?: { pixels: Int32Array; share: number };
  /** Words that are shown over it. */
  whisper?: string;
  /** A shape that has come this share of the way across. */
  passer?: { sprite: Sprite; share: number };
  /** Where the head has moved to, each from -1 to 1. What is near shifts more than what is far. */
  sway: number;
  rise: number;
  lean: number;
  /** From 0 to 1. The walls close in with it. */
  breath: number;
  /** The share of the picture that is cut away. */
  zoom: number;
  /** It moves the grain and the dust. */
  timeMs: number;
}

export const STILL = { sway: 0, rise: 0, lean: 0, breath: 0, zoom: 0, timeMs: 0 };

/** Turns a shot into a canvas's pixels. It is the only work that most frames do. */
export class Film {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array<ArrayBuffer>;
  private readonly columns: Int32Array;
  private readonly columnShade: Uint16Array;
  private readonly farColours = new Int32Array(256);
  /** What the far light leaves for the lamp to add, out of 256, so that no byte overflows. */
  private readonly headroom = new Uint16Array(256);
  private dissolved: Int32Array | undefined;

  constructor(readonly view: Perspective) {
    const width = (this.width = view.width - 2 * MARGIN);
    this.height = view.height - 2 * MARGIN;
    this.pixels = new Int32Array(width * this.height);
    this.columns = new Int32Array(width);
    this.columnShade = new Uint16Array(width).map((_, x) => 256 - 100 * Math.abs((2 * x) / width - 1) ** 3);
  }

  expose(shot: Shot): void {
    const { width, height, columns, view } = this;
    const source = this.sourceOf(shot);
    this.mixLights(shot);
    for (let x = 0; x < width; x++) {
      const out = (2 * x) / width - 1;
      const shift = shot.sway * (4 * Math.abs(out) - 1.5) - out * (shot.breath * 4 + (shot.zoom * width) / 2);
      columns[x] = x + MARGIN + Math.round(shift) + Math.round(shot.lean * out * 3) * view.width;
    }
    for (let y = 0; y < height; y++) {
      const out = (2 * y) / height - 1;
      const row = y + MARGIN + Math.round(shot.rise * 2.5 - out * (shot.breath * 3 + (shot.zoom * height) / 2));
      const from = row * view.width + Math.round(shot.sway * 2 * Math.abs(out) - shot.lean * out);
      const grainAt = (noise(y, Math.floor(shot.timeMs / GRAIN_MS)) * GRAIN_SIZE) | 0;
      this.exposeRow(source, from, y * width, (256 - 90 * out * out * out * out) | 0, grainAt);
    }
    if (shot.timeMs > 0) this.addDust(shot);
    if (shot.passer) this.eclipse(shot.passer);
  }

  private exposeRow(source: Int32Array, from: number, to: number, rowShade: number, grainAt: number): void {
    const { width, pixels, columns, columnShade, farColours, headroom } = this;
    for (let x = 0; x < width; x++) {
      const pixel = source[from + columns[x]!]!;
      const far = farColours[pixel >>> 24]!;
      const shade = (rowShade * columnShade[x]! * GRAIN[(grainAt + x) & (GRAIN_SIZE - 1)]!) >> 16;
      const lamp = (headroom[pixel >>> 24]! * shade) >> 8;
      const redAndBlue = (Math.imul(pixel & 0xff00ff, lamp) + Math.imul(far & 0xff00ff, shade)) >>> 8;
      const green = ((pixel & 0xff00) * lamp + (far & 0xff00) * shade) >> 8;
      pixels[to + x] = (redAndBlue & 0xff00ff) | (green & 0xff00) | 0xff000000;
    }
  }

  private sourceOf({ pixels, fadingIn }: Shot): Int32Array {
    if (!fadingIn) return pixels;
    const dissolved = (this.dissolved ??= new Int32Array(pixels.length));
    const share = Math.round(fadingIn.share * 256);
    for (let at = 0; at < pixels.length; at++) dissolved[at] = blend(pixels[at]!, fadingIn.pixels[at]!, share);
    return dissolved;
  }

  private mixLights({ lamp, tint, farLight }: Light): void {
    for (let level = 0; level < 256; level++) {
      const brightness = ((level * level) / 255 / 255 / 255) * farLight * 1.7;
      const red = 255 * (1 - Math.exp(-brightness * (tint >> 16)));
      const green = 255 * (1 - Math.exp(-brightness * ((tint >> 8) & 255)));
      const blue = 255 * (1 - Math.exp(-brightness * (tint & 255)));
      this.farColours[level] = red | (green << 8) | (blue << 16);
      this.headroom[level] = (255 - Math.max(red, green, blue)) * clamp(lamp);
    }
  }

  private addDust({ timeMs, lamp, sway }: Shot): void {
    const { width, height, pixels } = this;
    for (let mote = 0; mote < MOTES; mote++) {
      const nearness = 0.3 + noise(mote, 1);
      const x = (noise(mote, 2) + 1 + (cloud(timeMs / 5000, mote) * 0.1 - sway * 0.03) * nearness) % 1;
      const y = (noise(mote, 3) + (timeMs / 70_000) * nearness) % 1;
      const at = Math.floor(y * height) * width + Math.floor(x * width);
      pixels[at] = blend(pixels[at]!, DUST, (clamp(lamp) * cloud(mote, timeMs / 900) * (1.1 - x) * 110) | 0);
    }
  }

  private eclipse({ sprite, share }: NonNullable<Shot["passer"]>): void {
    const { width, height, pixels } = this;
    // It lurches, a step at a time.
    const left = Math.round((width + sprite.width) * (1 - share - Math.sin(share * 31) * 0.02) - sprite.width);
    const top = sprite.top - MARGIN + Math.round(Math.abs(Math.sin(share * 15.5)) * height * 0.04);
    for (let y = Math.max(0, top); y < Math.min(height, top + sprite.height); y++)
      for (let x = Math.max(0, left); x < Math.min(width, left + sprite.width); x++) {
        const from = (y - top) * sprite.width + x - left;
        const dim = blend(0, sprite.pixels[from]!, 40);
        pixels[y * width + x] = blend(pixels[y * width + x]!, dim, sprite.cover[from]!) | 0xff000000;
      }
  }
}
