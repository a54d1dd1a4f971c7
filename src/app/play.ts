import { signal } from "@preact/signals";
import { LiveRun } from "../core/engine/live-run.ts";
import type { Controls, RunRecord } from "../core/engine/record.ts";
import type { Ruleset, RunState } from "../core/engine/ruleset.ts";

/** How a mode's view follows a game in play. */
export interface Watcher<Event> {
  /** Called from inside the rules, so it must give no input. */
  hear(event: Event): void;
  /** After each input and tick, when the record is whole again. `hasNews` if there was an event. */
  follow(hasNews: boolean): void;
  /** Set in a new run that waits for its first key, and resolves then. A run that is left sooner leaves nothing behind. */
  begun?: Promise<void>;
  /** Asked before each tick. False holds the clock. */
  mayTick?(): boolean;
  /** Set in a game that cannot be paused. */
  insteadOfPause?(): void;
  onPause?(): void;
  onResume?(): void;
}

/** The clock and the pause of any game in play. */
export class Play<State extends RunState = RunState, Event = unknown> {
  readonly isPaused = signal(false);
  watcher: Watcher<Event> | undefined;
  /** True once it has ended, been left or been taken over. Nothing more is played. */
  isClosed = false;
  protected readonly live: LiveRun<State, Event>;
  private hasNews = false;

  /** Plays on from the record's end. Throws a `RecordError` if it does not replay. */
  constructor(rules: Ruleset<State, Event>, record: RunRecord) {
    this.live = new LiveRun(rules, record);
    this.live.listener = (event) => {
      this.hasNews = true;
      this.watcher?.hear(event);
    };
  }

  get state(): State {
    return this.live.state;
  }

  get record(): RunRecord {
    return this.live.record;
  }

  get isLive(): boolean {
    return !this.isPaused.peek() && !this.isClosed;
  }

  input(code: number, value = 0, controls?: Controls): void {
    if (!this.isLive) return;
    if (this.live.input(code, value) && controls) this.live.noteControls(controls);
    this.settle();
  }

  readonly tick = (): void => {
    if (!this.isLive || this.watcher?.mayTick?.() === false) return;
    this.live.step();
    this.afterTick();
    this.settle();
  };

  readonly pause = (): void => {
    if (!this.isLive) return;
    if (this.watcher?.insteadOfPause) return this.watcher.insteadOfPause();
    this.isPaused.value = true;
    this.afterPause();
    this.watcher?.onPause?.();
  };

  readonly resume = (): void => {
    if (!this.isPaused.peek() || this.isClosed) return;
    this.isPaused.value = false;
    this.afterResume();
    this.watcher?.onResume?.();
    this.settle();
  };

  protected afterTick(): void {}
  protected afterPause(): void {}
  protected afterResume(): void {}

  protected settle(): void {
    const { hasNews } = this;
    this.hasNews = false;
    this.watcher?.follow(hasNews);
  }
}
