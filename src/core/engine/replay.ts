import { RecordError, type RunRecord } from "./record.ts";
import type { Listener, Ruleset, RunState } from "./ruleset.ts";

/** A position in a record that only moves forward. To go back, make another. */
export class Playhead<State extends RunState, Event> {
  readonly state: State;
  private nextInput = 0;

  constructor(
    private readonly rules: Ruleset<State, Event>,
    readonly record: RunRecord,
    listener?: Listener<State, Event>,
  ) {
    this.state = rules.start(record, listener);
  }

  /** Plays until `tick` ticks are done, and applies the inputs that came right after. */
  advanceTo(tick: number, listener?: Listener<State, Event>): void {
    const { rules, state } = this;
    const { inputs } = this.record;
    const lastTick = Math.min(tick, this.record.ticks);
    while (state.outcome === null) {
      const input = inputs[this.nextInput];
      const stop = input && input.tick < lastTick ? input.tick : lastTick;
      while (state.tick < stop && state.outcome === null) {
        rules.coast?.(state, stop - state.tick);
        if (state.tick < stop) rules.step(state, listener);
      }
      if (state.outcome !== null || input?.tick !== state.tick) return;
      if (!rules.apply(state, input, listener)) {
        throw new RecordError(
          "bad_record",
          `The run's record holds an input that was not possible at tick ${input.tick}.`,
        );
      }
      this.nextInput++;
    }
  }

  get isAtEnd(): boolean {
    return this.state.tick === this.record.ticks && this.nextInput === this.record.inputs.length;
  }
}

/** The state at the end of a record. Throws a `RecordError` if live play could not have made the record. */
export function replay<State extends RunState, Event>(
  rules: Ruleset<State, Event>,
  record: RunRecord,
  listener?: Listener<State, Event>,
): State {
  const playhead = new Playhead(rules, record, listener);
  playhead.advanceTo(record.ticks, listener);
  if (!playhead.isAtEnd) {
    throw new RecordError("bad_record", `The run's record goes on after the run ended at tick ${playhead.state.tick}.`);
  }
  return playhead.state;
}
