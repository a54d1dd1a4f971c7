import type { Tuning } from "../../core/campaign/season.ts";
import { scoreOf, type CampaignState } from "../../core/campaign/state.ts";
import { css, POWER_COLOURS } from "../art/colour.ts";
import { CachedPicture, drawSprite } from "../canvas.ts";
import type { Surface } from "../scene.ts";
import { PIXEL_FONT, shadowedText } from "../typeface.ts";
import { HUD_BOTTOM, HUD_TOP, type FieldMap } from "./field-map.ts";
import { stageName } from "./names.ts";
import type { SharedSprites } from "./sprites.ts";
import { multiplierText, streakColour } from "./streak.ts";

const MAX_HEARTS = 5;
const MARGIN = 4;
const TIMER_WIDTH = 16;
const PROGRESS_WIDTH = 96;
const DIGIT_WIDTH = 7;

/** Two cached strips, above and below the field, and the power-up timers. */
export class Hud {
  private readonly top: CachedPicture;
  private readonly bottom: CachedPicture;
  private readonly width: number;

  constructor(
    private readonly surface: Surface,
    private readonly field: FieldMap,
    private readonly tuning: Tuning,
    private readonly sprites: SharedSprites,
  ) {
    this.top = new CachedPicture(surface.scale);
    this.bottom = new CachedPicture(surface.scale);
    this.width = field.right - field.left;
  }

  /** `lead` is the score ahead of a ghost, if there is one. */
  draw(state: CampaignState, lead: number | null): void {
    const { field } = this;
    const { context } = this.surface;
    const done = this.stageProgress(state);
    const top = this.top.begin(state.scoreTenths * 4096 + state.multiplierTenths, this.width, HUD_TOP);
    if (top) this.paintScore(top, state);
    const bottom = this.bottom.begin(state.stageIndex * 16384 + state.lives * 128 + done, this.width, HUD_BOTTOM);
    if (bottom) this.paintStatus(bottom, state, done);
    this.top.drawOn(context, field.left, 0);
    this.bottom.drawOn(context, field.left, field.ground);
    const right = this.drawTimer("halfSpeed", state.halfSpeedTicks, this.drawLead(lead, field.right - MARGIN));
    this.drawTimer("halfLength", state.halfLengthTicks, right);
  }

  /** In pixels of the progress bar. */
  private stageProgress(state: CampaignState): number {
    if (state.stage.kind === "boss")
      return Math.round(
        PROGRESS_WIDTH * (1 - state.bossHealth / this.tuning.worlds[state.stage.world - 1]!.bossHealth),
      );
    let gone = state.spawned;
    for (const target of state.targets) if (!target.power) gone--;
    return Math.round((PROGRESS_WIDTH * gone) / state.dealt.length);
  }

  private paintScore(context: CanvasRenderingContext2D, state: CampaignState): void {
    const score = String(scoreOf(state));
    context.font = PIXEL_FONT;
    shadowedText(context, score, MARGIN, 12, "#fff");
    shadowedText(
      context,
      multiplierText(state.multiplierTenths),
      MARGIN + score.length * DIGIT_WIDTH + 6,
      12,
      streakColour(state.multiplierTenths),
    );
  }

  private paintStatus(context: CanvasRenderingContext2D, state: CampaignState, done: number): void {
    const { heart } = this.sprites;
    const lives = state.stage.kind === "lesson" ? 0 : state.lives;
    const right = this.width - MARGIN;
    context.font = PIXEL_FONT;
    for (let life = 0; life < Math.min(lives, MAX_HEARTS); life++)
      drawSprite(context, heart, MARGIN + life * heart.width, 7);
    if (lives > MAX_HEARTS)
      shadowedText(context, `+${lives - MAX_HEARTS}`, MARGIN + MAX_HEARTS * heart.width + 1, 16, "#ff8a9a");
    context.textAlign = "right";
    shadowedText(context, stageName(state.stage), right + 1, 14, "#e6e2ff");
    context.textAlign = "left";
    context.fillStyle = "#4a4078";
    context.fillRect(right - PROGRESS_WIDTH, 16, PROGRESS_WIDTH, 2);
    context.fillStyle = "#ffe066";
    context.fillRect(right - PROGRESS_WIDTH, 16, done, 2);
  }

  /** Returns where a timer may end. */
  private drawLead(lead: number | null, right: number): number {
    if (lead === null) return right;
    const { context } = this.surface;
    const { ghost } = this.sprites;
    const text = `${lead < 0 ? "-" : "+"}${Math.abs(lead) < 10_000 ? Math.abs(lead) : `${Math.round(Math.abs(lead) / 1000)}k`}`;
    const left = right - text.length * DIGIT_WIDTH;
    drawSprite(context, ghost, left - ghost.width - 1, 2);
    shadowedText(context, text, left, 12, lead < 0 ? "#ff8a9a" : "#7dff8a");
    return left - ghost.width - MARGIN - 2;
  }

  /** Returns where the next timer may end. */
  private drawTimer(power: "halfSpeed" | "halfLength", ticksLeft: number, right: number): number {
    if (ticksLeft === 0) return right;
    const { context } = this.surface;
    const icon = this.sprites.icon(power);
    const left = right - TIMER_WIDTH;
    drawSprite(context, icon, left - icon.width, 1);
    context.fillStyle = "#120c24";
    context.fillRect(left, 5, TIMER_WIDTH + 2, 6);
    context.fillStyle = css(POWER_COLOURS[power]);
    context.fillRect(left + 1, 6, Math.ceil((TIMER_WIDTH * ticksLeft) / this.tuning.effectTicks), 4);
    return left - icon.width - MARGIN;
  }
}
