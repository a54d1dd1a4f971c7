import { mix, type Colour } from "../../../canvas/art/colour.ts";
import { byRows, cloud, EYE_HEIGHT, type Job, type Perspective, type Picture } from "./picture.ts";
import { END_DEPTH, GLOWS, type Setting } from "./scenery.ts";
import { LAST_PAGE, pageOf, type Tableau } from "./tableau.ts";

/** How much of its own colour a surface keeps. Little is told apart by one flame. */
const SATURATION = 0.5;
const LAMP_POWER = 2.5;
/** The lamp gives half its light at this distance. */
const LAMP_REACH = 2.3;

const DAWN: Colour = 0xffc890;
const EMBER: Colour = 0xd83820;

export interface Light {
  /** From 0 to 1. */
  lamp: number;
  /** The far light's colour, and its strength, which is 1 on an ordinary night. */
  tint: Colour;
  farLight: number;
}

/** The far light reddens as the night goes on. */
export function lightOf({ farLight: tint }: Setting, tableau: Tableau): Light {
  const page = pageOf(tableau);
  if (tableau.ending === "win") return { lamp: 0.6, tint: DAWN, farLight: 3.6 };
  if (page === LAST_PAGE || tableau.ending === "gameover") return { lamp: 1, tint: EMBER, farLight: 2.4 };
  return { lamp: 1, tint: mix(tint, EMBER, (page / LAST_PAGE) ** 2 * 0.6), farLight: 1.45 };
}

/** What differs between lighting a room and lighting something in it. */
export interface Finish {
  /** Samples for one pixel, each way. */
  fineness: number;
  /** The size of the hollows that stay dark, in paces. */
  hollow: number;
  /** How much of the mist lies before it. The figure has little, so she is a hole in it. */
  mist: number;
  /** How much what is pale shows without the lamp, from 0 to 1. */
  pallor: number;
  /** From 0 in the lamp's shadow to 1. */
  lampAt?(across: number, up: number, depth: number): number;
  /** Light from a window or a fire, from 0 to 1. */
  otherLight?(across: number, up: number, depth: number): number;
}

/** Film's curve: the shadows close up and the highlights do not clip. */
const TONES = new Uint8Array(1024).map((_, step) => 255 * (1 - Math.exp(-Math.pow(step / 256, 1.2) * 1.35)));
const toned = (light: number): number => TONES[Math.min(1023, light | 0)]!;

/** The smaller of two steps in depth, since the larger may be the edge of something else. */
function slope(before: number, here: number, after: number): number {
  const [from, to] = [here - before, after - here];
  const step = Math.abs(from) < Math.abs(to) ? from : to;
  return Math.abs(step) < 1 ? step : 0;
}

/** How far a point lies behind the line between two on either side of it, from 0 to 1. */
function sunk(before: number, here: number, after: number, hollow: number): number {
  if (before === Infinity || after === Infinity) return 0;
  const gap = (here - (2 * before * after) / (before + after)) / hollow;
  return gap <= 0 ? 0 : gap < 1 ? gap : 1 / gap;
}

/** Turns a picture of plain colours and depths into a lit one, in place. Where the depth is infinite there is nothing. */
export function light(picture: Picture, view: Perspective, finish: Finish): Job<void> {
  return byRows(0, picture.height, (y) => lightRow(picture, view, finish, y));
}

