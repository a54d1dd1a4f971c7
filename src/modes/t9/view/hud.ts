import type { T9Tuning } from "../../../core/t9/rules.ts";
import { scoreOf, type T9State } from "../../../core/t9/state.ts";
import { css, POWER_COLOURS } from "../../../canvas/art/colour.ts";
import type { Brush } from "../../../canvas/brush.ts";
import { CachedPicture, cropped, type Sprite } from "../../../canvas/canvas.ts";
import { PIXEL_FONT, pixelTextWidth, shadowedText } from "../../../canvas/typeface.ts";
import { HUD_TOP, type FieldMap } from "./field-map.ts";
import { stageName } from "./names.ts";
import type { SharedSprites } from "./sprites.ts";
import { multiplierText, streakColour } from "./streak.ts";
import { numberText } from "../../../platform/messages.ts";

const MAX_HEARTS = 5;
const MARGIN = 4;
const TIMER_WIDTH = 16;
const PROGRESS_WIDTH = 96;
/** The room that the stage's name and progress take, from the field's right edge. */
export const STAGE_WIDTH = PROGRESS_WIDTH + MARGIN;
const DIGIT_WIDTH = 7;
const SEPARATOR_WIDTH = 4;
/** Its sprite follows the ten digits'. */
const SEPARATOR = 10;

/** The score changes with every key, and a sprite costs far less than text. */
function digitSprites(scale: number): Sprite[] {
  const picture = new CachedPicture(scale);
  const context = picture.begin("digits", 11 * DIGIT_WIDTH, HUD_TOP)!;
  context.font = PIXEL_FONT;
  shadowedText(context, `0123456789${/\D/.exec(numberText(1e6))![0]}`, 0, 12, "#fff");
  return Array.from({ length: 11 }, (_, digit) =>
    cropped(picture.sprite, digit * DIGIT_WIDTH, 0, DIGIT_WIDTH, HUD_TOP),
  );
}

/** The strips above and below the field. */
export class Hud {
  private readonly digits: Sprite[];
  private stage = { index: -1, name: "", width: 0 };
  private score = { tenths: -1, multiplierTenths: -1, points: "", multiplier: "", colour: "" };

  constructor(
    private readonly brush: Brush,
    private readonly field: FieldMap,
    private readonly tuning: T9Tuning,
    private readonly sprites: SharedSprites,
    scale: number,
  ) {
    this.digits = digitSprites(scale);
  }

  /** `lead` is the score ahead of a ghost, if there is one, and `fullHealth` is a boss's. The top strip ends at `end`. */
  draw(state: T9State, lead: number | null, fullHealth: number, end = this.field.right - MARGIN): void {
    this.drawScore(state);
    this.drawLives(state.stage.kind === "lesson" ? 0 : state.lives);
    this.drawStage(state, fullHealth);
    const right = this.drawTimer("halfSpeed", state.halfSpeedTicks, this.drawLead(lead, end));
    this.drawTimer("halfLength", state.halfLengthTicks, right);
  }

  /** In pixels of the progress bar. */
  private stageProgress(state: T9State, fullHealth: number): number {
    if (state.stage.kind === "boss") return Math.round(PROGRESS_WIDTH * (1 - state.bossHealth / fullHealth));
    let gone = state.spawned;
    for (const target of state.targets) if (target.kind === "enemy") gone--;
    return Math.round((PROGRESS_WIDTH * Math.max(0, gone)) / (state.dealt.length || 1));
  }

  private drawScore(state: T9State): void {
    const { scoreTenths, multiplierTenths } = state;
    if (this.score.tenths !== scoreTenths || this.score.multiplierTenths !== multiplierTenths)
      this.score = {
        tenths: scoreTenths,
        multiplierTenths,
        points: numberText(scoreOf(state)),
        multiplier: multiplierText(multiplierTenths),
        colour: streakColour(multiplierTenths),
      };
    const { points, multiplier, colour } = this.score;
    let left = this.field.left + MARGIN;
    for (let place = 0; place < points.length; place++) {
      const digit = points.charCodeAt(place) - 48;
      const isDigit = digit >= 0 && digit <= 9;
      this.brush.sprite(this.digits[isDigit ? digit : SEPARATOR]!, left, 0);
      left += isDigit ? DIGIT_WIDTH : SEPARATOR_WIDTH;
    }
    this.brush.text(multiplier, left + 6, 12, colour);
  }

  private drawLives(lives: number): void {
    const { brush, field } = this;
    const { heart } = this.sprites;
    const left = field.left + MARGIN;
    for (let life = 0; life < Math.min(lives, MAX_HEARTS); life++)
      brush.sprite(heart, left + life * heart.width, field.ground + 7);
    if (lives > MAX_HEARTS)
      brush.text(`+${lives - MAX_HEARTS}`, left + MAX_HEARTS * heart.width + 1, field.ground + 16, "#ff8a9a");
  }

  private drawStage(state: T9State, fullHealth: number): void {
    const { brush, field } = this;
    if (this.stage.index !== state.stageIndex) {
      const name = state.stage.kind === "lesson" ? "" : stageName(state.stage);
      this.stage = { index: state.stageIndex, name, width: pixelTextWidth(name) };
    }
    const right = field.right - MARGIN;
    brush.text(this.stage.name, right + 1 - this.stage.width, field.ground + 14, "#e6e2ff");
    brush.fill("#4a4078", right - PROGRESS_WIDTH, field.ground + 16, PROGRESS_WIDTH, 2);
    brush.fill("#ffe066", right - PROGRESS_WIDTH, field.ground + 16, this.stageProgress(state, fullHealth), 2);
  }

  /** Returns where a timer may end. */
  private drawLead(lead: number | null, right: number): number {
    if (lead === null) return right;
    const { brush } = this;
    const { ghost } = this.sprites;
    const text = `${lead < 0 ? "-" : "+"}${Math.abs(lead) < 10_000 ? Math.abs(lead) : `${Math.round(Math.abs(lead) / 1000)}k`}`;
    const left = right - text.length * DIGIT_WIDTH;
    brush.sprite(ghost, left - ghost.width - 1, 2);
    brush.text(text, left, 12, lead < 0 ? "#ff8a9a" : "#7dff8a");
    return left - ghost.width - MARGIN - 2;
  }

  /** Returns where the next timer may end. */
  private drawTimer(power: "halfSpeed" | "halfLength", ticksLeft: number, right: number): number {
    if (ticksLeft === 0) return right;
    const { brush } = this;
    const icon = this.sprites.icon(power);
    const left = right - TIMER_WIDTH;
    brush.sprite(icon, left - icon.width, 1);
    brush.fill("#120c24", left, 5, TIMER_WIDTH + 2, 6);
    brush.fill(
      css(POWER_COLOURS[power]),
      left + 1,
      6,
      Math.ceil((TIMER_WIDTH * ticksLeft) / this.tuning.effectTicks),
      4,
    );
    return left - icon.width - MARGIN;
  }
}
