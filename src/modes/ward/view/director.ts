import { mix, type Colour } from "../../../canvas/art/colour.ts";
import { gustAt, LIVES, type WardState } from "../../../core/ward/rules.ts";
import type { Look } from "../../../canvas/scene.ts";
import type { Haunting } from "../haunting.ts";
import type { Cue } from "../staging.ts";
import { STILL, type Shot } from "./film.ts";
import { lightOf } from "./lighting.ts";
import type { Painter } from "./painter.ts";
import { clamp, cloud, type Job } from "./picture.ts";
import { pageOf, stepsIn, tableauOf, type Glimpse, type Tableau } from "./tableau.ts";

/** A loss is dark for this long before she lunges. */
export const LUNGE_MS = 420;
/** An ending goes to black at this time, and its last picture rises from there. */
export const CURTAIN_MS = 1500;
export const ENDING_MS = 4800;
/** A cue that has had to wait for longer is left out. */
const CUE_WAIT_TICKS = 40;
const GLIMPSES = { light: "crowd", whisper: "whisperer", shape: "passer", door: undefined } as const;
const LIGHTNING: Colour = 0xc8d8ff;

/** What a scene does to the picture's own light. */
const LIT = { lamp: 1, far: 1, flash: 0, zoom: 0, dissolve: 0, passing: 0 };
const BLACK = { lamp: 0, far: 0 };

const isSame = (a: Tableau | undefined, b: Tableau): boolean => JSON.stringify(a) === JSON.stringify(b);

/**
 * Decides what is seen at each moment. The picture changes only within a scene, under cover of the dark or a flash.
 * Scenes take turns and run on the wall clock, which keeps them under three flashes a second however fast the run goes.
 */
export class Director {
  /** Null until the first picture is painted. */
  shot: Shot | null = null;
  private whisper = "";
  private shown: { tableau: Tableau; pixels: Int32Array; painter: Painter } | undefined;
  private fadingIn: Int32Array | undefined;
  private target!: Tableau;
  private scene: Job<void> | undefined;
  private lastCue: Cue | undefined;
  private readonly levels = { ...LIT, ...BLACK };
  private nowMs = 0;
  /** These follow the run, but slowly. */
  private readonly eased = { flame: 1, wind: 0, fear: 0 };
  private breathPhase = 0;

  /** A replay stops at its last tick, so it shows only the last picture of an ending. */
  constructor(
    private readonly showing: { readonly state: WardState },
    private readonly haunting: Haunting,
    private readonly playsEndings: boolean,
    public painter: Painter,
    public look: Pick<Look, "reducedMotion" | "highContrast">,
  ) {}

  get isBusy(): boolean {
    const { scene, shown, painter } = this;
    return scene !== undefined || shown?.painter !== painter || !isSame(shown.tableau, this.tableauNow());
  }

  advance(nowMs: number): void {
    const elapsedMs = clamp(nowMs - this.nowMs, 0, 100);
    this.nowMs = nowMs;
    this.target = this.tableauNow();
    this.painter.order(this.picturesNeeded());
    this.scene ??= this.nextScene();
    if (this.scene?.next().done) this.scene = undefined;
    if (this.shown) this.shot = this.compose(elapsedMs);
  }

  private tableauNow(): Tableau {
    return tableauOf(this.showing.state, this.haunting, this.look.reducedMotion);
  }

  /** What is due, and then what may be due soon. A guess that proves wrong has still painted its cast. */
  private picturesNeeded(): Tableau[] {
    const { target } = this;
    const { tableau = target } = this.shown ?? {};
    const isCalm = this.look.reducedMotion;
    const glimpse = GLIMPSES[this.haunting.staging.cues[pageOf(target)]?.kind ?? "door"];
    const moves: Glimpse[] = isCalm ? [] : tableau.lost === LIVES - 1 ? ["lunge"] : ["setOff", "arriving"];
    const moving = tableau.ending ? [] : moves.map((move) => glimpseOf(tableau, move));
    if (target.ending) return [...moving, target];
    return [
      target,
      ...(glimpse && (isCalm || glimpse !== "passer") ? [glimpseOf(tableau, glimpse)] : []),
      ...moving,
      { ...target, lost: Math.min(LIVES - 1, target.lost + 1) },
      ...(isCalm ? [] : [{ ...target, turn: target.turn ? 0 : 1 } as const]),
    ];
  }

