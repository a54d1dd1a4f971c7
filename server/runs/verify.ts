import type { TypingTally } from "../../src/core/engine/highlights.ts";
import type { Boards, Mode } from "../../src/core/engine/mode.ts";
import type { RunRecord } from "../../src/core/engine/record.ts";
import type { TypingTrace } from "../../src/core/engine/referee.ts";
import { replay } from "../../src/core/engine/replay.ts";
import type { Outcome, RunResult } from "../../src/core/engine/ruleset.ts";
import { modeNamed } from "../../src/core/modes.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { holdReasons, type HoldReason } from "./inhuman.ts";
import { sketchOf, type Sketch } from "./likeness.ts";

export interface VerifiedRun extends RunResult {
  outcome: Outcome;
  holdReasons: HoldReason[];
  tally?: TypingTally;
  /** Null if the keys fit only this run's own seed, which no other run can have. */
  sketch: Sketch | null;
}

export function boardsOf({ title, boards }: Mode): Boards {
  if (!boards) throw new Refusal("unranked_mode", `${title} has no leaderboard.`);
  return boards;
}

export function requireSeason(mode: Mode, season: number): void {
  if (season < 1 || season > mode.season)
    throw new Refusal("unknown_season", `Season ${season} is not known here; the newest is ${mode.season}.`);
}

type Published = (id: string) => Promise<unknown>;

/** Replays a record, and refuses it unless it is a finished run. A sketch to store needs `published`. */
export async function proveRun(record: RunRecord, published?: Published): Promise<VerifiedRun> {
  const mode = modeNamed(record.mode);
  const [rules, { referee }] = await Promise.all([mode.load(record.season, record.setup), mode.referee()]);
  const trace: TypingTrace = { gaps: [], reactions: [], wordsAfterPause: 0, keys: [], mistakes: 0 };
  const textId = referee.courseOf?.(record);
  const text = textId === undefined ? undefined : await published?.(textId);
  const course = textId ?? (mode.seedSource === "day" ? record.seed : null);
  if (course !== null) trace.strokes = [];
  const { outcome, ...result } = rules.summarise(replay(rules, record, referee.trace(trace, text)));
  if (outcome === null)
    throw new Refusal("unfinished_run", "The run is not finished: its replay ends in neither a win nor a game over.");
  return {
    ...result,
    outcome,
    holdReasons: holdReasons(trace, record.controls),
    tally: trace.tally,
    sketch: course === null ? null : sketchOf(`${mode.id}/${course}`, result.score, trace),
  };
}

/** The same, and refuses a run that no board would take. */
export async function verifyRun(record: RunRecord, published?: Published): Promise<VerifiedRun> {
  const mode = modeNamed(record.mode);
  const { minScore, ranksOnlyWins } = boardsOf(mode);
  const run = await proveRun(record, published);
  if (ranksOnlyWins && run.outcome !== "win") throw new Refusal("not_a_win", `${mode.title} ranks only wins.`);
  if (run.score < minScore)
    throw new Refusal(
      "score_too_low",
      `The run scored ${run.score}, and the leaderboard starts at ${minScore} points.`,
    );
  return run;
}
