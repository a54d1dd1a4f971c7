import { css, lit, WHITE, type Colour } from "../../../canvas/art/colour.ts";
import type { Figure } from "../../../canvas/art/figure.ts";
import type { Point } from "../../../canvas/effects.ts";
import type { WizardId } from "../../../core/quest/ids.ts";
import type { WizardDress } from "../../t9/art/wizard.ts";
import { streakColour, streakTier } from "../../t9/view/streak.ts";
import { magicColour, STAFF_TIP, wizardFigure, type Pose } from "../art/wizards.ts";
import { between, type Painter } from "./painter.ts";

export const SHOT_MS = 100;
const CAST_MS = 260;
const RECOIL_MS = 130;
const HURT_MS = 600;
const CHEER_MS = 1200;

/** The player's figure, and the shot that each key fires. */
export class Wizard {
  readonly colour: Colour;
  /** The staff's tip in a cast. */
  readonly tip: Point;
  castMs = -Infinity;
  hurtMs = -Infinity;
  cheerMs = -Infinity;
  private readonly figures: Record<Pose, Figure>;
  /** From -1 to 1: the side that the last shot went to. */
  private aim = 0;

  constructor(
    private readonly painter: Painter,
    id: WizardId,
    dress?: WizardDress,
  ) {
    const { field, zoom } = painter;
    const posed = (pose: Pose): Figure => wizardFigure(id, pose, dress);
    this.figures = { idle: posed("idle"), cast: posed("cast"), hurt: posed("hurt") };
    this.colour = magicColour(id, dress);
    this.tip = { x: field.middle + STAFF_TIP.x * zoom, y: field.ground + STAFF_TIP.y * zoom };
  }

  prepare(): void {
    for (const figure of Object.values(this.figures)) this.painter.frames(figure);
  }

  /** `tier` is the streak's, which thickens the shot. */
  shoot({ x, y }: Point, tier: number): void {
    const { painter, tip, colour } = this;
    const { list, zoom } = painter;
    const [fill, thickness] = [css(colour), (2 + tier / 2) * zoom];
    // Shots bow to either side in turn, so that a fast run of them fans out.
    const bow = Math.sin(painter.nowMs) * 14;
    const pointAt = (share: number): number[] => {
      const along = Math.max(0, Math.min(1, share));
      return [between(tip.x, x, along) + Math.sin(along * Math.PI) * bow, between(tip.y, y, along)];
    };
    this.castMs = painter.nowMs;
    this.aim = (x - tip.x) / (painter.field.right - tip.x);
    painter.play(SHOT_MS * 1.8, (age) => {
      const head = 0.2 + age * 1.45;
      const [front, middle] = [pointAt(head), pointAt(head - 0.25)];
      list.line(fill, thickness, [...front, ...middle, ...pointAt(head - 0.6)], 0.45);
      list.line("#fff", thickness / 2, [...front, ...middle]);
      painter.glow(colour, front[0]!, front[1]!, thickness * (head < 1 ? 3.5 : 6), Math.min(1, 2.2 - 2 * age));
      if (head < 1) painter.box("#fff", front[0]!, front[1]!, thickness + 1);
      if (age < 0.4) painter.glow(WHITE, tip.x, tip.y, 9 * zoom, 1 - age * 2);
    });
    if (painter.isRich) painter.sparks({ x, y }, lit(colour), 4, 12, SHOT_MS);
  }

  /** A slip: the staff sputters. */
  fizzle(): void {
    this.painter.sparks(this.tip, 0x8f86a4, 6, 9, 0, -10);
  }

  draw(multiplierTenths: number, isWalking: boolean): void {
    const { painter, colour } = this;
    const { nowMs, field, zoom, isCalm } = painter;
    const sinceCast = isCalm ? Infinity : nowMs - this.castMs;
    const cheer = Math.min(1, (nowMs - this.cheerMs) / CHEER_MS);
    const pose = nowMs - this.hurtMs < HURT_MS ? "hurt" : sinceCast < CAST_MS || cheer < 1 ? "cast" : "idle";
    const recoil = Math.max(0, 1 - sinceCast / RECOIL_MS);
    const tier = streakTier(multiplierTenths);
    const stride = Math.abs(isWalking ? Math.sin(nowMs / 70) * 3 : Math.sin(cheer * 3 * Math.PI) * 12) * zoom;
    if (tier > 0)
      painter.glow(colour, field.middle, field.ground - 14 * zoom, (18 + 3 * tier) * zoom, 0.2 + tier * 0.07);
    const sprite = painter.frame(this.figures[pose], isWalking ? 400 : 1500);
    painter.stand(
      sprite,
      field.middle - this.aim * recoil * 3,
      field.ground - stride,
      1 + recoil * 0.08,
      1 - recoil * 0.1,
    );
    // Sparks circle the wizard, more and faster as the streak grows.
    for (let spark = 0; spark < tier; spark++) {
      const [periodMs, offset] = [3200 - 350 * tier, spark / tier];
      const x = field.middle + painter.wave(periodMs, offset) * 18 * zoom;
      painter.box(
        streakColour(multiplierTenths),
        x,
        field.ground - (12 + painter.wave(periodMs, offset + 0.25) * 6) * zoom,
        2,
      );
    }
  }
}
