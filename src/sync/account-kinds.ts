import type { HistoryEntry } from "../protocol/history.ts";
import { LIMITS } from "../protocol/limits.ts";
import { REMOVED_REVISION } from "../protocol/limits.ts";
import type { FinishedRun, RunSummary } from "../storage/history.ts";
import { RUN_PREFIX, summaryKey } from "../storage/keys.ts";
import type { Hold } from "../storage/outbox.ts";
import type { Versioned } from "../storage/store.ts";
import type { SyncedKind } from "../storage/synced.ts";
import type { SyncContext } from "./context.ts";
import { storedRun, type OutboxKind } from "./kinds.ts";

export const SUMMARY_VERSION = 1;
/** Leaves room in a body for what stands around the entries. */
const PAGE_CHARACTERS = 200_000;

/** Splits items into pages that each fit a request. */
function pagesOf<Item>(items: Item[]): Item[][] {
  const pages: Item[][] = [];
  let characters = Infinity;
  for (const item of items) {
    const size = JSON.stringify(item).length;
    if ((characters += size) > PAGE_CHARACTERS) {
      pages.push([]);
      characters = size;
    }
    pages[pages.length - 1]!.push(item);
  }
  return pages;
}

async function sendRuns({ store, api, caller }: SyncContext, runIds: string[]): Promise<(Hold | undefined)[]> {
  const stored = await store.getMany<FinishedRun>(runIds.map((id) => RUN_PREFIX + id));
  // A damaged run is the page's to set aside.
  const runs = stored.filter((run): run is FinishedRun => typeof run?.record?.inputs === "string");
  const summaries = await store.getMany<RunSummary>(runs.map(summaryKey));
  const entries = runs.map(({ runId, endingOf = runId, finishedAt, localDay, record, ghost }, index): HistoryEntry => {
    const summary = summaries[index] && { ...summaries[index], version: SUMMARY_VERSION };
    return { runId: endingOf, finishedAt, localDay, record, ghost, summary };
  });
  const holds: (Hold | undefined)[] = [];
  for (const page of pagesOf(entries))
    for (const result of (await api.call("PUT /history", { entries: page }, caller)).results)
      holds.push(result.status === "refused" ? result.error : undefined);
  return stored.map((run) => holds[runs.indexOf(run!)]);
}

function senderOf({ kind, prefix, revisionOf }: SyncedKind): OutboxKind["send"] {
  return async ({ store, api, caller }, keys) => {
    const values = await store.getMany<Versioned>(keys.map((key) => prefix + key));
    const entries = values.map((value, index) => ({
      kind,
      key: keys[index]!,
      revision: value ? (revisionOf?.(value) ?? 0) : REMOVED_REVISION,
      value: value ? { ...value, version: undefined } : null,
    }));
    for (const page of pagesOf(entries)) await api.call("PUT /synced", { entries: page }, caller);
  };
}

/** What only an account takes. It may be a great deal, so it goes after all else. */
export function accountKinds(syncedKinds: SyncedKind[]): OutboxKind[] {
  return [
    { kind: "run", batchSize: LIMITS.pageSize, send: sendRuns, storedAt: storedRun },
    ...syncedKinds.map((synced): OutboxKind => ({
      kind: synced.kind,
      batchSize: LIMITS.pageSize,
      send: senderOf(synced),
      isAllowed: synced.isAllowed,
      storedAt: (key) => [synced.prefix + key],
    })),
  ];
}
