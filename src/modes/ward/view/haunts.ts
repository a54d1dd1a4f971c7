import { noise } from "../../../canvas/art/bitmap.ts";
import type { Colour } from "../../../canvas/art/colour.ts";
import { dollFace, shroudedFace, veil } from "./face.ts";
import { addHand, addHead, APRON, DRESS, FLESH } from "./figure.ts";
import { blend, clamp, cloud, EYE_HEIGHT, type Perspective } from "./picture.ts";
import { block, darker, glow, isWithin, type Prop, type Setting } from "./scenery.ts";
import { Sculpture, type Material, type Place } from "./sculpture.ts";

// What stands in a room besides the night sister: the patients, the door, and the lamp itself.

const DOOR = { width: 0.9, height: 2.02, wood: 0x6a4630, frame: 0x8a8a70 };
export const SHEET: Material = { colour: 0x9c9c90, stain: 0x4c4434, creases: 0.5 };
export const CRAPE: Material = { colour: 0x303036, stain: 0x101012, creases: 0.5 };
const STRAP: Material = { colour: 0x2c1c14, stain: 0x0c0806, creases: 0 };
export const IRON: Material = { colour: 0x3c3c3c, stain: 0x24140c, creases: 0 };

/** `along` runs from 0 at the handle's side to 1. */
function doorColour(along: number, up: number): Colour {
  if (isWithin(along, 0.06, 0.16) && isWithin(up, 0.95, 1.03)) return 0xd8b860;
  if (!isWithin(along, 0.22, 0.82)) return DOOR.wood;
  if (isWithin(up, 1.38, 1.7)) return Math.floor(along * 20) % 3 === 0 ? DOOR.frame : 0x020204;
  return isWithin(up, 0.2, 0.85) ? darker(DOOR.wood, 0.35) : DOOR.wood;
}

export function closedDoor({ halfWidth, doorDepth }: Setting): Prop {
  const depths = [doorDepth - 0.08, doorDepth + DOOR.width + 0.08] as const;
  return block([-halfWidth, 0.03 - halfWidth], [0, DOOR.height + 0.08], depths, (_, up, depth) => {
    const along = (depth - doorDepth) / DOOR.width;
    return isWithin(along, 0, 1) && up < DOOR.height ? doorColour(along, up) : DOOR.frame;
  });
}

/** The door stands out from the wall, with a hand and a face round its edge. Wide open, it has more hands. */
export function openDoor(view: Perspective, { halfWidth, doorDepth }: Setting, isWide: boolean): Sculpture {
  const wide = Math.min(halfWidth * 0.42, 0.9) * (isWide ? 100 : 70);
  const door = new Sculpture(view, { across: -halfWidth, depth: doorDepth });
  door.relief([0, 101, 0, 102], 0, 1, (x, y, surface) => {
    if (x < 0 || x > wide || Math.abs(y) > 101) return null;
    const dirt = cloud(x / 3, y / 30) * 0.5 + 0.25;
    surface.colour = blend(doorColour(1 - x / wide, y / 100 + 1.01), 0, dirt * 256);
    return 0;
  });
  for (const up of isWide ? [192, 166, 108, 72] : [128])
    addHand(door, { wrist: [wide + 12, up, -4], heading: -1.3 - noise(up) * 0.6, spread: 0.2, curl: -0.15 });
  addHead(door, [wide + (isWide ? 9 : 1), isWide ? 138 : 168, -10], isWide ? 1.7 : 0.45, {
    gape: isWide ? 5 : 0,
    smile: 0.7,
  });
  return door;
}

