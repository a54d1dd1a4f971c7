import { signal } from "@preact/signals";
import { OUTBOX_PREFIX } from "../../storage/outbox.ts";
import { findOffers, type Offer } from "../../sync/backups.ts";
import { flush, SYNC_TAG } from "../../sync/flush.ts";
import { Flusher } from "../../sync/flusher.ts";
import type { App } from "./app.ts";

/** The page's side of sending: when to flush, and what the screens show about it. */
export class Sync {
  /** Rises whenever something may have been sent, for screens that show a run's status. */
  readonly revision = signal(0);
  readonly waitingCount = signal(0);
  readonly offers = signal<Offer[]>([]);
  /** Set where there is a service worker. */
  requestBackgroundSync: (tag: string) => void = () => undefined;
  private shouldLookForOffers = true;

  private readonly flusher = new Flusher(async () => {
    const { store, api, player } = this.app;
    const result = await flush(store, api);
    await this.refresh();
    this.shouldLookForOffers ||= result.hasSaveConflict;
    if (result.isDone && this.shouldLookForOffers) {
      this.offers.value = await findOffers(store, api, player);
      this.shouldLookForOffers = false;
    }
    return result;
  });

  constructor(private readonly app: App) {}

  /** Flushes at launch, on reconnecting and on coming back into view: KaiOS has no Background Sync. */
  start(): void {
    addEventListener("online", () => void this.flusher.request());
    document.addEventListener("visibilitychange", () => void (document.hidden || this.lookForOffers()));
    void this.refresh().then(() => (this.waitingCount.value > 0 ? this.send() : this.flusher.request()));
  }

  /** Call after queueing something. The worker is asked too, in case the page closes first. */
  send(): Promise<void> {
    this.requestBackgroundSync(SYNC_TAG);
    return this.flusher.request();
  }

  lookForOffers(): Promise<void> {
    this.shouldLookForOffers = true;
    return this.flusher.request();
  }

  async refresh(): Promise<void> {
    this.waitingCount.value = await this.app.store.count(OUTBOX_PREFIX).catch(() => 0);
    this.revision.value++;
  }
}
