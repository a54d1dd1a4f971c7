import { directBrush, type Brush } from "./brush.ts";
import type { Sprite } from "./canvas.ts";
import { MAX_GLYPH_WIDTH, TEXT_ASCENT, TEXT_HEIGHT } from "./lettering.ts";
import type { Surface } from "./scene.ts";

/** Each box of the clip costs about as much as drawing a sprite. */
const MAX_PATCHES = 10;

/** One thing drawn: a sprite, a text in a colour, or else a box of that colour. */
class Mark {
  sprite: Sprite | null = null;
  text = "";
  colour = "";
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
}

function isSame(a: Mark, b: Mark): boolean {
  return (
    a.top === b.top &&
    a.left === b.left &&
    a.sprite === b.sprite &&
    a.right === b.right &&
    a.bottom === b.bottom &&
    a.colour === b.colour &&
    a.text === b.text
  );
}

/**
 * Takes a whole frame, and draws only where it differs from the last. Most words move less than a pixel a frame,
 * so most of the canvas stands still. A frame must begin with something opaque that covers the canvas.
 */
export class DisplayList implements Brush {
  // Two sets of marks take turns, so a frame allocates nothing.
  private marks: Mark[] = [];
  private count = 0;
  private shown: Mark[] = [];
  private shownCount = 0;
  /** Boxes that together cover all that has changed. */
  private readonly patches = Array.from({ length: MAX_PATCHES }, () => new Mark());
  private patchCount = 0;
  private readonly context: CanvasRenderingContext2D;
  private readonly brush: Brush;

  constructor(surface: Surface) {
    this.context = surface.context;
    this.brush = directBrush(surface);
  }

  sprite(sprite: Sprite, left: number, top: number): void {
    this.add(sprite, "", "", left, top, sprite.width, sprite.height);
  }

  fill(colour: string, left: number, top: number, width: number, height: number): void {
    this.add(null, "", colour, left, top, width, height);
  }

  text(text: string, left: number, baseline: number, colour: string): void {
    this.add(null, text, colour, left, baseline - TEXT_ASCENT, text.length * MAX_GLYPH_WIDTH, TEXT_HEIGHT);
  }

  /** Ends the frame. */
  show(): void {
    const { marks, count } = this;
    this.findChanges();
    if (this.patchCount > 0) this.drawPatches();
    this.marks = this.shown;
    this.shown = marks;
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
  ): void {
    const mark = (this.marks[this.count++] ??= new Mark());
    mark.sprite = sprite;
    mark.text = text;
    mark.colour = colour;
    mark.left = left;
    mark.top = top;
    mark.right = left + width;
    mark.bottom = top + height;
  }

  /** A mark is unchanged if the last frame had it too, and in the same order among the unchanged. */
  private findChanges(): void {
    const { marks, count, shown, shownCount } = this;
    this.patchCount = 0;
    let next = 0;
    for (let i = 0; i < count; i++) {
      const mark = marks[i]!;
      let match = next;
      while (match < shownCount && !isSame(shown[match]!, mark)) match++;
      if (match === shownCount) {
        this.cover(mark);
        continue;
      }
      while (next < match) this.cover(shown[next++]!);
      next++;
    }
    while (next < shownCount) this.cover(shown[next++]!);
  }

  /** Grows the patch that the mark touches, or else begins one. With none to spare, the last takes all the rest. */
  private cover(mark: Mark): void {
    const isSpare = this.patchCount < MAX_PATCHES;
    const grown = this.patchAt(mark) ?? (isSpare ? undefined : this.patches[MAX_PATCHES - 1]);
    const patch = grown ?? this.patches[this.patchCount++]!;
    if (!grown || mark.left < patch.left) patch.left = mark.left;
    if (!grown || mark.top < patch.top) patch.top = mark.top;
    if (!grown || mark.right > patch.right) patch.right = mark.right;
    if (!grown || mark.bottom > patch.bottom) patch.bottom = mark.bottom;
  }

  private drawPatches(): void {
    const { context, marks, count, patches, patchCount } = this;
    context.save();
    context.beginPath();
    for (let i = 0; i < patchCount; i++) {
      const { left, top, right, bottom } = patches[i]!;
      context.rect(left, top, right - left, bottom - top);
    }
    context.clip();
    for (let i = 0; i < count; i++) if (this.patchAt(marks[i]!)) this.draw(marks[i]!);
    context.restore();
  }

  private patchAt({ left, top, right, bottom }: Mark): Mark | undefined {
    for (let i = 0; i < this.patchCount; i++) {
      const patch = this.patches[i]!;
      if (top < patch.bottom && patch.top < bottom && left < patch.right && patch.left < right) return patch;
    }
    return undefined;
  }

  private draw({ sprite, text, colour, left, top, right, bottom }: Mark): void {
    if (sprite) this.brush.sprite(sprite, left, top);
    else if (text) this.brush.text(text, left, top + TEXT_ASCENT, colour);
    else this.brush.fill(colour, left, top, right - left, bottom - top);
  }
}
