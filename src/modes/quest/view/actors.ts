import type { Point } from "../../../canvas/effects.ts";
import type { Hit, QuestState, QuestTarget } from "../../../core/quest/state.ts";
import type { T9Tuning } from "../../../core/t9/rules.ts";
import type { T9State, Target } from "../../../core/t9/state.ts";
import { currentSpeed } from "../../../core/t9/targets.ts";
import { FieldMap } from "../../t9/view/field-map.ts";

/** A move this far from what a target's speed foretold is a jump, in the rules' units. */
const JUMP = 5000;
/** The share of a jump that is left to show after each tick. */
const GLIDE = 0.72;

/** A target as it is drawn. `x` and `y` are the middle of its body. */
export interface Actor extends Point {
  target: QuestTarget;
  bornMs: number;
  struckMs: number;
  /** Its `y` in the rules when last drawn, and how far from that it is still shown after a jump. */
  lastY: number;
  lag: number;
  /** How far a mote has stepped up or down, to keep out from under a word. */
  dodge: number;
}

/** The field with what stands on it. A target that the rules throw up or down glides there. */
export class Actors extends FieldMap {
  readonly byId = new Map<number, Actor>();
  private lastTick = 0;

  constructor(
    private readonly season: T9Tuning,
    freeWidth: number,
    freeHeight: number,
    private readonly glides: boolean,
  ) {
    super(season, freeWidth, freeHeight);
  }

  of(target: QuestTarget): Actor {
    const { id, y } = target;
    if (!this.byId.has(id))
      this.byId.set(id, {
        target,
        ...this.placeAt(target),
        bornMs: -Infinity,
        struckMs: -Infinity,
        lastY: y,
        lag: 0,
        dodge: 0,
      });
    return this.byId.get(id)!;
  }

  /** Call before each frame. Until then, a target that has gone keeps its place, for the effects of its end. */
  follow(state: QuestState): void {
    const ticks = state.tick - this.lastTick;
    this.lastTick = state.tick;
    this.byId.forEach((actor, id) => {
      const { target } = actor;
      if (!state.targets.includes(target)) return void this.byId.delete(id);
      const jump = actor.lastY + currentSpeed(state, target) * ticks - target.y;
      if (this.glides && Math.abs(jump) > JUMP) actor.lag += jump;
      actor.lag = Math.trunc(actor.lag * Math.pow(GLIDE, ticks));
      actor.lastY = target.y;
    });
  }

  override fallOf(state: T9State, target: Target, fraction: number): number {
    const lag = this.byId.get(target.id)?.lag ?? 0;
    return Math.max(0, Math.min(1, super.fallOf(state, target, fraction) + lag / this.season.fallDistance));
  }

  /** Where a hit is drawn. The rules give some only as a bare place, whose monster may have given way to another. */
  placeOf(hit: Partial<Hit> & Point): Point {
    let actor = this.byId.get(hit.id!);
    if (!actor) this.byId.forEach((each) => each.target.x === hit.x && each.target.y === hit.y && (actor = each));
    return actor ? { x: actor.x, y: actor.y } : this.placeAt(hit);
  }

  private placeAt(place: Point): Point {
    return { x: this.xOf(place), y: this.yAt(place.y, 32) + 10 };
  }
}
