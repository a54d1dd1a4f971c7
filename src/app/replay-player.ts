import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { TICK_MS, type RunRecord } from "../core/engine/record.ts";
import { Playhead, replay } from "../core/engine/replay.ts";
import type { Ruleset, RunState } from "../core/engine/ruleset.ts";
import type { Scene } from "../canvas/scene.ts";
import { after } from "./cycle.ts";

const SPEEDS = [0.5, 1, 2, 4, 8];

/** How a mode shows a replay. */
export interface Presenter<Event> {
  scene: Scene;
  Overlay: ComponentType;
  hear(event: Event, isAudible: boolean): void;
  /** After a tick with events, or after a jump to another moment. */
  follow(hasJumped: boolean): void;
}

/** A record being watched. Seeking back replays from the start, which is quick enough to need no snapshots. */
export class ReplayPlayer<State extends RunState = RunState, Event = unknown> {
  readonly isPlaying = signal(true);
  readonly speed = signal(1);
  /** Whole seconds, so that the controls redraw once a second. */
  readonly second = signal(0);
  readonly end: State;
  /** The mode makes it from this player, before the first tick. */
  presenter!: Presenter<Event>;
  private playhead: Playhead<State, Event>;

  /** Throws a `RecordError` if the record does not replay. */
  constructor(
    readonly rules: Ruleset<State, Event>,
    readonly record: RunRecord,
  ) {
    this.end = replay(rules, record);
    this.playhead = new Playhead(rules, record);
  }

  get state(): State {
    return this.playhead.state;
  }

  readonly tick = (): void => {
    let hasNews = false;
    this.playhead.advanceTo(this.state.tick + 1, (event) => {
      hasNews = true;
      this.presenter.hear(event, this.speed.peek() <= 1);
    });
    if (hasNews) this.presenter.follow(false);
    this.showPosition();
  };

  seek(second: number): void {
    const tick = Math.max(0, Math.ceil((second * 1000) / TICK_MS));
    if (tick < this.state.tick) this.playhead = new Playhead(this.rules, this.record);
    this.playhead.advanceTo(tick);
    this.presenter.follow(true);
    this.showPosition();
  }

  readonly toggle = (): void => {
    if (this.playhead.isAtEnd) this.seek(0);
    this.isPlaying.value = !this.isPlaying.value;
  };

  changeSpeed(step: 1 | -1): void {
    this.speed.value = after(SPEEDS, this.speed.value, step);
  }

  private showPosition(): void {
    this.second.value = Math.floor((this.state.tick * TICK_MS) / 1000);
    if (this.playhead.isAtEnd) this.isPlaying.value = false;
  }
}
