import { MAP_HEIGHT, MAP_WIDTH, RING_CENTRE, type Point } from "../../../core/hunt/patrols.ts";
import type { Area } from "./terrain.ts";

/** The share of the way to its goal that a glide covers in a tick. */
const GLIDE = 0.2;
/** Labels stand above their vehicles, and the HUD above them. */
export const RING_VIEW: Point = { x: RING_CENTRE.x, y: RING_CENTRE.y - 22 };

/** The middle of the view, on the map. */
export class Camera implements Point {
  x = RING_VIEW.x;
  y = RING_VIEW.y;
  /** What it glides to, if anything. */
  goal: (() => Point) | null = null;
  viewWidth = 0;
  viewHeight = 0;

  get left(): number {
    return this.x - this.viewWidth / 2;
  }

  get top(): number {
    return this.y - this.viewHeight / 2;
  }

  /** All that it can ever show: the map, and more if the view is larger. */
  get range(): Area {
    const left = Math.min(0, Math.floor(RING_VIEW.x - this.viewWidth / 2));
    const top = Math.min(0, Math.floor(RING_VIEW.y - this.viewHeight / 2));
    const bottom = Math.max(MAP_HEIGHT, Math.ceil(RING_VIEW.y + this.viewHeight / 2));
    return { left, top, width: MAP_WIDTH - 2 * left, height: bottom - top };
  }

  panBy(dx: number, dy: number): void {
    this.goal = null;
    this.moveTo(this.x + dx, this.y + dy);
  }

  glideBy(dx: number, dy: number): void {
    const goal = { x: this.x + dx, y: this.y + dy };
    this.goal = () => goal;
  }

  /** With reduced motion, pass infinite ticks and it cuts. */
  glide(ticks: number): void {
    const { x, y } = this.goal?.() ?? this;
    const share = 1 - Math.pow(1 - GLIDE, ticks);
    this.moveTo(this.x + (x - this.x) * share, this.y + (y - this.y) * share);
  }

  private moveTo(x: number, y: number): void {
    const { left, top, width, height } = this.range;
    const within = (at: number, view: number, start: number, size: number): number =>
      Math.max(start + view / 2, Math.min(start + size - view / 2, at));
    this.x = within(x, this.viewWidth, left, width);
    this.y = within(y, this.viewHeight, top, height);
  }
}
