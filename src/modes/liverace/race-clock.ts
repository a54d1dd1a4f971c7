import { signal } from "@preact/signals";
import type { RunController } from "../../app/run-controller.ts";

/** Frames move the run, which looks smooth. The race's clock steps in only when they are this far from it. */
const SLACK_TICKS = 6;
/** A longer gap is played unseen and unheard. */
const SHOWN_TICKS = 30;
export const ASKING_MS = 4000;

/** Holds a run to the race's clock, which never stops. */
export class RaceClock {
  /** Set for a moment when the player has tried to pause. */
  readonly isAskedToPause = signal(false);
  private asking: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly controller: RunController,
    private readonly dueTick: () => number,
  ) {}

  mayTick(): boolean {
    return this.controller.state.tick < this.dueTick() + SLACK_TICKS;
  }

  askToPause(): void {
    this.isAskedToPause.value = true;
    clearTimeout(this.asking);
    this.asking = setTimeout(() => (this.isAskedToPause.value = false), ASKING_MS);
  }

  /** Plays the ticks that frames have missed, as in a hidden tab or across a reload. `onJump` comes after unseen ones. */
  catchUp(onJump?: () => void): void {
    const { controller } = this;
    const { state, watcher } = controller;
    const due = this.dueTick();
    if (due - state.tick <= SLACK_TICKS) return;
    const isUnseen = due - state.tick > SHOWN_TICKS;
    if (isUnseen) controller.watcher = undefined;
    while (state.tick < due && controller.isLive) controller.tick();
    if (!isUnseen) return;
    controller.watcher = watcher;
    onJump?.();
    watcher?.follow(true);
  }
}
