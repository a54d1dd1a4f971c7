import { signal } from "@preact/signals";
import { logged } from "../platform/failures.ts";
import { readTabNote } from "../platform/tab-notes.ts";
import type { Database } from "../storage/database.ts";
import { DEVICE_SCOPE } from "../storage/keys.ts";
import { choosablePeople, loadRoster, PEOPLE_KEY, personStore, type Person } from "../storage/people.ts";
import { Store } from "../storage/store.ts";

/** Who this tab plays as. It never changes: for another person the page starts again, so nothing of one is left in memory. */
export class People {
  /** Everyone who can be chosen. */
  readonly all = signal<Person[]>([]);
  /** True while the device has several people and this tab has not been told which is here. */
  readonly mustChoose = signal(false);
  /** The current person's, once `currentId` has resolved, as it has before any screen but the menu opens. */
  id = "";
  /** Known when `id` is. */
  isPupil = false;
  /** The current person's. */
  readonly store: Store;
  /** What is the same for everyone, such as the voice pack and the volume. */
  readonly deviceStore: Store;
  /** What the page waits for before it starts again, once its person has gone. */
  leaving: Promise<unknown> | undefined;
  private finding: Promise<string> | undefined;

  constructor(private readonly database: Database) {
    this.store = personStore(database, this.currentId);
    this.deviceStore = new Store(database, () => this.currentId().then(() => DEVICE_SCOPE), undefined, DEVICE_SCOPE);
    this.deviceStore.watch([PEOPLE_KEY], () => void this.followRoster().catch(logged("read who is here")));
  }

  readonly currentId = (): Promise<string> =>
    (this.finding ??= loadRoster(this.database).then(
      (roster) => {
        const people = (this.all.value = choosablePeople(roster));
        this.isPupil = !!roster.seatedId && roster.seatedId === readTabNote("pupil");
        if (this.isPupil) return (this.id = roster.seatedId!);
        const chosen = people.find(({ id }) => id === readTabNote("person"));
        this.mustChoose.value = !chosen && people.length > 1;
        return (this.id = chosen?.id ?? roster.lastId);
      },
      (error: unknown) => {
        this.finding = undefined;
        throw error;
      },
    ));

  /** Loads the page anew, at the menu. */
  restart(): void {
    location.replace(location.href.split("#")[0]!);
  }

  private async followRoster(): Promise<void> {
    const id = await this.currentId();
    const roster = await loadRoster(this.database);
    this.all.value = choosablePeople(roster);
    if (roster.seatedId === id || this.all.value.some((person) => person.id === id)) return;
    await this.leaving;
    this.restart();
  }
}
