import { Bitmap, length, noise } from "../../../canvas/art/bitmap.ts";
import { css, WHITE, type Colour } from "../../../canvas/art/colour.ts";
import { paintFigure, type Figure } from "../../../canvas/art/figure.ts";
import { packAtlas, snap, type Sprite } from "../../../canvas/canvas.ts";
import { DisplayList } from "../../../canvas/display-list.ts";
import type { Point } from "../../../canvas/effects.ts";
import type { Look, Surface } from "../../../canvas/scene.ts";
import type { FieldMap } from "../../t9/view/field-map.ts";

const SWINGS = [-1, 0, 1];
const FRAME_ORDER = [0, 1, 2, 1];
/** Among a figure's frames, its shape in white. */
export const STRUCK = 3;
/** How long a spell takes to reach what it hits. */
export const SPELL_MS = 170;
const LIGHT_RADIUS = 24;
const SHAKE_MS = 320;
const FLASH_MS = 300;
/** Keeps flashes under three a second, whatever asks for them. */
const FLASH_REST_MS = 500;
/** On a keypad phone, idle movement takes a step this often. */
const PLAIN_STEP_MS = 132;

export interface Frame extends Sprite {
  /** The row of its figure's y = 0. */
  originY: number;
}

interface Effect {
  startMs: number;
  lifeMs: number;
  draw(age: number): void;
}

/** Fast, then slow. */
export const easeOut = (share: number): number => 1 - (1 - share) * (1 - share);
export const between = (from: number, to: number, share: number): number => from + (to - from) * share;

function lightOf(colour: Colour, alphaAt: (depth: number) => number): Bitmap {
  const bitmap = new Bitmap(2 * LIGHT_RADIUS, 2 * LIGHT_RADIUS);
  return bitmap.paint(0, 0, Infinity, Infinity, (x, y) => {
    const depth = 1 - length(x + 0.5 - LIGHT_RADIUS, y + 0.5 - LIGHT_RADIUS) / LIGHT_RADIUS;
    if (depth > 0) bitmap.tint(x, y, colour, alphaAt(depth));
    return null;
  });
}

/** Draws Quest's figures, lights and effects for one size of screen. It holds the rules on motion and flashes. */
export class Painter {
  readonly list: DisplayList;
  /** How much larger figures are than on the smallest screen. */
  readonly zoom: number;
  /** Reduced motion. */
  readonly isCalm: boolean;
  /** False on a keypad phone, which gets fewer frames and particles. */
  readonly isRich: boolean;
  /** The run's time. Each effect is a function of its age, so it stands still in a pause. */
  nowMs = 0;
  /** The time for movement that never ends. It is 0 with reduced motion, and coarse on a keypad phone. */
  idleMs = 0;
  shakeY = 0;
  /** How many figures have been painted, which is slow work. */
  paintings = 0;
  private effects: Effect[] = [];
  private cues: { atMs: number; run(): void }[] = [];
  private busyUntilMs = 0;
  private readonly figures = new Map<Figure, Record<number, Frame[] | undefined>>();
  private readonly lights = new Map<Colour, Sprite[]>();
  private shaking = { startMs: -Infinity, pixels: 0 };
  private flashMs = -Infinity;

  constructor(
    readonly surface: Surface,
    readonly look: Look,
    readonly field: FieldMap,
  ) {
    const width = field.right - field.left;
    this.list = new DisplayList(surface);
    this.zoom = field.ground < 200 || width < 330 ? 1 : width < 400 ? 1.25 : 1.5;
    this.isCalm = look.reducedMotion;
    this.isRich = surface.scale > 1;
  }

  get isBusy(): boolean {
    return this.effects.length > 0 || this.nowMs < this.busyUntilMs;
  }

  setTime(nowMs: number): void {
    this.nowMs = nowMs;
    this.idleMs = this.isCalm ? 0 : this.isRich ? nowMs : nowMs - (nowMs % PLAIN_STEP_MS);
    const { startMs, pixels } = this.shaking;
    const left = 1 - (nowMs - startMs) / SHAKE_MS;
    this.shakeY = left > 0 ? Math.round(Math.cos((nowMs - startMs) / 22) * pixels * left) : 0;
  }

