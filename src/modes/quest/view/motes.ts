import type { Colour } from "../../../canvas/art/colour.ts";
import type { Figure } from "../../../canvas/art/figure.ts";
import { CachedPicture, type Sprite } from "../../../canvas/canvas.ts";
import { PIXEL_FONT, shadowedText } from "../../../canvas/typeface.ts";
import type { QuestState } from "../../../core/quest/state.ts";
import type { Hints } from "../../t9/view/word-picture.ts";
import { DANGER_FALL, LOCK_EDGE, type WordStyle } from "../../t9/view/word-style.ts";
import { moteFigure } from "../art/mote.ts";
import { RED } from "../art/parts.ts";
import type { Actors } from "./actors.ts";
import type { Painter } from "./painter.ts";

const GLYPH_BOX = 24;
const RADIUS = 8;

/** The box of a word or a sentence. */
export type Panel = [left: number, top: number, width: number, height: number];

/** Swarms and missiles: small bodies that each bear the one letter that kills them. */
export class Motes {
  private readonly glyphs = new Map<string, Sprite>();
  private readonly figures = new Map<Colour, Figure>();

  constructor(
    private readonly painter: Painter,
    private readonly actors: Actors,
    private readonly style: WordStyle,
    private readonly hints: Hints,
  ) {}

  draw(state: QuestState, fraction: number, colour: Colour, panels: readonly Panel[], hidesWords: boolean): void {
    const { painter, actors } = this;
    const size = Math.max(this.style.lineHeight / 15, Math.min(painter.zoom, 1.15)) / painter.zoom;
    for (const target of state.targets) {
      if (target.kind !== "mote") continue;
      const actor = actors.of(target);
      const fall = actors.fallOf(state, target, fraction);
      const x = (actor.x =
        actors.xOf(target) + (target.breed === "mote" ? painter.wave(1900, target.id * 0.13) * 2 : 0));
      const y = actors.yOf(fall, 2 * RADIUS) + RADIUS;
      let dodge = 0;
      for (const [left, top, width, height] of panels) {
        const below = y - top - height / 2;
        const room = height / 2 + RADIUS;
        if (x > left - RADIUS && x < left + width + RADIUS && Math.abs(below) < room)
          dodge = (below < 0 || top + height + RADIUS > actors.ground ? -room : room) - below;
      }
      actor.dodge = painter.isCalm || Math.abs(dodge - actor.dodge) < 3 ? dodge : (actor.dodge + dodge) / 2;
      actor.y = y + actor.dodge;
      const figure = this.figureOf(fall > DANGER_FALL ? RED : colour);
      painter.stand(painter.frame(figure, 300, target.id * 0.3, size, target.breed === "missile" ? 2 : 1), x, actor.y);
    }
    if (hidesWords) return;
    // After all the bodies, so that none covers another's letter.
    for (const target of state.targets)
      if (target.kind === "mote" && !target.isHidden) {
        const { x, y } = actors.of(target);
        painter.put(this.glyphOf(target.text), x, y);
      }
  }

  private figureOf(colour: Colour): Figure {
    if (!this.figures.has(colour)) this.figures.set(colour, moteFigure(colour));
    return this.figures.get(colour)!;
  }

  /** The letter, with its digit at its foot for a player who still needs that. */
  private glyphOf(letter: string): Sprite {
    const [digit, strength] = this.hints(letter);
    const key = strength > 0 ? letter + digit : letter;
    if (!this.glyphs.has(key)) {
      const { style } = this;
      const picture = new CachedPicture(this.painter.surface.scale);
      const context = picture.begin(key, GLYPH_BOX, GLYPH_BOX)!;
      context.font = style.font;
      const baseline = ((GLYPH_BOX - style.lineHeight) >> 1) + style.baseline;
      shadowedText(context, letter, (GLYPH_BOX + 1 - style.widthOf(letter)) >> 1, baseline, style.untyped);
      if (strength > 0) {
        context.fillStyle = style.panel;
        context.fillRect(GLYPH_BOX - 8, GLYPH_BOX - 11, 8, 11);
        context.font = PIXEL_FONT;
        shadowedText(context, String(digit), GLYPH_BOX - 7, GLYPH_BOX - 1, LOCK_EDGE);
      }
      this.glyphs.set(key, picture.sprite);
    }
    return this.glyphs.get(key)!;
  }
}
