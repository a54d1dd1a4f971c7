import { RecordError } from "../core/engine/record.ts";
import { findMode } from "../core/modes.ts";
import { addToOverview, queueForAccount, type FinishedRun, type RunSummary } from "./history.ts";
import { ASIDE_PREFIX, RUN_PREFIX, SUMMARY_PREFIX, summaryKey } from "./keys.ts";
import { emptyOverview, OVERVIEW_KEY, type Overview } from "./overview.ts";
import { checkFinishedRun } from "./schemas.ts";
import { requireReadable, setAside, unlessDamaged, type SetAside } from "./set-aside.ts";
import { ifReadable, type Store } from "./store.ts";
import { breather, checkReplays, summariseRun, summaryWith } from "./summaries.ts";

/** A run of a mode or a season that the app did not know was set aside. Those that open now come back. */
async function restoreSetAside(store: Store): Promise<void> {
  for (const [key, stored] of await store.entries(ASIDE_PREFIX)) {
    const [[runKey, value] = [], ...others] = ifReadable<SetAside>(stored)?.entries ?? [];
    if (others.length > 0 || !String(runKey).startsWith(RUN_PREFIX)) continue;
    const run = await unlessDamaged(async () => {
      const checked = checkFinishedRun(requireReadable<FinishedRun>(value));
      await checkReplays(checked.record, true);
      return checked;
    });
    if (!run) continue;
    await store.change([RUN_PREFIX + run.runId], ([present], write) => {
      if (present !== undefined) return;
      write.put(RUN_PREFIX + run.runId, run);
      write.remove(key);
      queueForAccount(write, run);
    });
  }
}

/** Makes the overview again, and the summaries that are missing. A run that cannot be opened is set aside. */
export async function rebuildCaches(store: Store, onSetAside: (reason: string) => void): Promise<Overview> {
  await restoreSetAside(store);
  const known = new Map(await store.entries(SUMMARY_PREFIX));
  const summaries: RunSummary[] = [];
  const breathe = breather();
  for (const [key, stored] of await store.entries(RUN_PREFIX)) {
    try {
      const run = checkFinishedRun(requireReadable<FinishedRun>(stored));
      const summary = ifReadable<RunSummary>(known.get(summaryKey(run)));
      const isRight =
        summary?.lifetime &&
        Boolean(summary.isRace) === Boolean(run.ghost) &&
        (summary.day || findMode(summary.mode)?.seedSource !== "day");
      if (!isRight) summaries.push(await summariseRun(run));
      // One that was stored without its season needs no replay to gain it.
      else summaries.push(summary.season ? summary : summaryWith(run, summary));
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      await setAside(store, key, error.message);
      onSetAside(error.message);
    }
    await breathe();
  }

  // A run that finishes meanwhile is missing from these totals, which the next read of them notices.
  const overview = emptyOverview();
  await store.change([], (_, write) => {
    for (const summary of summaries.sort((a, b) => a.finishedAt - b.finishedAt)) {
      const key = summaryKey(summary);
      addToOverview(overview, summary);
      if (known.get(key) !== summary) write.put(key, summary);
      known.delete(key);
    }
    known.forEach((_, key) => write.remove(key));
    write.put(OVERVIEW_KEY, overview);
  });
  return overview;
}
