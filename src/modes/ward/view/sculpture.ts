import type { Colour } from "../../../canvas/art/colour.ts";
import { light } from "./lighting.ts";
import { blend, byRows, clamp, cloud, EYE_HEIGHT, type Job, type Perspective, type Sprite } from "./picture.ts";
import { GLOWS } from "./scenery.ts";

/** In hundredths of a pace from the sculpture's place: to the right, up, and toward the eye. */
export type Point = readonly [x: number, y: number, z: number];
export type Joint = readonly [x: number, y: number, z: number, radius: number];

export interface Place {
  across: number;
  depth: number;
  up?: number;
  /** Negative for its mirror image. */
  scale?: number;
}

export interface Material {
  colour: Colour;
  stain: Colour;
  /** How deep its creases are, as a share of the radius. */
  creases: number;
}

/** A form's height toward the eye at a point of its own plane, or null outside it. It sets `surface.colour`. */
export type Relief = (x: number, y: number, surface: { colour: Colour }) => number | null;

interface Form {
  box: [left: number, top: number, right: number, bottom: number];
  /** The depth at a point of the screen, or Infinity. It sets `surface.colour`. */
  depthAt(x: number, y: number): number;
}

/** Nearer than this, a sculpture is large enough to need no smoothing of its edges. */
const FINE_DEPTH = 2.4;

function stained({ colour, stain }: Material, x: number, y: number): Colour {
  if (colour & GLOWS) return colour;
  const dirt = cloud(x / 7 + 20, y / 26) * 0.65 + cloud(x / 1.7, y / 5) * 0.35;
  return blend(colour, stain, clamp((dirt - 0.38) * 2.6) * 256);
}

/** Limbs, cloth and reliefs in the round, which the room's own lights then fall on. */
export class Sculpture {
  private readonly forms: Form[] = [];
  private readonly surface = { colour: 0 };

  constructor(
    private readonly view: Perspective,
    readonly place: Place,
    private readonly mist = 0.7,
    /** How much it shows without the lamp, from 0 to 1. */
    private readonly pallor = 0,
  ) {}

  /** Through the joints, tapering from each to the next. */
  limb(material: Material, ...joints: Joint[]): this {
    for (let index = 1; index < joints.length; index++) this.bone(material, joints[index - 1]!, joints[index]!);
    return this;
  }

  /** Cloth that hangs in folds through these rings, from the top down to a torn hem. */
  drape(material: Material, ...rings: Joint[]): this {
    const seen = rings.map((ring) => this.project(ring));
    const { unit, y: top } = seen[0]!;
    const bottom = seen[seen.length - 1]!.y;
    const salt = this.forms.length * 3 + this.place.depth * 5;
    return this.add(seen, (x, y) => {
      if (y < top || y >= bottom) return Infinity;
      let index = 1;
      while (seen[index]!.y < y) index++;
      const from = seen[index - 1]!;
      const to = seen[index]!;
      const share = (y - from.y) / (to.y - from.y);
      const down = (y - top) / unit;
      const radius = (from.radius + (to.radius - from.radius) * share) * (0.93 + 0.14 * cloud(salt, down / 13));
      const side = (x - from.x - (to.x - from.x) * share) / radius;
      if (side <= -1 || side >= 1) return Infinity;
      const fold = Math.abs(cloud(side * 3.4 + salt + down / 90, down / 70) - 0.5) * 2;
      if ((bottom - y) / unit < fold * 9 + cloud(side * 14, salt) * 5) return Infinity;
      const hang = Math.min(1, 0.25 + down / 50);
      const height = (Math.sqrt(1 - side * side) * 0.7 + (fold - 0.4) * material.creases * hang) * radius;
      const colour = stained(material, (side * radius) / unit + salt, down);
      this.surface.colour = blend(colour, 0, clamp(0.5 - fold * 1.6) * hang * 256);
      const depth = from.depth + (to.depth - from.depth) * share;
      return depth * (1 - height / this.view.focal);
    });
  }

  /** A carving that reaches `radius` from its middle before it is enlarged by `size`, and leans by `tilt` radians. */
  relief(middle: Joint, tilt: number, size: number, heightAt: Relief): this {
    const seen = this.project([middle[0], middle[1], middle[2], middle[3] * size]);
    const side = Math.sign(this.place.scale ?? 1);
    const [cos, sin, unit] = [Math.cos(tilt), Math.sin(tilt), seen.unit * size];
    return this.add([seen], (x, y) => {
      const right = ((x - seen.x) * side) / unit;
      const up = (seen.y - y) / unit;
      const height = heightAt(right * cos - up * sin, right * sin + up * cos, this.surface);
      return height === null ? Infinity : seen.depth * (1 - (height * unit) / this.view.focal);
    });
  }

