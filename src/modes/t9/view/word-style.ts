import { lengthOfKeys, syllableAt, syllablesOf } from "../../../core/languages/syllables.ts";
import type { Look } from "../../../canvas/scene.ts";
import type { Typeface } from "../../../canvas/typeface.ts";

export const WORD_PADDING = 3;
export const LOCK_EDGE = "#ffe066";
export const DANGER_EDGE = "#ff6b7d";
export const DANGER_FALL = 0.82;
const ASH = "#b8622e";
const MIST = "#8f86c4";

export interface WordStyle extends Typeface {
  panel: string;
  untyped: string;
  typed: string;
  mistake: string;
}

export function wordStyle(typeface: Typeface, { highContrast }: Look): WordStyle {
  return {
    ...typeface,
    panel: highContrast ? "#000" : "rgba(12,8,28,0.86)",
    untyped: "#fff",
    typed: highContrast ? "#ff0" : "#5cf2ff",
    mistake: "#ff6b7d",
  };
}

export function paintPanel(
  context: CanvasRenderingContext2D,
  width: number,
  height: number,
  fill: string,
  edge: string | null,
): void {
  context.fillStyle = fill;
  context.fillRect(1, 0, width - 2, height);
  context.fillRect(0, 1, 1, height - 2);
  context.fillRect(width - 1, 1, 1, height - 2);
  if (!edge) return;
  context.fillStyle = edge;
  context.fillRect(1, 0, width - 2, 1);
  context.fillRect(1, height - 1, width - 2, 1);
  context.fillRect(0, 1, 1, height - 2);
  context.fillRect(width - 1, 1, 1, height - 2);
}

export interface TypedPart {
  /** In keys: how many are typed, and how many no spell has burnt off. */
  typed: number;
  kept: number;
  /** In characters. */
  legible: number;
}

/** Typed letters are underlined as well as coloured, and burnt ones struck out. After a mistake the wanted syllable is shown reversed. */
export function paintTypedLine(
  context: CanvasRenderingContext2D,
  style: WordStyle,
  text: string,
  { typed, kept, legible }: TypedPart,
  left: number,
  top: number,
  isWrong: boolean,
): void {
  const baseline = top + style.baseline;
  const leftOf = (index: number): number => left + (index > 0 ? style.widthOf(text.slice(0, index)) : 0);
  // The whole line each time, through a window, since a part of it could be shaped otherwise.
  const paint = (from: number, to: number, colour: string): void => {
    if (to <= from) return;
    context.save();
    context.beginPath();
    context.rect(
      leftOf(from) - Number(from === 0),
      top,
      leftOf(to) - leftOf(from) + Number(from === 0),
      style.lineHeight,
    );
    context.clip();
    context.fillStyle = colour;
    context.fillText(text, left, baseline);
    context.restore();
  };
  const rule = (from: number, to: number, y: number, colour: string): void => {
    context.fillStyle = colour;
    context.fillRect(from, y, Math.max(0, Math.round(to - from) - 1), 1);
  };
  const { start, end, share } = syllableAt(text, typed);
  const burnt = lengthOfKeys(text, kept);
  context.font = style.font;
  paint(0, start, style.typed);
  paint(start, Math.min(burnt, legible), style.untyped);
  paint(burnt, legible, ASH);
  rule(left, leftOf(start) + (share && share * (leftOf(end) - leftOf(start))), top + style.underline, style.typed);
  if (burnt < legible) rule(leftOf(burnt), leftOf(legible), baseline - 3, ASH);
  context.fillStyle = MIST;
  let index = legible;
  for (const syllable of syllablesOf(text.slice(legible))) {
    if (syllable !== " ") context.fillRect(leftOf(index) + 1, baseline - 3, 2, 2);
    index += syllable.length;
  }
  if (!isWrong) return;
  context.fillStyle = style.mistake;
  context.fillRect(leftOf(start) - 1, top + 1, leftOf(end) - leftOf(start) + 1, style.lineHeight - 2);
  paint(start, end, "#000");
}
