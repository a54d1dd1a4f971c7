import { noise } from "../../../canvas/art/bitmap.ts";
import { EYES, face, veil, type Expression } from "./face.ts";
import type { Perspective } from "./picture.ts";
import type { Arm, Pose } from "./poses.ts";
import { Sculpture, type Joint, type Material, type Place, type Point } from "./sculpture.ts";

export const FLESH: Material = { colour: 0xa8aa9e, stain: 0x565250, creases: 0.5 };
export const DRESS: Material = { colour: 0x1c1e22, stain: 0x08080a, creases: 0.4 };
export const APRON: Material = { colour: 0x84826e, stain: 0x281a12, creases: 0.45 };
const FINGERTIP: Material = { colour: 0x585450, stain: 0x141010, creases: 0.3 };
const HAIR: Material = { colour: 0x0e0e10, stain: 0x020202, creases: 0 };
const EYESHINE = 0xe8f0f0;
const HEAD_SIZE = 1.12;

const joint = ([x, y, z]: Point, radius: number): Joint => [x, y, z, radius];
const between = (from: Point, to: Point, share: number, forward = 0): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
  from[2] + (to[2] - from[2]) * share + forward,
];
const step = ([x, y, z]: Point, heading: number, length: number, forward = 0): Point => [
  x + Math.sin(heading) * length,
  y + Math.cos(heading) * length,
  z + forward,
];

/** Each finger has a joint too many, and is black at the tip. */
export function addHand(body: Sculpture, { wrist, heading, spread, curl }: Omit<Arm, "elbow">): void {
  for (let finger = 0; finger < 5; finger++) {
    const isThumb = finger === (curl < 0 ? 4 : 0);
    let angle = heading + (finger - 2) * (isThumb ? spread + 0.2 : spread * 0.5 + 0.1);
    let at = step(wrist, angle, isThumb ? 6 : 11, 1);
    body.limb(FLESH, joint(wrist, 2.1), joint(at, 1.35));
    angle = heading + (finger - 2) * spread * (isThumb ? 1.6 : 1);
    for (let bone = 0; bone < (isThumb ? 2 : 4); bone++) {
      angle += curl * (0.3 + noise(finger, bone) * 1.2);
      const next = step(at, angle, (8.5 - bone * 1.1) * (1 - Math.abs(finger - 2) * 0.08), 1.2);
      const radius = 1.2 - bone * 0.17;
      const isTip = bone === (isThumb ? 1 : 3);
      body.limb(
        isTip ? FINGERTIP : FLESH,
        joint(at, radius),
        joint(between(at, next, 0.45), radius * 0.68),
        joint(next, isTip ? 0.2 : radius * 0.85),
      );
      at = next;
    }
  }
}

/** A face, the two points of light in it, and wet hair that hangs straight down however it is turned. */
export function addHead(body: Sculpture, head: Point, tilt: number, expression: Expression): void {
  const on = (x: number, y: number, z: number): Point =>
    step(step(head, tilt, y * HEAD_SIZE), tilt + Math.PI / 2, x * HEAD_SIZE, z * HEAD_SIZE);
  body.relief(joint(head, 18 + expression.gape), tilt, HEAD_SIZE, face(expression));
  for (const [x, y] of EYES) body.glint(joint(on(x * 0.93, y * 0.93, 6), 0.24), EYESHINE);
  for (let strand = 0; strand < 26; strand++) {
    const side = strand % 2 ? 1 : -1;
    const isStray = strand < 4;
    const root = on(
      side * (isStray ? 2 + strand : 5.5 + noise(strand, 1) * 2.5),
      5.5 - noise(strand, 2) * 2,
      isStray ? 8 : 5,
    );
    const bend = on(side * (isStray ? 4.6 + strand * 0.5 : 7.2 + noise(strand, 3) * 2.4), -3, isStray ? 8 : 4);
    const fall = 22 + noise(strand, 4) * 34;
    const sag = step(bend, Math.PI + (noise(strand, 5) - 0.5) * 0.3, fall / 2);
    const width = isStray ? 0.12 : 0.25 + noise(strand, 6) * 0.5;
    const tip = step(sag, Math.PI + (noise(strand, 7) - 0.5) * 0.3, fall / 2);
    body.limb(HAIR, joint(root, width), joint(bend, width), joint(sag, width * 0.8), joint(tip, 0.08));
  }
}

function addArm(body: Sculpture, shoulder: Point, arm: Arm): void {
  const { elbow, wrist } = arm;
  const cuff = between(elbow, wrist, 0.3);
  body.limb(DRESS, joint(shoulder, 6), joint(between(shoulder, elbow, 0.3), 4.2), joint(elbow, 3.9), joint(cuff, 3.4));
  body.limb(FLESH, joint(cuff, 2.7), joint(between(elbow, wrist, 0.88), 1.6), joint(wrist, 2.1));
  addHand(body, arm);
}

/** The night sister. `turn` chooses between her pose's two angles of the head. */
export function nightSister(view: Perspective, place: Place, pose: Pose, turn: 0 | 1 = 0): Sculpture {
  const { waist, shoulders, head, arms, lift = 0 } = pose;
  const tilt = pose.tilts[turn];
  const body = new Sculpture(view, place, 0.04, 0.55);
  const collar = between(shoulders[0], shoulders[1], 0.5);
  const ring = (share: number, radius: number, forward = 0): Joint =>
    joint(between(waist, [waist[0] * 0.3, lift - 6, waist[2]], share, forward), radius);

  body.drape(DRESS, ring(-0.04, 8), ring(0.12, 15), ring(0.55, 20), ring(1, lift ? 20 : 31));
  body.drape(APRON, ring(0, 6, 8), ring(0.14, 10, 11), ring(0.72, 13, 16));
  body.limb(DRESS, joint(waist, 8), joint(between(waist, collar, 0.75), 12.5));
  for (const side of [0, 1] as const) {
    const shoulder = shoulders[side];
    body.limb(DRESS, joint(between(waist, collar, 0.4), 7), joint(shoulder, 5.5), joint(step(collar, 0, 4), 5));
    body.limb(APRON, joint(between(waist, collar, 0.02, 8), 2.2), joint(between(collar, shoulder, 0.5, 9), 1.5));
    addArm(body, shoulder, arms[side]);
    const x = waist[0] + side * 11 - 6;
    if (lift)
      body.limb(FLESH, [x, lift + 12, 0, 3], [x, lift - 14, 0, 2], [x + 1, lift - 22, 3, 3], [x, lift - 37, 5, 1]);
  }
  const nape = step(head, tilt, -7, -7);
  body.limb(
    FLESH,
    joint(between(collar, nape, 0, 3), 4.2),
    joint(between(collar, nape, 0.5, 1), 2.9),
    joint(nape, 3.4),
  );
  body.relief(joint(head, 29), tilt, HEAD_SIZE, veil);
  addHead(body, head, tilt, pose);
  return body;
}
