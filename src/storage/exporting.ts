import { packRecord } from "../core/engine/codec.ts";
import { RecordError } from "../core/engine/record.ts";
import type { Credentials } from "../protocol/api.ts";
import { loadCurrentRun, type Claim } from "./current-run.ts";
import { sendStatuses } from "./deliveries.ts";
import { EXPORT_FORMAT, FILE_VERSION, type ExportFile, type Identity } from "./export-format.ts";
import type { FinishedRun } from "./history.ts";
import { ASIDE_PREFIX, CLAIM_PREFIX, NAME_KEY, RUN_PREFIX } from "./keys.ts";
import type { OwnData } from "./own-data.ts";
import type { StoredName } from "./player.ts";
import { checkFinishedRun } from "./schemas.ts";
import { publicJson, requireReadable, type SetAside } from "./set-aside.ts";
import { loadSettings } from "./settings.ts";
import { slotPrefix } from "./slots.ts";
import type { Store } from "./store.ts";
import { breather, checkReplays } from "./summaries.ts";
import { SLOTS } from "./unfinished.ts";

/** With `movingPlayer`, the file also holds what it takes to be that player. */
export async function exportEverything(
  store: Store,
  ownData: Record<string, OwnData>,
  movingPlayer?: Credentials,
): Promise<string> {
  const parts: Record<string, unknown> = {};
  for (const [mode, data] of Object.entries(ownData)) parts[mode] = await data.export(store);
  const claims: Identity["claims"] = {};
  const file: ExportFile = {
    format: EXPORT_FORMAT,
    version: FILE_VERSION,
    name: (await store.get<StoredName>(NAME_KEY))?.name ?? null,
    settings: await loadSettings(store),
    ...parts,
    runs: [],
    unfinished: [],
    setAside: await store.values<SetAside>(ASIDE_PREFIX),
  };

  // An import refuses a file with a run that does not replay, so such a run must not be among the runs.
  const breathe = breather();
  const runs = await store.entries(RUN_PREFIX);
  const runIds = runs.map(([key]) => key.slice(RUN_PREFIX.length));
  const [statuses, runClaims] = await Promise.all([
    sendStatuses(store, runIds),
    store.getMany<Claim>(runIds.map((id) => CLAIM_PREFIX + id)),
  ]);
  for (const [index, [key, stored]] of runs.entries()) {
    try {
      const run = checkFinishedRun(requireReadable<FinishedRun>(stored));
      await checkReplays(run.record, true);
      const status = statuses[index];
      claims[run.runId] = runClaims[index];
      file.runs.push(
        status?.state === "waiting" ? { ...run, isWaiting: true } : { ...run, delivery: status, isWaiting: false },
      );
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
      const { runId, ghost, claim } = run.head;
      claims[runId] ??= claim;
      file.unfinished.push({ runId, record, ghost });
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      file.setAside.push({ reason: error.message, entries: await store.entries(slotPrefix(slot)) });
    }
  }
  const text = publicJson(file);
  if (!movingPlayer) return text;
  return `${text.slice(0, -1)},"identity":${JSON.stringify({ player: movingPlayer, claims } satisfies Identity)}}`;
}
