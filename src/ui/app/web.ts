import { startWorker } from "../../platform/pwa.ts";
import { FLUSHED_MESSAGE } from "../../sync/flush.ts";
import type { App } from "./app.ts";

export function connectWorker(app: App): void {
  app.sync.requestBackgroundSync = startWorker({
    onUpdate: (apply) => (app.update.value = apply),
    onMessage: (data) => void (data === FLUSHED_MESSAGE && app.sync.refresh()),
  });
  // What was queued before the worker was there.
  if (app.sync.waitingCount.value > 0) void app.sync.send();
}
