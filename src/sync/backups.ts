import { packRecord, unpackRecord } from "../core/engine/codec.ts";
import { extendsRecord } from "../core/engine/record.ts";
import { MODES } from "../core/modes.ts";
import type { BackedUpRun } from "../protocol/api.ts";
import { loadCurrentRun, type Claim, type CurrentRun, type RunHead } from "../storage/current-run.ts";
import { isForBoard, queueScore, type FinishedRun, type RunSummary } from "../storage/history.ts";
import { CLAIM_PREFIX, REMOTE_SAVE_PREFIX, RUN_PREFIX, summaryKey } from "../storage/keys.ts";
import { enqueue, holdBack, rowKey, type OutboxRow } from "../storage/outbox.ts";
import { isSaveConflict, type Offer, type RemoteSave } from "../storage/remote-save.ts";
import { unlessDamaged } from "../storage/set-aside.ts";
import { headKey } from "../storage/slots.ts";
import { ifReadable } from "../storage/store.ts";
import { refusalOf, type SyncContext } from "./context.ts";

function offerOf(backup: BackedUpRun, ours: CurrentRun | undefined): Offer | undefined {
  if (!ours) return { backup, local: "missing" };
  if (ours.head.runId !== backup.runId) return { backup, local: "different" };
  const theirs = unpackRecord(backup.record);
  if (extendsRecord(ours.record, theirs)) return undefined;
  return { backup, local: extendsRecord(theirs, ours.record) ? "older" : "different" };
}

/** What another device has done with a run, if anything. */
async function newsOf(
  { api, caller }: SyncContext,
  { head: { runId }, record }: CurrentRun,
  backup?: BackedUpRun,
  offer?: Offer,
): Promise<RemoteSave["news"]> {
  if (backup?.runId === runId) return offer && { runId, code: offer.local === "older" ? "movedOn" : "diverged" };
  let news: RemoteSave["news"] = offer && { runId, code: "otherRun" };
  // If this is refused, the backup of the record is refused as well, and says why.
  await refusalOf(
    api
      .call("POST /saves/:mode/check", { mode: record.mode, runId, record: packRecord(record) }, caller)
      .then((check) => {
        if (check.state === "finished") news = { runId, code: "finished", score: check.score };
      }),
  );
  return news;
}

function claimOf({ caller: { id, secret } }: SyncContext, { ticket, startedBy }: BackedUpRun): Claim {
  return { player: { id, secret }, ticket, startedBy };
}

/** The backup arrived after its run had ended here. If the run came from an export, the backup has the proof that it lacked. */
async function settleFinished(context: SyncContext, backup: BackedUpRun, run: FinishedRun): Promise<void> {
  await context.store.change([CLAIM_PREFIX + run.runId, summaryKey(run)], ([claim, stored], write) => {
    const summary = ifReadable<RunSummary>(stored);
    if (!claim && summary && isForBoard(run, summary) && !context.account.pupil)
      queueScore(write, run, claimOf(context, backup));
    enqueue(write, "endedSave", `${run.record.mode}/${run.runId}`);
  });
}

async function pullSave(context: SyncContext, mode: string, given: BackedUpRun | undefined): Promise<void> {
  const { store } = context;
  const [finished, declined] = given
    ? await store.getMany([RUN_PREFIX + given.runId, rowKey("declinedSave", `${mode}/${given.runId}`)])
    : [];
  if (finished) await settleFinished(context, given!, finished as FinishedRun);
  const backup = finished || declined ? undefined : given;
  const ours = await unlessDamaged(() => loadCurrentRun(store, mode));
  const isBackedUp = ours !== undefined && backup?.runId === ours.head.runId;
  const offer = backup && offerOf(backup, ours);
  // A run without a claim is not to reach the server.
  const news = ours && (ours.head.claim || isBackedUp) ? await newsOf(context, ours, backup, offer) : undefined;

  const keys = [REMOTE_SAVE_PREFIX + mode, headKey(mode), rowKey("save", mode), rowKey("chosenSave", mode)];
  await store.change(keys, ([known, storedHead, storedRow, chosen], write) => {
    const head = ifReadable<RunHead>(storedHead);
    const row = ifReadable<OutboxRow>(storedRow);
    // The slot has changed meanwhile, or the player's choice has yet to reach the server.
    if (head?.runId !== ours?.head.runId || chosen) return;
    if (offer || news) write.put(keys[0]!, { offer, news } satisfies RemoteSave);
    else if (known) write.remove(keys[0]!);
    if (!head) return;
    if (isBackedUp && !head.claim) write.put(headKey(mode), { ...head, claim: claimOf(context, backup!) });
    // The run has just got its proof, or the copy that stood in its way has gone.
    if ((isBackedUp && !head.claim) || (isSaveConflict(row?.hold) && !offer && !news)) enqueue(write, "save", mode);
    // Another device has replaced or discarded its backup.
    else if (!row && (!isBackedUp || offer?.local === "different")) holdBack(write, "save", mode, { code: "playing" });
  });
}

/** Compares each mode's unfinished run with the server's, and stores what the player should hear of it. */
export async function pullSaves(context: SyncContext): Promise<void> {
  const { saves } = await context.api.call("GET /saves", {}, context.caller);
  const [slots, known] = await Promise.all([
    context.store.getMany(MODES.map(({ id }) => headKey(id))),
    context.store.ids(REMOTE_SAVE_PREFIX),
  ]);
  for (const [index, { id }] of MODES.entries()) {
    const backup = saves.find(({ record }) => record.mode === id);
    if (backup || slots[index] || known.includes(id)) await pullSave(context, id, backup);
  }
}
