import { signal } from "@preact/signals";
import { Play, type Watcher } from "../../app/play.ts";
import { speakerOf } from "../../app/sound.ts";
import { newRecord, TICK_MS } from "../../core/engine/record.ts";
import { stepOf, STEPS } from "../../core/hunt/ladder.ts";
import type { Lexicon } from "../../core/hunt/labels.ts";
import type { Round } from "../../core/hunt/round.ts";
import type { Point } from "../../core/hunt/patrols.ts";
import { wordsUpTo, type MissionPlan } from "../../core/hunt/plan.ts";
import { DEAL, huntRules, leavesRing, packPoint, PICK, SHOW, SPOKEN, type HuntRules } from "../../core/hunt/rules.ts";
import { isAsking, isShowing, type HuntEvent, type HuntState } from "../../core/hunt/state.ts";
import { randomId } from "../../storage/player.ts";
import type { Family } from "./family.ts";
import { hasPicture } from "./WordPicture.tsx";
import { chime, hmm, STREAK_PITCHES } from "./sounds.ts";
import type { Child } from "./stored/types.ts";
import { fleetOf } from "./view/prizes.ts";
import { Writer } from "./writing/writer.ts";
import { RING_VIEW } from "./view/camera.ts";
import { HuntView, type HuntShowing } from "./view/view.ts";

/** The word is spoken again once the miss has sounded, and once more for a child who has not answered. */
const REPEAT_AFTER_TICKS = 18;
const REMIND_AFTER_TICKS = 270;
/** A press this soon after the screen has changed was meant for the one before. No word is spoken so fast. */
const SETTLING_TICKS = 20;
/** After so many timeouts in a row, the child has gone. */
const TIMEOUTS_TO_PAUSE = 3;
/** A second tap on the cover would land on the tile under it. */
const COVERING_TICKS = 8;
/** Writing has no timer. After a minute and a half with no press, the child has gone. */
const IDLE_TICKS = 2730;

/** A mission being played. It speaks, passes picks and letters to the rules, and stores each round. */
export class Mission implements HuntShowing, Watcher<HuntEvent> {
  readonly play: Play<HuntState, HuntEvent>;
  readonly child: Child;
  readonly view: HuntView;
  /** Rises whenever the HUD has something new to show. */
  readonly revision = signal(0);
  readonly secondsLeft = signal(0);
  cursor: number | null = null;
  /** In a round of building or spelling. */
  writer: Writer | null = null;
  /** How many of this round's letters and tiles were not taken. */
  refusals = 0;
  private readonly rules: HuntRules;
  private readonly events: HuntEvent[] = [];
  private speech = 0;
  private repeatAtTick = -1;
  private settledAtTick = 0;
  private lastInputTick = 0;
  private timeouts = 0;

  /** `sentences` are the list's, by word. */
  constructor(
    readonly family: Family,
    readonly plan: MissionPlan,
    private readonly lexicon: Lexicon,
    private readonly sentences: ReadonlyMap<string, string>,
    private readonly onEnd: () => void,
  ) {
    this.child = family.current.value;
    this.rules = huntRules(lexicon, {
      ...plan,
      hasPicture: (word) => hasPicture(word, this.language),
      hasSentence: (word) => sentences.has(word),
    });
    this.play = new Play(this.rules, newRecord({ mode: "hunt", season: 1, seed: randomId() }));
    this.play.watcher = this;
    this.view = new HuntView(plan.patrol, this.rules.lanes, fleetOf(family.progress.value.missions), this);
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

  get language(): string {
    return this.lexicon.language;
  }

  /** False just after the screen has changed. */
  get isSettled(): boolean {
    return this.state.tick >= this.settledAtTick;
  }

  sentenceOf(word: string): string | undefined {
    return this.sentences.get(word);
  }

  noteInput(): void {
    this.lastInputTick = this.state.tick;
  }

  /** Covers a word that is to be spelt, or hands in its spelling. With nothing to hand in, it says the word again. */
  readonly goOn = (): void => {
    const { writer } = this;
    if (writer?.isStudying && !this.isSettled) return;
    if (writer?.isStudying) this.settledAtTick = this.state.tick + COVERING_TICKS;
    else if (writer?.isSpelling && writer.writing.text + writer.pendingLetter === "") return this.repeat();
    writer?.goOn();
  };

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
    if (!this.isSettled) return;
    if (this.writer) return this.repeat();
    const vehicle = this.view.signs.at(this.view.onMap(client));
    this.cursor = null;
    if (vehicle !== null) this.play.input(PICK, vehicle);
  }

