import { TICK_MS } from "../../../core/engine/record.ts";
import type { Round } from "../../../core/hunt/round.ts";
import { MAP_WIDTH, vehicleAt, type Lane, type Point, type Vehicle } from "../../../core/hunt/patrols.ts";
import { isAsking, isShowing, type HuntState } from "../../../core/hunt/state.ts";
import { boltSprite } from "../../t9/art/icons.ts";
import { ORB, wizardSprite } from "../../t9/art/wizard.ts";
import { directBrush } from "../../../canvas/brush.ts";
import { drawSprite, packAtlas, snap, type Sprite } from "../../../canvas/canvas.ts";
import { Effects } from "../../../canvas/effects.ts";
import type { Bounds } from "../../../canvas/label-placement.ts";
import type { Look, Scene, Surface } from "../../../canvas/scene.ts";
import { drawModel, MODEL_FOOT, MODEL_SIZE, type Block } from "./blocks.ts";
import { Camera, RING_VIEW } from "./camera.ts";
import { handSprite, starSprite } from "./hint-sprites.ts";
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
/** The vehicles on the ring while a word is written. The first carries it. */
const CONVOY = 3;
const UNKNOWN_LABEL = ["?"];
const SPARK_TICKS = 6;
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
  private readonly marks = packAtlas([starSprite(), handSprite()]);
  private vehicles: Vehicle[] = [];
  private lastTicks = 0;
  private resultTick = 0;
  private sparkTick = -Infinity;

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

  /** Shows the whole ring, or the vehicle whose word is to be written. */
  showRound(): void {
    const { state } = this.showing;
    const before = this.vehicles.length;
    this.arrange(0);
    for (const vehicle of this.vehicles.slice(before)) this.effects.burst(state.tick * TICK_MS, vehicle, "#fff", 24);
    this.camera.goal = () => (state.writing ? this.targetView() : this.ringView());
  }

  showResult({ result, points }: Round): void {
    const { tick, target, phase } = this.showing.state;
    const { x, y } = this.vehicles[target]!;
    const { left, top, right, bottom } = this.seenFrom(this.camera);
    this.resultTick = tick;
    if (phase === "correcting" || x < left || x > right || y < top || y > bottom)
      this.camera.goal = () => this.targetView();
    if (phase === "correcting") return;
    this.castBolt();
    this.showConfetti();
    if (result === "hit" && this.showing.showsPoints)
      this.effects.popUp(tick * TICK_MS + 130, { x, y }, `+${points}`, "#fff");
  }

  /** For a letter that has been written. */
  showSpark(): void {
    const { tick, target } = this.showing.state;
    this.sparkTick = tick;
    this.castBolt();
    this.effects.burst(tick * TICK_MS + 100, this.vehicles[target]!, CONFETTI[tick % CONFETTI.length]!, 16);
  }

  showConfetti(): void {
    const { tick, target } = this.showing.state;
    const { x, y } = this.vehicles[target]!;
    CONFETTI.forEach((colour, index) =>
      this.effects.burst(tick * TICK_MS + 100 + index * 130, { x: x + index, y: y - 8 }, colour, 30 + index * 12),
    );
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
    const wizard = this.wizard[Number(state.phase === "cheering" || ticks < this.sparkTick + SPARK_TICKS)]!;
    drawSprite(context, wizard, snap(feet.x - wizard.width / 2, scale), snap(feet.y - wizard.height, scale));
    if (state.phase === "correcting") {
      if (!state.writing) this.dim(0.42 * Math.min(1, (ticks - this.resultTick) / DIMMING_TICKS));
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
    this.vehicles = Array.from({ length: state.writing ? CONVOY : state.labels.length }, (_, index) => {
      const now = vehicleAt(this.lanes, index, state.drivenTicks);
      const next = vehicleAt(this.lanes, index, state.drivenTicks + 1);
      return { ...now, x: (now.x + (next.x - now.x) * share) / 16, y: (now.y + (next.y - now.y) * share) / 16 };
    });
    // A label stays on the screen even when its vehicle does not.
    const seen = this.seenFrom(this.camera);
    if (state.writing || isShowing(state))
      this.signs.arrangeOne(
        state.writing && isAsking(state) ? UNKNOWN_LABEL : state.labels,
        this.vehicles,
        seen,
        state.target,
      );
    else this.signs.arrange(state.labels, this.vehicles, seen);
  }

  /** Centres the target and its label in what the strip and a card leave free. */
  private targetView(): Point {
    const { x, y } = this.vehicles[this.showing.state.target]!;
    const { top, bottom } = this.covered;
    return { x, y: y - 22 + ((bottom - top) * this.zoom) / 2 };
  }

  private castBolt(): void {
    const { tick, target } = this.showing.state;
    const feet = this.wizardFeet();
    this.effects.bolt(tick * TICK_MS, { x: feet.x + ORB.x, y: feet.y + ORB.y }, this.vehicles[target]!);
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
    const [star, hand] = this.marks;
    const isCalm = this.look.reducedMotion;
    if (state.phase === "correcting" && !state.writing && state.picked !== state.target) {
      const { x, y, width, height } = this.signs.all[state.target]!;
      const bob = isCalm ? 0 : 3 * Math.sin(sinceResult / 5);
      this.drawCentred(hand!, { x: x + width + 2, y: y + height + 12 + bob }, 2);
    }
    const isHit = state.phase === "cheering" && state.rounds[state.rounds.length - 1]!.result === "hit";
    if (!isHit || sinceResult > STAR_RISE_TICKS + STAR_FLIGHT_TICKS) return;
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
    const raised = this.showing.state.writing ? Math.round(this.covered.bottom * this.zoom) : 0;
    return {
      x: snap(this.camera.left, scale) + 20,
      y: snap(this.camera.top, scale) + this.surface.height - 3 - raised,
    };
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
    const { writing, dealtTick } = this.showing.state;
    // A different vehicle carries each word that is written.
    const model = this.vehicles.indexOf(vehicle) + (writing ? dealtTick : 0);
    const heading = (Math.round((Math.atan2(dy * 2, dx) * HEADINGS) / (2 * Math.PI)) + HEADINGS) % HEADINGS;
    drawSprite(
      context,
      this.models![model % this.fleet.length]![heading]!,
      snap(x - MODEL_SIZE / 2 - 1, scale),
      snap(y - MODEL_FOOT, scale),
    );
  }
}