  /** After a jump in time. */
  cut(): void {
    this.effects = [];
    this.cues = [];
    this.nowMs = this.busyUntilMs = 0;
    this.flashMs = this.shaking.startMs = -Infinity;
  }

  /** Lets go of every picture, so that a long run holds only its present world's. */
  forget(): void {
    this.figures.clear();
    this.lights.clear();
  }

  /** A figure's three swings and then `STRUCK`, painted when first asked for. */
  frames(figure: Figure, size = 1, rank = 1): Frame[] {
    if (!this.figures.has(figure)) this.figures.set(figure, {});
    return (this.figures.get(figure)![Math.round(size * 100) * 10 + rank] ??= this.paint(figure, size, rank));
  }

  /** The frame for a movement that repeats every `periodMs`. */
  frame(figure: Figure, periodMs: number, offset = 0, size = 1, rank = 1): Frame {
    return this.frames(figure, size, rank)[FRAME_ORDER[Math.floor((this.idleMs / periodMs + offset) * 4) & 3]!]!;
  }

  /** From -1 to 1 and back, every `periodMs`. */
  wave(periodMs: number, offset = 0): number {
    return Math.sin((this.idleMs / periodMs + offset) * 2 * Math.PI);
  }

  /** Draws a sprite by its middle. */
  put(sprite: Sprite, x: number, y: number, scaleX = 1, scaleY = scaleX, alpha = 1): void {
    const { scale } = this.surface;
    const width = snap(sprite.width * scaleX, scale);
    const height = snap(sprite.height * scaleY, scale);
    if (alpha <= 0 || width <= 0 || height <= 0) return;
    const top = snap(y - height / 2, scale) + this.shakeY;
    this.list.stretched(sprite, snap(x - width / 2, scale), top, width, height, alpha);
  }

  /** Draws a frame with its figure's origin, mostly its feet, at `x` and `y`. */
  stand(frame: Frame, x: number, y: number, scaleX = 1, scaleY = scaleX, alpha = 1): void {
    this.put(frame, x, y + (frame.height / 2 - frame.originY) * scaleY, scaleX, scaleY, alpha);
  }

  glow(colour: Colour, x: number, y: number, radius: number, alpha: number, radiusY = radius): void {
    this.put(this.light(colour)[0]!, x, y, radius / LIGHT_RADIUS, radiusY / LIGHT_RADIUS, alpha);
  }

  ring(colour: Colour, x: number, y: number, radius: number, alpha: number, radiusY = radius): void {
    this.put(this.light(colour)[1]!, x, y, radius / LIGHT_RADIUS, radiusY / LIGHT_RADIUS, alpha);
  }

  /** A rectangle, by its middle. */
  box(colour: string, x: number, y: number, width: number, height = width, alpha = 1): void {
    const { scale } = this.surface;
    const [left, top] = [snap(x - width / 2, scale), snap(y - height / 2, scale)];
    this.list.fill(colour, left, top, snap(width, scale), snap(height, scale), alpha);
  }

  /** An effect that moves, which reduced motion leaves out. `age` runs from 0 to 1. */
  play(lifeMs: number, draw: (age: number) => void, delayMs = 0): void {
    if (!this.isCalm) this.show(lifeMs, draw, delayMs);
  }

  /** An effect that is shown with reduced motion too. */
  show(lifeMs: number, draw: (age: number) => void, delayMs = 0): void {
    if (this.effects.push({ startMs: this.nowMs + delayMs, lifeMs, draw }) > (this.isRich ? 120 : 36))
      this.effects.shift();
  }

  /** A later step of a movement, which reduced motion leaves out. */
  after(delayMs: number, run: () => void): void {
    if (!this.isCalm) this.cues.push({ atMs: this.nowMs + delayMs, run });
    this.keepBusy(delayMs);
  }

