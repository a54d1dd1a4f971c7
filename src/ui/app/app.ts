import { signal } from "@preact/signals";
import type { Controls } from "../../core/engine/record.ts";
import type { Credentials } from "../../protocol/api.ts";
import { RUN_PREFIX, type CurrentRun, type Progress } from "../../storage/current-run.ts";
import { emptyOverview, ifCurrentOverview, OVERVIEW_KEY, type Overview } from "../../storage/history.ts";
import { loadPlayer, NAME_KEY, newCredentials, type StoredName } from "../../storage/player.ts";
import { readSettings, SETTINGS_KEY, type Settings } from "../../storage/settings.ts";
import { unfinishedRuns } from "../../storage/slots.ts";
import type { Store } from "../../storage/store.ts";
import type { Api } from "../../sync/api.ts";
import { Shell, useShell } from "../shell/shell.ts";
import { Sync } from "./sync.ts";
import { orElse, Writes } from "./writes.ts";

export type UnfinishedRun = Pick<Progress, "score" | "wave" | "isOpen"> & { slot: string };

export const USED_MODE_PREFIX = "usedMode/";
const LAST_PLAY_KEY = "lastPlay";

interface LastPlay {
  /** Of the last T9 run. */
  controls?: Controls;
  /** Whether any run has gone to a board, so that there is a score to name. */
  hasRankedRun: boolean;
}

/** The game's state outside a run. */
export class App extends Shell {
  readonly writes = new Writes((warning) => (this.warning.value = warning));
  readonly sync: Sync = new Sync(this);
  /** Made here, and replaced by the stored one as soon as storage answers. */
  player: Credentials = newCredentials();
  readonly name = signal<string | null>(null);
  readonly lastPlay = signal<LastPlay | null>(null);
  readonly overview = signal<Overview | null>(null);
  readonly unfinished = signal<UnfinishedRun[]>([]);
  /** Runs left for the menu that storage has not taken yet, by slot. */
  readonly unsavedRuns = new Map<string, UnfinishedRun & { run: CurrentRun }>();
  /** Set while the browser can install the app, and while a new version waits. */
  readonly install = signal<(() => void) | null>(null);
  readonly update = signal<(() => void) | null>(null);
  /** Set where there is a service worker. */
  keepOffline: () => void = () => undefined;

  constructor(
    readonly store: Store,
    readonly api: Api,
  ) {
    super();
  }

  /** Reads what the menu needs. It resolves even if storage fails, which the warning then says. */
  async open(): Promise<void> {
    await this.writes.save("player", "your progress", async () => {
      const [player, [settings, name, lastPlay]] = await Promise.all([
        loadPlayer(this.store, this.player),
        this.store.getMany([SETTINGS_KEY, NAME_KEY, LAST_PLAY_KEY]),
        this.refreshUnfinished(),
      ]);
      this.player = player;
      if (settings) this.settings.value = readSettings(settings);
      this.name.value ??= (name as StoredName | undefined)?.name ?? null;
      this.lastPlay.value ??= (lastPlay as LastPlay | undefined) ?? null;
    });
  }

  async refreshUnfinished(): Promise<void> {
    const stored = await orElse(unfinishedRuns(this.store), []);
    this.unfinished.value = [
      ...Array.from(this.unsavedRuns.values()),
      ...stored.filter(({ slot }) => !this.unsavedRuns.has(slot)),
    ];
  }

  async refreshOverview(): Promise<Overview> {
    const overview = ifCurrentOverview(await this.store.get(OVERVIEW_KEY)) ?? (await this.rebuildOverview());
    return (this.overview.value = overview);
  }

  changeSettings(changes: Partial<Settings>): void {
    this.settings.value = { ...this.settings.value, ...changes };
    void this.writes.save(SETTINGS_KEY, "settings", () => this.store.put(SETTINGS_KEY, this.settings.value));
  }

  /** `isSent` is for a name that came from the server. */
  async setName(name: string, isSent = false): Promise<void> {
    this.name.value = name;
    await this.writes.save(NAME_KEY, "your name", async () => {
      await this.store.put(NAME_KEY, { name, isSent } satisfies StoredName);
      void this.sync.send();
    });
  }

  notePlay(controls: Controls | undefined, isRanked: boolean): void {
    const lastPlay = (this.lastPlay.value = {
      controls: controls ?? this.lastPlay.value?.controls,
      hasRankedRun: isRanked || this.lastPlay.value?.hasRankedRun === true,
    });
    void this.writes.save(LAST_PLAY_KEY, "your progress", () => this.store.put(LAST_PLAY_KEY, lastPlay));
  }

  /** A mode that has been opened is kept offline, through updates too. */
  noteMode(mode: string): void {
    this.store.put(USED_MODE_PREFIX + mode, { mode }).catch(() => undefined);
    this.keepOffline();
  }

  reportSetAside(reason: string): void {
    this.notice.value = `One run was set aside, not deleted; exports keep it. ${reason}`;
  }

  private async rebuildOverview(): Promise<Overview> {
    // A first launch has nothing to replay, and should not load the code that does.
    if ((await this.store.count(RUN_PREFIX)) === 0) {
      await this.store.put(OVERVIEW_KEY, emptyOverview());
      return emptyOverview();
    }
    const { rebuildCaches } = await import("../../storage/summaries.ts");
    return rebuildCaches(this.store, (reason) => this.reportSetAside(reason));
  }
}

export function useApp(): App {
  return useShell() as App;
}
