import { TICK_MS } from "../../../core/engine/record.ts";
import type { Round } from "../../../core/hunt/round.ts";
import { MAP_WIDTH, vehicleAt, type Lane, type Point, type Vehicle } from "../../../core/hunt/patrols.ts";
import { isAsking, isShowing, needsPanning, type HuntState } from "../../../core/hunt/rules.ts";
import { boltSprite } from "../../t9/art/icons.ts";
import { ORB, wizardSprite } from "../../t9/art/wizard.ts";
import { directBrush } from "../../../canvas/brush.ts";
import { drawSprite, packAtlas, snap, type Sprite } from "../../../canvas/canvas.ts";
import { Effects } from "../../../canvas/effects.ts";
import type { Bounds } from "../../../canvas/label-placement.ts";
import type { Look, Scene, Surface } from "../../../canvas/scene.ts";
import { drawModel, MODEL_FOOT, MODEL_SIZE, type Block } from "./blocks.ts";
import { Camera, RING_VIEW } from "./camera.ts";
import { ARROW_SIZE, arrowSprite, DIRECTIONS, handSprite, starSprite } from "./hint-sprites.ts";
import { Signs, type SignStyle } from "./signs.ts";
import { paintTerrain, type Area } from "./terrain.ts";

const HEADINGS = 16;
const CONFETTI = ["#ffe066", "#ff8ad8", "#5cf2ff"];
/** In CSS pixels. A keypad phone is narrower than this both ways, and has no finger to make room for. */
const KEYPAD_PHONE = 320;
const FINGER = 44;
/** In art pixels. Zoom and the browser's font size raise it, though not the map's scale, and labels grow with it. */
const USUAL_REM = 12;
const DIMMING_TICKS = 10;
const STAR_RISE_TICKS = 22;
const STAR_FLIGHT_TICKS = 14;

export interface HuntShowing {
  readonly state: HuntState;
  readonly hidesWords: boolean;
  readonly showsPoints: boolean;
  /** The label that keys have chosen. */
  readonly cursor: number | null;
}

export class HuntView implements Scene {
  readonly camera = new Camera();
  /** How much the HUD covers of the top, and a card of the bottom, in CSS pixels. */
  covered = { top: 0, bottom: 0 };
  signs!: Signs;
  private surface!: Surface;
  private look!: Look;
  private effects!: Effects;
  private terrain: { sprite: Sprite; area: Area } | undefined;
  private models: Sprite[][] | undefined;
  private readonly wizard = packAtlas([wizardSprite("idle"), wizardSprite("cast"), boltSprite()]);
  private readonly marks = packAtlas([starSprite(), handSprite(), ...DIRECTIONS.map(arrowSprite)]);
  private vehicles: Vehicle[] = [];
  private lastTicks = 0;
  private resultTick = 0;

  constructor(
    private readonly patrol: number,
    private readonly lanes: readonly Lane[],
    private readonly fleet: readonly Block[][],
    private readonly showing: HuntShowing,
  ) {}

  fit(surface: Surface, look: Look): void {
    this.surface = surface;
    this.look = look;
    const hasFingers = Math.max(innerWidth, innerHeight) > KEYPAD_PHONE;
    const remPixels = parseFloat(getComputedStyle(document.documentElement).fontSize);
    this.signs = new Signs(surface, look, {
      height: hasFingers ? Math.ceil(FINGER * this.zoom) : 0,
      enlargement: Math.max(1, (remPixels * this.zoom) / USUAL_REM),
    });
    this.effects = new Effects(
      { ...surface, freeWidth: MAP_WIDTH },
      directBrush(surface),
      this.wizard[2]!,
      look.reducedMotion,
    );
    Object.assign(this.camera, { viewWidth: surface.width, viewHeight: surface.height });
    this.arrange(0);
  }

  prepare(): boolean {
    const area = this.camera.range;
    if (this.terrain && this.terrain.area.width >= area.width && this.terrain.area.height >= area.height) return false;
    this.terrain = { sprite: packAtlas([paintTerrain(this.patrol, this.lanes, area)])[0]!, area };
    this.models ??= this.fleet.map((blocks) =>
      packAtlas(
        Array.from({ length: HEADINGS }, (_, heading) => drawModel(blocks, (heading * 2 * Math.PI) / HEADINGS)),
      ),
    );
    return true;
  }

