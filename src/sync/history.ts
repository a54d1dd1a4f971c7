import { unpackRecord } from "../core/engine/codec.ts";
import { EMPTY_LIFETIME, type Lifetime } from "../core/engine/lifetime.ts";
import { extendsRecord, RecordError } from "../core/engine/record.ts";
import { findMode, MODES } from "../core/modes.ts";
import type { Credentials } from "../protocol/api.ts";
import { Refusal } from "../protocol/errors.ts";
import type { HistoryEntry, HistoryPage, HistoryReceipt, HistoryUpload } from "../protocol/history.ts";
import { LIMITS } from "../protocol/limits.ts";
import { ACCOUNT_KEY, type StoredAccount } from "../storage/account.ts";
import { loadCurrentRun, type Progress } from "../storage/current-run.ts";
import {
  addToHistory,
  checkFinishedRun,
  loadFinishedRun,
  summaryKey,
  type FinishedRun,
  type RunSummary,
} from "../storage/history.ts";
import { BACKUP_PREFIX, RUN_PREFIX, SAVE_NEWS_PREFIX, SHARED_PREFIX } from "../storage/keys.ts";
import { sendStatuses } from "../storage/outbox.ts";
import { asideKey, unlessDamaged, type SetAside } from "../storage/set-aside.ts";
import { progressKey, slotPrefix } from "../storage/slots.ts";
import { ifReadable, STORE_VERSION, type Store } from "../storage/store.ts";
import { summariseRun, summaryWith } from "../storage/summaries.ts";
import { queryString, type Api } from "./api.ts";
import { errorText, t } from "../platform/messages.ts";
import { phrase } from "../core/languages/phrase.ts";

/** Leaves room in a body for what stands around the entries. */
const PAGE_CHARACTERS = 200_000;
const SUMMARY_VERSION = 1;

interface Link {
  store: Store;
  api: Api;
  player: Credentials;
  accountId: string;
}

/** Under `SHARED_PREFIX`. */
export interface SharedMark {
  /** Why the account does not have the run. */
  keptBack?: string;
}

type SentSummary = RunSummary & { version: number };

/** The other device's summary spares a replay of every run. Without one that is sound, the run is replayed. */
async function summaryOf(run: FinishedRun, sent: Partial<SentSummary> = {}): Promise<RunSummary> {
  const { version, score, wave, outcome, accuracy, lifetime, storyId, marks } = sent;
  const isSound =
    version === SUMMARY_VERSION &&
    (outcome === "win" || outcome === "gameover") &&
    lifetime?.runs === 1 &&
    [score, wave, accuracy ?? 0, ...Object.keys(EMPTY_LIFETIME).map((name) => lifetime[name as keyof Lifetime])].every(
      Number.isFinite,
    ) &&
    ["undefined", "string"].includes(typeof storyId) &&
    (marks === undefined || (Array.isArray(marks) && marks.every((mark) => typeof mark === "string")));
  if (!isSound) return summariseRun(run);
  return summaryWith(run, {
    outcome,
    score: score!,
    wave: wave!,
    accuracy: accuracy ?? null,
    lifetime,
    storyId,
    marks,
  });
}

function isStillLinked(stored: unknown, accountId: string): stored is StoredAccount {
  return ifReadable<StoredAccount>(stored)?.accountId === accountId;
}

/** A page and its cursor are stored together, so that a kill repeats a page and never skips one. */
async function fetchRuns({ store, api, player, accountId }: Link): Promise<void> {
  for (let hasMore = true; hasMore;) {
    const after = (await store.get<StoredAccount>(ACCOUNT_KEY))?.cursor;
    const query = queryString({ after, limit: LIMITS.pageSize });
    const page = await api.as<HistoryPage<Partial<SentSummary>>>(player, "GET", `/history?${query}`, "entries");
    if (page.accountId !== accountId) throw new Refusal("other_account", phrase("The device has changed accounts."));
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
    hasMore = await addToHistory(store, runs, [ACCOUNT_KEY], (added, stored, write) => {
      const account = stored.get(ACCOUNT_KEY);
      for (const aside of unopened) write.put(asideKey(aside), aside);
      if (!isStillLinked(account, accountId)) return false;
      for (const { run } of added) write.put(SHARED_PREFIX + run.runId, {} satisfies SharedMark);
      write.put(ACCOUNT_KEY, { ...account, cursor: page.cursor });
      return page.hasMore;
    });
  }
}

