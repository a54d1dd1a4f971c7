import {
  CONTROLS,
  MAX_INPUT_VALUE,
  MAX_INPUTS,
  MAX_TICKS,
  RETIRE,
  TEXT,
  type Controls,
  type RunRecord,
} from "./record.ts";
import { replay } from "./replay.ts";
import type { Listener, Ruleset, RunState } from "./ruleset.ts";

/** Plays on from the end of a record, and writes what happens into it. A new run is an empty record. */
export class LiveRun<State extends RunState, Event> {
  readonly state: State;
  listener: Listener<State, Event> | undefined;

  constructor(
    readonly rules: Ruleset<State, Event>,
    readonly record: RunRecord,
  ) {
    this.state = replay(rules, record);
  }

  input(code: number, value = 0): boolean {
    const { record, state } = this;
    if (state.outcome !== null) return false;
    // A run that reaches a limit retires, so its record stays one that everything accepts.
    const isFull = record.inputs.length === MAX_INPUTS - 1;
    const input = { tick: state.tick, code: isFull ? RETIRE : code, value: Math.min(value, MAX_INPUT_VALUE) };
    const isAccepted = this.rules.apply(state, input, this.listener);
    if (isAccepted) record.inputs.push(input);
    if (isAccepted && input.code === TEXT) record.controls = "letters";
    return isAccepted;
  }

  noteControls(used: Controls): void {
    if (CONTROLS.indexOf(used) > CONTROLS.indexOf(this.record.controls)) this.record.controls = used;
  }

  step(): void {
    if (this.state.tick === MAX_TICKS) this.input(RETIRE);
    if (this.state.outcome !== null) return;
    this.rules.step(this.state, this.listener);
    this.record.ticks = this.state.tick;
  }
}
