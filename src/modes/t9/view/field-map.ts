import type { T9Tuning } from "../../../core/t9/rules.ts";
import type { T9State, Target } from "../../../core/t9/state.ts";
import { currentSpeed } from "../../../core/t9/targets.ts";

export const HUD_TOP = 16;
export const HUD_BOTTOM = 20;
/** On a wide screen the world fills the window, but words stay within one glance. */
const MAX_FIELD_WIDTH = 480;

/** Where the rules' field lies on the screen, in art pixels. Words stay between `top` and `ground`. */
export class FieldMap {
  readonly left: number;
  readonly right: number;
  readonly middle: number;
  readonly top = HUD_TOP;
  readonly ground: number;

  constructor(
    private readonly tuning: Pick<T9Tuning, "fieldWidth" | "fallDistance">,
    freeWidth: number,
    freeHeight: number,
  ) {
    const width = Math.min(freeWidth, MAX_FIELD_WIDTH);
    this.left = (freeWidth - width) >> 1;
    this.right = this.left + width;
    this.middle = this.left + (width >> 1);
    this.ground = freeHeight - HUD_BOTTOM;
  }

  xOf(target: Pick<Target, "x">): number {
    return this.left + (target.x / this.tuning.fieldWidth) * (this.right - this.left);
  }

  /** From 0 at the top to 1 on landing, `fraction` of a tick from now. */
  fallOf(state: T9State, target: Target, fraction: number): number {
    return Math.max(0, Math.min(1, (target.y + currentSpeed(state, target) * fraction) / this.tuning.fallDistance));
  }

  /** Of a place in the rules' units. */
  yAt(y: number, height: number): number {
    return this.yOf(Math.min(1, y / this.tuning.fallDistance), height);
  }

  /** Art pixels in the next tick. */
  fastestMove({ targets }: T9State): number {
    let fastest = 0;
    for (let i = 0; i < targets.length; i++) fastest = Math.max(fastest, Math.abs(targets[i]!.speed));
    return (fastest / this.tuning.fallDistance) * (this.ground - this.top);
  }

  /** The top of something `height` high that touches the ground when `fall` is 1. */
  yOf(fall: number, height: number): number {
    return this.top + fall * (this.ground - this.top - height);
  }
}
