import { signal } from "@preact/signals";
import type { Watcher } from "../../app/play.ts";
import type { RunController } from "../../app/run-controller.ts";
import type { Shell } from "../../app/shell.ts";
import { speakerOf } from "../../app/sound.ts";
import type { Controls } from "../../core/engine/record.ts";
import { ENGLISH } from "../../core/languages/en.ts";
import { digitAt } from "../../core/t9/keypad.ts";
import { BlinkDetector } from "../../core/ward/blinks.ts";
import {
  BACKSPACE,
  BLINK,
  gustAt,
  LIVES,
  LOOK_AWAY,
  LOOK_BACK,
  monsterDistance,
  NEXT_WORD,
  RIGHT,
  WRONG,
  type Gust,
  type WardEvent,
  type WardRules,
  type WardState,
} from "../../core/ward/rules.ts";
import { wardRulesOf } from "../../core/ward/seasons/index.ts";
import { pagesOf, wordsToType, type Story, type Word } from "../../core/ward/story.ts";
import type { Eyes } from "./camera/Calibrate.tsx";
import { Haunting } from "./haunting.ts";
import { stagingOf, type Staging } from "./staging.ts";
import { CUE_SOUNDS, dread, jam, knell, morning, scream, sting, typebar, wind } from "./view/sounds.ts";
import { CURTAIN_MS } from "./view/director.ts";
import { hasEnding, LAST_PAGE } from "./view/tableau.ts";
import { WardView } from "./view/view.ts";
import { t } from "../../platform/messages.ts";

const FACE_LOST_MS = 1500;
/** A space typed after a chapter's last word must not begin the next. */
const MIN_REST_MS = 500;
/** The lamp's gauge redraws only when it passes one of these. */
export const GAUGE_STEPS = 50;

/** The keypad's key for a letter or a number. */
export const keyFor = (character: string): number =>
  /\d/.test(character) ? Number(character) : digitAt(ENGLISH, character);

/** The state changes in place, so each component that shows it must ask to be drawn again. */
export function useFollowed(vigil: Vigil): Vigil {
  void vigil.revision.value;
  return vigil;
}

/** Night Ward's side of a run in play: it turns characters and eyes into inputs, and events into sights and sounds. */
export class Vigil implements Watcher<WardEvent> {
  /** Rises when the text, the lives or the chapter change. */
  readonly revision = signal(0);
  readonly charge = signal(GAUGE_STEPS);
  /** The latest thing seen or heard, for a screen reader. */
  readonly news = signal("");
  readonly hasCapsLock = signal(false);
  readonly hasWrongScript = signal(false);
  readonly rules: WardRules;
  readonly pages: Word[][];
  readonly words: string[][];
  readonly staging: Staging;
  readonly haunting: Haunting;
  readonly view: WardView;
  /** What stands typed in the current word. It is never recorded. */
  typed = "";
  /** Whether the last key was wrong. A wrong space or digit leaves no other mark. */
  hasSlipped = false;
  private gust: Gust | undefined;
  private restedAtMs = -Infinity;
  private faceSeenAtMs = performance.now();
  private isEyesAway = false;

  constructor(
    private readonly shell: Shell,
    readonly controller: RunController<WardState, WardEvent>,
    readonly story: Story,
    private readonly eyes: Eyes | null,
  ) {
    const { season, setup } = this.state;
    this.rules = wardRulesOf(season);
    this.pages = pagesOf(story, setup.way, season);
    this.words = wordsToType(story, setup.way, season);
    this.staging = stagingOf(story, this.pages);
    this.haunting = new Haunting(controller.record, this.pages, this.staging);
    this.view = new WardView(this, this.haunting, true);
    controller.watcher = this;
    if (eyes) this.watch(eyes);
  }

  get state(): WardState {
    return this.controller.state;
  }

  get isPaused(): boolean {
    return this.controller.isPaused.peek();
  }

  /** Whether the clock is running. */
  get isTyping(): boolean {
    return this.controller.isLive && !this.state.isResting;
  }

  beginChapter(): void {
    if (performance.now() - this.restedAtMs < MIN_REST_MS) return;
    this.faceSeenAtMs = performance.now();
    this.controller.input(...this.rules.pageOpener(this.state));
  }

