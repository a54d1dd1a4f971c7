import type { App } from "../../app/app.ts";
import type { Place } from "../../app/place.ts";
import { loadFinishedRun, type RunSummary } from "../../storage/history.ts";
import { SUMMARY_PREFIX, summaryKey } from "../../storage/keys.ts";
import { OVERVIEW_KEY, type Overview } from "../../storage/overview.ts";
import { unlessDamaged } from "../../storage/set-aside.ts";
import { breather, summariseRun } from "../../storage/summaries.ts";

/** How many runs have a summary from before summaries had a speed. */
export const untimedRuns = ({ lifetime, timedRuns = 0 }: Overview): number => lifetime.runs - timedRuns;

/** Replays each of them once. If the player leaves meanwhile, the next visit goes on from there. */
export async function timeOlderRuns(app: Pick<App, "store" | "refreshOverview">, place: Place): Promise<void> {
  const { store } = app;
  const breathe = breather();
  for (const summary of await store.values<RunSummary>(SUMMARY_PREFIX)) {
    if (place.isClosed) return;
    if (summary.speed !== undefined) continue;
    const replayed = await unlessDamaged(async () => {
      const run = await loadFinishedRun(store, summary.runId);
      return run && summariseRun(run);
    });
    const key = summaryKey(summary);
    await store.change(
      [key],
      ([stored], write) => stored && write.put(key, { ...summary, speed: replayed?.speed ?? null }),
    );
    await breathe();
  }
  await store.remove(OVERVIEW_KEY);
  await app.refreshOverview();
}
