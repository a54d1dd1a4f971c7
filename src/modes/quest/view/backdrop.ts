import { Bitmap, noise } from "../../../canvas/art/bitmap.ts";
import { css } from "../../../canvas/art/colour.ts";
import { paintFigure } from "../../../canvas/art/figure.ts";
import { drawSprite, offscreen, packAtlas, type Sprite } from "../../../canvas/canvas.ts";
import type { WorldArt } from "../art/wood.ts";
import type { Painter } from "./painter.ts";

/** The backdrop is put together again this often: on a keypad phone, and elsewhere. */
const STEP_MS = [264, 66];
const FAR_SPEED = 0.35;
/** The near plane bends in strips of this height, up to `SWAY_HEIGHT` above the ground. */
const STRIP_HEIGHT = 8;
const SWAY_HEIGHT = 128;

/** A world's moving picture. It is put together at the art's own resolution, so the field draws it as one sprite. */
export class Backdrop {
  private readonly planes: Sprite[];
  private readonly drifters: Sprite[][];
  private readonly context: CanvasRenderingContext2D;
  private readonly weatherColour: string;
  private picture!: Sprite;
  private shown = { step: -1, walked: 0, gloom: 0 };

  constructor(
    private readonly painter: Painter,
    readonly art: WorldArt,
  ) {
    const { surface, field, look } = painter;
    const { width, height } = surface;
    this.context = offscreen(width, height);
    this.weatherColour = css(art.weather.colour);
    this.planes = (look.highContrast ? [] : art.planes).map((layers) => {
      const bitmap = new Bitmap(width, height);
      for (const layer of layers) layer({ bitmap, ground: field.ground });
      return packAtlas([bitmap])[0]!;
    });
    this.drifters = art.drifts.map(({ figure, size }) =>
      packAtlas(paintFigure(figure, size, figure.length ? [-1, 1] : [0]).bitmaps),
    );
  }

  /** `walked` is how far the wizard has come, in pixels, and `gloom` from 0 to 1 how much the light has failed. */
  draw(walked: number, gloom: number): void {
    const { painter, shown } = this;
    const { list, surface, field, idleMs, isRich, shakeY } = painter;
    if (painter.look.highContrast) {
      list.fill("#000", 0, 0, surface.width, surface.height);
      return list.fill("#fff", 0, field.ground, surface.width, 1);
    }
    const stepMs = STEP_MS[Number(isRich)]!;
    const step = Math.floor(idleMs / stepMs);
    if (step !== shown.step || walked !== shown.walked || gloom !== shown.gloom) {
      this.shown = { step, walked, gloom };
      this.compose((step * stepMs) / 1000, walked, gloom);
    }
    list.sprite(this.picture, 0, 0);
    if (shakeY) list.sprite(this.picture, 0, shakeY);
    if (!painter.isCalm) this.drawWeather(walked);
  }

  private compose(seconds: number, walked: number, gloom: number): void {
    const { context, planes, art } = this;
    const { surface, field, isRich } = this.painter;
    const { width, height } = surface;
    const { ground } = field;
    drawSprite(context, planes[0]!, 0, 0);
    art.light?.(context, width, ground, seconds);
    this.drawDrifts(false, seconds, walked * 0.1);
    this.drawPlane(planes[1]!, walked * FAR_SPEED, 0, ground);
    this.drawDrifts(true, seconds, walked * 0.6);
    const bent = isRich && art.sway ? Math.min(SWAY_HEIGHT, ground - (ground % STRIP_HEIGHT)) : 0;
    this.drawPlane(planes[2]!, walked, 0, ground - bent);
    for (let up = bent; up > 0; up -= STRIP_HEIGHT) {
      const bend = (Math.sin(seconds * 1.5 + (up * art.sway) / 90) * art.sway * up) / 70;
      this.drawPlane(planes[2]!, walked + bend, ground - up, STRIP_HEIGHT);
    }
    this.drawPlane(planes[2]!, walked, ground, height - ground);
    if (gloom > 0) {
      context.fillStyle = `rgba(14,2,20,${gloom})`;
      context.fillRect(0, 0, width, height);
    }
    this.picture = { sheet: { image: context.canvas, density: 1 }, x: 0, y: 0, width, height };
  }

  /** Some rows of a plane, slid to the left. Every other copy of it is mirrored, so that it has no seam. */
  private drawPlane({ sheet, width }: Sprite, slid: number, top: number, height: number): void {
    const { context } = this;
    const offset = Math.round(slid);
    for (let copy = Math.floor(offset / width); height > 0 && copy * width < offset + width; copy++) {
      context.setTransform(copy & 1 ? -1 : 1, 0, 0, 1, (copy + (copy & 1)) * width - offset, 0);
      context.drawImage(sheet.image, 0, top, width, height, 0, top, width, height);
    }
    context.setTransform(1, 0, 0, 1, 0, 0);
  }

  private drawDrifts(isInFront: boolean, seconds: number, slid: number): void {
    const { context } = this;
    const { surface, field } = this.painter;
    this.art.drifts.forEach(({ count, speed, band, alpha, isNear = false }, kind) => {
      if (isNear !== isInFront) return;
      const frames = this.drifters[kind]!;
      const all = Math.ceil((count * surface.width) / 240);
      context.globalAlpha = alpha;
      for (let index = 0; index < all; index++) {
        const sprite = frames[Math.floor(seconds * 3 + index) % frames.length]!;
        const span = surface.width + sprite.width;
        const laps = (index + noise(index, kind)) / all + (seconds * speed * (0.6 + noise(kind, index)) - slid) / span;
        const down = band[0] + (band[1] - band[0]) * noise(index * 7 + kind, Math.floor(laps));
        const left = (laps - Math.floor(laps)) * span - sprite.width;
        drawSprite(context, sprite, Math.round(left), Math.round(down * field.ground - sprite.height / 2));
      }
    });
    context.globalAlpha = 1;
  }

  private drawWeather(walked: number): void {
    const { painter } = this;
    const { dx, dy } = this.art.weather;
    const { width } = painter.surface;
    const { ground } = painter.field;
    for (let speck = 0; speck < (painter.isRich ? width / 14 : 3); speck++) {
      const depth = 0.5 + noise(speck, 3);
      const seconds = (painter.idleMs / 1000) * depth;
      const across = noise(speck, 1) + (seconds * dx - walked * depth + painter.wave(5000, depth * 9) * 6) / width;
      const down = noise(speck, 2) + (seconds * dy) / ground;
      const [x, y] = [(across - Math.floor(across)) * width, (down - Math.floor(down)) * ground];
      painter.box(this.weatherColour, x, y, depth > 1.25 ? 2 : 1, undefined, 0.6 + 0.3 * painter.wave(2300, depth * 5));
    }
  }
}
