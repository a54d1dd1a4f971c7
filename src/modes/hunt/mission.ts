import { signal } from "@preact/signals";
import { Play, type Watcher } from "../../app/play.ts";
import { speakerOf } from "../../app/sound.ts";
import { newRecord, TICK_MS } from "../../core/engine/record.ts";
import type { Lexicon } from "../../core/hunt/labels.ts";
import type { Round } from "../../core/hunt/round.ts";
import type { Point } from "../../core/hunt/patrols.ts";
import {
  DEAL,
  huntRules,
  isAsking,
  isShowing,
  needsPanning,
  packPoint,
  PICK,
  SHOW,
  SPOKEN,
  type HuntEvent,
  type HuntRules,
  type HuntState,
  type MissionPlan,
} from "../../core/hunt/rules.ts";
import { randomId } from "../../storage/player.ts";
import type { Family } from "./family.ts";
import { chime, hmm, STREAK_PITCHES } from "./sounds.ts";
import type { Child } from "./stored/types.ts";
import { fleetOf } from "./view/prizes.ts";
import { HuntView, type HuntShowing } from "./view/view.ts";

/** The word is spoken again once the miss has sounded, and once more for a child who has not answered. */
const REPEAT_AFTER_TICKS = 18;
const REMIND_AFTER_TICKS = 270;
/** A press this soon after the screen has changed was meant for the one before. No word is spoken so fast. */
const SETTLING_TICKS = 20;
/** After so many timeouts in a row, the child has gone. */
const TIMEOUTS_TO_PAUSE = 3;
/** From the middle of an arrow, in art pixels. */
const ARROW_REACH = 23;

function planFor({ current, list, progress }: Family, patrol: number): MissionPlan {
  const { options } = current.value;
  return {
    patrol,
    words: list.value?.words ?? options.level,
    hasFullMap: options.hasFullMap,
    offersHelp: options.showsCard === null,
    alwaysHelps: options.showsCard === true,
    timerTicks: Math.round((options.timerSeconds * 1000) / TICK_MS),
    floorsAtZero: options.floorsAtZero || !options.showsPoints,
    learner: progress.value.learner,
    rounds: progress.value.unfinished,
  };
}

/** A mission being played. It speaks, passes picks to the rules, and stores each round. */
export class Mission implements HuntShowing, Watcher<HuntEvent> {
  readonly play: Play<HuntState, HuntEvent>;
  readonly plan: MissionPlan;
  readonly child: Child;
  readonly view: HuntView;
  /** Rises whenever the HUD has something new to show. */
  readonly revision = signal(0);
  readonly secondsLeft = signal(0);
  cursor: number | null = null;
  private readonly rules: HuntRules;
  private readonly events: HuntEvent[] = [];
  private speech = 0;
  private repeatAtTick = -1;
  private settledAtTick = 0;
  private timeouts = 0;

  /** Goes on with the current child's unfinished mission, if there is one. */
  constructor(
    readonly family: Family,
    patrol: number,
    private readonly language: string,
    lexicon: Lexicon,
    private readonly onEnd: () => void,
  ) {
    this.child = family.current.value;
    this.plan = planFor(family, patrol);
    this.rules = huntRules(lexicon, this.plan);
    this.play = new Play(this.rules, newRecord({ mode: "hunt", season: 1, seed: randomId() }));
    this.play.watcher = this;
    this.view = new HuntView(patrol, this.rules.lanes, fleetOf(family.progress.value.missions), this);
    this.readyNextWord();
  }

  get state(): HuntState {
    return this.play.state;
  }

  get hidesWords(): boolean {
    return this.play.isPaused.peek();
  }

  get showsPoints(): boolean {
    return this.child.options.showsPoints;
  }

  get word(): string | undefined {
    return this.state.labels[this.state.target];
  }

  readonly repeat = (): void => {
    if (this.word !== undefined && this.state.phase !== "cheering") this.speak(this.word);
  };

  /** Picks the word that a correction shows, which ends it. */
  readonly accept = (): void => {
    if (this.state.phase === "correcting" && this.isSettled) this.play.input(PICK, this.state.target);
  };

  readonly fire = (): void => {
    if (this.state.phase === "correcting") this.accept();
    else if (this.cursor !== null) this.play.input(PICK, this.cursor);
    else if (this.isSettled) this.stepCursor(0, 0);
  };

  tap(client: Point): void {
    const { view } = this;
    if (!this.isSettled) return;
    const point = view.onMap(client);
    const arrow = view.arrows().find(({ at }) => Math.hypot(at.x - point.x, at.y - point.y) <= ARROW_REACH);
    const vehicle = view.signs.at(point);
    if (arrow) return this.pan(arrow.way.x, arrow.way.y);
    this.cursor = null;
    if (vehicle !== null) this.play.input(PICK, vehicle);
  }

