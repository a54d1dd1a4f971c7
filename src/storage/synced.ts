import type { GenericSchema } from "valibot";
import { enqueue } from "./outbox.ts";
import type { Store, Writer } from "./store.ts";

/** A kind of a mode's data that follows the account. A mode lists its own in a file called synced.ts. */
export interface SyncedKind<Value extends object = object> {
  /** Letters, as in "huntRound". */
  kind: string;
  /** What stands before its keys in the store, as in "hunt/round/". */
  prefix: string;
  /** A `phrase` that names it among what a sign-out would lose. */
  title: string;
  /** Checks a value that another device has sent. */
  schema: GenericSchema<unknown, Value>;
  /** Of two values under one key, the one with the higher revision stands. A value that never changes needs none. */
  revisionOf?(value: Value): number;
  /** Writes what must follow when a value comes from another device, in the same transaction. */
  onArrival?(write: Writer, value: Value): void;
  /** Brings under `prefix` what is still stored in an older form. It is called before all of the kind is listed. */
  convertOlder?(store: Store): Promise<void>;
  /** Nothing of this kind leaves the device unless it resolves with true. */
  isAllowed?(store: Store): Promise<boolean>;
}

type Address = Pick<SyncedKind, "kind" | "prefix">;

export function putSynced(write: Writer, { kind, prefix }: Address, key: string, value: object): void {
  write.put(prefix + key, value);
  enqueue(write, kind, key);
}

/** Removes it from the account and its other devices too, for good: the key cannot be used again. */
export function removeSynced(write: Writer, { kind, prefix }: Address, key: string): void {
  write.remove(prefix + key);
  enqueue(write, kind, key);
}
