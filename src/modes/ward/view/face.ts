import { noise } from "../../../canvas/art/bitmap.ts";
import { blend, clamp, cloud } from "./picture.ts";
import type { Relief } from "./sculpture.ts";

// A face is carved in hundredths of a pace, from the point between its eyes.

const SKIN = 0xc4c6ba;
const BRUISE = 0x4a4448;
const TEETH = 0xa89c78;
export const EYES = [
  [-3.3, 0.1],
  [3.4, -0.35],
] as const;

export interface Expression {
  /** How far the jaw hangs. */
  gape: number;
  /** From 0 to 1. At 1 the mouth reaches both cheeks. */
  smile: number;
}

/** A smooth hill of height 1 that ends at these distances from its top. */
function hill(x: number, y: number, reachX: number, reachY: number): number {
  const rest = 1 - (x * x) / (reachX * reachX) - (y * y) / (reachY * reachY);
  return rest > 0 ? rest * rest : 0;
}

/** Half the skull's width at a height. The jaw is long and narrow. */
function halfWidthAt(y: number, chin: number): number {
  if (y > 2) return 7.3 * Math.sqrt(Math.max(0, 1 - ((y - 2) / 10) ** 2));
  const down = (2 - y) / (2 - chin);
  const jaw = (7.3 - 3 * down * down) * Math.sqrt(Math.max(0, 1 - down ** 7));
  return jaw + hill(0, y + 3, 1, 3) * 0.45 - hill(0, y + 8.5, 1, 4.5) * 0.55;
}

function boneAt(x: number, y: number, chin: number): number {
  const side = Math.abs(x);
  const nose = y > -5.4 ? clamp((1.5 - y) / 6.5) : clamp((y + 6.2) / 0.8);
  return (
    hill(side - 3.2, y - 2.7, 5, 2) * 0.9 -
    hill(side - 7, y - 3.5, 2.6, 4) * 0.9 +
    hill(side - 5, y + 3.5, 3.2, 2.3) * 1.3 -
    hill(side - 4.9, y + 7.6, 2.6, 4.6) * 1.7 +
    hill(x, 0, 1.2 + nose * 0.5, 1) * nose * 2.3 +
    hill(side - 1.2, y + 5.2, 1, 1) * 0.7 +
    hill(x, y + 9, 4.6, 3.6) * 1.1 +
    hill(x, y - chin - 2, 3, 2.6) * 1.1 +
    (cloud(x * 0.35 + 9, y * 1.9 + side * 0.5) - 0.5) * (y > 3 ? 0.3 : 0.1) +
    (cloud(x * 2.1 + y * 0.3, y * 0.45) - 0.5) * (y < -2 ? 0.26 : 0.08)
  );
}

/** Starved, too long, and not quite the same on both sides. The eyes are too deep for the lamp to reach. */
export function face({ gape, smile }: Expression): Relief {
  const chin = -16 - gape;
  const mouthWidth = 2.9 + smile * 2.9;
  return (x, y, surface) => {
    if (y <= chin || y >= 12) return null;
    // A dropped jaw hangs to one side.
    x -= clamp((-9 - y) / 14) ** 2 * gape * 0.3;
    const halfWidth = halfWidthAt(y, chin);
    if (Math.abs(x) >= halfWidth) return null;
    const eye = EYES[x < 0 ? 0 : 1];
    const fromEye = Math.abs(x) - Math.abs(eye[0]);
    const overEye = y - eye[1] + fromEye * 0.22;
    const socket = hill(fromEye, overEye, 3.3, x < 0 ? 3.1 : 3.6);
    let height = Math.sqrt(1 - (x / halfWidth) ** 2) * halfWidth * 0.95 + boneAt(x, y, chin) - socket * 2.6;

    const mottle = cloud(x * 0.5 + 3, y * 0.4) * 0.6 + cloud(x * 2.3, y * 2.1) * 0.4;
    const tears = y < eye[1] ? hill(fromEye, overEye, 2.2, 13) * clamp(cloud(x * 2.2 + 7, y * 0.12) * 2.6 - 0.9) : 0;
    const nostril = hill(Math.abs(x) - 0.8, y + 5.7, 0.75, 0.6);
    const bruise =
      (mottle - 0.42) * 1.2 + hill(fromEye, overEye + 0.6, 4.4, 5) * 0.9 + hill(Math.abs(x) - 5, y + 8, 2.6, 5) * 0.6;
    let colour = blend(SKIN, BRUISE, clamp(bruise) * 256);
    let shadow = socket * 2.1 + tears + nostril * 1.6;

    const corner = Math.abs(x - 0.2) / mouthWidth;
    const lip = -9.1 + corner * corner * (smile * 3.6 - 0.9) + x * 0.05 + (cloud(x * 1.6, 3) - 0.5) * 0.3;
    const opening = corner < 1 ? (0.25 + smile * 1.1 + gape) * (1 - corner * corner) ** (0.45 + smile * 0.35) : 0;
    const beyond = Math.max(y - lip, lip - opening - y);
    shadow += hill(Math.max(0, corner - 0.85), Math.max(0, beyond), 0.4, 1.2) * (0.45 + cloud(x * 3.5, 1) * 0.4);
    if (beyond < 0) {
      const tooth = x * 1.5 + cloud(x, 5) * 0.7 + 20;
      const bite = (0.5 + noise(Math.floor(tooth), y > lip - opening / 2 ? 1 : 2)) * (1 - corner * 0.5);
      const isTooth = tooth % 1 > 0.28 && -beyond < bite && (y > lip - opening / 2 || gape > 2);
      colour = TEETH;
      shadow = isTooth ? 0.2 + corner * 0.7 : 1;
      height -= isTooth ? 0.4 : 2;
    }
    surface.colour = blend(colour, 0, clamp(shadow) * 256);
    return height;
  };
}

