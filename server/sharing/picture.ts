import { decode, encode } from "fast-png";
import { PICTURE } from "../../src/protocol/contract/sharing.ts";
import { CARD, cardLines, type CardFacts, type CardLine } from "../../src/protocol/result-card.ts";
import art from "./art.json" with { type: "json" };

/** Each glyph's rows above the baseline, and all its rows. `npm run art` writes them. */
const GLYPHS = new Map(Object.entries(art.glyphs as Record<string, { ascent: number; rows: string }>));

const rowsOf = (character: string): string[] => GLYPHS.get(character)?.rows.split(" ") ?? [];
const advanceOf = (character: string): number => 1 + Math.max(0, ...rowsOf(character).map((row) => row.length));
const widthOf = (text: string): number => [...text].reduce((sum, character) => sum + advanceOf(character), 0);

/** Art pixels, as places in a palette. */
class Canvas {
  private readonly pixels: Uint8Array;
  private readonly palette: number[][];

  constructor() {
    const { data, palette } = decode(Buffer.from(art.backdrop, "base64"));
    this.pixels = Uint8Array.from(data);
    this.palette = palette!;
  }

  private placeOf(colour: number): number {
    const channels = [colour >> 16, (colour >> 8) & 255, colour & 255];
    const known = this.palette.findIndex((each) => each.every((value, index) => value === channels[index]));
    return known >= 0 ? known : this.palette.push(channels) - 1;
  }

  fill(left: number, top: number, width: number, height: number, place: number): void {
    for (let y = top; y < top + height; y++)
      this.pixels.fill(place, y * CARD.width + left, y * CARD.width + left + width);
  }

  panel(): void {
    const { x, y, width, height, colour, edge } = CARD.panel;
    this.fill(x, y, width, height, this.placeOf(edge));
    this.fill(x + 1, y + 1, width - 2, height - 2, this.placeOf(colour));
  }

  write({ text, x, baseline, size, colour }: CardLine): void {
    const place = this.placeOf(colour);
    let left = x;
    for (const character of text) {
      const top = baseline - (GLYPHS.get(character)?.ascent ?? 0) * size;
      for (const [row, marks] of rowsOf(character).entries())
        for (const [column, mark] of [...marks].entries())
          if (mark === "#") this.fill(left + column * size, top + row * size, size, size, place);
      left += advanceOf(character) * size;
    }
  }

  toPng(): Uint8Array {
    const { width, height } = PICTURE;
    const data = new Uint8Array(width * height);
    for (let y = 0; y < height; y++)
      for (let x = 0, row = Math.floor(y / CARD.scale) * CARD.width; x < width; x++)
        data[y * width + x] = this.pixels[row + Math.floor(x / CARD.scale)]!;
    return encode({ width, height, channels: 1, palette: this.palette, data });
  }
}

const canWrite = (text: string): boolean => [...text].every((character) => GLYPHS.has(character));

/** What is in a script that the typeface lacks is left out. The preview's title has the name. */
export function paintCard(facts: CardFacts): Uint8Array {
  const name = facts.name && canWrite(facts.name) ? facts.name : null;
  const holdings = facts.holdings.filter(canWrite);
  const canvas = new Canvas();
  canvas.panel();
  for (const line of cardLines({ ...facts, name, holdings }, widthOf)) {
    canvas.write({ ...line, x: line.x + line.size, baseline: line.baseline + line.size, colour: CARD.shadow });
    canvas.write(line);
  }
  return canvas.toPng();
}