  /** False where there is nothing to look around for. */
  drag(dx: number, dy: number): boolean {
    const { view, state } = this;
    if (!leavesRing(state) || isShowing(state)) return false;
    view.camera.panBy(-dx * view.zoom, -dy * view.zoom);
    return true;
  }

  /** While every vehicle is in view, it steps the cursor instead. */
  pan(dx: number, dy: number): void {
    const { camera } = this.view;
    if (!leavesRing(this.state) || isShowing(this.state)) return this.stepCursor(dx, dy);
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
    if (label === null || !isAsking(this.state)) return;
    this.cursor = label;
    this.revision.value++;
  }

  onPause(): void {
    this.hush();
  }

  onResume(): void {
    this.unsettle();
    this.noteInput();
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
      if (event.type === "written") this.cast();
      if (event.type === "refused") this.refuse();
      if (event.type === "soundAlike") this.tellApart();
      if (event.type === "mended") this.mend();
      if (event.type === "end") this.end();
    }
    const { phase, phaseTicks, tick } = this.state;
    if (tick === this.repeatAtTick) {
      this.repeatAtTick = -1;
      this.repeat();
    }
    if (phase === "waiting" && this.play.isLive) return this.deal();
    this.writer?.follow();
    if (this.writer && tick - this.lastInputTick > IDLE_TICKS) this.play.pause();
    if (isAsking(this.state)) this.secondsLeft.value = Math.ceil((phaseTicks * TICK_MS) / 1000);
  }

  private unsettle(): void {
    this.settledAtTick = this.state.tick + SETTLING_TICKS;
  }

  private deal(): void {
    if (this.timeouts >= TIMEOUTS_TO_PAUSE) {
      this.timeouts = 0;
      return this.play.pause();
    }
    this.play.input(DEAL, packPoint(RING_VIEW));
    this.speak(this.word!);
  }

  /** The timer starts when the newest speaking has ended. */
  private speak(word: string): void {
    const speech = ++this.speech;
    const show = (): void => {
      if (speech !== this.speech) return;
      this.play.input(SHOW);
      this.revision.value++;
    };
    const { activity } = this.state;
    const sentence = activity === "spell" ? this.sentenceOf(word) : undefined;
    void this.family.voice.say({ word, language: this.language, activity, sentence }, show).then((spoken) => {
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
    const word = this.rules.nextWord(this.state);
    if (word !== undefined) void this.family.voice.ready(word, this.language);
  }

  /** All that the child may be asked to write at present. */
  private get askable(): readonly string[] {
    const { words } = this.plan;
    if (words !== null && typeof words !== "number") return words;
    return wordsUpTo(this.lexicon, words ?? STEPS[stepOf(this.state.learner.footing)]!.level);
  }

  private beginRound(): void {
    this.cursor = null;
    this.refusals = 0;
    this.writer = this.state.writing && new Writer(this.play, this.language, this.askable, () => this.revision.value++);
    this.noteInput();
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
    if (round.result !== "hit") speaker.play(state.phase === "cheering" ? chime : hmm);
    else speaker.play("powerUp", STREAK_PITCHES[Math.min(state.learner.streak, STREAK_PITCHES.length) - 1]);
    this.view.showResult(round);
    this.readyNextWord();
    family.record(this.child, round);
  }

  /** Each letter is a little spell, a note higher than the last. */
  private cast(): void {
    this.repeatAtTick = -1;
    speakerOf(this.family.app).play("key", Math.min(12, this.state.writing!.text.length) - 6);
    this.view.showSpark();
  }

  private refuse(): void {
    this.refusals++;
    speakerOf(this.family.app).play(hmm);
  }

  private tellApart(): void {
    speakerOf(this.family.app).play(chime);
    this.repeatAtTick = this.state.tick + REPEAT_AFTER_TICKS;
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
