import { POWER_COLOURS } from "../../../canvas/art/colour.ts";
import type { Tune } from "../../../canvas/audio/music.ts";
import { tone, type Note } from "../../../canvas/audio/synth.ts";
import type { Look, Surface } from "../../../canvas/scene.ts";
import { wordTypeface } from "../../../canvas/typeface.ts";
import { TICK_MS } from "../../../core/engine/record.ts";
import { isShaped } from "../../../core/languages/syllables.ts";
import type { Season } from "../../../core/quest/game.ts";
import type { WizardId } from "../../../core/quest/ids.ts";
import type { QuestEvent, QuestState, QuestTarget } from "../../../core/quest/state.ts";
import type { Stage } from "../../../core/t9/stage.ts";
import { scoreOf, type T9Event, type Target } from "../../../core/t9/state.ts";
import { numberText } from "../../../platform/messages.ts";
import type { WizardDress } from "../../t9/art/wizard.ts";
import { feedbackFor, SCALE, type Feedback } from "../../t9/view/feedback.ts";
import type { FieldView, Showing } from "../../t9/view/field-view.ts";
import { SharedSprites } from "../../t9/view/sprites.ts";
import { streakColour, streakTier } from "../../t9/view/streak.ts";
import { hintsOf } from "../../t9/view/word-picture.ts";
import { wordStyle } from "../../t9/view/word-style.ts";
import { Words } from "../../t9/view/words.ts";
import { RED, type Monster } from "../art/parts.ts";
import { WOOD, type WorldArt } from "../art/wood.ts";
import { Actors } from "./actors.ts";
import { Backdrop } from "./backdrop.ts";
import { QuestHud } from "./hud.ts";
import { fetchLateArt, lateArt } from "./late-art.ts";
import type { FieldPart, Stagecraft } from "./parts.ts";
import { drawMonster, killMonster, MONSTER_HEIGHT, sizeOf } from "./monsters.ts";
import { Motes, type Panel } from "./motes.ts";
import { between, easeOut, Painter, SPELL_MS } from "./painter.ts";
import { Sentences } from "./sentences.ts";
import { SHOT_MS, Wizard } from "./wizard.ts";

/** The rest of the art is fetched once the first word has had the network to itself. */
const FETCH_TICK = 60;
const WRONG_MS = 450;
/** Between two stages the wizard walks on this far, in this long. */
const WALK_PIXELS = 110;
const WALK_MS = 1300;
const BOSS_GLOOM = 0.4;

/** Each wizard's shot has its own voice. */
const SHOTS: Record<WizardId, () => Note[]> = {
  apprentice: () => [tone("triangle", 79, 0.09, 0.4), tone("noise", 118, 0.03, 0.1)],
  sage: () => [tone("triangle", 67, 0.16, 0.35), tone("triangle", 86, 0.1, 0.15)],
  jester: () => [tone("pulse", 77, 0.07, 0.2, 3)],
  weaver: () => [tone("triangle", 79, 0.2, 0.3), tone("pulse", 91, 0.04, 0.08)],
  duelist: () => [tone("square", 79, 0.05, 0.18), tone("noise", 124, 0.07, 0.15, -12)],
};

/** Everything that depends on the screen's size and the player's settings. */
interface Fitted extends Stagecraft {
  words: Words;
  motes: Motes;
  hud: QuestHud;
  backdrop?: Backdrop;
  stage?: Stage;
  magic?: FieldPart[];
  road?: FieldPart[];
  parts: FieldPart[];
}

const isHidden = (target: Target): boolean => (target as QuestTarget).isHidden;

/** Quest's field, in any season. */
export class QuestView implements FieldView<QuestEvent> {
  readonly followsTextSize = true;
  private sprites!: SharedSprites;
  private fitted: Fitted | undefined;
  /** The time that the field was last drawn for. NaN if something has happened since. */
  private drawnMs = NaN;
  private wasHidingWords = false;
  private wrongMs = -Infinity;
  private walkMs = -Infinity;
  private shownScore: number;
  /** Motes shot in a row, for their rising note. */
  private moteRun = 0;
  private fetchedStage: Stage | undefined;

