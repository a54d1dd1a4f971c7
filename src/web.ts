import { findEntry } from "./modes/index.ts";
import { logged } from "./platform/failures.ts";
import { cacheLoadedFiles, startWorker } from "./platform/pwa.ts";
import { FRIENDS } from "./screens/routes.ts";
import { USED_MODE_PREFIX } from "./storage/keys.ts";
import { ON_DEMAND_CACHE, ON_DEMAND_FILES, SYNC_TAG } from "./sync/on-demand.ts";
import type { App } from "./app/app.ts";

/** A new version has new files for each mode, so those that the player uses are fetched ahead. */
async function refetchUsedModes(app: App): Promise<void> {
  for (const { mode } of await app.people.deviceStore.values<{ mode: string }>(USED_MODE_PREFIX))
    await (mode === FRIENDS.id ? FRIENDS : findEntry(mode))?.load();
  app.keepOffline();
}

export function connectWorker(app: App): void {
  const requestSync = startWorker((apply) => (app.update.value = apply));
  app.sync.requestBackgroundSync = () => requestSync(SYNC_TAG);
  app.keepOffline = () =>
    void cacheLoadedFiles(ON_DEMAND_CACHE, ON_DEMAND_FILES).catch(logged("store files for offline use"));
  refetchUsedModes(app).catch(logged("fetch the modes in use"));
  // What was queued before the worker was there.
  if (app.sync.waitingCount.value > 0) requestSync(SYNC_TAG);
}
