import { signal, type Signal } from "@preact/signals";
import type { Watcher } from "../../app/play.ts";
import type { RunController } from "../../app/run-controller.ts";
import { isKey, TEXT, type Controls } from "../../core/engine/record.ts";
import { codeOfDigit } from "../../core/t9/keypad.ts";
import type { T9Rules } from "../../core/t9/rules.ts";
import type { T9Event, T9State } from "../../core/t9/state.ts";
import { feedbackFor, giveFeedback } from "./view/feedback.ts";
import type { FieldView, Showing, ViewMaker } from "./view/field-view.ts";
import type { Shell } from "../../app/shell.ts";
import { StageSignals } from "./stage-signals.ts";

/** How strongly each letter's digit shows. Asked at the start and after each word. */
export type HintStrengths = () => readonly number[] | null;

/** Shows a T9 run as it is played: it passes the rules' events to the view, the sounds and the page. */
export class LiveField implements Showing, Watcher<T9Event> {
  readonly wordsGone = signal(0);
  readonly signals: StageSignals;
  readonly view: FieldView;
  /** By the last key, or before any by the device. Whoever types letters is shown no digits. */
  readonly typesLetters: Signal<boolean>;
  private strengths: readonly number[] | null = null;

  constructor(
    protected readonly shell: Shell,
    readonly controller: RunController<T9State, T9Event>,
    readonly rules: T9Rules,
    makeView: ViewMaker,
    private readonly hintsNow?: HintStrengths,
  ) {
    const { controls, inputs } = controller.record;
    this.typesLetters = signal(inputs.some(isKey) ? controls === "letters" : shell.hasLetterKeys.peek());
    this.strengths = hintsNow?.() ?? null;
    this.signals = new StageSignals(this.state);
    this.view = makeView(this);
    controller.watcher = this;
    if (controller.isLive)
      giveFeedback(shell, feedbackFor({ type: "banner", stage: this.state.stage }, this.state), false);
  }

  get state(): T9State {
    return this.controller.state;
  }

  get hidesWords(): boolean {
    return this.controller.isPaused.peek();
  }

  get hints(): readonly number[] | null {
    return this.typesLetters.peek() ? null : this.strengths;
  }

  /** Backspace is the Back key only on a keypad. A typist's is a reflex. */
  get hasBackKey(): boolean {
    return this.shell.device.peek() === "keypad" && !this.typesLetters.peek();
  }

  get lead(): number | null {
    return this.controller.lead;
  }

  press(digit: number, controls: Controls): void {
    if (digit === 1) return this.controller.pause();
    this.typesLetters.value = false;
    this.controller.input(codeOfDigit(digit), 0, controls);
  }

  type(text: string): void {
    this.typesLetters.value = true;
    for (const character of Array.from(text)) this.controller.input(TEXT, character.codePointAt(0));
  }

  hear(event: T9Event): void {
    giveFeedback(this.shell, this.view.hear(event), true);
    if (event.type === "stageEnd") this.controller.backUpSoon();
    if (event.type === "kill" || event.type === "land") this.wordsGone.value++;
  }

  follow(hasNews: boolean): void {
    this.signals.lead.value = this.lead;
    if (!hasNews) return this.signals.followBanner(this.state);
    this.signals.follow(this.state);
    if (this.hintsNow && !this.state.lock && !this.typesLetters.peek()) this.strengths = this.hintsNow();
  }
}
