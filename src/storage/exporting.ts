import { packRecord } from "../core/engine/codec.ts";
import { RecordError } from "../core/engine/record.ts";
import { loadCurrentRun, RUN_PREFIX, slotPrefix } from "./current-run.ts";
import { checkFinishedRun, EXPORT_FORMAT, FILE_VERSION, type ExportFile } from "./export-format.ts";
import { SUMMARY_PREFIX, type FinishedRun, type RunSummary } from "./history.ts";
import { toCsv } from "./csv.ts";
import { LIST_PREFIX, PROFILE_PREFIX } from "./hunt-data.ts";
import { DELIVERY_PREFIX, type Delivery } from "./outbox.ts";
import { NAME_KEY, type StoredName } from "./player.ts";
import { ASIDE_PREFIX, publicJson, requireReadable, type SetAside } from "./set-aside.ts";
import { readSettings, SETTINGS_KEY } from "./settings.ts";
import { SLOTS } from "./slots.ts";
import type { Store } from "./store.ts";
import { breather, checkReplays } from "./summaries.ts";

export async function exportEverything(store: Store): Promise<string> {
  const deliveries = new Map(await store.entries(DELIVERY_PREFIX));
  const file: ExportFile = {
    format: EXPORT_FORMAT,
    version: FILE_VERSION,
    name: (await store.get<StoredName>(NAME_KEY))?.name ?? null,
    settings: readSettings(await store.get(SETTINGS_KEY)),
    hunt: { profiles: await store.values(PROFILE_PREFIX), lists: await store.values(LIST_PREFIX) },
    runs: [],
    unfinished: [],
    setAside: await store.values<SetAside>(ASIDE_PREFIX),
  };

  // An import refuses a file with a run that does not replay, so such a run must not be among the runs.
  const breathe = breather();
  for (const [key, stored] of await store.entries(RUN_PREFIX)) {
    try {
      const run = checkFinishedRun(requireReadable<FinishedRun>(stored));
      await checkReplays(run.record, true);
      file.runs.push({ ...run, delivery: deliveries.get(DELIVERY_PREFIX + run.runId) as Delivery | undefined });
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      file.setAside.push({ reason: error.message, entries: [[key, stored]] });
    }
    await breathe();
  }
  for (const slot of SLOTS) {
    try {
      const run = await loadCurrentRun(store, slot);
      if (!run) continue;
      const record = packRecord(run.record);
      await checkReplays(record, false);
      file.unfinished.push({ runId: run.head.runId, slot, record, ghost: run.head.ghost });
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      file.setAside.push({ reason: error.message, entries: await store.entries(slotPrefix(slot)) });
    }
  }
  return publicJson(file);
}

export async function historyCsv(store: Store): Promise<string> {
  const name = (await store.get<StoredName>(NAME_KEY))?.name ?? null;
  return toCsv(await store.values<RunSummary>(SUMMARY_PREFIX), {
    finished_at: (run) => new Date(run.finishedAt).toISOString(),
    local_day: (run) => run.localDay,
    name: () => name,
    mode: (run) => run.mode,
    controls: (run) => run.controls,
    outcome: (run) => run.outcome,
    score: (run) => run.score,
    wave: (run) => run.wave,
    seconds: (run) => run.lifetime.playMs / 1000,
    accuracy: (run) => run.accuracy && Math.round(run.accuracy * 10_000) / 10_000,
    correct_keys: (run) => run.lifetime.correctKeypresses,
    words: (run) => run.lifetime.wordsCompleted,
    bosses: (run) => run.lifetime.bossesDefeated,
    run_id: (run) => run.runId,
  });
}
