import { CachedPicture, type Sprite } from "./canvas.ts";
import { PIXEL_FONT, shadowedText } from "./typeface.ts";

/** The box that any line of the pixel face fits in, shadow included. */
export const MAX_GLYPH_WIDTH = 9;
export const TEXT_ASCENT = 12;
export const TEXT_HEIGHT = 17;
const KEPT_LINES = 12;

interface Line {
  text: string;
  colour: string;
  lastUse: number;
  picture: CachedPicture;
}

/** Pictures of the latest lines of text, since drawing a picture costs a fraction of drawing text. */
export class Lettering {
  private readonly lines: Line[];
  private uses = 0;

  constructor(scale: number) {
    this.lines = Array.from({ length: KEPT_LINES }, () => ({
      text: "",
      colour: "",
      lastUse: 0,
      picture: new CachedPicture(scale),
    }));
  }

  spriteOf(text: string, colour: string): Sprite {
    const line = this.find(text, colour) ?? this.paint(text, colour);
    line.lastUse = ++this.uses;
    return line.picture.sprite;
  }

  private find(text: string, colour: string): Line | undefined {
    for (let i = 0; i < KEPT_LINES; i++) {
      const line = this.lines[i]!;
      if (line.text === text && line.colour === colour) return line;
    }
    return undefined;
  }

  private paint(text: string, colour: string): Line {
    const line = this.lines.reduce((oldest, each) => (each.lastUse < oldest.lastUse ? each : oldest));
    const context = line.picture.begin({}, text.length * MAX_GLYPH_WIDTH, TEXT_HEIGHT)!;
    context.font = PIXEL_FONT;
    shadowedText(context, text, 0, TEXT_ASCENT, colour);
    return Object.assign(line, { text, colour });
  }
}
