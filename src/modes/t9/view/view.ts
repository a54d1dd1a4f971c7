import { TICK_MS } from "../../../core/engine/record.ts";
import { isShaped } from "../../../core/languages/syllables.ts";
import type { T9Tuning } from "../../../core/t9/rules.ts";
import type { Stage } from "../../../core/t9/stage.ts";
import type { T9Event, Target } from "../../../core/t9/state.ts";
import { packAtlas, snap, type Sprite } from "../../../canvas/canvas.ts";
import { DisplayList } from "../../../canvas/display-list.ts";
import { Effects, type Point } from "../../../canvas/effects.ts";
import type { Look, Surface } from "../../../canvas/scene.ts";
import { wordTypeface } from "../../../canvas/typeface.ts";
import { Alerts } from "./alerts.ts";
import { FieldMap } from "./field-map.ts";
import { Hud } from "./hud.ts";
import { Reactions } from "./reactions.ts";
import { feedbackFor, type Feedback } from "./feedback.ts";
import type { FieldView, Showing } from "./field-view.ts";
import { hintsOf } from "./word-picture.ts";
import { BOSS_TUNE, WORLD_TUNES } from "../art/tunes.ts";
import { boltSprite } from "../art/icons.ts";
import { WIZARD_POSES, wizardSprite } from "../art/wizard.ts";
import type { Tune } from "../../../canvas/audio/music.ts";
import { SharedSprites } from "./sprites.ts";
import { StageSets, type StageSet } from "./stage-sets.ts";
import { streakColour, streakTier } from "./streak.ts";
import { wordStyle, type WordStyle } from "./word-style.ts";
import { Words } from "./words.ts";

const FRAME_MS = 320;
/** A move of up to this many device pixels a tick looks smooth with no frames in between. */
const SMOOTH_PIXELS = 4;
const MAX_STRIDE = 4;

/** Everything that depends on the screen's size and the player's settings. */
interface Fitted {
  surface: Surface;
  list: DisplayList;
  look: Look;
  field: FieldMap;
  style: WordStyle;
  words: Words;
  hud: Hud;
  alerts: Alerts;
  effects: Effects;
  reactions: Reactions;
  /** The tick, with any fraction, that the field was last drawn for. Infinite if something has happened since. */
  drawnTicks: number;
  wasHidingWords: boolean;
  sets: StageSets;
  stage?: Stage;
  set?: StageSet;
}

/** The field of the campaign and its lessons. */
export class T9View implements FieldView {
  readonly followsTextSize = true;
  // Painted at the first fit, which a launch into a paused run puts off.
  private sprites!: SharedSprites;
  private poses!: Sprite[];
  private bolt!: Sprite;
  private fitted: Fitted | undefined;

  /** `reachable` is for a replay: the stages that it can jump to. */
  constructor(
    private readonly tuning: T9Tuning,
    private readonly showing: Showing,
    private readonly reachable?: readonly Stage[],
  ) {}

  get tune(): Tune {
    const { kind, world } = this.showing.state.stage;
    return kind === "boss" ? BOSS_TUNE : WORLD_TUNES[world - 1]!;
  }

  fit(surface: Surface, look: Look): void {
    this.sprites ??= new SharedSprites();
    this.poses ??= packAtlas(WIZARD_POSES.map((pose) => wizardSprite(pose)));
    this.bolt ??= packAtlas([boltSprite()])[0]!;
    const field = new FieldMap(this.tuning, surface.freeWidth, surface.freeHeight);
    const style = wordStyle(wordTypeface(look, surface.scale, isShaped(this.showing.state.language.alphabet)), look);
    const list = new DisplayList(surface);
    const effects = new Effects(surface, list, this.bolt, look.reducedMotion);
    const hints = hintsOf(this.showing);
    const words = new Words(surface, field, style, hints);
    const reactions = new Reactions(field, effects, this.placeOf, this.showing.state);
    const sets = new StageSets(this.tuning, surface, look, field, style, hints);
    if (this.reachable) sets.paintAhead(this.reachable, () => this.fitted?.sets === sets);
    this.fitted = {
      sets,
      surface,
      list,
      look,
      field,
      style,
      effects,
      words,
      reactions,
      drawnTicks: Infinity,
      wasHidingWords: false,
      hud: new Hud(list, field, this.tuning, this.sprites, surface.scale),
      alerts: new Alerts(surface, field, look.reducedMotion),
    };
  }

  hear(event: T9Event): Feedback | null {
    const { fitted } = this;
    if (fitted) fitted.drawnTicks = Infinity;
    fitted?.reactions.hear(event, this.showing.state, fitted.set?.boss);
    return feedbackFor(event, this.showing.state);
  }

  cut(): void {
    if (!this.fitted) return;
    const { field, effects } = this.fitted;
    effects.clear();
    this.fitted.drawnTicks = Infinity;
    this.fitted.reactions = new Reactions(field, effects, this.placeOf, this.showing.state);
  }

