import { packRecord, unpackRecord } from "../core/engine/codec.ts";
import { RecordError } from "../core/engine/record.ts";
import type { RunResult } from "../core/engine/ruleset.ts";
import { normaliseName } from "../protocol/names.ts";
import { progressKey, RUN_PREFIX, writeRun, type CurrentRun } from "./current-run.ts";
import {
  checkFinishedRun,
  isRunId,
  type ExportedRun,
  type ExportedUnfinished,
  type ExportFile,
} from "./export-format.ts";
import {
  addToOverview,
  ifCurrentOverview,
  OVERVIEW_KEY,
  writeHistory,
  type FinishedRun,
  type RunSummary,
} from "./history.ts";
import { checkHuntExport, LIST_PREFIX, PROFILE_PREFIX, type HuntProfile } from "./hunt-data.ts";
import { DELIVERY_PREFIX, type Delivery } from "./outbox.ts";
import { NAME_KEY, type StoredName } from "./player.ts";
import { asideKey } from "./set-aside.ts";
import { readSettings, SETTINGS_KEY } from "./settings.ts";
import { RACE_SLOT } from "./slots.ts";
import { ifReadable, type Store } from "./store.ts";
import { breather, checkReplays, summariseRun } from "./summaries.ts";

export interface ImportCounts {
  added: number;
  alreadyHere: number;
  unfinishedAdded: number;
  /** Left in the file, because this device has its own unfinished run in that mode. */
  unfinishedSkipped: number;
}

async function checkEach<Item, Checked>(
  items: Item[],
  noun: string,
  check: (item: Item) => Promise<Checked>,
): Promise<Checked[]> {
  const checked: Checked[] = [];
  const breathe = breather();
  for (const item of items) {
    try {
      checked.push(await check(item));
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      throw new RecordError(
        error.code,
        `${noun} ${checked.length + 1} of ${items.length} cannot be opened, so nothing was imported. ${error.message}`,
      );
    }
    await breathe();
  }
  return checked;
}

function checkDelivery(delivery: Delivery | undefined): Delivery | undefined {
  if (delivery?.state === "refused") return { state: "refused", reason: String(delivery.reason) };
  return delivery?.state === "sent" && typeof delivery.answer?.score === "number" ? delivery : undefined;
}

async function checkFinished(
  exported: ExportedRun,
): Promise<{ run: FinishedRun; summary: RunSummary; delivery?: Delivery }> {
  const run = checkFinishedRun(exported);
  return { run, summary: await summariseRun(run), delivery: checkDelivery(exported.delivery) };
}

/** It comes back without its claim, which an export never holds, so it can be finished but not ranked. */
async function checkUnfinished(
  exported: Partial<ExportedUnfinished> | null,
): Promise<{ run: CurrentRun; result: RunResult }> {
  const { runId, record: packed, ghost } = exported ?? {};
  if (!isRunId(runId)) throw new RecordError("bad_record", "The run has no id.");
  const result = await checkReplays(packed, false);
  const record = unpackRecord(packed);
  const checkedGhost = ghost && {
    name: String(ghost.name),
    score: (await checkReplays(ghost.record, true)).score,
    record: packRecord(unpackRecord(ghost.record)),
  };
  return {
    result,
    run: { head: { slot: ghost ? RACE_SLOT : record.mode, runId: runId!, ghost: checkedGhost }, record, revision: 0 },
  };
}

/** Replays every run in the file, then merges them in one transaction. What the device has already stays as it is. */
export async function importEverything(store: Store, file: ExportFile): Promise<ImportCounts> {
  const finished = await checkEach(file.runs, "Run", checkFinished);
  const unfinished = await checkEach(file.unfinished, "Unfinished run", checkUnfinished);
  const { profiles, lists } = checkHuntExport(file.hunt);
  const name = typeof file.name === "string" ? normaliseName(file.name) : null;
  const runIds = [...finished.map(({ run }) => run.runId), ...unfinished.map(({ run }) => run.head.runId)];
  const keys = [
    OVERVIEW_KEY,
    NAME_KEY,
    SETTINGS_KEY,
    ...profiles.map(({ id }) => PROFILE_PREFIX + id),
    ...unfinished.map(({ run }) => progressKey(run.head.slot)),
    ...runIds.map((id) => RUN_PREFIX + id),
  ];

  return store.change(keys, (values, write) => {
    const stored = new Map(keys.map((key, index) => [key, values[index]]));
    const overview = ifCurrentOverview(stored.get(OVERVIEW_KEY));
    const counts: ImportCounts = { added: 0, alreadyHere: 0, unfinishedAdded: 0, unfinishedSkipped: 0 };
    for (const { run, summary, delivery } of finished) {
      const isNew = stored.get(RUN_PREFIX + run.runId) === undefined;
      counts[isNew ? "added" : "alreadyHere"]++;
      if (!isNew) continue;
      stored.set(RUN_PREFIX + run.runId, run);
      writeHistory(write, run, summary);
      if (delivery) write.put(DELIVERY_PREFIX + run.runId, delivery);
      if (overview) addToOverview(overview, summary);
    }
    for (const { run, result } of unfinished) {
      const { slot, runId } = run.head;
      const occupant = stored.get(progressKey(slot)) as { runId?: string } | undefined;
      if (stored.get(RUN_PREFIX + runId) !== undefined || occupant?.runId === runId) continue;
      counts[occupant ? "unfinishedSkipped" : "unfinishedAdded"]++;
      if (occupant) continue;
      stored.set(progressKey(slot), { runId });
      writeRun(write, run, undefined, { ...result, isOpen: false });
    }
    for (const profile of profiles) {
      // Of two copies of one child, the one with more rounds has the other's history too.
      const here = ifReadable<HuntProfile>(stored.get(PROFILE_PREFIX + profile.id));
      if (!here || here.learner.rounds < profile.learner.rounds) write.put(PROFILE_PREFIX + profile.id, profile);
    }
    for (const list of lists) write.put(LIST_PREFIX + list.id, list);
    for (const aside of file.setAside) write.put(asideKey(aside), aside);
    if (overview) write.put(OVERVIEW_KEY, overview);
    if (name !== null && stored.get(NAME_KEY) === undefined)
      write.put(NAME_KEY, { name, isSent: false } satisfies StoredName);
    if (stored.get(SETTINGS_KEY) === undefined) write.put(SETTINGS_KEY, readSettings(file.settings));
    return counts;
  });
}
