import { findMode } from "../core/modes.ts";
import { isSameAccount, type StoredAccount } from "../storage/account.ts";
import { sendStatuses } from "../storage/deliveries.ts";
import { isPrivate, type FinishedRun, type RunSummary } from "../storage/history.ts";
import { ACCOUNT_KEY, CLAIM_PREFIX, RUN_PREFIX, SUMMARY_PREFIX } from "../storage/keys.ts";
import { enqueue, type Hold } from "../storage/outbox.ts";
import type { Store } from "../storage/store.ts";
import { unfinishedRuns } from "../storage/unfinished.ts";
import type { SyncContext } from "./context.ts";
import type { SyncServices } from "./send-all.ts";

type Rows = [key: string, hold?: Hold][];

async function sentOf(store: Store, runIds: string[]): Promise<string[]> {
  const statuses = await sendStatuses(store, runIds);
  return runIds.filter((_, index) => statuses[index]?.state === "sent");
}

async function runRows(store: Store): Promise<Rows> {
  const [runIds, summaries] = await Promise.all([store.ids(RUN_PREFIX), store.values<RunSummary>(SUMMARY_PREFIX)]);
  // Only a run that may be private is read, since there may be thousands.
  const open = new Set(summaries.filter(({ mode }) => !findMode(mode)?.isPrivate).map(({ runId }) => runId));
  const doubtful = runIds.filter((id) => !open.has(id));
  for (const id of await sentOf(store, doubtful)) open.add(id);
  for (const run of await store.getMany<FinishedRun>(doubtful.map((id) => RUN_PREFIX + id)))
    if (run?.record && !isPrivate(run)) open.add(run.runId);
  return runIds.map((id) => [id, open.has(id) ? undefined : { code: "private" }]);
}

const rowsOf = (keys: string[]): Rows => keys.map((key) => [key]);

/**
 * Puts all that there is of each kind into the outbox, once for each account and epoch. That is how a sign-in, a
 * restored server and a kind that is new to the app all come to be complete.
 */
export async function queueEverything({ store, account }: SyncContext, services: SyncServices): Promise<void> {
  const listers: Record<string, () => Promise<Rows>> = {
    save: async () => rowsOf((await unfinishedRuns(store)).map(({ slot }) => slot)),
    sentScore: async () => rowsOf(await sentOf(store, await store.ids(CLAIM_PREFIX))),
  };
  if (account.accountId) {
    listers.run = () => runRows(store);
    for (const synced of await services.loadSyncedKinds())
      listers[synced.kind] = async () => {
        await synced.convertOlder?.(store);
        return rowsOf(await store.ids(synced.prefix));
      };
  }
  const kinds = Object.keys(listers).filter((kind) => !account.queuedKinds?.includes(kind));
  if (kinds.length === 0) return;
  const rows = await Promise.all(kinds.map((kind) => listers[kind]!()));
  await store.change([ACCOUNT_KEY], ([stored], write) => {
    if (!isSameAccount(stored, account)) return;
    kinds.forEach((kind, index) => rows[index]!.forEach(([key, hold]) => enqueue(write, kind, key, undefined, hold)));
    // Entries of a kind that was unknown here were passed over, so the account's are read from the start.
    write.put(ACCOUNT_KEY, {
      ...stored,
      queuedKinds: [...(stored.queuedKinds ?? []), ...kinds],
      syncedCursor: undefined,
    } satisfies StoredAccount);
  });
}