  prepare(): boolean {
    const fitted = this.fitted!;
    const { stage } = this.showing.state;
    if (fitted.stage === stage) return false;
    const { set } = fitted;
    fitted.stage = stage;
    fitted.set = fitted.sets.of(stage);
    return fitted.set !== set;
  }

  draw(frameFraction: number): void {
    const fitted = this.fitted!;
    const { list, look, words, effects, reactions } = fitted;
    const { backdrop, boss } = fitted.set!;
    const { state, hidesWords, lead } = this.showing;
    const stride = this.stride(fitted);
    const fraction = stride === 0 ? frameFraction : 0;
    const hasMoved = Math.abs(state.tick + fraction - fitted.drawnTicks) >= stride;
    // On a keypad phone's few pixels, even a bolt can do without frames between the ticks.
    const followsBolt = fitted.surface.scale > 1 && effects.hasBolt;
    if (!hasMoved && !followsBolt && hidesWords === fitted.wasHidingWords) return;
    if (hasMoved) fitted.drawnTicks = state.tick + fraction;
    fitted.wasHidingWords = hidesWords;
    const nowMs = fitted.drawnTicks * TICK_MS;
    const beat = look.reducedMotion ? 0 : Math.floor(nowMs / FRAME_MS);

    backdrop.draw(list, nowMs);
    if (hasMoved) words.layout.arrange(state, fraction);
    if (boss && state.bossHealth > 0) boss.drawBody(list, state, fraction, nowMs, beat & 1);
    this.drawWizard(fitted, nowMs);
    this.drawMonsters(fitted, look.reducedMotion ? -1 : nowMs);
    effects.draw((state.tick + frameFraction) * TICK_MS);
    if (!hidesWords) {
      // Under the words, which must stay readable.
      fitted.alerts.draw(list, state, reactions.flash(nowMs));
      boss?.drawSentence(list, state, fraction, reactions.isWrong(nowMs));
      words.draw(list, state, reactions.isWrong(nowMs));
    }
    fitted.hud.draw(state, lead, boss?.fullHealth ?? 1);
    list.show();
  }

  private readonly placeOf = ({ id, kind, x, y }: Target): Point => {
    const { words, set, field } = this.fitted!;
    const label = words.layout.labels.find(({ target }) => target.id === id);
    if (label) return { x: label.x + label.feetX, y: label.y + label.feetY - 8 };
    return (kind === "sentence" && set?.boss?.middle) || { x: field.xOf({ x }), y: field.yAt(y, 30) + 8 };
  };

  /** Ticks from one drawing to the next; 0 for every frame. What hardly moves meanwhile has no place in between. */
  private stride({ surface, field, set, effects }: Fitted): number {
    const { state } = this.showing;
    const pixels = field.fastestMove(state) * surface.scale;
    if (set!.boss || pixels > SMOOTH_PIXELS) return 0;
    if (effects.isBusy) return 1;
    return Math.max(1, Math.min(streakTier(state.multiplierTenths) > 0 ? 2 : MAX_STRIDE, Math.floor(1 / pixels)));
  }

  private drawMonsters({ surface: { scale }, list, words, set }: Fitted, nowMs: number): void {
    const { labels } = words.layout;
    for (let i = 0; i < labels.length; i++) {
      const { target, x, y, feetX, feetY } = labels[i]!;
      const frame = nowMs < 0 ? 0 : Math.floor((nowMs + target.id * 97) / FRAME_MS) & 1;
      const sprite = target.power ? this.sprites.bubble(target.power, frame) : set!.monsters.of(target, frame);
      list.sprite(sprite, snap(x, scale) + feetX - (sprite.width >> 1), snap(y, scale) + feetY - sprite.height);
    }
  }

  /** Sparks circle the wizard, more and faster as the streak grows. */
  private drawWizard({ surface, list, look, field, reactions }: Fitted, nowMs: number): void {
    const { scale } = surface;
    const { multiplierTenths } = this.showing.state;
    const sprite = this.poses[WIZARD_POSES.indexOf(reactions.pose(nowMs, look.reducedMotion))]!;
    list.sprite(sprite, field.middle - (sprite.width >> 1), field.ground - sprite.height + 2);
    const tier = streakTier(multiplierTenths);
    if (tier === 0) return;
    const colour = streakColour(multiplierTenths);
    for (let spark = 0; spark < tier * 2; spark++) {
      const angle = (look.reducedMotion ? 0 : (nowMs * (2 + tier)) / 1500) + (spark * Math.PI) / tier;
      list.fill(
        colour,
        snap(field.middle - 1 + Math.cos(angle) * (16 + tier), scale),
        snap(field.ground - 14 + Math.sin(angle) * 12, scale),
        2,
        2,
      );
    }
  }
}