  typeCharacter(character: string): void {
    if (!this.isTyping) return void (character === " " && this.beginChapter());
    if (character !== " ") this.typed += character;
    this.controller.input(character === " " ? NEXT_WORD : character === this.wanted() ? RIGHT : WRONG, 0, "letters");
  }

  erase(): void {
    this.hasSlipped = false;
    this.controller.input(BACKSPACE);
  }

  /** 1 pauses and 0 does nothing, unless the story wants that number. */
  pressDigit(digit: number, controls: Controls): void {
    const isRight = this.isTyping && digit === keyFor(this.wanted()!);
    if (digit === 1 && !isRight) this.controller.pause();
    else if (!this.isTyping) return void (digit === 5 && this.beginChapter());
    else if (isRight || digit !== 0) this.controller.input(isRight ? RIGHT : WRONG, 0, controls);
  }

  mayTick(): boolean {
    const { state, controller } = this;
    if (state.isResting) return false;
    if (this.eyes && performance.now() - this.faceSeenAtMs > FACE_LOST_MS) {
      controller.pause();
      this.shell.notice.value = t("The camera lost your face, so the run is paused.");
      return false;
    }
    if (this.isEyesAway !== state.isAway) controller.input(this.isEyesAway ? LOOK_AWAY : LOOK_BACK);
    return true;
  }

  onPause(): void {
    speakerOf(this.shell).playTune(null);
  }

  /** The recorded pause leaves only right characters standing, and a reload forgets what they were. */
  onResume(): void {
    const { chapter, word } = this.state;
    this.shell.notice.value = null;
    this.faceSeenAtMs = performance.now();
    this.typed = this.words[chapter]![word]!;
    this.hasSlipped = false;
    this.follow(true);
  }

  hear(event: WardEvent): void {
    const speaker = speakerOf(this.shell);
    const { lives, outcome, setup } = this.state;
    const cue = this.haunting.hear(event, this.state);
    if (cue) {
      speaker.play(CUE_SOUNDS[cue.kind]);
      this.news.value = cue.caption;
    }
    if (event.type === "character") {
      this.hasSlipped = !event.isRight;
      speaker.play(event.isRight ? typebar : jam);
    }
    if (event.type === "blink") {
      speaker.play(lives === 0 && !this.shell.look.peek().reducedMotion ? scream : sting, LIVES - lives);
      this.news.value = t(
        setup.way === "camera"
          ? "You blinked. It is {count} paces away."
          : "The lamp went out. It is {count} paces away.",
        { count: monsterDistance(lives) },
      );
    }
    if (event.type === "chapterEnd") {
      this.restedAtMs = performance.now();
      // No tick comes during a rest, and so no save.
      this.controller.backUpSoon();
      void this.controller.save();
    }
    if (event.type === "end" && hasEnding(this.state))
      setTimeout(() => speaker.play(outcome === "win" ? morning : knell), CURTAIN_MS);
  }

  follow(hasNews: boolean): void {
    const { outcome, lives, charge, fullCharge, marks, gusts, chapter, word } = this.state;
    const { setting } = this.staging;
    this.typed = this.typed.slice(0, marks.length);
    this.charge.value = lives === 0 ? 0 : Math.ceil((charge * GAUGE_STEPS) / fullCharge);
    if (!hasNews) return;
    const gust = gustAt(gusts, word);
    if (gust && gust !== this.gust) {
      speakerOf(this.shell).play(wind);
      this.news.value = t('A gust, until "{word}".', { word: this.pages[this.state.chapter]![gust.lastWord]!.shown });
    }
    this.gust = gust;
    this.revision.value++;
    const danger = LIVES - lives + (chapter >= LAST_PAGE ? 2 : chapter >> 2);
    if (outcome === null)
      return speakerOf(this.shell).playLoop(`dread ${setting} ${danger}`, () => dread(setting, danger));
    this.eyes?.tracker.stop();
    this.onPause();
  }

  private wanted(): string | undefined {
    const { chapter, word, marks } = this.state;
    return this.words[chapter]![word]![marks.length];
  }

  private watch({ tracker, calibration }: Eyes): void {
    const detector = new BlinkDetector(calibration);
    tracker.onRatio = (timeMs, ratio) => {
      const event = detector.hear(timeMs, ratio);
      if (ratio !== null) this.faceSeenAtMs = performance.now();
      if (event?.type === "blink") this.controller.input(BLINK);
      else if (event) this.isEyesAway = event.type === "away";
    };
  }
}
