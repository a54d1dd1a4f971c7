import { noise } from "../../../canvas/art/bitmap.ts";
import type { Colour } from "../../../canvas/art/colour.ts";
import { closedDoor, lantern } from "./haunts.ts";
import { light, type Finish } from "./lighting.ts";
import { blend, byRows, clamp, cloud, EYE_HEIGHT, stamp, type Job, type Perspective, type Picture } from "./picture.ts";
import { END_DEPTH, GLOWS, type Prop, type Setting } from "./scenery.ts";

const SKY_DEPTH = 40;
const GRIME = 0x14120c;
/** The side of the square of directions that the lamp's shadows are kept in. */
const SHADOW_SIZE = 256;

/** Nothing here has been washed for years. `along` and `up` are places on the surface. */
function soiled(colour: Colour, along: number, up: number): Colour {
  if (colour & GLOWS) return colour;
  const dirt = cloud(along * 1.7, up * 1.3) * 0.5 + cloud(along * 9, up * 2.2) * 0.3 + cloud(along * 31, up * 27) * 0.2;
  return blend(colour, GRIME, clamp((dirt - 0.3) * 1.9, 0, 0.85) * 256);
}

function traceShell({ pixels, depths, width }: Picture, setting: Setting, view: Perspective, y: number): void {
  const upward = (view.horizon - y - 0.5) / view.focal;
  const toLevel = (upward < 0 ? EYE_HEIGHT : setting.height - EYE_HEIGHT) / Math.abs(upward);
  for (let x = 0, at = y * width; x < width; x++, at++) {
    const right = (x + 0.5 - view.centreX) / view.focal;
    const toWall = setting.halfWidth / Math.abs(right);
    const depth = Math.min(END_DEPTH, toWall, toLevel);
    const across = right * depth;
    const up = EYE_HEIGHT + upward * depth;
    const isSky = setting.sky !== undefined && depth === toLevel && upward > 0;
    depths[at] = isSky ? SKY_DEPTH : depth;
    if (isSky) pixels[at] = setting.sky!(right, upward);
    else if (depth === END_DEPTH) pixels[at] = soiled(setting.end(across, up), across, up);
    else if (depth === toWall) pixels[at] = soiled(setting.wall(depth, up, Math.sign(right)), depth + across * 7, up);
    else {
      const colour = upward < 0 ? setting.floor(across, depth) : setting.ceiling(across, depth);
      pixels[at] = upward < 0 && setting.sky ? colour : soiled(colour, across, depth);
    }
  }
}

function traceProp({ pixels, depths }: Picture, prop: Prop, view: Perspective): Job<void> {
  const { width, height, centreX, horizon, focal } = view;
  const scaled = (value: number): number[] => prop.depth.map((each) => (value * focal) / each);
  const left = Math.max(0, Math.floor(centreX + Math.min(...scaled(prop.across[0]))));
  const right = Math.min(width, centreX + Math.max(...scaled(prop.across[1])));
  const top = Math.max(0, Math.floor(horizon - Math.max(...scaled(prop.up[1] - EYE_HEIGHT))));
  const bottom = Math.min(height, horizon - Math.min(...scaled(prop.up[0] - EYE_HEIGHT)));
  return byRows(top, bottom, (y) => {
    const upward = (horizon - y - 0.5) / focal;
    const levelIn = (prop.up[upward > 0 ? 0 : 1] - EYE_HEIGHT) / upward;
    const levelOut = (prop.up[upward > 0 ? 1 : 0] - EYE_HEIGHT) / upward;
    for (let x = left, at = y * width + x; x < right; x++, at++) {
      const sideways = (x + 0.5 - centreX) / focal;
      const depth = Math.max(prop.depth[0], levelIn, prop.across[sideways > 0 ? 0 : 1] / sideways);
      const exit = Math.min(prop.depth[1], levelOut, prop.across[sideways > 0 ? 1 : 0] / sideways);
      if (depth > exit || depth >= depths[at]!) continue;
      const up = EYE_HEIGHT + upward * depth;
      const colour = prop.colourAt(sideways * depth, up, depth);
      if (colour === null) continue;
      depths[at] = depth;
      pixels[at] = soiled(colour, sideways * depth + depth, up);
    }
  });
}

