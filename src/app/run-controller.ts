import { unpackRecord } from "../core/engine/codec.ts";
import { PAUSE, RETIRE, TICK_MS } from "../core/engine/record.ts";
import { Playhead } from "../core/engine/replay.ts";
import type { Ruleset, RunResult, RunState } from "../core/engine/ruleset.ts";
import type { CurrentRun, SaveOptions } from "../storage/current-run.ts";
import type { Writes } from "./writes.ts";
import { Play } from "./play.ts";
import { phrase } from "../core/languages/phrase.ts";

/** With a write's own delay, a killed app comes back less than a second behind. */
const SAVE_EVERY_TICKS = 15;

/** All that a run needs of the app. */
export interface RunServices {
  writes: Pick<Writes, "save">;
  /** False if another tab has taken the run further. */
  save(run: CurrentRun, options: SaveOptions): Promise<boolean>;
  /** Puts a run that has ended into history. */
  finish(run: CurrentRun): Promise<unknown>;
  nowMs(): number;
}

export type Closing = "finished" | "takenOver";

/** Starts, ticks, pauses, saves, retires and finishes a recorded run of any mode. */
export class RunController<State extends RunState = RunState, Event = unknown> extends Play<State, Event> {
  /** Resolves when the run is in history, or has turned out to be another tab's. */
  readonly closing: Promise<Closing>;
  private close!: (closing: Closing | Promise<Closing>) => void;
  private readonly ghost: Playhead<State, Event> | undefined;
  private pausedAtMs = 0;
  private wantsBackup = false;

  /** Throws a `RecordError` if the run or its ghost does not replay. */
  constructor(
    readonly run: CurrentRun,
    readonly rules: Ruleset<State, Event>,
    private readonly services: RunServices,
  ) {
    super(rules, run.record);
    this.closing = new Promise((resolve) => (this.close = resolve));
    this.ghost = run.head.ghost && new Playhead(rules, unpackRecord(run.head.ghost.record));
    this.ghost?.advanceTo(this.state.tick);
  }

  get standing(): RunResult {
    return this.rules.summarise(this.state);
  }

  /** The score ahead of the ghost, in a race. */
  get lead(): number | null {
    return this.ghost ? this.standing.score - this.rules.summarise(this.ghost.state).score : null;
  }

  /** For a new run. */
  begin(): void {
    void this.save();
  }

  /** For a stored run. It opens paused, and writes nothing until the player acts: looking must not make another tab stale. */
  reopen(): void {
    this.isPaused.value = true;
    this.pausedAtMs = this.services.nowMs();
    // The app may have died between the run's last save and its move to history.
    this.settle();
  }

  /** The next save also sends a copy to the server. A view asks for it at the end of a stage. */
  backUpSoon(): void {
    this.wantsBackup = true;
  }

  async retire(): Promise<Closing> {
    // Saving is how a stale tab learns that the run is no longer its own to end.
    await this.save();
    if (!this.isClosed) this.live.input(RETIRE);
    this.settle();
    return this.closing;
  }

  /** Keeps the run for the menu's Continue. */
  leave(): void {
    if (this.isClosed) return;
    this.pause();
    this.recordPause();
    void this.save(false);
    this.isClosed = true;
  }

  /** Resolves with whether storage took it. */
  save(isOpen = true): Promise<boolean> {
    const { run, services } = this;
    if (this.isClosed) return Promise.resolve(true);
    return services.writes.save(run.head.runId, phrase("this run"), async () => {
      const backUp = this.wantsBackup;
      if (await services.save(run, { ...this.standing, isOpen, backUp })) {
        if (backUp) this.wantsBackup = false;
      } else if (!this.isClosed) {
        this.isClosed = true;
        this.close("takenOver");
      }
    });
  }

  protected override afterTick(): void {
    this.ghost?.advanceTo(this.state.tick);
    // After the frame, which it would hold up.
    if (this.state.tick % SAVE_EVERY_TICKS === 0) setTimeout(() => void (this.isLive && this.save()));
  }

  protected override afterPause(): void {
    this.pausedAtMs = this.services.nowMs();
    this.backUpSoon();
    void this.save();
  }

  protected override afterResume(): void {
    this.recordPause();
    void this.save();
  }

  protected override settle(): void {
    super.settle();
    if (this.state.outcome === null || this.isClosed) return;
    this.isClosed = true;
    this.close(this.services.finish(this.run).then(() => "finished"));
  }

  private recordPause(): void {
    this.live.input(PAUSE, Math.round((this.services.nowMs() - this.pausedAtMs) / TICK_MS));
  }
}