  private nextScene(): Job<void> | undefined {
    const { shown, target } = this;
    const isCalm = this.look.reducedMotion;
    if (!shown) return this.blackOut(0, 700);
    const cue = this.haunting.cueAt(this.showing.state.tick, CUE_WAIT_TICKS);
    const hasMoved = this.hasMoved();
    if (cue && cue !== this.lastCue && !hasMoved) {
      this.lastCue = cue;
      return isCalm ? this.calmCue(cue) : this.playCue(cue);
    }
    if (isSame(shown.tableau, target))
      return shown.painter === this.painter ? undefined : this.painter.pictureOf(target) && this.cut();
    if (isCalm) return this.dissolveTo(() => this.target);
    if (target.ending && this.playsEndings) return target.ending === "win" ? this.blackOut(1300, 1800) : this.lunge();
    if (pageOf(target) !== pageOf(shown.tableau)) return this.blackOut(450, 900);
    if (hasMoved) return this.step();
    // A turn of her head can wait for its picture.
    return this.painter.pictureOf(target) && this.gutter(140);
  }

  private hasMoved(): boolean {
    return (
      this.target.ending !== this.shown!.tableau.ending ||
      stepsIn(this.target.steps) > stepsIn(this.shown!.tableau.steps)
    );
  }

  private *fade(to: Partial<typeof LIT>, ms: number, isOver = (): boolean => false): Job<void> {
    const { levels, nowMs: startMs } = this;
    const from = { ...levels };
    for (;;) {
      const share = ms === 0 ? 1 : clamp((this.nowMs - startMs) / ms);
      for (const name of Object.keys(to) as (keyof typeof LIT)[])
        levels[name] = from[name] + (to[name]! - from[name]) * share;
      if (share === 1 || isOver()) return;
      yield;
    }
  }

  /** A cue gives way when she moves. */
  private linger(to: Partial<typeof LIT>, ms: number): Job<void> {
    return this.fade(to, ms, () => this.hasMoved());
  }

  private *cut(): Job<void> {
    while (!this.painter.pictureOf(this.target)) yield;
    this.shown = { tableau: this.target, pixels: this.painter.pictureOf(this.target)!, painter: this.painter };
  }

  /** A glimpse that is not painted yet is left out. */
  private glimpse(glimpse: Glimpse): void {
    const shown = this.shown!;
    if (shown.painter === this.painter)
      shown.pixels = this.painter.pictureOf(glimpseOf(shown.tableau, glimpse)) ?? shown.pixels;
  }

  private *blackOut(downMs: number, upMs: number): Job<void> {
    yield* this.fade(BLACK, downMs);
    yield* this.cut();
    yield* this.fade(LIT, upMs);
  }

  /** The lamp sinks, but the far light stays. */
  private *gutter(ms: number): Job<void> {
    yield* this.fade({ lamp: 0, far: 0.45 }, ms);
    yield* this.cut();
    yield* this.fade({}, 120);
    yield* this.fade(LIT, 320);
  }

  private *step(): Job<void> {
    yield* this.fade({ lamp: 0, far: 1.5 }, 60);
    for (const half of ["setOff", "arriving"] as const) {
      this.glimpse(half);
      yield* this.fade({}, 150);
    }
    yield* this.fade(BLACK, 70);
    yield* this.fade({}, 130);
    // The last step may have come meanwhile, and has a scene of its own.
    if (this.target.ending && this.playsEndings) return;
    yield* this.cut();
    yield* this.fade(LIT, 160);
  }

  private *lunge(): Job<void> {
    yield* this.fade(BLACK, 60);
    yield* this.fade({}, LUNGE_MS - 60);
    this.glimpse("lunge");
    yield* this.fade({ lamp: 2.5, far: 1, zoom: 0.25 }, 90);
    yield* this.fade({ zoom: 0.45 }, CURTAIN_MS - LUNGE_MS - 200);
    yield* this.fade({ ...BLACK, zoom: 0.8 }, 110);
    yield* this.fade({ zoom: 0 }, 400);
    yield* this.blackOut(0, 1200);
  }

  private *playCue({ kind, whisper }: Cue): Job<void> {
    if (kind === "door") return yield* this.gutter(900);
    if (kind === "light") {
      this.glimpse("crowd");
      yield* this.fade({ flash: 1 }, 50);
      yield* this.fade({ flash: 0.5 }, 450);
      yield* this.fade({ ...BLACK, flash: 0 }, 400);
    } else if (kind === "whisper") {
      yield* this.fade({ lamp: 0, far: 0.3 }, 350);
      this.glimpse("whisperer");
      this.whisper = whisper;
      yield* this.linger({ lamp: 0.6 }, 1100);
      yield* this.linger({}, 900);
      this.whisper = "";
    } else {
      yield* this.fade({ lamp: 0.2, far: 1.6 }, 250);
      yield* this.linger({ passing: 1 }, 1700);
      this.levels.passing = 0;
    }
    if (!this.hasMoved()) yield* this.gutter(200);
  }