function lightRow(picture: Picture, view: Perspective, finish: Finish, y: number): void {
  const { left, top, width, height, pixels, depths } = picture;
  const { fineness, hollow, mist, pallor } = finish;
  const { centreX, horizon, lamp } = view;
  const focal = view.focal * fineness;
  const upward = ((horizon - top) * fineness - y - 0.5) / focal;
  const [row, lastX, lastY] = [y * width, width - 1, height - 1];
  const [above, below] = [Math.max(0, y - 1) * width, Math.min(lastY, y + 1) * width];

  for (let x = 0, at = row; x < width; x++, at++) {
    const depth = depths[at]!;
    if (depth === Infinity) continue;
    const colour = pixels[at]!;
    const right = ((left - centreX) * fineness + x + 0.5) / focal;
    const across = right * depth;
    const up = EYE_HEIGHT + upward * depth;
    const grey = ((colour >> 16) & 255) * 0.3 + ((colour >> 8) & 255) * 0.55 + (colour & 255) * 0.15;
    const fromEnd = right * right * 17 + (upward - 0.03) * (upward - 0.03) * 9;
    const far = Math.min(1, depth / END_DEPTH);
    const drifts = 0.65 + 0.7 * cloud(right * 9 + 5, upward * 15 + 5);
    const haze = ((mist * far * Math.sqrt(far) * drifts) / (1 + fromEnd * (1 + fromEnd))) * 0.5;
    let warmth: number;
    let cold = haze;
    let saturation = SATURATION;

    if (colour & GLOWS) {
      const isFire = ((colour >> 16) & 255) > (colour & 255) * 1.25;
      warmth = isFire ? 1.7 : 0.12;
      saturation = 0.9;
      cold += (grey / 255) * (isFire ? 0.05 : 0.6);
    } else {
      const towardRight = slope(depths[x > 0 ? at - 1 : at]!, depth, depths[x < lastX ? at + 1 : at]!) * focal;
      const towardTop = slope(depths[below + x]!, depth, depths[above + x]!) * focal;
      const towardEye = depth + right * towardRight + upward * towardTop;
      const normal = Math.sqrt(towardRight * towardRight + towardTop * towardTop + towardEye * towardEye);
      const radius = Math.ceil((hollow * focal) / depth) | 0;
      const open =
        1 -
        0.45 * sunk(depths[row + Math.max(0, x - radius)]!, depth, depths[row + Math.min(lastX, x + radius)]!, hollow) -
        0.45 *
          sunk(
            depths[Math.max(0, y - radius) * width + x]!,
            depth,
            depths[Math.min(lastY, y + radius) * width + x]!,
            hollow,
          );
      const toLampX = lamp.across - across;
      const toLampY = lamp.up - up;
      // A little behind the flame, so that what leans over it is lit too.
      const toLampZ = Math.max(0.3, depth - lamp.depth + 0.2);
      const squared = toLampX * toLampX + toLampY * toLampY + toLampZ * toLampZ;
      const facing = (towardRight * toLampX + towardTop * toLampY + towardEye * toLampZ) / normal / Math.sqrt(squared);
      const lit = (Math.max(0, facing) * 0.92 + 0.08) * (finish.lampAt?.(across, up, depth) ?? 1);
      warmth = (LAMP_POWER * lit * open * open) / (1 + squared / (LAMP_REACH * LAMP_REACH)) / (1 + far * far * 5);

      // The far light glances off whatever is edge on to it: a wet floor, or the rim of a shoulder.
      const edge = 1 - depth / normal / Math.sqrt(1 + right * right + upward * upward);
      const sheen = (edge * edge * edge * 0.26) / (1 + right * right * 60);
      const other = (finish.otherLight?.(across, up, depth) ?? 0) + (pallor * grey * grey * (0.15 + far)) / 30_000;
      cold += (grey / 255) * open * (0.035 + far * 0.1 + other * 0.6 + sheen * (1 + mist * (upward < 0 ? 1 : 0)));
    }

    const rest = grey * (1 - saturation);
    pixels[at] =
      toned((((colour >> 16) & 255) * saturation + rest) * warmth) |
      (toned((((colour >> 8) & 255) * saturation + rest) * warmth * 0.86) << 8) |
      (toned(((colour & 255) * saturation + rest) * warmth * 0.64) << 16) |
      // The root keeps the dark tones apart, for when lightning or the dawn lifts them.
      ((Math.sqrt(Math.min(1, cold)) * 255) << 24);
  }
}