  /** A point of light that shows in the dark, and is never smaller than a pixel. */
  glint(joint: Joint, colour: Colour): this {
    const seen = this.project(joint);
    const radius = Math.max(seen.radius, this.place.depth > FINE_DEPTH ? 0.55 : 0.72);
    return this.add([{ ...seen, radius }], (x, y) => {
      this.surface.colour = colour | GLOWS;
      return (x - seen.x) * (x - seen.x) + (y - seen.y) * (y - seen.y) < radius * radius ? seen.depth : Infinity;
    });
  }

  *paint(): Job<Sprite> {
    const { view, forms } = this;
    const edge = (index: number, pick: typeof Math.min, most: number): number =>
      clamp(Math.round(pick(...forms.map(({ box }) => box[index]!))), 0, most);
    const [left, top] = [edge(0, Math.min, view.width), edge(1, Math.min, view.height)];
    const fineness = this.place.depth > FINE_DEPTH ? 2 : 1;
    const width = (edge(2, Math.max, view.width) - left) * fineness;
    const height = (edge(3, Math.max, view.height) - top) * fineness;
    const [pixels, depths] = [new Int32Array(width * height), new Float32Array(width * height).fill(Infinity)];
    const carveRow = ({ box, depthAt }: Form, y: number): void => {
      const last = Math.min(width, (box[2] - left) * fineness);
      for (let x = Math.max(0, Math.floor((box[0] - left) * fineness)), at = y * width + x; x < last; x++, at++) {
        const depth = depthAt(left + (x + 0.5) / fineness, top + (y + 0.5) / fineness);
        if (depth >= depths[at]!) continue;
        depths[at] = depth;
        pixels[at] = this.surface.colour;
      }
    };
    yield* byRows(0, height, (y) => {
      const shownY = top + y / fineness;
      for (const form of forms) if (shownY >= form.box[1] && shownY <= form.box[3]) carveRow(form, y);
    });
    const fine = { left, top, width, height, pixels, depths };
    yield* light(fine, view, {
      fineness,
      hollow: 0.022 * Math.abs(this.place.scale ?? 1),
      mist: this.mist,
      pallor: this.pallor,
    });

    const size = (width * height) / fineness / fineness;
    const sprite: Sprite = {
      ...{ left, top, width: width / fineness, height: height / fineness, plane: this.place.depth },
      ...{ pixels: new Int32Array(size), depths: new Float32Array(size), cover: new Uint16Array(size) },
    };
    const share = 256 / fineness / fineness;
    yield* byRows(0, height, (y) => {
      for (let x = 0, from = y * width; x < width; x++, from++) {
        if (depths[from] === Infinity) continue;
        const to = ((y / fineness) | 0) * sprite.width + ((x / fineness) | 0);
        sprite.cover[to]! += share;
        sprite.pixels[to] = blend(sprite.pixels[to]!, pixels[from]!, ((256 * share) / sprite.cover[to]!) | 0);
        sprite.depths[to] = depths[from]!;
      }
    });
    return sprite;
  }

  /** On the screen. `unit` is the pixels in a hundredth of a pace there. */
  private project([x, y, z, radius]: Joint): { x: number; y: number; depth: number; radius: number; unit: number } {
    const { centreX, horizon, focal } = this.view;
    const { across, up = 0, scale = 1 } = this.place;
    const size = Math.abs(scale) / 100;
    const depth = this.place.depth - z * size;
    const unit = (focal * size) / depth;
    return {
      x: centreX + ((across + (x * scale) / 100) * focal) / depth,
      y: horizon - ((up + y * size - EYE_HEIGHT) * focal) / depth,
      depth,
      radius: Math.max(0.3, radius * unit),
      unit,
    };
  }

  private add(around: { x: number; y: number; radius: number }[], depthAt: Form["depthAt"]): this {
    const reach = (axis: "x" | "y", side: number): number =>
      side * Math.max(...around.map((point) => side * point[axis] + point.radius * 1.1 + 1));
    this.forms.push({ box: [reach("x", -1), reach("y", -1), reach("x", 1), reach("y", 1)], depthAt });
    return this;
  }

  private bone(material: Material, root: Joint, tip: Joint): void {
    const [from, to] = [this.project(root), this.project(tip)];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const length = Math.sqrt(dx * dx + dy * dy) || 1;
    const salt = this.forms.length * 1.7;
    this.add([from, to], (x, y) => {
      const along = ((x - from.x) * dx + (y - from.y) * dy) / length;
      const aside = ((y - from.y) * dx - (x - from.x) * dy) / length;
      const share = clamp(along / length);
      const radius = from.radius + (to.radius - from.radius) * share;
      const squared =
        dx === 0 && dy === 0 ? (x - to.x) ** 2 + (y - to.y) ** 2 : aside ** 2 + (along - share * length) ** 2;
      if (squared >= radius * radius) return Infinity;
      const crease = cloud((aside / radius) * 2.2 + salt, along / from.unit / 11) - 0.5;
      const height = Math.sqrt(radius * radius - squared) + crease * material.creases * radius;
      this.surface.colour = stained(material, aside / from.unit + salt, along / from.unit);
      return (from.depth + (to.depth - from.depth) * share) * (1 - height / this.view.focal);
    });
  }
}
