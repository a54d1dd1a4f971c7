import { batch, signal, type Signal } from "@preact/signals";
import type { Watcher } from "../../app/play.ts";
import type { RunController } from "../../app/run-controller.ts";
import type { Shell } from "../../app/shell.ts";
import { speakerOf } from "../../app/sound.ts";
import { TICK_MS } from "../../core/engine/record.ts";
import { modeNamed } from "../../core/modes.ts";
import { dueKey, inputOf } from "../../core/text/keys.ts";
import type { TextEvent, TextKey, TextState, Way } from "../../core/text/state.ts";
import { vibrate } from "../../platform/device.ts";

/** In a line with no time limit, the clock stops after five seconds without a key. */
const IDLE_TICKS = 150;

export interface NextKey {
  key: TextKey;
  /** The character that it is for: " " at a word's end, and "" for Backspace, `*` and `#`. */
  wanted: string;
}

/** What a line of text is drawn from, in play or in a replay. */
export interface ShownText {
  readonly state: TextState;
  /** Changes when what stands in the line does. */
  readonly revision: Signal<number>;
  /** Whole seconds played. */
  readonly second: Signal<number>;
}

export const secondOf = ({ tick }: TextState): number => Math.floor((tick * TICK_MS) / 1000);

/** Follows a line of text in play, and gives it its keys. */
export class LiveText implements ShownText, Watcher<TextEvent> {
  readonly revision = signal(0);
  readonly second = signal(0);
  /** By the run's keys, or before any by the device. */
  readonly way: Signal<Way>;
  readonly next: Signal<NextKey>;
  /** The clock waits for a key: the first, and in a run for no board the first after a pause. */
  readonly isWaiting = signal(true);
  readonly lead = signal<number | null>(null);
  /** Resolves at the first key of a new run. Until then there is nothing to keep. */
  readonly begun: Promise<void> | undefined;
  private begin: (() => void) | undefined;
  /** A mode may listen too. It is called from inside the rules, so it must give no input. */
  onEvent: ((event: TextEvent) => void) | undefined;

  constructor(
    private readonly shell: Shell,
    readonly controller: RunController<TextState, TextEvent>,
  ) {
    const hasLetters = shell.hasLetterKeys.peek() || (shell.device.peek() === "touch" && !shell.showsKeypad.peek());
    this.way = signal(this.state.way ?? (hasLetters ? "keyboard" : "keypad"));
    this.next = signal({ key: "", wanted: "" });
    this.isWaiting.value = this.state.keys === 0 || !this.isRanked;
    if (controller.run.revision === 0 && this.state.keys === 0)
      this.begun = new Promise((resolve) => (this.begin = resolve));
    controller.watcher = this;
    this.follow(true);
  }

  get state(): TextState {
    return this.controller.state;
  }

  /** Whether leaving would leave nothing behind, so that there is nothing to pause. */
  get isUntouched(): boolean {
    return this.begun !== undefined && this.isWaiting.value && this.state.keys === 0;
  }

  private get isRanked(): boolean {
    return modeNamed(this.controller.record.mode).boards !== undefined;
  }

  press(way: Way, key: TextKey, isTouch = false): void {
    const [code, value] = inputOf(way, key);
    this.controller.input(code, value, isTouch ? "touch" : undefined);
  }

  mayTick(): boolean {
    const { line, tick, lastKeyTick } = this.state;
    return !this.isWaiting.peek() && (line.limitTicks !== undefined || tick - lastKeyTick < IDLE_TICKS);
  }

  onPause(): void {
    if (!this.isRanked) this.isWaiting.value = true;
  }

  hear(event: TextEvent): void {
    if (event.type !== "pause") {
      this.isWaiting.value = false;
      this.begin?.();
    }
    if (event.type === "key" && event.result === "slip") {
      speakerOf(this.shell).play("mistake");
      if (this.shell.settings.peek().vibration) vibrate(30);
    }
    this.onEvent?.(event);
  }

  follow(hasNews: boolean): void {
    const { state } = this;
    batch(() => {
      this.second.value = secondOf(state);
      this.lead.value = this.controller.lead;
      if (!hasNews) return;
      this.way.value = state.way ?? this.way.peek();
      const [key, wanted] = dueKey(state, this.way.peek());
      this.next.value = { key, wanted };
      this.revision.value = this.revision.peek() + 1;
    });
  }
}