  /** Art pixels for one CSS pixel. */
  get zoom(): number {
    return devicePixelRatio / this.surface.scale;
  }

  onMap(client: Point): Point {
    return { x: this.camera.left + client.x * this.zoom, y: this.camera.top + client.y * this.zoom };
  }

  /** Shows the whole ring or, after a miss, the target among the others. */
  showRound(): void {
    const { camera } = this;
    const { state } = this.showing;
    const before = this.vehicles.length;
    this.arrange(0);
    for (const vehicle of this.vehicles.slice(before)) this.effects.burst(state.tick * TICK_MS, vehicle, "#fff", 24);
    camera.goal = needsPanning(state) ? null : () => this.ringView();
    if (needsPanning(state) && state.learner.streak === 0) camera.bringIntoView(this.signs.all[state.target]!);
  }

  showResult({ result, points }: Round): void {
    const { tick, target } = this.showing.state;
    this.resultTick = tick;
    if (result === "hit") {
      const feet = this.wizardFeet();
      this.effects.bolt(tick * TICK_MS, { x: feet.x + ORB.x, y: feet.y + ORB.y }, this.vehicles[target]!);
      this.showConfetti();
      if (this.showing.showsPoints)
        this.effects.popUp(tick * TICK_MS + 130, this.vehicles[target]!, `+${points}`, "#fff");
      return;
    }
    this.camera.goal = () => {
      const { x, y } = this.vehicles[target]!;
      const { top, bottom } = this.covered;
      return { x, y: y - 22 + ((bottom - top) * this.zoom) / 2 };
    };
  }

  showConfetti(): void {
    const { tick, target } = this.showing.state;
    const { x, y } = this.vehicles[target]!;
    CONFETTI.forEach((colour, index) =>
      this.effects.burst(tick * TICK_MS + 100 + index * 130, { x: x + index, y: y - 8 }, colour, 30 + index * 12),
    );
  }

  /** An arrow at each edge past which there is a label. */
  arrows(): { at: Point; way: Point }[] {
    const { state } = this.showing;
    if (!isAsking(state) || !needsPanning(state)) return [];
    const { left, top, right, bottom } = this.seenFrom(this.camera);
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
    const [halfWidth, halfHeight] = [(right - left) / 2, (bottom - top) / 2];
    const inset = ARROW_SIZE / 2 + 2;
    return DIRECTIONS.filter((way) =>
      this.signs.all.some((_, index) => {
        const { x, y } = this.signs.centreOf(index);
        return (x - middle.x) * way.x > halfWidth || (y - middle.y) * way.y > halfHeight;
      }),
    ).map((way) => ({
      way,
      at: { x: middle.x + way.x * (halfWidth - inset), y: middle.y + way.y * (halfHeight - inset) },
    }));
  }

  draw(fraction: number): void {
    const { camera, surface, look } = this;
    const { context, scale } = surface;
    const { state, hidesWords } = this.showing;
    const { sprite, area } = this.terrain!;
    const ticks = state.tick + fraction;
    camera.glide(look.reducedMotion || ticks === 0 ? Infinity : Math.max(0, ticks - this.lastTicks));
    this.lastTicks = ticks;
    this.arrange(fraction);

    context.save();
    context.translate(-snap(camera.left, scale), -snap(camera.top, scale));
    drawSprite(context, sprite, area.left, area.top);
    if (look.highContrast) this.dim(0.75);
    const target = this.vehicles[state.target];
    for (const vehicle of this.vehicles.slice().sort((a, b) => a.y - b.y))
      if (vehicle !== target || !isShowing(state)) this.drawVehicle(vehicle);
    const feet = this.wizardFeet();
    const wizard = this.wizard[Number(state.phase === "cheering")]!;
    drawSprite(context, wizard, snap(feet.x - wizard.width / 2, scale), snap(feet.y - wizard.height, scale));
    if (state.phase === "correcting") {
      this.dim(0.42 * Math.min(1, (ticks - this.resultTick) / DIMMING_TICKS));
      this.drawVehicle(target!);
    }
    if (!hidesWords) {
      this.signs.draw((index) => this.styleOf(index));
      this.drawMarks(ticks - this.resultTick);
    }
    this.effects.draw(ticks * TICK_MS);
    context.restore();
  }