/** Someone tied into a sheet at the neck, the chest and the hips. A place below the floor makes them sit. */
export function patient(view: Perspective, place: Place, number: number, cloth = SHEET): Sculpture {
  const lean = (noise(number, 1) < 0.5 ? -1 : 1) * (0.25 + noise(number, 2) * 0.6);
  const x = lean * 9;
  const body = new Sculpture(view, place)
    .drape(
      cloth,
      [x * 0.6, 152, -2, 5],
      [x * 0.4, 143, -2, 7],
      [x * 0.3, 136, -2, 17],
      [x * 0.2, 126, 0, 20],
      [0, 112, 0, 16],
      [0, 98, 0, 17],
      [-x * 0.3, 82, 0, 13],
      [-x * 0.3, 62, 0, 16],
      [0, -5, 0, 17],
    )
    .relief([x + lean * 8, 158, 4, 18], lean, 1, shroudedFace(cloth.colour, number));
  for (const [middle, up, half] of [
    [x * 0.5, 144, 6],
    [0, 112, 16],
    [-x * 0.3, 82, 13],
  ] as const)
    body.limb(
      STRAP,
      [middle - half, up + lean * 3, 6, 1.3],
      [middle, up - 1.5, half + 2, 1.5],
      [middle + half, up - lean * 3, 6, 1.3],
    );
  return body;
}

/** It sits with its legs out, or hangs by a thread that goes up out of sight. */
export function doll(view: Perspective, place: Place, number: number, isHung = false): Sculpture {
  const tilt = (noise(number, 2) - 0.5) * 1.6 + (isHung ? 0.7 : 0);
  const frock = { colour: [0x5c3034, 0x8c8878, 0x38404c][number % 3]!, stain: 0x1c1410, creases: 0.6 };
  const body = new Sculpture(view, place).drape(frock, [0, 34, 0, 4], [0, 29, 0, 8], [0, 20, 0, 7], [0, -8, 0, 14]);
  for (const side of [-1, 1]) {
    if (side !== (number % 3) - 1)
      body.limb(FLESH, [side * 8, 29, 2, 2], [side * 12, 18, 3, 1.7], [side * 11, 7, 7, 1.4]);
    body.limb(
      FLESH,
      [side * 4, 3, 4, 2.6],
      [side * 5, -6, isHung ? 4 : 14, 2.2],
      [side * 4, -20, isHung ? 4 : 14, 1.5],
    );
  }
  if (isHung) body.limb(IRON, [0, 34, -4, 0.4], [0, 220, -4, 0.4]);
  return body.relief([tilt * 6, 40, 3, 13], tilt, 0.85, dollFace);
}

/** An arm that comes out of something, and hangs or reaches. */
export function strayArm(view: Perspective, place: Place, isRaised: boolean): Sculpture {
  const wrist = isRaised ? ([4, 26, 0] as const) : ([-24, -14, 8] as const);
  const arm = new Sculpture(view, place).limb(FLESH, [0, 0, 0, 3.4], isRaised ? [1, 12, 0, 2.6] : [-18, 8, 6, 3], [
    ...wrist,
    1.8,
  ]);
  addHand(arm, { wrist, heading: isRaised ? 0.1 : Math.PI, spread: isRaised ? 0.25 : 0.1, curl: 0.2 });
  return arm;
}

/** One of the arms that come in from the sides on the last page. */
export function reachingArm(view: Perspective, { halfWidth }: Setting, number: number): Sculpture {
  const side = number % 2 ? -1 : 1;
  const out = Math.min(1.05, view.centreX / view.focal);
  const depth = Math.min(halfWidth / out, 1.7 + noise(number, 8) * 0.7);
  const across = side * out * depth;
  const up = EYE_HEIGHT + ((number >> 1) * 0.27 - 0.2 + side * 0.04) * depth;
  const reach = Math.min(46, Math.abs(across) * 20) * (0.7 + noise(number, 9) * 0.5);
  const wrist = [-reach, 8 - (number >> 1) * 10, 10] as const;
  const arm = new Sculpture(view, { across, depth, up, scale: side * Math.min(1, depth * 0.6, out * 1.2) }, 0.1);
  arm.limb(FLESH, [30, -8, 0, 4], [-reach * 0.2, 6, 4, 3.2], [...wrist, 1.8]);
  addHand(arm, { wrist, heading: -1.2 - (number >> 1) * 0.3, spread: 0.26, curl: -0.22 });
  return arm;
}

