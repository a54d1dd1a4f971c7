import { packRecord } from "../core/engine/codec.ts";
import { recordsBroken, type Records } from "../core/engine/lifetime.ts";
import { logged } from "../platform/failures.ts";
import { localDay } from "../storage/calendar.ts";
import type { CurrentRun } from "../storage/current-run.ts";
import { finishRun, isForBoard, isPrivate, type FinishedRun } from "../storage/history.ts";
import { summariseRun } from "../storage/summaries.ts";
import { submitRun } from "../sync/submit.ts";
import type { App } from "./app.ts";
import { phrase } from "../core/languages/phrase.ts";

/** Puts a run that has ended into history and the outbox. Nothing is shown until storage has answered. */
export async function storeEnding(app: App, current: CurrentRun): Promise<void> {
  const { head, record } = current;
  const finishedAt = Date.now();
  const run: FinishedRun = {
    runId: head.runId,
    finishedAt,
    localDay: localDay(finishedAt),
    record: packRecord(record),
    ...(head.ghost && { ghost: head.ghost }),
  };
  const summary = await summariseRun(run);
  const isScore = isForBoard(run, summary) && !app.people.isPupil;
  const claim = isScore ? head.claim : undefined;
  let kept: { run: FinishedRun; before?: Records } = { run };

  app.forgetLeftRun(current);
  const isStored = await app.writes.save(head.runId, phrase("your finished run"), async () => {
    kept = await finishRun(app.store, head, run, summary);
  });
  if (claim) app.noteRankedRun();
  app.lastEnding = {
    run: kept.run,
    summary: { ...summary, runId: kept.run.runId },
    newRecords: kept.before ? recordsBroken(kept.before, summary.lifetime) : [],
    isForBoard: claim !== undefined || (isStored && isScore && !isPrivate(run)),
    isStored,
    directAnswer:
      !isStored && claim
        ? submitRun(app.api, run, claim, claim.player).catch(logged("send the run from memory"))
        : undefined,
  };
}