function mark({ store, accountId }: Link, marks: [runId: string, SharedMark][]): Promise<void> {
  return store.change([ACCOUNT_KEY], ([account], write) => {
    if (isStillLinked(account, accountId))
      for (const [runId, shared] of marks) write.put(SHARED_PREFIX + runId, shared);
  });
}

async function sendPage(link: Link, page: [runId: string, HistoryEntry][]): Promise<void> {
  const { api, player, accountId } = link;
  if (page.length === 0) return;
  try {
    const body: HistoryUpload = { accountId, entries: page.map(([, entry]) => entry) };
    const { results } = await api.as<HistoryReceipt>(player, "PUT", "/history", "results", body);
    await mark(
      link,
      results.map((result, index) => [
        page[index]![0],
        result.status === "refused" ? { keptBack: errorText(result.error) } : {},
      ]),
    );
  } catch (error) {
    if (!(error instanceof Refusal) || error.code === "not_signed_in" || error.code === "other_account") throw error;
    // One run that is past a limit must not hold back the rest.
    if (page.length === 1) await mark(link, [[page[0]![0], { keptBack: errorText(error) }]]);
    else for (const each of page) await sendPage(link, [each]);
  }
}

async function sendRuns(link: Link): Promise<void> {
  const { store } = link;
  const [runs, marks] = await Promise.all([store.count(RUN_PREFIX), store.count(SHARED_PREFIX)]);
  if (runs === marks) return;
  const shared = new Set(await store.ids(SHARED_PREFIX));
  const ids = await store.ids(RUN_PREFIX);
  // An older tab sets a run aside and leaves its mark, which would hide a new run from the count.
  const present = new Set(ids);
  await store.change([], (_, write) => shared.forEach((id) => present.has(id) || write.remove(SHARED_PREFIX + id)));

  const unsent = ids.filter((id) => !shared.has(id));
  while (unsent.length > 0) {
    const batch = unsent.splice(0, LIMITS.pageSize);
    const stored = await store.getMany<FinishedRun>(batch.map((id) => RUN_PREFIX + id));
    const readable = stored.filter((run): run is FinishedRun => typeof run?.record?.inputs === "string");
    const [summaries, statuses] = await Promise.all([
      store.getMany<RunSummary>(readable.map(summaryKey)),
      sendStatuses(
        store,
        readable.map(({ runId }) => runId),
      ),
    ]);
    let page: [string, HistoryEntry][] = [];
    let characters = 0;
    for (const [index, { runId, endingOf, finishedAt, localDay, record, ghost }] of readable.entries()) {
      if (findMode(record.mode)?.isPrivate?.(record) && statuses[index]?.state !== "sent") {
        // One that waits, or was refused, may yet be sent.
        if (!statuses[index])
          await mark(link, [
            [runId, { keptBack: phrase("Camera runs that were not sent to a board stay on this device.") }],
          ]);
        continue;
      }
      const summary = summaries[index] && { ...summaries[index], version: SUMMARY_VERSION };
      const entry = { runId: endingOf ?? runId, finishedAt, localDay, record, ghost, summary };
      const size = JSON.stringify(entry).length;
      if ((characters += size) > PAGE_CHARACTERS) {
        await sendPage(link, page);
        [page, characters] = [[], size];
      }
      page.push([runId, entry]);
    }
    await sendPage(link, page);
  }
}

/** An unfinished run that another device's ending holds whole has nothing of its own left to keep. */
async function dropFinishedElsewhere(store: Store, tell: (notice: string) => void): Promise<void> {
  for (const { id: mode, title } of MODES) {
    const ours = await unlessDamaged(() => loadCurrentRun(store, mode));
    const ending =
      ours &&
      (await unlessDamaged(async () => {
        const finished = await loadFinishedRun(store, ours.head.runId);
        return finished && unpackRecord(finished.record);
      }));
    if (!ours || !ending || !extendsRecord(ending, ours.record)) continue;
    const isDropped = await store.change([progressKey(mode)], ([progress], write) => {
      if (ifReadable<Progress>(progress)?.revision !== ours.revision) return false;
      write.removeAll(slotPrefix(mode));
      for (const key of [BACKUP_PREFIX + mode, SAVE_NEWS_PREFIX + mode]) write.remove(key);
      return true;
    });
    if (isDropped) tell(t("Your run ({title}) was finished on another device. It is in History.", { title: t(title) }));
  }
}

export async function syncHistory(link: Link, shouldFetch: boolean, tell: (notice: string) => void): Promise<void> {
  // First, so that what the account has already is not sent again.
  if (shouldFetch) await fetchRuns(link).then(() => dropFinishedElsewhere(link.store, tell));
  await sendRuns(link);
}