  /** `castKey` is how the player casts, for the HUD. */
  constructor(
    private readonly season: Season,
    private readonly showing: Showing<QuestState>,
    private readonly dress: WizardDress | undefined,
    private readonly castKey: string,
  ) {
    this.shownScore = scoreOf(showing.state);
  }

  get tune(): Tune {
    const { fight, world } = this.showing.state;
    return (fight && lateArt.road?.bossTune(world)) || this.world.tune;
  }

  get movesByTicks(): boolean {
    return this.fitted?.painter.isRich === false;
  }

  fit(surface: Surface, look: Look): void {
    const { season, showing } = this;
    this.sprites ??= new SharedSprites();
    const actors = new Actors(season, surface.freeWidth, surface.freeHeight, !look.reducedMotion);
    const painter = new Painter(surface, look, actors);
    const style = wordStyle(wordTypeface(look, surface.scale, isShaped(showing.state.language.alphabet)), look);
    const hints = hintsOf(showing);
    const figureOf = (target: Target): [number, number] => {
      const zoom = painter.zoom * sizeOf(this.monsterOf(target as QuestTarget));
      return target.power ? [22, 19] : [Math.round(12 * zoom) * 2, Math.round(MONSTER_HEIGHT * zoom)];
    };
    this.drawnMs = NaN;
    this.fitted = {
      season,
      painter,
      actors,
      wizard: new Wizard(painter, this.wizardId, this.dress),
      words: new Words(surface, actors, style, hints, figureOf),
      sentences: new Sentences(painter, actors, style, hints),
      motes: new Motes(painter, actors, style, hints),
      hud: new QuestHud(painter, season, this.sprites, this.castKey),
      parts: [],
    };
  }

  cut(): void {
    const { fitted } = this;
    this.drawnMs = NaN;
    this.wrongMs = this.walkMs = -Infinity;
    this.shownScore = scoreOf(this.showing.state);
    if (!fitted) return;
    fitted.painter.cut();
    fitted.actors.byId.clear();
    fitted.wizard.castMs = fitted.wizard.hurtMs = fitted.wizard.cheerMs = -Infinity;
    fitted.magic = fitted.road = undefined;
  }

  hear(event: QuestEvent): Feedback | null {
    const { fitted } = this;
    const { state } = this.showing;
    this.drawnMs = NaN;
    if (fitted) {
      fitted.painter.setTime(Math.max(fitted.painter.nowMs, state.tick * TICK_MS));
      this.react(fitted, event, state);
      for (const part of fitted.parts) part.hear(event, state);
    }
    if (event.type === "key" && event.result === "correct") {
      const { kind, typed } = event.target!;
      this.moteRun = kind === "mote" ? this.moteRun + 1 : 0;
      return { sound: SHOTS[this.wizardId], semitones: SCALE[((this.moteRun || typed) - 1) % SCALE.length] };
    }
    const death =
      event.type === "kill" && event.target.kind === "enemy" ? this.monsterOf(event.target).death : undefined;
    const own = lateArt.magic?.feedback(event, state, death);
    return own === undefined ? feedbackFor(event as T9Event, state) : own;
  }

