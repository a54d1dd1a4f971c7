import { decodeInputs } from "../../src/core/engine/codec.ts";
import { newRecord, RecordError, RETIRE, TICK_MS } from "../../src/core/engine/record.ts";
import type { Referee, TypingTrace } from "../../src/core/engine/referee.ts";
import { Playhead } from "../../src/core/engine/replay.ts";
import type { Listener } from "../../src/core/engine/ruleset.ts";
import { liveRace } from "../../src/core/liverace/mode.ts";
import { pointsOf, shownPace } from "../../src/core/liverace/points.ts";
import type { RaceRules, RaceState } from "../../src/core/liverace/rules.ts";
import type { QuestEvent, QuestState } from "../../src/core/quest/state.ts";
import { scoreOf } from "../../src/core/t9/state.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { RACE_LIMITS, type Room, type Seat, type SeatState } from "../../src/protocol/races.ts";
import { holdReasons } from "../runs/inhuman.ts";

export type SeatResult = Pick<Seat, "ticks" | "score" | "points" | "state">;
export type JudgedProgress = SeatResult & Pick<Seat, "isInhuman">;

/** One player's round, replayed as its inputs come. Each socket sends it from the start, so no process need keep it. */
export class Proof {
  private readonly playhead: Playhead<QuestState, QuestEvent>;
  private readonly trace: TypingTrace = { gaps: [], reactions: [], wordsAfterPause: 0, keys: [], mistakes: 0 };
  private readonly traceKeys: Listener<QuestState, QuestEvent> | undefined;

  constructor(
    rules: RaceRules,
    referee: Referee,
    readonly room: Room,
    private readonly seat: Pick<Seat, "setup" | "usualPace">,
  ) {
    const { season, seed } = room;
    this.traceKeys = referee.trace(this.trace);
    this.playhead = new Playhead(rules, newRecord({ mode: liveRace.id, season, setup: seat.setup, seed: seed! }));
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
    const state = this.playhead.state as RaceState;
    const points = pointsOf(state, this.room.kind, this.seat.usualPace);
    return { ticks: state.tick, score: scoreOf(state), points, state: this.seatState };
  }

  /** By the ticks of the keys and not by when they came, so a run that is sent all at once is judged like any other. */
  get judged(): JudgedProgress {
    // All controls race together, so all are held to the limit of the fastest.
    return { ...this.progress, isInhuman: holdReasons(this.trace, "letters").length > 0 };
  }

  get pace(): number {
    return shownPace(this.playhead.state as RaceState);
  }

  private get seatState(): SeatState {
    const { state, record } = this.playhead;
    if (state.outcome === null) return "racing";
    return record.inputs.at(-1)?.code === RETIRE ? "left" : state.lives > 0 ? "finished" : "out";
  }
}
