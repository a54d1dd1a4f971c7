import type { RunRecord } from "../../src/core/engine/record.ts";
import { replay } from "../../src/core/engine/replay.ts";
import type { Listener, Outcome, RunResult, RunState } from "../../src/core/engine/ruleset.ts";
import { loadRules, modeNamed } from "../../src/core/modes.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { holdReasons, keyFingerprint, type HoldReason } from "./inhuman.ts";
import { traceStoryTyping, traceTyping } from "./typing-trace.ts";

export interface VerifiedRun extends RunResult {
  outcome: Outcome;
  holdReasons: HoldReason[];
  fingerprint: Buffer | null;
}

/** Replays a record, and refuses it unless it is a finished run that a board would take. */
export async function verifyRun(record: RunRecord): Promise<VerifiedRun> {
  const { title, minRankedScore, ranksOnlyWins } = modeNamed(record.mode);
  if (minRankedScore === null) throw new Refusal("unranked_mode", `${title} has no leaderboard.`);
  const rules = await loadRules(record);
  const { trace, listener } = record.mode === "ward" ? traceStoryTyping() : traceTyping();
  const { outcome, ...result } = rules.summarise(replay(rules, record, listener as Listener<RunState, unknown>));
  if (outcome === null)
    throw new Refusal("unfinished_run", "The run is not finished: its replay ends in neither a win nor a game over.");
  if (ranksOnlyWins && outcome !== "win") throw new Refusal("not_a_win", `${title} ranks only wins.`);
  if (result.score < minRankedScore) {
    throw new Refusal(
      "score_too_low",
      `The run scored ${result.score}, and the leaderboard starts at ${minRankedScore} points.`,
    );
  }
  return {
    ...result,
    outcome,
    holdReasons: holdReasons(trace, record.controls),
    fingerprint: keyFingerprint(record.seed, trace),
  };
}
