import { EMPTY_LIFETIME, lifetimeOfRun } from "../core/campaign/statistics/lifetime.ts";
import { reportRun } from "../core/campaign/statistics/report.ts";
import type { RunReport } from "../core/campaign/statistics/types.ts";
import { unpackRecord } from "../core/engine/codec.ts";
import { RecordError } from "../core/engine/record.ts";
import { replay } from "../core/engine/replay.ts";
import type { RunResult } from "../core/engine/ruleset.ts";
import { loadRules, loadT9Rules, modeNamed } from "../core/modes.ts";
import { unpackSetup } from "../core/ward/setup.ts";
import { RUN_PREFIX } from "./current-run.ts";
import {
  addToOverview,
  emptyOverview,
  OVERVIEW_KEY,
  SUMMARY_PREFIX,
  summaryKey,
  type FinishedRun,
  type Overview,
  type RunSummary,
} from "./history.ts";
import { requireReadable, setAside } from "./set-aside.ts";
import type { Store } from "./store.ts";

function notFinished(): RecordError {
  return new RecordError("bad_record", "The run's record stops before the run ends.");
}

/** Throws a `RecordError` unless the record replays. */
export async function checkReplays(packed: unknown, mustBeFinished: boolean): Promise<RunResult> {
  const record = unpackRecord(packed);
  const rules = await loadRules(record);
  const result = rules.summarise(replay(rules, record));
  if (mustBeFinished && result.outcome === null) throw notFinished();
  return result;
}

/** Replays a finished T9 run. Throws a `RecordError` if it is not one. */
export async function describeRun({
  runId,
  finishedAt,
  localDay,
  record: packed,
}: FinishedRun): Promise<{ summary: RunSummary; report: RunReport }> {
  const record = unpackRecord(packed);
  const report = reportRun(await loadT9Rules(record), record);
  const { outcome, score, wave } = report.result;
  if (outcome === null) throw notFinished();
  const lifetime = lifetimeOfRun(report, modeNamed(record.mode).setsRecords);
  const { mode, controls } = record;
  return {
    report,
    summary: {
      runId,
      finishedAt,
      localDay,
      mode,
      controls,
      outcome,
      score,
      wave,
      accuracy: report.stats.accuracy,
      lifetime,
    },
  };
}

/** Replays a finished run of any mode. Throws a `RecordError` if it is not one. */
export async function summariseRun(run: FinishedRun): Promise<RunSummary> {
  const record = unpackRecord(run.record);
  if (record.mode !== "ward") return (await describeRun(run)).summary;
  const { outcome, score, wave } = await checkReplays(run.record, true);
  const { accuracy, completionMs, rightCharacters, charactersTyped, wordsCompleted } = (
    await import("../core/ward/report.ts")
  ).reportWardRun(record);
  const lifetime = {
    ...EMPTY_LIFETIME,
    runs: 1,
    playMs: completionMs,
    score,
    correctKeypresses: rightCharacters,
    charactersTyped,
    wordsCompleted,
  };
  const { runId, finishedAt, localDay } = run;
  return {
    runId,
    finishedAt,
    localDay,
    mode: record.mode,
    controls: record.controls,
    outcome: outcome!,
    score,
    wave,
    accuracy,
    lifetime,
    storyId: unpackSetup(record.setup).storyId,
  };
}

/** Lets the page draw and take keys during a long job. */
export function breather(): () => Promise<void> {
  let since = Date.now();
  return async () => {
    if (Date.now() - since < 30) return;
    await new Promise((resolve) => setTimeout(resolve));
    since = Date.now();
  };
}

/** Makes the summaries and the overview again from the records. A run that cannot be opened is set aside. */
export async function rebuildCaches(store: Store, onSetAside: (reason: string) => void): Promise<Overview> {
  const summaries = new Map<string, RunSummary>();
  const breathe = breather();
  // Again if a run finished meanwhile, since it would be missing from the totals.
  do {
    for (const [key, stored] of await store.entries(RUN_PREFIX)) {
      if (summaries.has(key)) continue;
      try {
        summaries.set(key, await summariseRun(requireReadable<FinishedRun>(stored)));
      } catch (error) {
        if (!(error instanceof RecordError)) throw error;
        await setAside(store, key, error.message);
        onSetAside(error.message);
      }
      await breathe();
    }
  } while ((await store.count(RUN_PREFIX)) > summaries.size);

  const overview = emptyOverview();
  await store.change([], (_, write) => {
    write.removeAll(SUMMARY_PREFIX);
    for (const summary of Array.from(summaries.values()).sort((a, b) => a.finishedAt - b.finishedAt)) {
      addToOverview(overview, summary);
      write.put(summaryKey(summary), summary);
    }
    write.put(OVERVIEW_KEY, overview);
  });
  return overview;
}
