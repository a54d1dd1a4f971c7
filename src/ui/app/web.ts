import { cacheLoadedFiles, startWorker } from "../../platform/pwa.ts";
import { FLUSHED_MESSAGE } from "../../sync/flush.ts";
import { ON_DEMAND_CACHE, ON_DEMAND_FILES } from "../../sync/on-demand.ts";
import { OTHER_MODES } from "../menu/open.tsx";
import { USED_MODE_PREFIX, type App } from "./app.ts";

/** A new version has new files for each mode, so those that the player uses are fetched ahead. */
async function refetchUsedModes(app: App): Promise<void> {
  for (const { mode } of await app.store.values<{ mode: keyof typeof OTHER_MODES }>(USED_MODE_PREFIX))
    await OTHER_MODES[mode]();
  app.keepOffline();
}

export function connectWorker(app: App): void {
  app.sync.requestBackgroundSync = startWorker({
    onUpdate: (apply) => (app.update.value = apply),
    onMessage: (data) => void (data === FLUSHED_MESSAGE && app.sync.refresh()),
  });
  app.keepOffline = () => void cacheLoadedFiles(ON_DEMAND_CACHE, ON_DEMAND_FILES).catch(() => undefined);
  refetchUsedModes(app).catch(() => undefined);
  // What was queued before the worker was there.
  if (app.sync.waitingCount.value > 0) void app.sync.send();
}
