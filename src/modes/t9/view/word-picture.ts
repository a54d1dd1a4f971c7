import { pressedIn, syllablesOf } from "../../../core/languages/syllables.ts";
import type { Brush } from "../../../canvas/brush.ts";
import { CachedPicture, cropped, type Sprite } from "../../../canvas/canvas.ts";
import { PIXEL_FONT } from "../../../canvas/typeface.ts";
import { digitAt } from "../../../core/t9/keypad.ts";
import type { Showing } from "./field-view.ts";
import type { Label, WordBox } from "./label-layout.ts";
import { LOCK_EDGE, paintPanel, paintTypedLine, WORD_PADDING, type WordStyle } from "./word-style.ts";

const HINT_HEIGHT = 11;
const DIGIT_WIDTH = 7;
const SYLLABLE_GAP = 3;

/** The digit under a letter, and how strongly it shows. */
export type Hints = (letter: string) => [digit: number, strength: number];

export function hintsOf(showing: Showing): Hints {
  return (letter) => {
    const { language } = showing.state;
    return [digitAt(language, letter), showing.hints?.[language.alphabet.indexOf(letter)] ?? 0];
  };
}

/** From a word's left edge to where its letter `index` begins. Letters with hints stand in equal cells. */
function offsetOf(style: WordStyle, text: string, index: number, hasHints = false): number {
  return WORD_PADDING + (hasHints ? index * style.widthOf("m") : style.widthOf(text.slice(0, index)));
}

/** A shaped word cannot be spread into cells, so its digits stand under it in a group for each syllable. */
function digitRowWidth(text: string): number {
  return pressedIn(text).length * DIGIT_WIDTH + (syllablesOf(text).length - 1) * SYLLABLE_GAP;
}

export function wordSize(style: WordStyle, text: string, hints: Hints): WordBox {
  const hasHints = text.split("").some((letter) => hints(letter)[1] > 0);
  const width = style.isShaped
    ? Math.max(style.widthOf(text) + 1, hasHints ? digitRowWidth(text) : 0) + 2 * WORD_PADDING
    : offsetOf(style, text, text.length, hasHints) + WORD_PADDING;
  return { width: hasHints ? width : width - 1, height: style.lineHeight + (hasHints ? HINT_HEIGHT : 0), hasHints };
}

/** A word painted untyped and, once locked, typed as well. A key then only moves the seam between the two. */
export class WordPicture {
  private readonly picture: CachedPicture;
  /** A label gets a new one whenever its text or size changes. */
  private box: WordBox | undefined;
  private edge: string | null = null;
  /** The letter shown as wanted after a mistake, or −1. */
  private wanted = -1;
  /** The letters that no spell has burnt off, or −1 while none can be read. */
  private kept = 0;
  private typed = -1;
  private seams: number[] = [];
  private done: Sprite | null = null;
  private rest!: Sprite;

  constructor(
    private readonly style: WordStyle,
    private readonly hints: Hints,
    scale: number,
  ) {
    this.picture = new CachedPicture(scale);
  }

  update(label: Label, edge: string | null, isWrong: boolean, isFaded: boolean): void {
    const { letters, typed } = label.target;
    const wanted = isWrong ? typed : -1;
    const kept = isFaded ? -1 : letters.length;
    const isStale = label.word !== this.box || edge !== this.edge || wanted !== this.wanted || kept !== this.kept;
    if (!isStale && typed === this.typed) return;
    this.box = label.word;
    this.edge = edge;
    this.wanted = wanted;
    this.kept = kept;
    this.typed = typed;
    if (isStale || this.style.isShaped) this.paint(label);

    const { width, height } = label.word;
    const seam = this.seams[typed] ?? 0;
    this.done = seam > 0 ? cropped(this.picture.sprite, 0, height, seam, height) : null;
    this.rest = cropped(this.picture.sprite, seam, 0, width - seam, height);
  }

  draw(brush: Brush, left: number, top: number): void {
    if (this.done) brush.sprite(this.done, left, top);
    brush.sprite(this.rest, left + this.rest.x, top);
  }

  private paint(label: Label): void {
    const { style, wanted } = this;
    const { text, word, squeeze } = label;
    const context = this.picture.begin({}, word.width, 2 * word.height)!;
    const hasSeam = this.edge === LOCK_EDGE && wanted < 0 && !style.isShaped;
    this.paintRow(context, label, hasSeam ? 0 : this.typed, 0);
    this.seams = [];
    if (!hasSeam) return;

    // A seam lies in the gap before a letter.
    this.seams = text
      .split("")
      .map((_, index) => Math.round(offsetOf(style, text, index, word.hasHints) * squeeze) - (word.hasHints ? 0 : 1));
    this.paintRow(context, label, this.kept, word.height);
  }

  private paintRow(
    context: CanvasRenderingContext2D,
    { text, word, squeeze }: Label,
    typed: number,
    top: number,
  ): void {
    const { style, wanted, kept } = this;
    context.save();
    context.translate(0, top);
    paintPanel(context, word.width, word.height, style.panel, this.edge);
    context.scale(squeeze, 1);
    const progress = { typed, kept: kept < 0 ? text.length : kept, legible: kept < 0 ? 0 : text.length };
    const width = word.width / squeeze;
    const left = style.isShaped ? (width - style.widthOf(text)) >> 1 : WORD_PADDING;
    const hasHints = word.hasHints && kept >= 0;
    if (!hasHints || style.isShaped) paintTypedLine(context, style, text, progress, left, 0, wanted >= 0);
    if (hasHints && style.isShaped) this.paintDigitRow(context, text, (width + 1 - digitRowWidth(text)) >> 1);
    else if (hasHints) this.paintCells(context, text, typed);
    context.restore();
  }

  private paintCells(context: CanvasRenderingContext2D, text: string, typed: number): void {
    const { style, wanted, kept } = this;
    const cellWidth = style.widthOf("m");
    text.split("").forEach((letter, index) => {
      const centred = (size: number): number => WORD_PADDING + index * cellWidth + ((cellWidth - size + 1) >> 1);
      const progress = { typed: Number(index < typed), kept: Number(index < kept), legible: 1 };
      paintTypedLine(context, style, letter, progress, centred(style.widthOf(letter)), 0, index === wanted);
      this.paintDigit(context, letter, index, centred(DIGIT_WIDTH), LOCK_EDGE);
    });
  }

  private paintDigitRow(context: CanvasRenderingContext2D, text: string, left: number): void {
    let index = 0;
    for (const syllable of syllablesOf(text)) {
      for (const letter of pressedIn(syllable)) {
        this.paintDigit(context, letter, index, left, index++ < this.typed ? this.style.typed : LOCK_EDGE);
        left += DIGIT_WIDTH;
      }
      left += SYLLABLE_GAP;
    }
  }

  private paintDigit(
    context: CanvasRenderingContext2D,
    letter: string,
    index: number,
    left: number,
    colour: string,
  ): void {
    if (index >= this.kept) return;
    const [digit, strength] = this.hints(letter);
    context.globalAlpha = index === this.wanted ? 1 : strength;
    context.font = PIXEL_FONT;
    context.fillStyle = colour;
    context.fillText(String(digit), left, this.style.lineHeight + HINT_HEIGHT - 3);
    context.globalAlpha = 1;
  }
}
