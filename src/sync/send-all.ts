import type { Database } from "../storage/database.ts";
import { loadRoster, personStore, scopeOf, type Person } from "../storage/people.ts";
import { Store } from "../storage/store.ts";
import type { SyncedKind } from "../storage/synced.ts";
import { TryLater } from "./try-later.ts";
import type { Api } from "./api.ts";
import { contextOf, isIdentityRefusal, type SyncContext } from "./context.ts";
import { PLAYER_KINDS, SIGN_OUT_KIND, type OutboxKind } from "./kinds.ts";
import { Sender, type Waits } from "./sender.ts";

/** What a page or the worker syncs with. */
export interface SyncServices {
  database: Database;
  api: Api;
  /** The modes' kinds. A guest never downloads them. */
  loadSyncedKinds(): Promise<SyncedKind[]>;
}

/** One step of a pull. It resolves with true if it has more to fetch. */
export type PullStep = (context: SyncContext) => Promise<boolean | void>;

/** A person who has gone takes no writes from the app, but their sync must still finish. */
export function storeOf(database: Database, { id, status }: Pick<Person, "id" | "status">): Store {
  return status ? new Store(database, () => scopeOf(id)) : personStore(database, () => id);
}

export async function loadAccountKinds({ loadSyncedKinds }: SyncServices): Promise<OutboxKind[]> {
  const [{ accountKinds }, syncedKinds] = await Promise.all([import("./account-kinds.ts"), loadSyncedKinds()]);
  return accountKinds(syncedKinds);
}

/**
 * Sends a person's outbox, and takes `pull`'s steps before what only an account sends, which they may show to be
 * needless. It starts again from the top after each request, so a new score never waits for a long history.
 * Rejects with a `TryLater` if anything is left.
 */
export async function syncPerson(
  services: SyncServices,
  person: Person,
  waits: Waits,
  pull: PullStep[],
): Promise<void> {
  const store = storeOf(services.database, person);
  const sender = new Sender(waits);
  const steps = [...pull];
  for (let context; (context = await contextOf(store, services.api));) {
    if (await sender.sendNext(context, person.status ? [SIGN_OUT_KIND] : PLAYER_KINDS)) continue;
    if (steps.length > 0) {
      if (!(await steps[0]!(context))) steps.shift();
      continue;
    }
    const hasAccount = context.account.accountId && !person.status;
    if (!hasAccount || !(await sender.sendNext(context, await loadAccountKinds(services)))) break;
  }
  if (sender.failure) throw sender.failure;
}

/** For the worker: sends every person's outbox, each under their own identity. Resolves with whether all is done. */
export async function sendEveryOutbox(services: SyncServices): Promise<boolean> {
  let isDone = true;
  for (const person of (await loadRoster(services.database)).people)
    await syncPerson(services, person, new Map(), []).catch((error: unknown) => {
      if (error instanceof TryLater) isDone = false;
      // The next page to open gets the same refusal, and acts on it.
      else if (!isIdentityRefusal(error)) throw error;
    });
  return isDone;
}
