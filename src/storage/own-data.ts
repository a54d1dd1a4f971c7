import type { Store, Writer } from "./store.ts";

/** What a mode stores beside runs, as an export carries it. The file holds it under the mode's id. */
export interface OwnData {
  export(store: Store): Promise<unknown>;
  /** Throws a `RecordError` if the part is damaged. `merge` is given what is stored under `keys`, and says what it did. */
  check(
    part: unknown,
    store: Store,
  ): Promise<{ keys: string[]; merge(stored: Map<string, unknown>, write: Writer): string | undefined }>;
}