  /** Asks for every frame for a while, which a keypad phone otherwise skips. */
  keepBusy(ms: number): void {
    this.busyUntilMs = Math.max(this.busyUntilMs, this.nowMs + ms);
  }

  /** Chips that fly out and fall by `gravity` pixels. */
  sparks({ x, y }: Point, colour: Colour, count: number, reach: number, delayMs = 0, gravity = 14): void {
    const [fill, salt] = [css(colour), Math.floor(x + this.nowMs)];
    const chips = this.isRich ? count : count >> 1;
    const draw = (age: number): void => {
      for (let chip = 0; chip < chips; chip++) {
        const angle = ((chip + noise(chip, salt)) / chips) * 2 * Math.PI;
        const far = reach * this.zoom * easeOut(age) * (0.45 + 0.55 * noise(salt, chip));
        const size = Math.ceil((chip & 1 ? 2 : 3) * (1 - age));
        this.box(
          age < 0.15 ? "#fff" : fill,
          x + Math.cos(angle) * far,
          y + Math.sin(angle) * far + age * age * gravity,
          size,
        );
      }
    };
    this.play(260 + reach * 7, draw, delayMs);
  }

  /** A ball of light that swells into a ring. */
  shock({ x, y }: Point, colour: Colour, radius: number, delayMs = 0): void {
    const draw = (age: number): void => {
      const reach = radius * this.zoom * (0.3 + 0.7 * easeOut(age));
      if (age < 0.5 && radius < 40) this.glow(colour, x, y, reach * 1.3, 1 - 2 * age);
      this.ring(colour, x, y, reach, 1 - age);
    };
    this.play(180 + radius * 5, draw, delayMs);
  }

  /** Shakes all but the words and the HUD. */
  shake(pixels: number): void {
    if (this.isCalm) return;
    this.shaking = { startMs: this.nowMs, pixels };
    this.keepBusy(SHAKE_MS);
  }

  /** Lights the whole field, unless something has just done so. With reduced motion it lights only the floor. */
  flash(colour: Colour, strength: number): boolean {
    if (this.nowMs - this.flashMs < FLASH_REST_MS) return false;
    this.flashMs = this.nowMs;
    const { surface, field, isCalm, list } = this;
    const [fill, top] = [css(colour), isCalm ? field.ground : 0];
    this.show(FLASH_MS, (age) => list.fill(fill, 0, top, surface.width, surface.height, strength * (1 - age)));
    return true;
  }

  drawEffects(): void {
    const { effects, cues, nowMs } = this;
    for (let i = cues.length - 1; i >= 0; i--) if (cues[i]!.atMs <= nowMs) cues.splice(i, 1)[0]!.run();
    let kept = 0;
    for (let i = 0; i < effects.length; i++) {
      const effect = effects[i]!;
      const age = (nowMs - effect.startMs) / effect.lifeMs;
      if (age >= 1) continue;
      effects[kept++] = effect;
      if (age >= 0) effect.draw(age);
    }
    effects.length = kept;
  }

  private paint(figure: Figure, size: number, rank: number): Frame[] {
    this.paintings++;
    const { bitmaps, originY } = paintFigure(figure, size * this.zoom, SWINGS, rank);
    const rest = bitmaps[1]!;
    const struck = new Bitmap(rest.width, rest.height);
    for (let at = 0; at < rest.pixels.length; at++) if (rest.pixels[at]) struck.pixels[at] = WHITE | (255 << 24);
    return packAtlas([...bitmaps, struck]).map((sprite) => ({ ...sprite, originY }));
  }

  private light(colour: Colour): Sprite[] {
    if (!this.lights.has(colour)) {
      const glow = lightOf(colour, (depth) => Math.pow(Math.ceil(depth * 6) / 6, 2));
      const ring = lightOf(colour, (depth) => (depth < 0.07 ? 1 : depth < 0.16 ? 0.35 : depth < 0.3 ? 0.12 : 0));
      this.lights.set(colour, packAtlas([glow, ring]));
    }
    return this.lights.get(colour)!;
  }
}