  prepare(): boolean {
    const fitted = this.fitted!;
    const { painter } = fitted;
    const { state } = this.showing;
    const { stage, tick } = state;
    // A fetch that failed is tried again at each stage.
    if (tick >= FETCH_TICK && this.fetchedStage !== stage) {
      this.fetchedStage = stage;
      void fetchLateArt();
    }
    if (!fitted.magic !== !lateArt.magic || !fitted.road !== !lateArt.road) {
      fitted.magic ??= lateArt.magic?.parts(fitted);
      fitted.road ??= lateArt.road?.parts(fitted);
      fitted.parts = [...(fitted.road ?? []), ...(fitted.magic ?? [])];
      fitted.stage = undefined;
    }
    if (fitted.stage === stage) return false;
    const { world } = this;
    const { paintings } = painter;
    fitted.stage = stage;
    this.drawnMs = NaN;
    if (fitted.backdrop?.art !== world) {
      painter.forget();
      fitted.backdrop = new Backdrop(painter, world);
    }
    fitted.wizard.prepare();
    const strangers = state.dealt.map(({ breed }) => lateArt.magic?.monsterOf(breed, false));
    for (const monster of [...world.monsters, ...strangers])
      if (monster) painter.frames(monster.figure, sizeOf(monster));
    for (const part of fitted.parts) part.prepare(state);
    return painter.paintings > paintings;
  }

  draw(frameFraction: number): void {
    const fitted = this.fitted!;
    const { painter, actors, words, sentences, wizard, parts } = fitted;
    const { state, hidesWords, lead } = this.showing;
    const fraction = painter.isRich ? frameFraction : 0;
    // While the cards hold the clock, frames go on and ticks do not.
    const nowMs = Math.max(painter.nowMs, (state.tick + fraction) * TICK_MS);
    if (nowMs - this.drawnMs < this.frameMs(fitted) && hidesWords === this.wasHidingWords) return;
    this.drawnMs = nowMs;
    this.wasHidingWords = hidesWords;
    painter.setTime(nowMs);
    const isWrong = nowMs - this.wrongMs < WRONG_MS;
    actors.follow(state);
    words.layout.arrange(state, fraction);
    sentences.arrange(state, fraction, isWrong);

    const walk = Math.min(1, (nowMs - this.walkMs) / WALK_MS);
    const walked = painter.isCalm ? 0 : (state.stageIndex - 1 + between(walk, easeOut(walk), walk)) * WALK_PIXELS;
    const gloom = state.fight ? BOSS_GLOOM * walk : state.stage.wave % 10 === 1 ? 1 - walk : 0;
    fitted.backdrop!.draw(Math.round(walked), gloom);
    for (const part of parts) part.drawBehind?.(state);
    // If the bosses' art never came, a monster stands in.
    if (state.bossHealth > 0 && !fitted.road)
      painter.stand(painter.frame(WOOD.monsters[1]!.figure, 900, 0, 2.8), actors.middle, sentences.top);
    wizard.draw(state.multiplierTenths, walk < 1);
    this.drawMonsters(fitted);
    for (const part of parts) part.drawOver?.(state);
    painter.drawEffects();
    fitted.motes.draw(state, fraction, this.world.swarm, this.panels(fitted), hidesWords);
    if (!hidesWords) {
      sentences.draw();
      words.draw(painter.list, state, isWrong, isHidden);
    }
    fitted.hud.draw(state, lead);
    painter.list.show();
  }

  private get wizardId(): WizardId {
    return this.showing.state.plan.wizard ?? "apprentice";
  }

  private get world(): WorldArt {
    return lateArt.road?.worlds[this.showing.state.world] ?? WOOD;
  }

  private monsterOf(target: QuestTarget): Monster {
    const { monsters } = this.world;
    return lateArt.magic?.monsterOf(target.breed!, target.parentId > 0) ?? monsters[target.id % monsters.length]!;
  }

  /** The least time between two drawings. A keypad phone draws no more often than its fastest word moves a pixel. */
  private frameMs({ painter, actors }: Fitted): number {
    if (painter.isRich || painter.isBusy || painter.nowMs - this.walkMs < WALK_MS) return 1;
    return TICK_MS * Math.max(1, Math.min(4, Math.floor(1 / actors.fastestMove(this.showing.state))));
  }

  private panels({ words, sentences }: Fitted): Panel[] {
    const boxes = words.layout.labels.map(({ x, y, wordX, wordY, word }): Panel => [
      x + wordX,
      y + wordY,
      word.width,
      word.height,
    ]);
    return boxes.concat(sentences.panels);
  }

