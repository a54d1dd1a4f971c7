import { directBrush, type Brush } from "./brush.ts";
import { drawSprite, type Sprite } from "./canvas.ts";
import { MAX_GLYPH_WIDTH, TEXT_ASCENT, TEXT_HEIGHT } from "./lettering.ts";
import type { Surface } from "./scene.ts";

/** Each box of the clip costs about as much as drawing a sprite. */
const MAX_PATCHES = 10;
/** When more of the canvas than this has changed, drawing all of it costs less than clipping. */
const MAX_CLIPPED_SHARE = 0.6;

/** One thing drawn: a sprite, a text or a line in a colour, or else a box of that colour. */
class DrawCommand {
  sprite: Sprite | null = null;
  /** A line's x, y, x, y, … */
  points: readonly number[] | null = null;
  thickness = 0;
  alpha = 1;
  text = "";
  colour = "";
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
}

function isSame(a: DrawCommand, b: DrawCommand): boolean {
  return (
    a.top === b.top &&
    a.left === b.left &&
    a.sprite === b.sprite &&
    a.right === b.right &&
    a.bottom === b.bottom &&
    a.colour === b.colour &&
    a.text === b.text &&
    a.alpha === b.alpha &&
    a.points === b.points
  );
}

/**
 * Takes a whole frame, and draws only where it differs from the last. Most words move less than a pixel a frame,
 * so most of the canvas stands still. A frame must begin with something opaque that covers the canvas.
 */
export class DisplayList implements Brush {
  // Two sets of commands take turns, so a frame allocates nothing.
  private commands: DrawCommand[] = [];
  private count = 0;
  private shown: DrawCommand[] = [];
  private shownCount = 0;
  /** Boxes that together cover all that has changed. */
  private readonly patches = Array.from({ length: MAX_PATCHES }, () => new DrawCommand());
  private patchCount = 0;
  private readonly context: CanvasRenderingContext2D;
  private readonly area: number;
  private readonly brush: Brush;

  constructor(surface: Surface) {
    this.context = surface.context;
    this.area = surface.width * surface.height;
    this.brush = directBrush(surface);
  }

  sprite(sprite: Sprite, left: number, top: number): void {
    this.add(sprite, "", "", left, top, sprite.width, sprite.height);
  }

  /** A sprite at any size and opacity. */
  stretched(sprite: Sprite, left: number, top: number, width: number, height: number, alpha: number): void {
    this.add(sprite, "", "", left, top, width, height).alpha = alpha;
  }

  fill(colour: string, left: number, top: number, width: number, height: number, alpha = 1): void {
    this.add(null, "", colour, left, top, width, height).alpha = alpha;
  }

  /** Through `points`, which are x, y, x, y, … and must not change afterwards. */
  line(colour: string, thickness: number, points: readonly number[], alpha = 1): void {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let i = 0; i < points.length; i += 2) {
      left = Math.min(left, Math.floor(points[i]! - thickness));
      right = Math.max(right, Math.ceil(points[i]! + thickness));
      top = Math.min(top, Math.floor(points[i + 1]! - thickness));
      bottom = Math.max(bottom, Math.ceil(points[i + 1]! + thickness));
    }
    const command = this.add(null, "", colour, left, top, right - left, bottom - top);
    command.points = points;
    command.thickness = thickness;
    command.alpha = alpha;
  }

  text(text: string, left: number, baseline: number, colour: string): void {
    this.add(null, text, colour, left, baseline - TEXT_ASCENT, text.length * MAX_GLYPH_WIDTH, TEXT_HEIGHT);
  }

  /** Ends the frame. */
  show(): void {
    const { commands, count } = this;
    this.findChanges();
    if (this.patchCount > 0) this.drawPatches();
    this.commands = this.shown;
    this.shown = commands;
    this.shownCount = count;
    this.count = 0;
  }

  private add(
    sprite: Sprite | null,
    text: string,
    colour: string,
    left: number,
    top: number,
    width: number,
    height: number,
  ): DrawCommand {
    const command = (this.commands[this.count++] ??= new DrawCommand());
    command.sprite = sprite;
    command.text = text;
    command.colour = colour;
    command.left = left;
    command.top = top;
    command.right = left + width;
    command.bottom = top + height;
    command.points = null;
    command.alpha = 1;
    return command;
  }

  /** A command is unchanged if the last frame had it too, and in the same order among the unchanged. */
  private findChanges(): void {
    const { commands, count, shown, shownCount } = this;
    this.patchCount = 0;
    let next = 0;
    for (let i = 0; i < count; i++) {
      const command = commands[i]!;
      let match = next;
      while (match < shownCount && !isSame(shown[match]!, command)) match++;
      if (match === shownCount) {
        this.cover(command);
        continue;
      }
      while (next < match) this.cover(shown[next++]!);
      next++;
    }
    while (next < shownCount) this.cover(shown[next++]!);
  }

  /** Grows the patch that the command touches, or else begins one. With none to spare, the last takes all the rest. */
  private cover(command: DrawCommand): void {
    const isSpare = this.patchCount < MAX_PATCHES;
    const grown = this.patchAt(command) ?? (isSpare ? undefined : this.patches[MAX_PATCHES - 1]);
    const patch = grown ?? this.patches[this.patchCount++]!;
    if (!grown || command.left < patch.left) patch.left = command.left;
    if (!grown || command.top < patch.top) patch.top = command.top;
    if (!grown || command.right > patch.right) patch.right = command.right;
    if (!grown || command.bottom > patch.bottom) patch.bottom = command.bottom;
  }

  private drawPatches(): void {
    const { context, commands, count, patches, patchCount } = this;
    let area = 0;
    context.save();
    context.beginPath();
    for (let i = 0; i < patchCount; i++) {
      const { left, top, right, bottom } = patches[i]!;
      context.rect(left, top, right - left, bottom - top);
      area += (right - left) * (bottom - top);
    }
    const isWhole = area > this.area * MAX_CLIPPED_SHARE;
    if (!isWhole) context.clip();
    for (let i = 0; i < count; i++) if (isWhole || this.patchAt(commands[i]!)) this.draw(commands[i]!);
    context.restore();
  }

  private patchAt({ left, top, right, bottom }: DrawCommand): DrawCommand | undefined {
    for (let i = 0; i < this.patchCount; i++) {
      const patch = this.patches[i]!;
      if (top < patch.bottom && patch.top < bottom && left < patch.right && patch.left < right) return patch;
    }
    return undefined;
  }

  private draw({ sprite, points, thickness, alpha, text, colour, left, top, right, bottom }: DrawCommand): void {
    const { context } = this;
    if (alpha < 1) context.globalAlpha = alpha;
    if (sprite) drawSprite(context, sprite, left, top, right - left, bottom - top);
    else if (text) this.brush.text(text, left, top + TEXT_ASCENT, colour);
    else if (points) {
      context.strokeStyle = colour;
      context.lineWidth = thickness;
      context.lineJoin = "bevel";
      context.beginPath();
      for (let i = 0; i < points.length; i += 2) context.lineTo(points[i]!, points[i + 1]!);
      context.stroke();
    } else this.brush.fill(colour, left, top, right - left, bottom - top);
    if (alpha < 1) context.globalAlpha = 1;
  }
}