/** A night sister's starched veil: a band on the brow, and two wings that are black inside. */
export const veil: Relief = (x, y, surface) => {
  const side = Math.abs(x);
  const dirt = clamp(cloud(x * 0.3 + 4, y * 0.15) * 1.1 + cloud(x * 1.4, y * 0.6) * 0.4 - 0.45);
  const linen = blend(0xa8a898, 0x38301e, dirt * 256);
  const crown = 14.5 - side * side * 0.035;
  if (side < 8.4 && y > 6.4 - side * side * 0.045 && y < crown) {
    surface.colour = linen;
    return Math.sqrt(76 - side * side) * 0.95 - Math.max(0, y - 9) * 0.5 + (y < 9 - side * side * 0.045 ? 0.5 : 0);
  }
  const edge = 8.4 + (12 - y) * (x < 0 ? 0.6 : 0.48) + cloud(y * 0.2, x < 0 ? 1 : 4) * 1.4;
  const hem = (x < 0 ? -9 : -13) - (edge - side) * 0.55 + cloud(x * 0.9, 2) * 2.5;
  if (side > edge || y > crown || y < hem) return null;
  const out = side / edge;
  const fold = cloud(out * 6 + (x < 0 ? 0 : 9), y * 0.05);
  surface.colour = blend(0, linen, clamp((out - 0.62) * 2.4 + (fold - 0.5) * 0.7) * 200);
  return -6 + out * out * 6 + fold * 2;
};

/** A head under a wet sheet, which has been sucked into the open mouth. */
export function shroudedFace(cloth: number, salt: number): Relief {
  return (x, y, surface) => {
    const round = 1 - (x / (7.6 + y * 0.1)) ** 2 - ((y + 2) / 14) ** 2;
    if (round <= 0) return null;
    const eyes = hill(Math.abs(x) - 3.2, y + 0.4, 3.6, 2.4);
    const mouth = hill(x + (y + 9) * 0.15, y + 9, 3.2, 3 + noise(salt) * 3);
    // The creases are drawn toward the mouth.
    const crease = cloud(Math.atan2(x, y + 10) * 5 + salt + 30, y * 0.06);
    const seep = hill(x, y + 12, 4.5, 9) * cloud(x * 1.3 + salt, y * 0.1);
    surface.colour = blend(cloth, 0, clamp(eyes * 0.22 + mouth * 0.8 + seep * 0.8 + crease * 0.4) * 256);
    const bones = hill(x, y + 3.4, 1.6, 3.6) * 1.8 + hill(x, y - 2.8, 7, 2) * 0.8;
    return Math.sqrt(round) * 8 - eyes * 1.1 - mouth * 2.6 + bones + crease * 0.7;
  };
}

/** China, with the eyes gone and a crack through one. */
export const dollFace: Relief = (x, y, surface) => {
  const round = 1 - (x / 9) ** 2 - ((y - 1.5) / 10.5) ** 2;
  if (round <= 0) return null;
  const socket = hill(Math.abs(x) - 3.6, y, 3, 2.2);
  const isCrack = y > -1 && Math.abs(x - 2.4 - cloud(y * 0.5, 1) * 3) < 0.25 + Math.max(0, y - 5) * 0.5;
  const shadow = isCrack ? 1 : socket * 2 + hill(x, y + 5.4, 2, 0.8) * 1.2 + cloud(x * 0.4, y * 0.3) * 0.4;
  surface.colour = blend(0xc8bca8, 0, clamp(shadow) * 256);
  return Math.sqrt(round) * 8 - socket * 1.5 + hill(Math.abs(x) - 4, y + 4, 3.5, 3) + hill(x, y + 2.6, 1.5, 1.8);
};