  /** Places the vehicles, between ticks, and their labels. */
  private arrange(fraction: number): void {
    const { state } = this.showing;
    const share = isShowing(state) ? 0 : fraction;
    this.vehicles = state.labels.map((_, index) => {
      const now = vehicleAt(this.lanes, index, state.drivenTicks);
      const next = vehicleAt(this.lanes, index, state.drivenTicks + 1);
      return { ...now, x: (now.x + (next.x - now.x) * share) / 16, y: (now.y + (next.y - now.y) * share) / 16 };
    });
    const { left, top, width, height } = this.camera.range;
    const map = { left, top: top + this.covered.top * this.zoom, right: left + width, bottom: top + height };
    const isFree = needsPanning(state) || state.phase === "correcting";
    this.signs.arrange(state.labels, this.vehicles, isFree ? map : this.seenFrom(this.ringView()));
  }

  /** Moves the ring up from under a card, as far as the screen needs it. */
  private ringView(): Point {
    const { top, bottom } = this.covered;
    const isTight = this.surface.height - (top + 2 * bottom) * this.zoom < 200;
    return { x: RING_VIEW.x, y: RING_VIEW.y + (isTight ? ((bottom - top) * this.zoom) / 2 : 0) };
  }

  private seenFrom({ x, y }: Point): Bounds {
    const { width, height } = this.surface;
    return {
      left: x - width / 2 + 1,
      top: y - height / 2 + this.covered.top * this.zoom + 1,
      right: x + width / 2 - 1,
      bottom: y + height / 2 - this.covered.bottom * this.zoom,
    };
  }

  private dim(share: number): void {
    const { context, width, height } = this.surface;
    context.fillStyle = `rgba(18, 12, 36, ${share})`;
    context.fillRect(this.camera.left - 1, this.camera.top - 1, width + 2, height + 2);
  }

  private drawMarks(sinceResult: number): void {
    const { state } = this.showing;
    const [star, hand, ...arrows] = this.marks;
    const isCalm = this.look.reducedMotion;
    for (const { at, way } of this.arrows()) this.drawCentred(arrows[DIRECTIONS.indexOf(way)]!, at, 1);
    if (state.phase === "correcting" && state.picked !== state.target) {
      const { x, y, width, height } = this.signs.all[state.target]!;
      const bob = isCalm ? 0 : 3 * Math.sin(sinceResult / 5);
      this.drawCentred(hand!, { x: x + width + 2, y: y + height + 12 + bob }, 2);
    }
    if (state.phase !== "cheering" || sinceResult > STAR_RISE_TICKS + STAR_FLIGHT_TICKS) return;
    const { x, y } = this.vehicles[state.target]!;
    const flown = isCalm ? 0 : Math.pow(Math.max(0, sinceResult - STAR_RISE_TICKS) / STAR_FLIGHT_TICKS, 2);
    const at = { x: x + (this.camera.x - x) * flown, y: y - 4 + (this.camera.top - y) * flown };
    this.drawCentred(star!, at, flown > 0.4 ? 1 : 2);
  }

  private drawCentred({ sheet, x, y, width, height }: Sprite, at: Point, times: number): void {
    const { context, scale } = this.surface;
    const [left, top] = [snap(at.x - (width * times) / 2, scale), snap(at.y - (height * times) / 2, scale)];
    context.drawImage(sheet.image, x, y, width, height, left, top, width * times, height * times);
  }

  private wizardFeet(): Point {
    const { scale } = this.surface;
    return { x: snap(this.camera.left, scale) + 20, y: snap(this.camera.top, scale) + this.surface.height - 3 };
  }

  private styleOf(index: number): SignStyle | null {
    const { state, cursor } = this.showing;
    if (isShowing(state)) return index === state.target ? "right" : null;
    return index === cursor ? "cursor" : "plain";
  }

  /** The ground is foreshortened by half, so a heading on it is steeper than it looks. */
  private drawVehicle(vehicle: Vehicle): void {
    const { context, scale } = this.surface;
    const { x, y, dx, dy } = vehicle;
    const heading = (Math.round((Math.atan2(dy * 2, dx) * HEADINGS) / (2 * Math.PI)) + HEADINGS) % HEADINGS;
    drawSprite(
      context,
      this.models![this.vehicles.indexOf(vehicle) % this.fleet.length]![heading]!,
      snap(x - MODEL_SIZE / 2 - 1, scale),
      snap(y - MODEL_FOOT, scale),
    );
  }
}
