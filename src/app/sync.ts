import { signal } from "@preact/signals";
import { logged } from "../platform/failures.ts";
import { LAST_ANSWER_KEY, NOTICE_KEY, OUTBOX_PREFIX, REMOTE_SAVE_PREFIX, UNSEEN_PREFIX } from "../storage/keys.ts";
import type { LastAnswer } from "../storage/last-answer.ts";
import { rowKey, type OutboxRow } from "../storage/outbox.ts";
import { isSaveConflict, type Offer, type RemoteSave } from "../storage/remote-save.ts";
import type { SyncScheduler } from "../sync/scheduler.ts";
import type { SyncServices } from "../sync/send-all.ts";
import type { People } from "./people.ts";

/** The page's side of syncing. It sends whatever this tab puts into the outbox, and follows what the store says of that. */
export class Sync {
  /** Of scores. */
  readonly waitingCount = signal(0);
  /** Runs that were refused after the player had moved on. */
  readonly unseenRefusals = signal<{ runId: string }[]>([]);
  readonly offers = signal<Offer[]>([]);
  /** The id of a challenge that has an answer which the player has not seen. */
  readonly answeredChallenge = signal<string | undefined>(undefined);
  /** By slot: why an unfinished run is not backed up, or what another device has done with it. */
  readonly saveNews = signal<Record<string, string | undefined>>({});
  /** Why the last sync was not complete. */
  readonly failure = signal<unknown>(undefined);
  /** Set where there is a service worker, which sends even if the page closes first. */
  requestBackgroundSync: () => void = () => undefined;
  private scheduler: SyncScheduler | undefined;

  constructor(
    readonly services: SyncServices,
    private readonly people: People,
    private readonly showNotice: (text: string) => void,
  ) {}

  /** Pulls on reconnecting and on coming back into view: KaiOS has no Background Sync. */
  start(): void {
    const { store } = this.people;
    const refresh = (): void => void this.refresh().catch(logged("read what waits to be sent"));
    addEventListener("online", this.pull);
    document.addEventListener("visibilitychange", () => void (document.hidden || this.pull()));
    store.watch(
      [rowKey("score"), rowKey("save"), UNSEEN_PREFIX, REMOTE_SAVE_PREFIX, NOTICE_KEY, LAST_ANSWER_KEY],
      refresh,
    );
    store.watch([OUTBOX_PREFIX], (written) => {
      const holds = written.map(([, row]) => (row as OutboxRow).hold);
      if (holds.some(isSaveConflict)) void this.pull();
      if (holds.every(Boolean)) return;
      this.requestBackgroundSync();
      void this.request(false);
    });
    refresh();
  }

  /** Sends, and also asks what other devices have done. Resolves when both have been tried. */
  readonly pull = (): Promise<void> => this.request(true);

  private async request(shouldPull: boolean): Promise<void> {
    try {
      const [{ SyncScheduler }, id] = await Promise.all([import("../sync/scheduler.ts"), this.people.currentId()]);
      // A page's first sync always pulls, to learn which server it is talking to.
      shouldPull ||= !this.scheduler;
      this.failure.value = await (this.scheduler ??= new SyncScheduler(this.services, id)).request(shouldPull);
    } catch (error) {
      logged("start to sync")((this.failure.value = error));
    }
  }

  private async refresh(): Promise<void> {
    const { store } = this.people;
    const [count, unseen, remote, rows, notices, answer] = await Promise.all([
      store.count(rowKey("score")),
      store.values<{ runId: string }>(UNSEEN_PREFIX),
      store.values<RemoteSave>(REMOTE_SAVE_PREFIX),
      store.values<OutboxRow>(rowKey("save")),
      store.count(NOTICE_KEY),
      store.get<LastAnswer>(LAST_ANSWER_KEY),
    ]);
    this.waitingCount.value = count;
    this.unseenRefusals.value = unseen;
    this.answeredChallenge.value = answer?.isSeen ? undefined : answer?.challengeId;
    this.offers.value = remote.map(({ offer }) => offer!).filter(Boolean);
    const hasNews = notices + remote.length > 0 || rows.some(({ hold }) => hold && hold.code !== "playing");
    const texts = hasNews && (await import("./sync-texts.ts"));
    this.saveNews.value = texts ? await texts.readSaveNews(store) : {};
    if (texts && notices > 0) await texts.takeNotice(store, this.showNotice);
  }
}
