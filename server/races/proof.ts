import { decodeInputs } from "../../src/core/engine/codec.ts";
import type { ModeRules } from "../../src/core/engine/mode-rules.ts";
import { newRecord, RecordError, RETIRE, TICK_MS } from "../../src/core/engine/record.ts";
import type { Referee, TypingTrace } from "../../src/core/engine/referee.ts";
import { Playhead } from "../../src/core/engine/replay.ts";
import type { Listener, RunState } from "../../src/core/engine/ruleset.ts";
import { gameOf } from "../../src/core/liverace/games.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { RACE_LIMITS, runSetupIn, type Room, type Seat, type SeatState } from "../../src/protocol/races.ts";
import { holdReasons } from "../runs/inhuman.ts";

export type SeatResult = Pick<Seat, "ticks" | "score" | "points" | "state">;
export type JudgedProgress = SeatResult & Pick<Seat, "isInhuman">;

/** One player's round, replayed as its inputs come. Each socket sends it from the start, so no process need keep it. */
export class Proof {
  private readonly playhead: Playhead<RunState, unknown>;
  private readonly trace: TypingTrace = { gaps: [], reactions: [], wordsAfterPause: 0, keys: [], mistakes: 0 };
  private readonly traceKeys: Listener<RunState, unknown> | undefined;

  constructor(
    private readonly rules: ModeRules,
    referee: Referee,
    readonly room: Room,
    private readonly seat: Pick<Seat, "setup" | "usualPace">,
  ) {
    const { season, seed } = room;
    this.traceKeys = referee.trace(this.trace);
    this.playhead = new Playhead(
      rules,
      newRecord({ mode: gameOf(room).mode.id, season, setup: runSetupIn(room, seat.setup), seed: seed! }),
    );
  }

  /** `raceMs` is the server's time since the start. After a throw the proof is of no more use. */
  add(inputs: string, ticks: number, raceMs: number): void {
    const { playhead } = this;
    const { record } = playhead;
    if (ticks * TICK_MS > raceMs + RACE_LIMITS.aheadMs)
      throw new Refusal("faster_than_time", "This device's race is ahead of the server's clock.");
    if (decodeInputs(inputs, record.inputs).length > RACE_LIMITS.inputs)
      throw new RecordError("record_too_long", `A race may hold at most ${RACE_LIMITS.inputs} inputs.`);
    record.ticks = ticks;
    playhead.advanceTo(ticks, this.traceKeys);
    if (!playhead.isAtEnd) throw new RecordError("bad_record", "These inputs do not follow from the race so far.");
  }

  get progress(): SeatResult {
    const { state } = this.playhead;
    const points = gameOf(this.room).pointsOf(state, this.room.kind, this.seat.usualPace);
    return { ticks: state.tick, score: this.rules.summarise(state).score, points, state: this.seatState };
  }

  /** By the ticks of the keys and not by when they came, so a run that is sent all at once is judged like any other. */
  get judged(): JudgedProgress {
    // All controls race together, so all are held to the limit of the fastest.
    return { ...this.progress, isInhuman: holdReasons(this.trace, "letters").length > 0 };
  }

  get pace(): number {
    return gameOf(this.room).paceOf(this.playhead.state);
  }

  private get seatState(): SeatState {
    const { state, record } = this.playhead;
    if (state.outcome === null) return "racing";
    return record.inputs.at(-1)?.code === RETIRE ? "left" : gameOf(this.room).isOut(state) ? "out" : "finished";
  }
}
