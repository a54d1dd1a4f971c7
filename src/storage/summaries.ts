import { unpackRecord } from "../core/engine/codec.ts";
import { dayOfSeed } from "../core/engine/daily-seed.ts";
import { lifetimeOfRun } from "../core/engine/mode.ts";
import { RecordError } from "../core/engine/record.ts";
import { replay } from "../core/engine/replay.ts";
import type { RunResult } from "../core/engine/ruleset.ts";
import { findMode, loadRules, modeNamed } from "../core/modes.ts";
import { delay } from "../platform/failures.ts";
import { variantOf, type FinishedRun, type RunSummary } from "./history.ts";
import { phrase } from "../core/languages/phrase.ts";

const SHORT_SETUP = 24;

function notFinished(): RecordError {
  return new RecordError("bad_record", phrase("The run's record stops before the run ends."));
}

/** Throws a `RecordError` unless the record replays. */
export async function checkReplays(packed: unknown, mustBeFinished: boolean): Promise<RunResult> {
  const record = unpackRecord(packed);
  const rules = await loadRules(record);
  const result = rules.summarise(replay(rules, record));
  if (mustBeFinished && result.outcome === null) throw notFinished();
  return result;
}

/** The part of a summary that only a replay can tell. */
type Figures = Pick<RunSummary, "outcome" | "score" | "wave" | "accuracy" | "lifetime" | "speed" | "marks">;

/** Replays a finished run. Throws a `RecordError` if it is not one. */
export async function summariseRun(run: FinishedRun): Promise<RunSummary> {
  const record = unpackRecord(run.record);
  const digest = await (await loadRules(record)).digest(record);
  const { outcome } = digest.result;
  if (outcome === null) throw notFinished();
  const lifetime = lifetimeOfRun(digest, !run.ghost && modeNamed(record.mode).setsRecords);
  return summaryWith(run, { ...digest, ...digest.result, outcome, lifetime, speed: digest.speed ?? null });
}

export function summaryWith(
  { runId, finishedAt, localDay, record: { mode, season, setup, controls, seed }, ghost }: FinishedRun,
  figures: Figures,
): RunSummary {
  const { outcome, score, wave, accuracy, lifetime, speed, marks } = figures;
  const variant = variantOf(mode, figures);
  const day = findMode(mode)?.seedSource === "day" && dayOfSeed(seed);
  return {
    runId,
    finishedAt,
    localDay,
    mode,
    season,
    ...(setup && setup.length <= SHORT_SETUP && { setup }),
    controls,
    outcome,
    score,
    wave,
    accuracy,
    lifetime,
    ...(speed !== undefined && { speed }),
    ...(variant && { [modeNamed(mode).bestsBy!]: variant }),
    ...(marks && { marks }),
    ...(day && { day }),
    ...(ghost && { isRace: true }),
  };
}

/** Lets the page draw and take keys during a long job. */
export function breather(): () => Promise<void> {
  let since = Date.now();
  return async () => {
    if (Date.now() - since < 30) return;
    await delay(0);
    since = Date.now();
  };
}
