import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { requestPersistentStorage } from "../platform/device.ts";
import { phrase } from "../core/languages/phrase.ts";
import { findLanguage } from "../core/languages/registry.ts";
import { logged } from "../platform/failures.ts";
import type { Credentials } from "../protocol/api.ts";
import type { StoredAccount } from "../storage/account.ts";
import type { CurrentRun } from "../storage/current-run.ts";
import {
  ACCOUNT_KEY,
  CURRENT_PREFIX,
  LAST_PLAY_KEY,
  NAME_KEY,
  PLAYER_KEY,
  RUN_PREFIX,
  USED_MODE_PREFIX,
} from "../storage/keys.ts";
import { loadOverview, type Overview } from "../storage/overview.ts";
import { loadPlayer, newCredentials, writeName, type StoredName } from "../storage/player.ts";
import { changeSettings, loadSettings, SETTINGS_KEY, type Settings } from "../storage/settings.ts";
import type { UnfinishedRun } from "../storage/slots.ts";
import type { Store } from "../storage/store.ts";
import { unfinishedRuns } from "../storage/unfinished.ts";
import type { Api } from "../sync/api.ts";
import type { SyncServices } from "../sync/send-all.ts";
import type { Ending } from "./ending.ts";
import { People } from "./people.ts";
import type { Place } from "./place.ts";
import { Gone, type Routes } from "./route.ts";
import type { RunController } from "./run-controller.ts";
import { Shell } from "./shell.ts";
import { Sync } from "./sync.ts";
import { Writes } from "./writes.ts";
import { t } from "../platform/messages.ts";

interface LastPlay {
  /** Whether any run has gone to a board, so that there is a score to name. */
  hasRankedRun: boolean;
}

/** Opens a screen. It throws `Gone` if the address is stale. */
export type Page<To extends keyof Routes> = (route: Routes[To], app: App, place: Place) => VNode | Promise<VNode>;
export type Pages = { [To in keyof Routes]?: Page<To> };

/** The game's state outside a run. */
export class App extends Shell {
  readonly writes = new Writes((warning) => (this.warning.value = warning));
  readonly people: People;
  /** The current person's. */
  readonly store: Store;
  readonly api: Api;
  readonly sync: Sync;
  /** Made here, and replaced by the stored one as soon as storage answers. */
  player: Credentials = newCredentials();
  readonly account = signal<StoredAccount>({});
  readonly name = signal<string | null>(null);
  readonly lastPlay = signal<LastPlay | null>(null);
  readonly overview = signal<Overview | null>(null);
  private readonly storedRuns = signal<UnfinishedRun[]>([]);
  /** Runs that have been left, until storage has taken them. */
  readonly leftRuns = signal<(UnfinishedRun & { run: CurrentRun })[]>([]);
  readonly unfinished = computed(() => [
    ...this.leftRuns.value,
    ...this.storedRuns.value.filter(({ slot }) => !this.leftRuns.value.some((left) => left.slot === slot)),
  ]);
  /** The run on screen or just under it. */
  playing: RunController | undefined;
  /** It has a result even if storage would not take it. */
  lastEnding: Ending | undefined;
  /** Set while the browser can install the app, and while a new version waits. */
  readonly install = signal<(() => void) | null>(null);
  readonly update = signal<(() => void) | null>(null);
  /** Set where there is a service worker. */
  keepOffline: () => void = () => undefined;
  private hasOpened = false;
  private hasAskedToPersist = false;
  private unsavedSettings: Partial<Settings> = {};
  private refreshing: Promise<Overview> | undefined;

  constructor(services: SyncServices) {
    super();
    this.api = services.api;
    const people = (this.people = new People(services.database));
    const store = (this.store = people.store);
    this.sync = new Sync(services, people, (notice) => (this.notice.value = notice));
    const open = (): void => void this.open();
    store.watch([PLAYER_KEY, ACCOUNT_KEY, SETTINGS_KEY, NAME_KEY, LAST_PLAY_KEY], open);
    people.deviceStore.watch([SETTINGS_KEY], open);
    // A run in play is saved twice a second, and nothing shows the list meanwhile.
    store.watch([CURRENT_PREFIX], () => void (this.playing?.isLive || this.refreshUnfinished()));
    store.watch([RUN_PREFIX], () => void this.refreshOverview().catch(logged("read the records")));
  }

