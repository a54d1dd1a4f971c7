import { drawSprite, type Sprite } from "./canvas.ts";
import { shadowedText } from "./typeface.ts";

/** What a view draws with. Places are in art pixels and must fall on device pixels. */
export interface Brush {
  sprite(sprite: Sprite, left: number, top: number): void;
  fill(colour: string, left: number, top: number, width: number, height: number): void;
  /** In the pixel face, with a shadow. */
  text(text: string, left: number, baseline: number, colour: string): void;
}

/** Draws at once. For a view in which everything moves. */
export function directBrush(context: CanvasRenderingContext2D): Brush {
  return {
    sprite: (sprite, left, top) => drawSprite(context, sprite, left, top),
    fill(colour, left, top, width, height) {
      context.fillStyle = colour;
      context.fillRect(left, top, width, height);
    },
    text: (text, left, baseline, colour) => shadowedText(context, text, left, baseline, colour),
  };
}
