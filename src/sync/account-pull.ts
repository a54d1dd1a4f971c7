import * as v from "valibot";
import { unpackRecord } from "../core/engine/codec.ts";
import { extendsRecord, RecordError } from "../core/engine/record.ts";
import { MODES } from "../core/modes.ts";
import { logged } from "../platform/failures.ts";
import { LIMITS } from "../protocol/limits.ts";
import { isSameAccount, type StoredAccount, type SyncNotice } from "../storage/account.ts";
import { clearSlot, loadCurrentRun, type SaveProgress } from "../storage/current-run.ts";
import { addToHistory, loadFinishedRun, type FinishedRun, type RunSummary } from "../storage/history.ts";
import { ACCOUNT_KEY, NOTICE_KEY, RUN_PREFIX } from "../storage/keys.ts";
import { rowKey } from "../storage/outbox.ts";
import { checkFinishedRun, figuresSchema } from "../storage/schemas.ts";
import { asideKey, unlessDamaged, type SetAside } from "../storage/set-aside.ts";
import { progressKey } from "../storage/slots.ts";
import { ifReadable, STORE_VERSION, type Store } from "../storage/store.ts";
import { summariseRun, summaryWith } from "../storage/summaries.ts";
import { SUMMARY_VERSION } from "./account-kinds.ts";
import type { SyncContext } from "./context.ts";
import type { SyncServices } from "./send-all.ts";

/** Loose, since a mode may add a field of its own. */
const sentSummary = v.looseObject({ ...figuresSchema.entries, version: v.literal(SUMMARY_VERSION) });

/** The other device's summary spares a replay of every run. Without one that is sound, the run is replayed. */
async function summaryOf(run: FinishedRun, sent: unknown): Promise<RunSummary> {
  const { success, output } = v.safeParse(sentSummary, sent);
  return success ? summaryWith(run, output) : summariseRun(run);
}

/** An unfinished run that another device's ending holds whole has nothing of its own left to keep. */
async function dropFinishedElsewhere(store: Store): Promise<void> {
  for (const { id: mode } of MODES) {
    const ours = await unlessDamaged(() => loadCurrentRun(store, mode));
    const ending =
      ours &&
      (await unlessDamaged(async () => {
        const finished = await loadFinishedRun(store, ours.head.runId);
        return finished && unpackRecord(finished.record);
      }));
    if (!ours || !ending || !extendsRecord(ending, ours.record)) continue;
    await store.change([progressKey(mode)], ([progress], write) => {
      if (ifReadable<SaveProgress>(progress)?.revision !== ours.revision) return;
      clearSlot(write, mode);
      write.put(NOTICE_KEY, { code: "finishedElsewhere", mode } satisfies SyncNotice);
    });
  }
}

/** A page and its cursor are stored together, so that a kill repeats a page and never skips one. */
export async function pullHistory({ store, api, caller, account }: SyncContext): Promise<boolean> {
  const page = await api.call("GET /history", { after: account.historyCursor, limit: LIMITS.pageSize }, caller);
  const runs: { run: FinishedRun; summary: RunSummary }[] = [];
  const unopened: SetAside[] = [];
  for (const entry of page.entries) {
    try {
      const run = checkFinishedRun(entry);
      runs.push({ run, summary: await summaryOf(run, entry.summary) });
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      unopened.push({
        reason: error.message,
        entries: [[RUN_PREFIX + entry.runId, { ...entry, version: STORE_VERSION }]],
      });
    }
  }
  if (page.cursor !== account.historyCursor)
    await addToHistory(store, runs, [ACCOUNT_KEY], (added, stored, write) => {
      for (const aside of unopened) write.put(asideKey(aside), aside);
      const now = stored.get(ACCOUNT_KEY);
      if (!isSameAccount(now, account)) return;
      for (const { run } of added) write.remove(rowKey("run", run.runId));
      write.put(ACCOUNT_KEY, { ...now, historyCursor: page.cursor } satisfies StoredAccount);
    });
  if (!page.hasMore) await dropFinishedElsewhere(store);
  return page.hasMore;
}

/** Takes each entry unless this device holds a later revision. The server keeps the first of two equal ones, so that one stands. */
export async function pullSynced(
  { store, api, caller, account }: SyncContext,
  services: SyncServices,
): Promise<boolean> {
  const kinds = await services.loadSyncedKinds();
  const page = await api.call("GET /synced", { after: account.syncedCursor }, caller);
  if (page.cursor === account.syncedCursor) return false;
  const entries = page.entries
    .map((entry) => ({ ...entry, synced: kinds.find(({ kind }) => kind === entry.kind)! }))
    .filter(({ synced }) => synced);
  const keys = entries.map(({ synced, key }) => synced.prefix + key);
  const rowKeys = entries.map(({ kind, key }) => rowKey(kind, key));

  await store.change([ACCOUNT_KEY, ...keys, ...rowKeys], ([now, ...stored], write) => {
    if (!isSameAccount(now, account)) return;
    entries.forEach(({ synced, revision, value }, index) => {
      const ours = ifReadable<object>(stored[index]);
      const isRemovedHere = !ours && stored[entries.length + index] !== undefined;
      if (value && (isRemovedHere || (ours && (synced.revisionOf?.(ours) ?? 0) > revision))) return;
      const checked = value && v.safeParse(synced.schema, value);
      if (checked && !checked.success) return logged(`read ${keys[index]} from the account`)(checked.issues);
      write.remove(rowKeys[index]!);
      if (!checked) return write.remove(keys[index]!);
      write.put(keys[index]!, checked.output);
      if (!ours || (synced.revisionOf?.(ours) ?? 0) < revision) synced.onArrival?.(write, checked.output);
    });
    write.put(ACCOUNT_KEY, { ...now, syncedCursor: page.cursor } satisfies StoredAccount);
  });
  return page.hasMore;
}
