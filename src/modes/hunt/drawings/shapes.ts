/**
 * A key names one thing in English, Spanish, Portuguese and French, with "/" between synonyms and "-" for none.
 *
 * A drawing is shapes on a 24-unit square, back to front, between semicolons. A shape is:
 * - "|" if it is also drawn mirrored;
 * - a letter of `COLOURS`;
 * - a space for a fill with an outline, "." for one without, or a digit for a line of so many half units;
 * - an oval "o X Y RX [RY]", a box "r X Y WIDTH HEIGHT [RADIUS]", or an SVG path.
 */
export type Drawings = Record<string, string>;

const COLOURS: Record<string, string> = {
  k: "#2b2340",
  d: "#5d6078",
  a: "#aab1c2",
  w: "#fff",
  r: "#ea4b45",
  o: "#f7962e",
  y: "#ffd93b",
  l: "#b5dc5a",
  g: "#47b356",
  c: "#b4e4fa",
  b: "#3b8be6",
  v: "#9a5fd0",
  p: "#ffabc0",
  t: "#edbe86",
  n: "#a3673a",
};
const OUTLINE = 0.7;

/** The attributes of an SVG path. */
interface Shape {
  d: string;
  fill: string;
  stroke: string;
  "stroke-width": number;
  transform?: string;
}

function pathOf(figure: string): string {
  if (figure[0] === "M") return figure;
  const [x = 0, y = 0, width = 0, height = width, radius = 0] = figure.slice(1).split(" ").map(Number);
  if (figure[0] === "o")
    return `M${x - width} ${y}a${width} ${height} 0 0 0 ${2 * width} 0a${width} ${height} 0 0 0 ${-2 * width} 0z`;
  const corner = (dx: number, dy: number): string => `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return `M${x + radius} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

export function shapesOf(drawing: string): Shape[] {
  const shapes: Shape[] = [];
  for (const text of drawing.split(";")) {
    const [, mirror, letter, style, figure] = /^(\|?)(.)(.)(.*)$/.exec(text)!;
    const [d, colour, halfUnits] = [pathOf(figure!), COLOURS[letter!]!, Number(style)];
    const shape = halfUnits
      ? { d, fill: "none", stroke: colour, "stroke-width": Math.max(OUTLINE, halfUnits / 2) }
      : { d, fill: colour, stroke: style === "." ? "none" : COLOURS.k!, "stroke-width": OUTLINE };
    shapes.push(shape);
    if (mirror) shapes.push({ ...shape, transform: "matrix(-1 0 0 1 24 0)" });
  }
  return shapes;
}
