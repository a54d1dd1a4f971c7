import { ASIDE_PREFIX, OUTBOX_PREFIX } from "../storage/keys.ts";
import type { OutboxRow } from "../storage/outbox.ts";
import type { Store } from "../storage/store.ts";
import { contextOf } from "./context.ts";
import { PLAYER_KINDS } from "./kinds.ts";
import { queueEverything } from "./queue-everything.ts";
import { loadAccountKinds, type SyncServices } from "./send-all.ts";

/** Something of a person's that the server lacks. What was set aside is of the kind "aside". */
export interface UnsentWork extends Pick<OutboxRow, "kind" | "key" | "hold"> {
  /** Where it is in their store. */
  storeKeys: string[];
}

/** All of a person's work that would be lost with their store. */
export async function unsentWork(services: SyncServices, store: Store): Promise<UnsentWork[]> {
  // Data that was converted, or a server that was restored, may have no rows yet.
  await queueEverything((await contextOf(store, services.api))!, services);
  const kinds = [...PLAYER_KINDS, ...(await loadAccountKinds(services))];
  const stored = await store.ids("");
  const isStored = new Set(stored);
  const keysAt = (place: string): string[] =>
    place.endsWith("/") ? stored.filter((key) => key.startsWith(place)) : [place].filter((key) => isStored.has(key));

  const work = (await store.values<OutboxRow>(OUTBOX_PREFIX)).map(({ kind, key, hold }): UnsentWork => {
    const places = kinds.find((each) => each.kind === kind)?.storedAt?.(key) ?? [];
    return { kind, key, hold, storeKeys: ([] as string[]).concat(...places.map(keysAt)) };
  });
  for (const key of keysAt(ASIDE_PREFIX)) work.push({ kind: "aside", key, storeKeys: [key] });
  return work.filter(({ storeKeys }) => storeKeys.length > 0);
}
