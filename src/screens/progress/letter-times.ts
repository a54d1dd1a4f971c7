import { unpackRecord } from "../../core/engine/codec.ts";
import { loadRules } from "../../core/modes.ts";
import { addTallies } from "../../core/t9/statistics/letters.ts";
import type { Tallies } from "../../core/text/report.ts";
import { DAY_MS } from "../../protocol/days.ts";
import { loadFinishedRun } from "../../storage/history.ts";
import { unlessDamaged } from "../../storage/set-aside.ts";
import type { Store } from "../../storage/store.ts";
import { breather } from "../../storage/summaries.ts";
import { summaryOf, type TimedRun } from "./curves.ts";

/** How many runs each map is made of, at most. Each is replayed. */
const RUNS = 10;
/** "Four weeks ago" is this many days ago, give or take a week. */
const EARLIER_DAYS = 28;

/** The latest runs, and those nearest to four weeks ago. No run is in both. */
export function runsNowAndEarlier(runs: TimedRun[], nowMs: number): [now: TimedRun[], earlier: TimedRun[]] {
  const latestMs = runs[runs.length - 1]?.finishedAt ?? 0;
  const now = runs.slice(-RUNS).filter(({ finishedAt }) => finishedAt > latestMs - 14 * DAY_MS);
  const daysOff = ({ finishedAt }: TimedRun): number => Math.abs((nowMs - finishedAt) / DAY_MS - EARLIER_DAYS);
  const earlier = runs.filter((run) => daysOff(run) <= 7 && !now.includes(run));
  return [now, earlier.sort((a, b) => daysOff(a) - daysOff(b)).slice(0, RUNS)];
}

export async function lettersOf(store: Store, runs: TimedRun[]): Promise<Tallies> {
  const sum: Tallies = {};
  const breathe = breather();
  for (const summary of await Promise.all(runs.map((run) => summaryOf(store, run)))) {
    const digest = await unlessDamaged(async () => {
      const run = summary && (await loadFinishedRun(store, summary.runId));
      return run && (await loadRules(run.record)).digest(unpackRecord(run.record));
    });
    for (const [letter, tally] of Object.entries(digest?.letters ?? {}))
      sum[letter] = sum[letter] ? addTallies(sum[letter], tally!) : tally;
    await breathe();
  }
  return sum;
}