  private *dissolveTo(tableauNow: () => Tableau): Job<void> {
    const pixelsNow = (): Int32Array | undefined => this.painter.pictureOf(tableauNow());
    while (!pixelsNow()) yield;
    const next = { tableau: tableauNow(), pixels: pixelsNow()!, painter: this.painter };
    // Dawn has a light of its own, which cannot be dissolved into.
    if (next.tableau.ending || this.shown!.tableau.ending || next.painter !== this.shown!.painter)
      return yield* this.blackOut(1300, 1800);
    this.fadingIn = next.pixels;
    yield* this.fade({ ...LIT, dissolve: 1 }, 700);
    this.shown = next;
    this.fadingIn = undefined;
    this.levels.dissolve = 0;
  }

  private *calmCue({ kind, whisper }: Cue): Job<void> {
    const glimpse = GLIMPSES[kind];
    if (!glimpse) return;
    const seen = glimpseOf(this.shown!.tableau, glimpse);
    if (kind === "whisper") this.whisper = whisper;
    if (this.painter.pictureOf(seen)) yield* this.dissolveTo(() => seen);
    yield* this.linger({}, 1600);
    this.whisper = "";
  }

  private compose(elapsedMs: number): Shot {
    const { levels, eased, nowMs } = this;
    const { tableau, pixels, painter } = this.shown!;
    const { charge, fullCharge, isAway, gusts, word } = this.showing.state;
    const { reducedMotion: isCalm, highContrast } = this.look;
    const ease = (name: keyof typeof eased, to: number, ms: number): number =>
      (eased[name] += clamp(to - eased[name], -elapsedMs / ms, elapsedMs / ms));
    const dimmest = highContrast ? 0.8 : 0.4;
    const flame = ease(
      "flame",
      isAway ? dimmest : dimmest + ((1 - dimmest) * charge) / fullCharge,
      isCalm ? 3000 : 900,
    );
    const own = lightOf(painter.setting, tableau);
    const shot: Shot = {
      ...STILL,
      view: painter.view,
      pixels,
      whisper: this.whisper,
      lamp: own.lamp * levels.lamp * flame,
      tint: mix(own.tint, LIGHTNING, Math.min(1, levels.flash * 2)),
      farLight: own.farLight * levels.far * (highContrast ? 1.6 : 1) + levels.flash * 7,
      fadingIn: this.fadingIn && { pixels: this.fadingIn, share: levels.dissolve },
    };
    if (isCalm) return shot;

    const wind = ease("wind", gustAt(gusts, word) && !tableau.ending ? 1 : 0, 600);
    const fear = ease("fear", tableau.ending ? 0 : clamp(tableau.lost / 5 + pageOf(tableau) / 14), 2000);
    const wander = (ms: number, salt: number): number => cloud(nowMs / ms, salt) * 2 - 1;
    const shake = levels.zoom > 0 ? 0.6 : 0;
    this.breathPhase += (elapsedMs / 1000) * (1.3 + fear * 2.4);
    return {
      ...shot,
      lamp: shot.lamp * (0.95 + wander(170, 1) * 0.05 - wind * 0.2 * cloud(nowMs / 210, 2)),
      sway: wander(3100, 3) * (1 - shake) + wander(45, 4) * shake,
      rise: (wander(4300, 5) * 0.5 + Math.sin(this.breathPhase) * 0.5) * (1 - shake) + wander(45, 6) * shake,
      lean: clamp(wander(5200, 7) * (0.4 + fear * 0.6) + wind * 0.5, -1, 1),
      breath: (0.5 + Math.sin(this.breathPhase) * 0.5) * (0.5 + fear * 0.5),
      zoom: levels.zoom,
      timeMs: nowMs,
      passer: levels.passing > 0 && painter.passer ? { sprite: painter.passer, share: levels.passing } : undefined,
    };
  }
}

/** Her head's turn is left out, so that the lamp's guttering does not make a glimpse be painted again. */
function glimpseOf(tableau: Tableau, glimpse: Glimpse): Tableau {
  return { ...tableau, turn: 0, glimpse };
}