/** The lamp is near the eye, so it meets what the eye does: each pixel of a prop is noted where the lamp would see it. */
function* shadowsOf({ depths, width, height }: Picture, bare: Float32Array, view: Perspective): Job<Finish["lampAt"]> {
  const { centreX, horizon, focal, lamp } = view;
  const nearest = new Float32Array(SHADOW_SIZE * SHADOW_SIZE).fill(Infinity);
  const scale = Math.min(focal * 0.55, SHADOW_SIZE / 2);
  const cellOf = (across: number, up: number, depth: number): number => {
    const reach = scale / Math.max(0.1, depth - lamp.depth);
    const column = clamp(SHADOW_SIZE / 2 + (across - lamp.across) * reach, 0, SHADOW_SIZE - 2) | 0;
    return (clamp(SHADOW_SIZE / 2 + (up - lamp.up) * reach, 0, SHADOW_SIZE - 2) | 0) * SHADOW_SIZE + column;
  };
  yield* byRows(0, height, (y) => {
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const depth = depths[at]!;
      if (depth > bare[at]! - 0.2) continue;
      const cell = cellOf(((x - centreX) / focal) * depth, EYE_HEIGHT + ((horizon - y) / focal) * depth, depth);
      nearest[cell] = Math.min(nearest[cell]!, depth);
    }
  });
  return (across, up, depth) => {
    const cell = cellOf(across, up, depth);
    const blocked = (beside: number): number => (nearest[cell + beside]! < depth * 0.93 ? 0.18 : 0);
    return 1 - blocked(0) - blocked(1) - blocked(SHADOW_SIZE) - blocked(SHADOW_SIZE + 1);
  };
}

/** In each column, water shows what stands above its edge, upside down and rippled. */
function flood({ pixels, depths, width, height }: Picture, { horizon, focal }: Perspective): Job<void> {
  const dry = pixels.slice();
  return byRows(0, width, (x) => {
    for (let y = horizon, edge = horizon; y < height; y++) {
      const depth = depths[y * width + x]!;
      if (Math.abs(((y + 0.5 - horizon) / focal) * depth - EYE_HEIGHT) > 0.001) {
        edge = y;
        continue;
      }
      const ripple = Math.round(((noise(y, x >> 6) - 0.5) * focal) / depth / 22);
      const mirrored = dry[Math.max(0, 2 * edge - y) * width + clamp(x + ripple, 0, width - 1)]!;
      pixels[y * width + x] = blend(blend(dry[y * width + x]!, 0, 110), mirrored, 150);
    }
  });
}

/** A setting as the eye meets it, before anything has gone wrong. Each pixel is a ray. */
export function* paintRoom(setting: Setting, view: Perspective): Job<Picture> {
  const { width, height } = view;
  const [pixels, depths] = [new Int32Array(width * height), new Float32Array(width * height)];
  const picture = { left: 0, top: 0, width, height, pixels, depths };
  yield* byRows(0, height, (y) => traceShell(picture, setting, view, y));
  const bare = depths.slice();
  for (const prop of [closedDoor(setting), ...setting.props()]) yield* traceProp(picture, prop, view);
  const lampAt = yield* shadowsOf(picture, bare, view);
  yield* light(picture, view, {
    fineness: 1,
    hollow: 0.16,
    mist: 1,
    pallor: 0,
    lampAt,
    otherLight: setting.otherLight,
  });
  const standing = setting.figures(view).sort((a, b) => b.place.depth - a.place.depth);
  for (const figure of standing) yield* stamp(picture, view, yield* figure.paint());
  if (setting.isFlooded) yield* flood(picture, view);
  yield* stamp(picture, view, yield* lantern(view).paint());
  return picture;
}