  private drawMonsters({ painter, actors, words }: Fitted): void {
    for (const { target, x, y, feetX, feetY } of words.layout.labels) {
      const actor = actors.of(target as QuestTarget);
      actor.x = x + feetX;
      const monster = this.monsterOf(actor.target);
      actor.y = y + feetY - (target.power ? 10 : (MONSTER_HEIGHT / 2) * painter.zoom * sizeOf(monster));
      if (!target.power) drawMonster(painter, monster, actor, y + feetY);
      else {
        painter.glow(POWER_COLOURS[target.power], actor.x, actor.y, 20, 0.6);
        painter.put(this.sprites.bubble(target.power, Number(painter.wave(640) > 0)), actor.x, actor.y);
      }
    }
  }

  /** Shows what has been earned since this was last called. */
  private showPoints({ painter }: Fitted, { x, y }: { x: number; y: number }, state: QuestState): void {
    const { list, field, isCalm } = painter;
    const points = scoreOf(state) - this.shownScore;
    const [text, colour] = [`+${numberText(points)}`, streakColour(state.multiplierTenths)];
    const left = Math.round(Math.max(field.left, Math.min(field.right - text.length * 7, x - text.length * 3.5)));
    this.shownScore += points;
    if (points > 0)
      painter.show(
        600,
        (age) => list.text(text, left, Math.round(Math.max(44, y) - (isCalm ? 0 : easeOut(age) * 14)), colour),
        160,
      );
  }

  private react(fitted: Fitted, event: QuestEvent, state: QuestState): void {
    const { painter, actors, wizard } = fitted;
    const { nowMs } = painter;
    const tier = streakTier(state.multiplierTenths);
    const slay = (target: QuestTarget, delayMs: number): void => {
      const at = actors.placeOf(target);
      if (target.kind === "enemy") return killMonster(painter, this.monsterOf(target), at, delayMs, tier);
      painter.shock(at, this.world.swarm, 10, delayMs / 2);
      painter.sparks(at, this.world.swarm, 6, 14, delayMs / 2);
    };
    switch (event.type) {
      case "banner":
        if (!painter.isCalm) this.walkMs = nowMs;
        return;
      case "spawn":
        actors.of(event.target).bornMs = nowMs;
        return;
      case "key":
        if (event.result === "mistake") {
          this.wrongMs = nowMs;
          wizard.fizzle();
        } else if (event.result === "correct") {
          const actor = actors.of(event.target!);
          this.wrongMs = -Infinity;
          actor.struckMs = nowMs + SHOT_MS / 2;
          wizard.shoot(actor, tier);
        }
        return;
      case "kill":
        slay(event.target, event.isWiped ? SPELL_MS : SHOT_MS / 2);
        if (!event.isWiped && event.target.kind !== "mote")
          this.showPoints(fitted, actors.placeOf(event.target), state);
        return;
      case "bonus":
        return this.showPoints(fitted, { x: actors.xOf(event.from), y: actors.placeOf(event.from).y + 16 }, state);
      case "clear":
        for (const { id } of event.hits) if (actors.byId.has(id)) slay(actors.byId.get(id)!.target, SPELL_MS);
        return;
      case "pickup": {
        const { x, y } = actors.placeOf(event.target);
        const icon = this.sprites.icon(event.power);
        painter.shock({ x, y }, POWER_COLOURS[event.power], 70);
        return painter.show(900, (age) => painter.put(icon, x, y, 3, 3, Math.min(1, 3 - 3 * age)));
      }
      case "land": {
        const at = { x: actors.xOf(event.target), y: actors.ground - 4 };
        painter.shock(at, RED, 60);
        painter.sparks(at, RED, 14, 44);
        painter.shake(4);
        if (!event.costsLife) return;
        wizard.hurtMs = nowMs;
        painter.flash(RED, 0.45);
      }
    }
  }
}
