import type { Point } from "../../../core/hunt/patrols.ts";
import { paintPanel } from "../../t9/view/word-style.ts";
import { CachedPicture, drawSprite, offscreen, snap } from "../../../canvas/canvas.ts";
import { Placer, type Bounds, type Placed } from "../../../canvas/label-placement.ts";
import type { Look, Surface } from "../../../canvas/scene.ts";

const ABOVE_VEHICLE = 23;
/** Up to this many labels have room to be larger. */
const FEW = 4;
/** The share of their room that labels may fill. */
const FULLEST = 0.36;
/** The share of the way to its vehicle that a lone label goes in a frame. */
const EASING = 0.2;
/** How far from a label or its vehicle a tap may land. */
const TAP_REACH = 16;

export type SignStyle = "plain" | "cursor" | "right";
const FILLS: Record<SignStyle, string> = { plain: "#fffdf4", cursor: "#ffe066", right: "#9cf5a8" };

export interface Sign extends Placed {
  text: string;
  picture: CachedPicture;
  vehicle: Point;
}

/** The vehicles' labels: large, in a face for early readers, on the screen, and never overlapping. */
export class Signs {
  readonly all: Sign[] = [];
  private readonly bounds: Bounds = { left: 0, top: 0, right: 0, bottom: 0 };
  private readonly placer = new Placer(this.all, this.bounds);
  private readonly ruler = offscreen(1, 1);
  private labels: readonly string[] = [];
  private size = 0;
  private roomHeight = 0;

  /** `asked` has the least height of a label, in art pixels, and how many times larger letters should be. */
  constructor(
    private readonly surface: Surface,
    private readonly look: Look,
    private readonly asked: { height: number; enlargement: number },
  ) {}

  arrange(labels: readonly string[], vehicles: readonly Point[], bounds: Bounds): void {
    Object.assign(this.bounds, bounds);
    // A card may have come or gone since the labels were dealt.
    if (labels !== this.labels || Math.abs(bounds.bottom - bounds.top - this.roomHeight) > 1) this.measure(labels);
    this.all.forEach((sign, index) => {
      sign.vehicle = vehicles[index]!;
      this.placer.place(index, sign.vehicle.x - sign.width / 2, sign.vehicle.y - ABOVE_VEHICLE - sign.height);
    });
  }

  /** Eases one label to its vehicle, while the others are not drawn. */
  arrangeOne(labels: readonly string[], vehicles: readonly Point[], bounds: Bounds, index: number): void {
    const isNew = labels !== this.labels;
    Object.assign(this.bounds, bounds);
    if (isNew) this.measure(labels);
    const sign = this.all[index]!;
    const vehicle = (sign.vehicle = vehicles[index]!);
    const eased = (now: number, home: number, least: number, most: number): number =>
      Math.max(
        least,
        Math.min(
          most,
          isNew || this.look.reducedMotion || Math.abs(home - now) < 2 ? home : now + (home - now) * EASING,
        ),
      );
    sign.x = eased(sign.x, vehicle.x - sign.width / 2, bounds.left, bounds.right - sign.width);
    sign.y = eased(sign.y, vehicle.y - ABOVE_VEHICLE - sign.height, bounds.top, bounds.bottom - sign.height);
  }

  /** A label whose style is null is not drawn. */
  draw(styleOf: (index: number) => SignStyle | null): void {
    const shown = this.all.filter((_, index) => styleOf(index));
    const { context, scale } = this.surface;
    context.strokeStyle = "#120c24";
    context.beginPath();
    for (const { x, y, width, height, vehicle } of shown) {
      context.moveTo(x + width / 2, y + height / 2);
      context.lineTo(vehicle.x, vehicle.y - 17);
    }
    context.stroke();
    for (const sign of shown) {
      this.paint(sign, styleOf(this.all.indexOf(sign))!);
      drawSprite(context, sign.picture.sprite, snap(sign.x, scale), snap(sign.y, scale));
    }
  }

  /** The label at a point of the map, or else the nearest label or vehicle within a finger's reach. */
  at({ x, y }: Point): number | null {
    let nearest = null;
    let reach = TAP_REACH;
    for (let index = 0; index < this.all.length; index++) {
      const sign = this.all[index]!;
      const toLabel = Math.hypot(
        Math.max(0, sign.x - x, x - sign.x - sign.width),
        Math.max(0, sign.y - y, y - sign.y - sign.height),
      );
      const distance = Math.min(toLabel, Math.max(1, Math.hypot(x - sign.vehicle.x, y - sign.vehicle.y + 8) - 10));
      if (distance < reach) [nearest, reach] = [index, distance];
    }
    return nearest;
  }

  centreOf(index: number): Point {
    const { x, y, width, height } = this.all[index]!;
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** The nearest label that way from a point, favouring those straight ahead. With no direction, the nearest. */
  toward(from: Point, dx: number, dy: number): number | null {
    let best = null;
    let bestCost = Infinity;
    for (let index = 0; index < this.all.length; index++) {
      const { x, y } = this.centreOf(index);
      const ahead = (x - from.x) * dx + (y - from.y) * dy;
      const cost = Math.hypot(x - from.x, y - from.y) + 1.5 * Math.abs((x - from.x) * dy - (y - from.y) * dx);
      if ((ahead > 1 || (dx === 0 && dy === 0)) && cost < bestCost) [best, bestCost] = [index, cost];
    }
    return best;
  }

  /** Letters are as large as asked for, unless the labels would then not all fit where they must be. */
  private measure(labels: readonly string[]): void {
    const { look, asked, ruler, bounds } = this;
    const [roomWidth, roomHeight] = [
      Math.min(this.surface.width, bounds.right - bounds.left),
      bounds.bottom - bounds.top,
    ];
    let size = Math.round((labels.length > FEW ? 18 : 24) * (look.largeText ? 1.2 : 1) * asked.enlargement) + 1;
    let widths: number[];
    let height: number;
    do {
      ruler.font = `${--size}px ${look.dyslexicFont ? "OpenDyslexic" : "Andika"}, sans-serif`; // not a message
      height = Math.max(asked.height, Math.round(size * 1.33));
      widths = labels.map((text) => Math.max(height + 2, Math.ceil(ruler.measureText(text).width) + 12));
    } while (
      size > 10 &&
      (Math.max(...widths) > roomWidth ||
        widths.reduce((sum, width) => sum + width, 0) * height > (bounds.right - bounds.left) * roomHeight * FULLEST)
    );
    this.labels = labels;
    this.size = size;
    this.roomHeight = roomHeight;
    this.all.length = Math.min(this.all.length, labels.length);
    labels.forEach((text, index) => {
      const { scale } = this.surface;
      const sign = this.all[index] ?? { picture: new CachedPicture(scale), homeX: 0, homeY: 0, x: 0, y: 0 };
      this.all[index] = Object.assign(sign, { text, width: widths[index]!, height, vehicle: { x: 0, y: 0 } });
    });
  }

  /** Every style but the plain one has a thick edge too, so none depends on colour. */
  private paint({ text, picture, width, height }: Sign, style: SignStyle): void {
    const context = picture.begin(`${style} ${this.size} ${text}`, width, height);
    if (!context) return;
    paintPanel(context, width, height, FILLS[style], "#120c24");
    context.fillStyle = context.strokeStyle = "#120c24";
    if (style !== "plain") context.strokeRect(1.5, 1.5, width - 3, height - 3);
    context.font = this.ruler.font;
    context.textAlign = "center";
    context.fillText(text, width / 2, Math.round(height / 2 + this.size * 0.29));
  }
}
