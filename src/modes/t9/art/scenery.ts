import { dither, length, noise, pixelOf, type Bitmap } from "../../../canvas/art/bitmap.ts";
import { mix, type Colour } from "../../../canvas/art/colour.ts";

/** A backdrop in the making. Heights are measured up from `ground`, and x from the middle, so any size shows the same place. */
export interface Scene {
  bitmap: Bitmap;
  ground: number;
}

export type Layer = (scene: Scene) => void;

/** How far a prop reaches to each side, at `share` of the way down from its tip. */
export type Outline = (share: number, row: number) => number;

export const pine: Outline = (share) => (share > 0.9 ? 0.12 : share * (0.6 + 0.5 * ((share * 5.5) % 1)));
export const mushroom: Outline = (share) => (share < 0.45 ? Math.sqrt(share * 2.2 + 0.1) : 0.25);

const SKY_BANDS = 4;
const RIM_DEPTH = 5;

function fromMiddle({ bitmap }: Scene, x: number): number {
  return x - (bitmap.width >> 1);
}

function rolling(x: number, wavelength: number, salt: number, isSharp: boolean): number {
  const cell = Math.floor(x / wavelength);
  const along = x / wavelength - cell;
  const share = isSharp ? along : along * along * (3 - 2 * along);
  return noise(cell, salt) * (1 - share) + noise(cell + 1, salt) * share;
}

export function sky(...stops: Colour[]): Layer {
  return ({ bitmap, ground }) => {
    const bands = (stops.length - 1) * SKY_BANDS;
    const colours = Array.from({ length: bands + 2 }, (_, band) => {
      const stop = Math.min(stops.length - 2, Math.floor(band / SKY_BANDS));
      return mix(stops[stop]!, stops[stop + 1]!, Math.min(1, band / SKY_BANDS - stop));
    });
    // The dither repeats every four pixels, so each row is four pixels copied along.
    const { pixels, width } = bitmap;
    bitmap.paint(0, 0, 4, ground, (x, y) => colours[Math.floor((y / ground) * bands + dither(x, y))]!);
    for (let row = 0; row < ground * width; row += width) {
      for (let done = 4; done < width; done *= 2)
        pixels.copyWithin(row + done, row, row + Math.min(done, width - done));
    }
  };
}

export function stars(colour: Colour, pixelsPerStar: number): Layer {
  return ({ bitmap, ground }) => {
    for (let star = 0; star < (bitmap.width * ground) / pixelsPerStar; star++) {
      const x = Math.floor(noise(star, 1) * bitmap.width);
      const y = Math.floor(noise(star, 2) * noise(star, 5) * ground);
      const faint = mix(bitmap.get(x, y) ?? 0, colour, 0.3);
      if (star % 11 === 0) bitmap.paint(x - 1, y - 1, 3, 3, (px, py) => (px === x || py === y ? faint : null));
      bitmap.set(x, y, star % 3 === 0 || star % 11 === 0 ? colour : faint);
    }
  };
}

/** Tints a round patch in dithered steps. */
export function glow(
  { bitmap }: Scene,
  colour: Colour,
  cx: number,
  cy: number,
  radius: number,
  strength: number,
): void {
  bitmap.paint(cx - radius, cy - radius, radius * 2, radius * 2, (x, y) => {
    const step = Math.floor((1 - length(x - cx, y - cy) / radius) * 3 + dither(x, y));
    if (step > 0) bitmap.tint(x, y, colour, (step * strength) / 3);
    return null;
  });
}

export function moon(colour: Colour, offsetX: number, heightShare: number, radius: number, hasRing = false): Layer {
  return (scene) => {
    const [cx, cy] = [(scene.bitmap.width >> 1) + offsetX, Math.round(scene.ground * (1 - heightShare))];
    glow(scene, colour, cx, cy, radius * 2.4, 0.22);
    const reach = hasRing ? radius * 2 : radius;
    const craters = [0, 1, 2, 3, 4].map((crater) => ({
      x: noise(crater, 8) * 1.4 - 0.7,
      y: noise(crater, 4) * 1.4 - 0.7,
      radius: 0.12 + crater * 0.03,
    }));
    scene.bitmap.paint(cx - reach, cy - radius, reach * 2 + 1, radius * 2 + 1, (x, y) => {
      const dx = (x - cx) / radius;
      const dy = (y - cy) / radius;
      const isOnDisc = length(dx, dy) <= 1;
      const ring = length(dx / 1.9, (dy + dx * 0.3) / 0.36);
      if (hasRing && ring > 0.78 && ring < 1 && (!isOnDisc || dy + dx * 0.3 > 0)) return mix(colour, 0xffe9b0, 0.35);
      if (!isOnDisc) return null;
      const isMarked = hasRing
        ? Math.floor((dy + dx * 0.3 + 2) * 3.5) % 2 === 0
        : craters.some((crater) => length(dx - crater.x, dy - crater.y) < crater.radius);
      return mix(
        colour,
        0x241448,
        (isMarked ? 0.16 : 0) + (length(dx + 0.3, dy + 0.25) > 0.95 + dither(x, y) * 0.2 ? 0.24 : 0),
      );
    });
  };
}

