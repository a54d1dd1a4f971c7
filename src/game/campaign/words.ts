import { digitAt } from "../../core/campaign/keypad.ts";
import type { CampaignState, Target } from "../../core/campaign/state.ts";
import { byLockPriority } from "../../core/campaign/targets.ts";
import { css, POWER_COLOURS } from "../art/colour.ts";
import { CachedPicture, snap } from "../canvas.ts";
import type { Surface } from "../scene.ts";
import { PIXEL_FONT } from "../typeface.ts";
import type { FieldMap } from "./field-map.ts";
import { LabelLayout, type Label } from "./label-layout.ts";
import { paintPanel, paintTypedLine, WORD_PADDING, type WordStyle } from "./word-style.ts";

const HINT_HEIGHT = 11;
const LOCK_EDGE = "#ffe066";
const DANGER_EDGE = "#ff6b7d";
const THREAD_DOTS = 3;
const DANGER_FALL = 0.82;

interface Painted {
  picture: CachedPicture;
  text: string;
  /** Everything else that the picture shows, as one number. */
  variant: number;
}

/** The falling words: where they go, and a cached picture of each. */
export class Words {
  readonly layout: LabelLayout;
  private readonly painted = new Map<Target, Painted>();
  private readonly spare: CachedPicture[] = [];
  private readonly drawOrder: Label[] = [];

  /** `hints` gives, for each letter, how strongly its digit shows under it; null for none. */
  constructor(
    private readonly surface: Surface,
    private readonly field: FieldMap,
    private readonly style: WordStyle,
    private readonly hints: () => readonly number[] | null,
  ) {
    this.layout = new LabelLayout(field, ({ text }) =>
      hints()
        ? { width: this.cellWidth * text.length + 2 * WORD_PADDING, height: style.lineHeight + HINT_HEIGHT }
        : { width: style.widthOf(text) + 2 * WORD_PADDING - 1, height: style.lineHeight },
    );
  }

  private get cellWidth(): number {
    return this.style.widthOf("m");
  }

  /** A dotted thread from each displaced word to its monster. */
  drawThreads(): void {
    const { context, scale } = this.surface;
    context.fillStyle = "#c9cbe8";
    for (const { x, y, homeX, homeY, width, height } of this.layout.labels) {
      // Nearer than this, the word itself would cover the thread.
      if (Math.abs(x - homeX) < width / 2 && Math.abs(y - homeY) < height) continue;
      for (let dot = 0; dot < THREAD_DOTS; dot++)
        context.fillRect(
          snap(homeX + width / 2 + ((x - homeX) * dot) / THREAD_DOTS, scale),
          snap(homeY + ((y - homeY) * dot) / THREAD_DOTS, scale),
          1,
          1,
        );
    }
  }

  draw(state: CampaignState, isWrong: boolean): void {
    const { drawOrder } = this;
    const { labels } = this.layout;
    if (this.painted.size > labels.length) this.recycle(state);
    drawOrder.length = 0;
    for (const label of labels) drawOrder.push(label);
    drawOrder.sort(
      (a, b) => Number(a.target === state.lock) - Number(b.target === state.lock) || byLockPriority(b.target, a.target),
    );
    for (const label of drawOrder)
      this.pictureOf(state, label, isWrong && label.target === state.lock).drawOn(
        this.surface.context,
        label.x,
        label.y,
      );
  }

  private recycle(state: CampaignState): void {
    this.painted.forEach(({ picture }, target) => {
      if (state.targets.includes(target)) return;
      this.painted.delete(target);
      this.spare.push(picture);
    });
  }

  private pictureOf(state: CampaignState, { target, width, height }: Label, isWrong: boolean): CachedPicture {
    const isInDanger = !target.power && this.field.fallOf(state, target, 0) > DANGER_FALL;
    const variant = target.typed * 4 + Number(isWrong) * 2 + Number(isInDanger);
    const known = this.painted.get(target);
    if (known?.variant === variant && known.text === target.text) return known.picture;

    const painted = {
      picture: known?.picture ?? this.spare.pop() ?? new CachedPicture(this.surface.scale),
      text: target.text,
      variant,
    };
    this.painted.set(target, painted);
    const context = painted.picture.begin(painted, width, height)!;
    const edge =
      target === state.lock
        ? LOCK_EDGE
        : target.power
          ? css(POWER_COLOURS[target.power])
          : isInDanger
            ? DANGER_EDGE
            : null;
    paintPanel(context, width, height, this.style.panel, edge);
    const hints = this.hints();
    if (hints) this.paintWithHints(context, target, hints, isWrong);
    else paintTypedLine(context, this.style, target.text, target.typed, WORD_PADDING, 0, isWrong);
    return painted.picture;
  }

  private paintWithHints(
    context: CanvasRenderingContext2D,
    { text, typed }: Target,
    hints: readonly number[],
    isWrong: boolean,
  ): void {
    const { style, cellWidth } = this;
    text.split("").forEach((letter, index) => {
      const centred = (width: number): number => WORD_PADDING + index * cellWidth + ((cellWidth - width + 1) >> 1);
      const isWanted = isWrong && index === typed;
      paintTypedLine(context, style, letter, Number(index < typed), centred(style.widthOf(letter)), 0, isWanted);
      context.globalAlpha = isWanted ? 1 : hints[letter.charCodeAt(0) - 97]!;
      context.font = PIXEL_FONT;
      context.fillStyle = LOCK_EDGE;
      context.fillText(String(digitAt(letter, 0)), centred(7), style.lineHeight + HINT_HEIGHT - 3);
      context.globalAlpha = 1;
    });
  }
}
