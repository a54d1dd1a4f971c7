import type { T9State } from "../../../core/t9/state.ts";
import type { Bitmap } from "../../../canvas/art/bitmap.ts";
import { biteSpot, bitten, bossBody } from "../art/boss-sprite.ts";
import { BOSS_HEIGHT } from "../art/bosses.ts";
import type { Brush } from "../../../canvas/brush.ts";
import { packAtlas, snap, type Sprite } from "../../../canvas/canvas.ts";
import type { Point } from "../../../canvas/effects.ts";
import type { Surface } from "../../../canvas/scene.ts";
import type { FieldMap } from "./field-map.ts";
import { MAX_SPEECH_WIDTH, Speech } from "./speech.ts";
import type { Hints } from "./word-picture.ts";
import { DANGER_EDGE, DANGER_FALL, type WordStyle } from "./word-style.ts";

const WIZARD_HEIGHT = 30;
/** After a hit the body flies back up at this share of the field a millisecond. */
const KNOCK_BACK = 0.003;

/** A boss's body, and the sentence that it carries. */
export class Boss {
  private readonly bodies: Bitmap[];
  private readonly speech: Speech;
  private frames: Sprite[] = [];
  private bites = -1;
  private shownFall = 0;
  private lastMs = 0;

  constructor(
    private readonly surface: Surface,
    private readonly field: FieldMap,
    style: WordStyle,
    hints: Hints,
    private readonly world: number,
    readonly fullHealth: number,
  ) {
    this.bodies = [0, 1].map((frame) => bossBody(world, fullHealth, frame));
    this.speech = new Speech(style, hints, surface.scale);
  }

  get middle(): Point {
    return { x: this.field.middle, y: this.field.yOf(this.shownFall, BOSS_HEIGHT) + BOSS_HEIGHT / 2 };
  }

  newestBite({ bossHealth }: T9State): Point {
    const spot = biteSpot(this.world, Math.max(0, this.fullHealth - bossHealth - 1));
    const { x, y } = this.middle;
    return { x: x + spot.x, y: y - BOSS_HEIGHT / 2 + spot.y };
  }

  drawBody(brush: Brush, state: T9State, fraction: number, nowMs: number, frame: number): void {
    const { field } = this;
    const bites = this.fullHealth - state.bossHealth;
    if (this.bites !== bites) {
      this.bites = bites;
      this.frames = packAtlas(this.bodies.map((body) => bitten(body, this.world, bites)));
    }
    const sentence = state.targets.find(({ kind }) => kind === "sentence");
    const fall = sentence ? field.fallOf(state, sentence, fraction) : 0;
    this.shownFall = Math.max(fall, this.shownFall - Math.abs(nowMs - this.lastMs) * KNOCK_BACK);
    this.lastMs = nowMs;
    const sprite = this.frames[frame]!;
    const top = snap(field.yOf(this.shownFall, BOSS_HEIGHT), this.surface.scale);
    brush.sprite(sprite, field.middle - sprite.width / 2, top);
  }

  drawSentence(brush: Brush, state: T9State, fraction: number, isWrong: boolean): void {
    const { field } = this;
    const sentence = state.targets.find(({ kind }) => kind === "sentence");
    if (!sentence) return;
    const fall = field.fallOf(state, sentence, fraction);
    const width = Math.min(MAX_SPEECH_WIDTH, field.right - field.left - 2);
    const edge = fall > DANGER_FALL ? DANGER_EDGE : null;
    const sprite = this.speech.spriteOf(
      sentence,
      width,
      sentence.text.length,
      edge,
      isWrong && sentence === state.lock,
    );
    const underBody = field.yOf(fall, BOSS_HEIGHT) + BOSS_HEIGHT + 3;
    const top = Math.max(field.top, Math.min(underBody, field.ground - WIZARD_HEIGHT - sprite.height));
    brush.sprite(sprite, field.middle - (sprite.width >> 1), snap(top, this.surface.scale));
  }
}