/** Half a face, at your shoulder. */
export function whisperer(view: Perspective): Sculpture {
  const depth = 0.8;
  const across = Math.min(0.75, (view.width * 0.37) / view.focal) * depth;
  const head = new Sculpture(view, { across, depth }, 0);
  addHead(head, [0, 130, 0], -0.5, { gape: 2, smile: 0.2 });
  return head;
}

/** All that the morning finds of her: the veil and the dress, still standing. */
export function emptyDress(view: Perspective): Sculpture {
  const body = new Sculpture(view, { across: 0.1, depth: 3.6 }, 0.3)
    .drape(DRESS, [2, 132, 0, 5], [0, 120, 0, 17], [-3, 84, 0, 11], [0, 40, 0, 21], [4, -8, 0, 44])
    .drape(APRON, [-3, 86, 9, 6], [-2, 64, 13, 11], [2, 4, 24, 17]);
  for (const side of [-1, 1]) body.limb(DRESS, [side * 15, 120, 0, 5], [side * 23, 70, 2, 3], [side * 25, 18, 8, 3]);
  return body.relief([8, 138, 8, 29], 0.5, 1.1, veil);
}

/** The top of a storm lantern, at the corner of the desk. */
export function lantern(view: Perspective): Sculpture {
  const lamp = new Sculpture(view, { ...view.lamp, scale: 0.62 }, 0);
  lamp.relief([0, 0, 0, 16], 0, 1, (x, y, surface) => {
    const halfWidth = 4 + 2.6 * Math.cos(clamp((y + 2) / 12, -1, 1) * 2);
    if (y > 10 || Math.abs(x) > halfWidth) return null;
    const flame = 1 - (x / (1.5 - (y + 1) * 0.17)) ** 2 - (y / 4.2) ** 2;
    const halo = 1 / (1 + (x * x + y * y * 0.4) / 5) + (Math.abs(x) / halfWidth) ** 6 * 0.22;
    const soot = 1 - cloud(x * 0.9, y * 0.25) * clamp(0.45 + y / 14);
    surface.colour = glow(flame > 0 && y < 5 ? 0xffe8a8 : blend(0x0c0400, 0xf0a048, clamp(halo * soot) * 256));
    return 0;
  });
  for (const side of [-1, 1])
    lamp.limb(IRON, [side * 9, -30, 0, 0.8], [side * 9, 8, 0, 0.8], [side * 7.4, 13, 0, 0.8], [0, 15, 0, 0.8]);
  return lamp
    .limb(IRON, [-3.6, 10.6, 1, 1.3], [3.6, 10.6, 1, 1.3])
    .limb(IRON, [0, 12, 0, 2.8], [0, 16, 0, 2.2])
    .limb(IRON, [-6, -6, 2, 0.25], [5, 7, 2, 0.25])
    .limb(IRON, [0, -8, 2, 3], [0, -16, 2, 8], [0, -30, 2, 9]);
}

export function wheelchair(view: Perspective, place: Place): Sculpture {
  const chair = new Sculpture(view, place);
  for (const z of [-22, 22]) {
    const rim = Array.from(
      { length: 21 },
      (_, at) => [Math.sin(at * 0.3142) * 30 + z * 0.4, 32 + Math.cos(at * 0.3142) * 32, z, 1.3] as const,
    );
    chair.limb(IRON, ...rim);
    for (const [x, y] of rim) chair.limb(IRON, [z * 0.4, 32, z, 0.35], [x, y, z, 0.35]);
    chair.limb(IRON, [38, 116, z, 1.6], [26, 114, z, 1.4], [16, 50, z, 1.4], [-30, 50, z, 1.4], [-42, 8, z, 1.4]);
    chair.limb(IRON, [20, 74, z, 1.8], [-26, 72, z, 1.8], [-26, 50, z, 1.2]);
  }
  return chair.drape(SHEET, [22, 116, 0, 9], [18, 100, 0, 15], [6, 60, 0, 22], [-14, 48, 0, 28], [-22, 8, 0, 22]);
}
