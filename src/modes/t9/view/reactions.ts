import { TICK_MS } from "../../../core/engine/record.ts";
import type { T9Event, T9State, Target } from "../../../core/t9/state.ts";
import { css, lengthColour, POWER_COLOURS } from "../../../canvas/art/colour.ts";
import { ORB, type WizardPose } from "../art/wizard.ts";
import type { Effects, Point } from "../../../canvas/effects.ts";
import type { Boss } from "./boss.ts";
import type { FieldMap } from "./field-map.ts";
import { multiplierText, streakColour, streakTier } from "./streak.ts";
import { numberText, t } from "../../../platform/messages.ts";

const CAST_MS = 220;
const HURT_MS = 600;
const WRONG_MS = 450;
const FLASH_MS = 300;
/** Keeps flashes under three a second, however many enemies land. */
const FLASH_REST_MS = 500;

/** Turns events into effects, and remembers what the wizard and the screen are still reacting to. */
export class Reactions {
  private castMs = -Infinity;
  private hurtMs = -Infinity;
  private wrongMs = -Infinity;
  private flashMs = -Infinity;
  private paidTenths: number;
  private tier: number;

  constructor(
    private readonly field: FieldMap,
    private readonly effects: Effects,
    private readonly placeOf: (target: Target) => Point,
    state: T9State,
  ) {
    this.paidTenths = state.scoreTenths;
    this.tier = streakTier(state.multiplierTenths);
  }

  hear(event: T9Event, state: T9State, boss: Boss | undefined): void {
    const { effects, field, placeOf } = this;
    const nowMs = state.tick * TICK_MS;

    if (event.type === "key" && event.result === "mistake") this.wrongMs = nowMs;
    if (event.type === "key" && event.result === "correct") {
      this.castMs = nowMs;
      this.wrongMs = -Infinity;
      effects.bolt(nowMs, { x: field.middle + ORB.x, y: field.ground + ORB.y }, placeOf(event.target!));
    }
    if (event.type === "kill") {
      const isBite = boss && event.target.kind === "sentence";
      const at = isBite ? boss.newestBite(state) : placeOf(event.target);
      const points = Math.floor(state.scoreTenths / 10) - Math.floor(this.paidTenths / 10);
      effects.burst(
        nowMs,
        at,
        isBite ? "#ffe9b0" : css(lengthColour(event.target.text.length)),
        isBite ? 36 : 18 + 2 * this.tier,
      );
      if (points > 0) effects.popUp(nowMs, at, `+${numberText(points)}`, streakColour(state.multiplierTenths));
    }
    if (event.type === "pickup") effects.burst(nowMs, placeOf(event.target), css(POWER_COLOURS[event.power]), 40);
    if (event.type === "stageEnd" && boss) {
      for (let blast = 0; blast < 8; blast++)
        effects.burst(
          nowMs + blast * 110,
          { x: field.middle + ((blast * 37) % 90) - 45, y: boss.middle.y + ((blast * 23) % 40) - 20 },
          "#ffe066",
          44,
        );
    }
    if (event.type === "land") {
      this.hurtMs = nowMs;
      if (event.costsLife && nowMs - this.flashMs >= FLASH_REST_MS) this.flashMs = nowMs;
      effects.burst(nowMs, { x: field.xOf(event.target), y: field.ground - 4 }, "#ff6b7d", 26);
    }
    if (event.type === "kill" || (event.type === "land" && event.target.typed > 0)) this.paidTenths = state.scoreTenths;

    const tier = streakTier(state.multiplierTenths);
    if (tier > this.tier)
      effects.popUp(
        nowMs,
        { x: field.middle, y: field.ground - 36 },
        t("STREAK {multiplier}", { multiplier: multiplierText(state.multiplierTenths) }),
        streakColour(state.multiplierTenths),
      );
    this.tier = tier;
  }

  pose(nowMs: number, isCalm: boolean): WizardPose {
    if (nowMs - this.hurtMs < HURT_MS) return "hurt";
    if (isCalm) return "idle";
    if (nowMs - this.castMs < CAST_MS) return "cast";
    return nowMs % 3600 > 3450 ? "blink" : nowMs % 1200 < 600 ? "idle" : "breathe";
  }

  isWrong(nowMs: number): boolean {
    return nowMs - this.wrongMs < WRONG_MS;
  }

  /** From 1 when a life is lost down to 0. */
  flash(nowMs: number): number {
    return Math.max(0, 1 - (nowMs - this.flashMs) / FLASH_MS);
  }
}