  /** False where there is nothing to look around for. */
  drag(dx: number, dy: number): boolean {
    const { view, state } = this;
    if (!needsPanning(state) || isShowing(state)) return false;
    view.camera.panBy(-dx * view.zoom, -dy * view.zoom);
    return true;
  }

  /** While all is in view, it steps the cursor instead. */
  pan(dx: number, dy: number): void {
    const { camera } = this.view;
    if (!needsPanning(this.state) || isShowing(this.state)) return this.stepCursor(dx, dy);
    this.cursor = null;
    camera.glideBy((dx * camera.viewWidth) / 2.5, (dy * camera.viewHeight) / 2.5);
    this.revision.value++;
  }

  /** The first step lands on the label nearest the middle. */
  stepCursor(dx: number, dy: number): void {
    const { camera, signs } = this.view;
    this.moveCursor(
      this.cursor === null ? signs.toward(camera, 0, 0) : signs.toward(signs.centreOf(this.cursor), dx, dy),
    );
  }

  moveCursor(label: number | null): void {
    const { view, state } = this;
    if (label === null || !isAsking(state)) return;
    this.cursor = label;
    if (needsPanning(state)) view.camera.goal = () => view.signs.centreOf(label);
    this.revision.value++;
  }

  onPause(): void {
    this.hush();
  }

  onResume(): void {
    this.unsettle();
    this.repeat();
  }

  hear(event: HuntEvent): void {
    this.events.push(event);
  }

  follow(): void {
    for (const event of this.events.splice(0)) {
      this.revision.value++;
      if (event.type === "deal") this.beginRound();
      if (event.type === "result") this.endRound(event.round);
      if (event.type === "mended") this.mend();
      if (event.type === "end") this.end();
    }
    const { phase, phaseTicks, tick } = this.state;
    if (tick === this.repeatAtTick) {
      this.repeatAtTick = -1;
      this.repeat();
    }
    if (phase === "waiting" && this.play.isLive) return this.deal();
    if (isAsking(this.state)) this.secondsLeft.value = Math.ceil((phaseTicks * TICK_MS) / 1000);
  }

  private get isSettled(): boolean {
    return this.state.tick >= this.settledAtTick;
  }

  private unsettle(): void {
    this.settledAtTick = this.state.tick + SETTLING_TICKS;
  }

  private deal(): void {
    if (this.timeouts >= TIMEOUTS_TO_PAUSE) {
      this.timeouts = 0;
      return this.play.pause();
    }
    // First, so that the voice does not wait for the labels.
    this.speak(this.rules.nextWord(this.state));
    this.play.input(DEAL, packPoint(this.view.camera));
  }

  /** The timer starts when the newest speaking has ended. */
  private speak(word: string): void {
    const speech = ++this.speech;
    const show = (): void => {
      if (speech !== this.speech) return;
      this.play.input(SHOW);
      this.revision.value++;
    };
    void this.family.voice.say(word, this.language, show).then((spoken) => {
      if (speech !== this.speech) return;
      if (spoken !== "heard") show();
      this.play.input(SPOKEN, Number(spoken === "unsure"));
    });
  }

  private hush(): void {
    this.speech++;
    this.family.voice.stop();
  }

  private readyNextWord(): void {
    if (this.language === "en") this.family.voice.ready(this.rules.nextWord(this.state));
  }

  private beginRound(): void {
    this.cursor = null;
    this.repeatAtTick = this.state.tick + REMIND_AFTER_TICKS;
    this.unsettle();
    this.view.showRound();
  }

  private endRound(round: Round): void {
    const { family, state } = this;
    const speaker = speakerOf(family.app);
    this.hush();
    this.unsettle();
    this.cursor = null;
    this.timeouts = round.picked === null ? this.timeouts + 1 : 0;
    this.repeatAtTick = state.tick + REPEAT_AFTER_TICKS;
    if (round.result !== "hit") speaker.play(hmm);
    else speaker.play("powerUp", STREAK_PITCHES[Math.min(state.learner.streak, STREAK_PITCHES.length) - 1]);
    this.view.showResult(round);
    this.readyNextWord();
    family.record(this.child, round);
  }

  private mend(): void {
    this.timeouts = 0;
    speakerOf(this.family.app).play(chime);
    this.view.showConfetti();
  }

  private end(): void {
    this.play.isClosed = true;
    this.hush();
    speakerOf(this.family.app).play("win");
    this.onEnd();
  }
}