  /** Reads what the menu needs. It resolves even if storage fails, which the warning then says. */
  async open(): Promise<void> {
    await this.writes.save("player", phrase("your progress"), async () => {
      const [player, [account, name, lastPlay], settings, unfinished] = await Promise.all([
        loadPlayer(this.store, this.player),
        this.store.getMany([ACCOUNT_KEY, NAME_KEY, LAST_PLAY_KEY]),
        loadSettings(this.store),
        unfinishedRuns(this.store),
      ]);
      // Only a first launch follows the device: whoever has played keeps English until they choose.
      const wordLanguage = !this.hasOpened && player === this.player && findLanguage(navigator.language);
      this.hasOpened = true;
      if (wordLanguage && wordLanguage !== "en") this.changeSettings({ wordLanguage, menuLanguage: wordLanguage });
      this.player = player;
      const chosen = { ...settings, ...this.unsavedSettings };
      // A new value would make the canvas paint everything again.
      if (JSON.stringify(chosen) !== JSON.stringify(this.settings.value)) this.settings.value = chosen;
      if (!this.writes.isDue(NAME_KEY)) this.name.value = (name as StoredName | undefined)?.name ?? null;
      if (!this.writes.isDue(LAST_PLAY_KEY)) this.lastPlay.value = (lastPlay as LastPlay | undefined) ?? null;
      this.account.value = account ?? {};
      this.storedRuns.value = unfinished;
    });
  }

  /** If storage cannot be read, the list stays as it was. */
  async refreshUnfinished(): Promise<void> {
    this.storedRuns.value =
      (await unfinishedRuns(this.store).catch(logged("list unfinished runs"))) ?? this.storedRuns.value;
  }

  forgetLeftRun(run: CurrentRun): void {
    this.leftRuns.value = this.leftRuns.value.filter((left) => left.run !== run);
  }

  /** One at a time, since it may have thousands of runs to go through. */
  refreshOverview(): Promise<Overview> {
    const read = async (): Promise<Overview> =>
      (this.overview.value =
        (await loadOverview(this.store)) ??
        (await (
          await import("../storage/rebuilding.ts")
        ).rebuildCaches(this.store, (reason) => {
          this.notice.value = setAsideNotice(reason);
        })));
    return (this.refreshing = this.refreshing?.then(read, read) ?? read());
  }

  changeSettings(changes: Partial<Settings>): void {
    this.settings.value = { ...this.settings.value, ...changes };
    const unsaved = (this.unsavedSettings = { ...this.unsavedSettings, ...changes });
    void this.writes.save(SETTINGS_KEY, phrase("settings"), async () => {
      await changeSettings(this.store, unsaved);
      if (this.unsavedSettings === unsaved) this.unsavedSettings = {};
    });
  }

  async setName(name: string): Promise<void> {
    this.name.value = name;
    await this.writes.save(NAME_KEY, phrase("your name"), () =>
      this.store.change([], (_, write) => writeName(write, name)),
    );
  }

  noteRankedRun(): void {
    const lastPlay = (this.lastPlay.value = { hasRankedRun: true });
    void this.writes.save(LAST_PLAY_KEY, phrase("your progress"), () => this.store.put(LAST_PLAY_KEY, lastPlay));
  }

  /** Asks once for each launch, since Firefox passes the question to the player. */
  keepData(): void {
    if (!this.hasAskedToPersist) requestPersistentStorage();
    this.hasAskedToPersist = true;
  }

  /** Fetches its words and its font, and keeps them offline. Until the font comes, the device's own serves. */
  noteLanguage(code: string): void {
    if (code !== "en")
      import("./languages.ts")
        .then(({ fetchLanguage }) => fetchLanguage(findLanguage(code)!))
        .then(() => this.keepOffline(), logged("fetch the language"));
  }

  /** A mode that has been opened is kept offline, through updates too. */
  noteMode(mode: string): void {
    this.people.deviceStore.put(USED_MODE_PREFIX + mode, { mode }).catch(logged("note the mode for offline use"));
    this.keepOffline();
  }
}

export function openFrom(pages: Pages | undefined, app: App, place: Place): VNode | Promise<VNode> {
  const { route } = place;
  if (!Object.keys(pages ?? {}).includes(route.to)) throw new Gone();
  return (pages![route.to] as Page<keyof Routes>)(route, app, place);
}

export function setAsideNotice(reason: string): string {
  return t("One run was set aside, not deleted; exports keep it. {reason}", { reason: t(reason) });
}