/** Hills with a lit rim. A negative `height` hangs them from the top, as a cave's roof. */
export function ridge(colour: Colour, rim: Colour, height: number, wavelength: number, isSharp = false): Layer {
  return (scene) => {
    const { ground } = scene;
    const { pixels, width } = scene.bitmap;
    const [rimPixel, bodyPixel] = [pixelOf(rim), pixelOf(colour)];
    for (let x = 0; x < width; x++) {
      const place = fromMiddle(scene, x);
      const size = Math.round(
        Math.abs(height) *
          (0.3 +
            0.55 * rolling(place, wavelength, height, isSharp) +
            0.15 * rolling(place, wavelength / 3.3, height + 1, isSharp)),
      );
      const step = height > 0 ? width : -width;
      let at = (height > 0 ? ground - size : size - 1) * width + x;
      for (let depth = 0; depth < size; depth++, at += step)
        pixels[at] = depth < RIM_DEPTH && depth / RIM_DEPTH < dither(x, (at - x) / width) ? rimPixel : bodyPixel;
    }
  };
}

interface Props {
  profile: Outline;
  /** The lit left side and the right side. */
  colours: [Colour, Colour];
  spacing: number;
  /** The tallest; negative hangs them from the top. */
  height: number;
  /** Half the width, as a share of the height. */
  girth: number;
  wave?: number;
  halo?: Colour;
  windows?: Colour;
}

/** A row of trees, crystals, weeds or towers. They are lower in the middle, which frames the wizard. */
export function props({ profile, colours, spacing, height, girth, wave = 0, halo, windows }: Props): Layer {
  return (scene) => {
    const { bitmap, ground } = scene;
    const reach = Math.ceil(bitmap.width / 2 / spacing) + 1;
    for (let slot = -reach; slot <= reach; slot++) {
      const offset = Math.round((slot + noise(slot, height) * 0.8 - 0.4) * spacing);
      const size = Math.round(
        Math.abs(height) * (0.55 + 0.45 * noise(slot, spacing)) * Math.min(1, 0.35 + Math.abs(offset) / 130),
      );
      const cx = (bitmap.width >> 1) + offset;
      if (halo !== undefined) glow(scene, halo, cx, ground - size / 2, size, 0.2);
      for (let row = 0; row < size; row++) {
        const half = Math.round(profile(row / size, row) * size * girth);
        const middle = cx + Math.round(Math.sin(row / 6 + slot) * wave);
        const y = height > 0 ? ground - size + row : size - 1 - row;
        const isWindowRow =
          windows !== undefined && row > size * 0.36 && row % 13 < 3 && noise(slot, Math.floor(row / 13)) < 0.7;
        bitmap.span(middle - half, middle, y, colours[0]);
        bitmap.span(middle, middle + half + 1, y, colours[1]);
        if (isWindowRow) bitmap.span(middle, middle + Math.min(half, 1) + 1, y, windows);
      }
    }
  };
}

export function lightShafts(colour: Colour): Layer {
  return (scene) =>
    scene.bitmap.paint(0, 0, Infinity, scene.ground * 0.75, (x, y) => {
      const strength =
        (rolling(fromMiddle(scene, x) + y * 0.35, 17, 3, false) - 0.5) * 3 * (1 - y / (scene.ground * 0.75));
      return strength > dither(x, y) ? mix(scene.bitmap.get(x, y) ?? 0, colour, 0.13) : null;
    });
}

/** The floor: a bright lip, tufts above it, and dark courses of stone that the HUD can be read against. */
export function floor(lip: Colour, soil: Colour, tuftHeight: number): Layer {
  return (scene) => {
    const { bitmap, ground } = scene;
    const [underLip, joint] = [mix(lip, soil, 0.55), mix(soil, 0, 0.3)];
    bitmap.paint(0, ground, Infinity, Infinity, (x, y) => {
      const place = fromMiddle(scene, x) + 4096;
      const depth = y - ground;
      if (depth < 1) return lip;
      if (depth < 2 + noise(place >> 1, 9) * 3) return underLip;
      return depth % 9 === 4 || (place + Math.floor((depth + 4) / 9) * 9) % 18 === 0 ? joint : soil;
    });
    for (let x = 0; x < bitmap.width; x++) {
      const tuft = Math.floor((noise(fromMiddle(scene, x), 6) - 0.6) * 2.5 * (tuftHeight + 1));
      bitmap.paint(x, ground - tuft, 1, tuft, () => lip);
    }
  };
}
