import { pressedIn, syllableAt } from "../../../core/languages/syllables.ts";
import type { Target } from "../../../core/t9/state.ts";
import { CachedPicture, type Sprite } from "../../../canvas/canvas.ts";
import { PIXEL_FONT } from "../../../canvas/typeface.ts";
import type { Hints } from "./word-picture.ts";
import { LOCK_EDGE, paintPanel, paintTypedLine, WORD_PADDING, type WordStyle } from "./word-style.ts";

/** A sentence stays within one glance, however wide the screen. */
export const MAX_SPEECH_WIDTH = 300;
const FOOT_HEIGHT = 14;
/** What Devanagari's marks need, above and below, beyond our own face. */
const MARK_ROOM = 2;

interface Layout {
  target: Target;
  maxWidth: number;
  lines: string[];
  width: number;
  height: number;
  hasFoot: boolean;
}

export function wrap(text: string, maxWidth: number, widthOf: (text: string) => number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines[lines.length - 1];
    if (last !== undefined && widthOf(`${last} ${word}`) <= maxWidth) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** The panel that holds a boss's sentence. */
export class Speech {
  private readonly picture: CachedPicture;
  private sentence: Layout | undefined;

  constructor(
    private readonly style: WordStyle,
    private readonly hints: Hints,
    scale: number,
    private readonly namesBook = true,
  ) {
    this.picture = new CachedPicture(scale);
  }

  spriteOf(target: Target, maxWidth: number, legible: number, edge: string | null, isWrong: boolean): Sprite {
    const { style } = this;
    if (this.sentence?.target !== target || this.sentence.maxWidth !== maxWidth)
      this.sentence = this.layOut(target, maxWidth);
    const { lines, width, height, hasFoot } = this.sentence;
    const { id, typed, letters } = target;
    const context = this.picture.begin(
      `${id} ${typed} ${letters.length} ${legible} ${width}${edge}${isWrong}`,
      width,
      height,
    );
    if (!context) return this.picture.sprite;

    paintPanel(context, width, height, style.panel, edge);
    let start = 0;
    let keysBefore = 0;
    lines.forEach((line, row) => {
      const keys = pressedIn(line).length;
      const progress = {
        typed: typed - keysBefore,
        kept: letters.length - keysBefore,
        legible: Math.max(0, Math.min(line.length, legible - start)),
      };
      const isWrongHere = isWrong && progress.typed >= 0 && progress.typed < keys;
      paintTypedLine(context, style, line, progress, WORD_PADDING + 1, 1 + row * style.lineHeight, isWrongHere);
      start += line.length + 1;
      keysBefore += keys;
    });
    if (hasFoot) this.paintFoot(context, target, width, height - (style.isShaped ? MARK_ROOM : 0), isWrong);
    return this.picture.sprite;
  }

  private layOut(target: Target, maxWidth: number): Layout {
    const { style } = this;
    const { text, letters } = target;
    const book = this.namesBook ? target.book : null;
    const lines = wrap(text, maxWidth - 3 * WORD_PADDING, style.widthOf);
    const widest = Math.max(...lines.map(style.widthOf), style.widthOf(`0 – ${book ?? "000"}`));
    const hasFoot = book !== null || letters.split("").some((letter) => this.hints(letter)[1] > 0);
    const foot = hasFoot ? FOOT_HEIGHT + (style.isShaped ? 2 * MARK_ROOM : 0) : 0;
    const width = Math.min(widest + 2 * WORD_PADDING + 2, maxWidth);
    return { target, maxWidth, lines, width, height: lines.length * style.lineHeight + foot + 2, hasFoot };
  }

  /** The book's name, and the next letter's digit for a player who still needs it. */
  private paintFoot(
    context: CanvasRenderingContext2D,
    target: Target,
    width: number,
    height: number,
    isWrong: boolean,
  ): void {
    const { start, end } = syllableAt(target.text, target.typed);
    const syllable = target.text.slice(start, end);
    const [, strength] = this.hints(target.letters.charAt(target.typed));
    const digits = Array.from(pressedIn(syllable), (letter) => this.hints(letter)[0]);
    const hint = strength > 0 ? `${syllable}=${digits.join("")}` : "";
    const left = WORD_PADDING + 1 + (hint ? 26 : 0);
    const credit = this.namesBook && target.book ? `– ${target.book}` : "";
    context.font = PIXEL_FONT;
    context.fillStyle = "#a79fd6";
    const creditLeft = Math.max(left, width - WORD_PADDING - Math.round(context.measureText(credit).width));
    context.fillText(credit, creditLeft, height - 4, width - WORD_PADDING - left);
    context.fillStyle = LOCK_EDGE;
    context.globalAlpha = isWrong ? 1 : Math.max(0.5, strength);
    context.fillText(hint, WORD_PADDING + 1, height - 4);
    context.globalAlpha = 1;
  }
}
