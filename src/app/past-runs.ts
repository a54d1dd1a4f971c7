import { logged, within } from "../platform/failures.ts";
import type { PublicRun } from "../protocol/api.ts";
import type { Challenge } from "../protocol/challenges.ts";
import type { Ghost } from "../storage/current-run.ts";
import { isRunId, loadFinishedRun, type FinishedRun } from "../storage/history.ts";
import { CHALLENGE_PREFIX, IMPORTED_KEY, RUN_PREFIX } from "../storage/keys.ts";
import { sendStatuses } from "../storage/deliveries.ts";
import { checkReplays, summariseRun } from "../storage/summaries.ts";
import type { App } from "./app.ts";
import type { Ending } from "./ending.ts";
import { Gone, type RecordAddress } from "./route.ts";
import { orSetAside } from "./runs.ts";
import { t } from "../platform/messages.ts";

/** A run in history, or the one that has just ended. */
export async function endingOf(app: App, runId: string): Promise<Ending> {
  if (app.lastEnding && app.lastEnding.run.runId === runId) return app.lastEnding;
  return orSetAside(app, RUN_PREFIX + runId, async () => {
    const run = await loadFinishedRun(app.store, runId);
    if (!run) throw new Gone(t("That run is not on this device."));
    const [summary, [status]] = await Promise.all([summariseRun(run), sendStatuses(app.store, [runId])]);
    return { run, summary, newRecords: [], isForBoard: status !== undefined, isStored: true };
  });
}

export async function publicRun({ api, player }: App, runId: string): Promise<PublicRun> {
  if (!isRunId(runId)) throw new Gone();
  return api.call("GET /runs/:id", { id: runId }, player);
}

/** The last replay file that was opened is stored, so that its screens survive a reload. */
export async function importedRun({ store }: App, runId: string): Promise<FinishedRun> {
  const run = await store.get<FinishedRun>(IMPORTED_KEY);
  if (!run || run.runId !== runId) throw new Gone(t("That replay is no longer open. Import its file again."));
  return run;
}

/** A finished run to watch or to race. */
export async function ghostAt(app: App, { from, run: runId }: RecordAddress): Promise<Ghost> {
  if (from === "board") {
    const { name, score, record } = await publicRun(app, runId);
    return { name, score, record };
  }
  if (from === "challenge") {
    const kept = await within(app.store.get<Challenge>(CHALLENGE_PREFIX + runId)).catch(logged("read the challenge"));
    if (!isRunId(runId)) throw new Gone();
    const { sender, record } = kept?.record
      ? kept
      : await app.api.call("GET /challenges/:id", { id: runId }, app.player);
    if (!record) throw new Gone(t("A daily run can be raced once that day's board has closed."));
    return { name: sender.name, score: sender.score, record, challenge: runId };
  }
  if (from === "file") {
    const { record } = await importedRun(app, runId);
    return { name: t("the replay"), score: (await checkReplays(record, true)).score, record };
  }
  const { run, summary } = await endingOf(app, runId);
  return (from === "ghost" && run.ghost) || { name: t("your ghost"), score: summary.score, record: run.record };
}
