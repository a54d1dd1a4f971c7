import { openStream } from "../core/engine/random.ts";
import { RecordError } from "../core/engine/record.ts";
import { ASIDE_PREFIX } from "./keys.ts";
import { ifReadable, STORE_VERSION, type Entry, type Store, type Versioned } from "./store.ts";
import { phrase } from "../core/languages/phrase.ts";

/** Stored data that could not be opened, kept as it was found. Exports include it. */
export interface SetAside {
  reason: string;
  entries: Entry[];
}

/** Throws a `RecordError` that says whether the value is from a newer version or damaged. */
export function requireReadable<T>(value: unknown): T {
  const readable = ifReadable<T>(value);
  if (readable) return readable;
  throw ((value as Versioned | null | undefined)?.version ?? 0) > STORE_VERSION
    ? new RecordError("newer_format", phrase("The run was saved by a newer version of T9 Wizard."))
    : new RecordError("bad_record", phrase("The run's stored data is damaged."));
}

/** Undefined if `open` finds the data damaged, for a caller that leaves it to be set aside when the player opens it. */
export async function unlessDamaged<T>(open: () => Promise<T>): Promise<T | undefined> {
  try {
    return await open();
  } catch (error) {
    if (error instanceof RecordError) return undefined;
    throw error;
  }
}

/** Wherever these stand, even in data that could not be opened, they stay out of exports. */
const PRIVATE_FIELDS = ["claim", "queued", "secret", "ticket", "token"];

export function publicJson(value: unknown): string {
  return JSON.stringify(value, (field, part: unknown) => (PRIVATE_FIELDS.includes(field) ? undefined : part));
}

/** Follows from the content, so that importing the same data again adds no copy. */
export function asideKey(aside: SetAside | null): string {
  return ASIDE_PREFIX + openStream(publicJson([aside?.reason, aside?.entries]), "aside").join("/");
}

/** Moves what is under `prefix` out of the way. */
export async function setAside(store: Store, prefix: string, reason: string): Promise<void> {
  const entries = await store.entries(prefix);
  await store.change([], (_, write) => {
    if (entries.length > 0) write.put(asideKey({ reason, entries }), { reason, entries } satisfies SetAside);
    write.removeAll(prefix);
  });
}
