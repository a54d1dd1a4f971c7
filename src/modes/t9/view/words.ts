import type { T9State, Target } from "../../../core/t9/state.ts";
import { css, POWER_COLOURS } from "../../../canvas/art/colour.ts";
import type { Brush } from "../../../canvas/brush.ts";
import { snap } from "../../../canvas/canvas.ts";
import type { Surface } from "../../../canvas/scene.ts";
import type { FieldMap } from "./field-map.ts";
import { LabelLayout, type FigureSizer } from "./label-layout.ts";
import { WordPicture, wordSize, type Hints } from "./word-picture.ts";
import { DANGER_EDGE, DANGER_FALL, LOCK_EDGE, type WordStyle } from "./word-style.ts";

/** The falling words: where they go, and a picture of each. */
export class Words {
  readonly layout: LabelLayout;
  private readonly pictures = new Map<Target, WordPicture>();
  private readonly spare: WordPicture[] = [];

  constructor(
    private readonly surface: Surface,
    private readonly field: FieldMap,
    private readonly style: WordStyle,
    private readonly hints: Hints,
    figureOf?: FigureSizer,
  ) {
    this.layout = new LabelLayout(field, ({ text }) => wordSize(style, text, hints), figureOf);
  }

  draw(brush: Brush, state: T9State, isWrong: boolean, isHidden?: (target: Target) => boolean): void {
    const { scale } = this.surface;
    const { labels } = this.layout;
    if (this.pictures.size > labels.length) this.recycle(state);
    for (let i = 0; i < labels.length; i++) {
      const label = labels[i]!;
      const { target } = label;
      const picture = this.pictureOf(target);
      const isFaded = isHidden?.(target) ?? false;
      picture.update(label, this.edgeOf(state, target), isWrong && target === state.lock, isFaded);
      picture.draw(brush, snap(label.x, scale) + label.wordX, snap(label.y, scale) + label.wordY);
    }
  }

  private edgeOf(state: T9State, target: Target): string | null {
    if (target === state.lock) return LOCK_EDGE;
    if (target.power) return css(POWER_COLOURS[target.power]);
    return this.field.fallOf(state, target, 0) > DANGER_FALL ? DANGER_EDGE : null;
  }

  private pictureOf(target: Target): WordPicture {
    let picture = this.pictures.get(target);
    if (!picture) {
      picture = this.spare.pop() ?? new WordPicture(this.style, this.hints, this.surface.scale);
      this.pictures.set(target, picture);
    }
    return picture;
  }

  private recycle(state: T9State): void {
    this.pictures.forEach((picture, target) => {
      if (state.targets.includes(target)) return;
      this.pictures.delete(target);
      this.spare.push(picture);
    });
  }
}
