import { promisifyRequest } from "idb-keyval";
import { t } from "../platform/messages.ts";
import type { Change, Database, Entry } from "./database.ts";

export type { Entry };

/** The version of every value in the store. A value that has another is set aside. */
export const STORE_VERSION = 1;

export interface Versioned {
  version: number;
}

export interface Writer {
  /** Adds the version. */
  put(key: string, value: object): void;
  remove(key: string): void;
  removeAll(prefix: string): void;
}

/** A write is made only if `allows` accepts what the database holds under `key` in the same transaction. */
export interface WriteGuard {
  key: string;
  allows(stored: unknown, scope: string): boolean;
}

/** Every scope but the first person's, which is empty, begins with "~". That sorts after any key of theirs. */
function range(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, prefix ? `${prefix}\uffff` : "~", false, true);
}

/** The value, if it is one that this version wrote. */
export function ifReadable<T>(value: unknown): T | undefined {
  return (value as Versioned | null | undefined)?.version === STORE_VERSION ? (value as T) : undefined;
}

/** A person's or the device's part of the database, with keys such as "run/<id>". Any set of changes can be one transaction. */
export class Store {
  /** `findScope` gives what stands before each key in the database, as in "~device/". It is asked before every use. */
  constructor(
    readonly database: Database,
    private readonly findScope: () => string | Promise<string>,
    private readonly guard?: WriteGuard,
    /** What `watch` goes by until the first use. */
    private scope = "",
  ) {}

  /** Resolves when the device's data has been opened, and converted if need be. */
  async opened(): Promise<void> {
    this.scope = await this.findScope();
  }

  async get<T>(key: string): Promise<T | undefined> {
    return (await this.getMany<T>([key]))[0];
  }

  getMany<T>(keys: string[]): Promise<(T | undefined)[]> {
    return this.use("readonly", (objects) =>
      Promise.all(keys.map((key) => promisifyRequest<unknown>(objects.get(this.scope + key)).then(ifReadable<T>))),
    );
  }

  put(key: string, value: object): Promise<void> {
    return this.change([], (_, write) => write.put(key, value));
  }

  remove(key: string): Promise<void> {
    return this.change([], (_, write) => write.remove(key));
  }

  /** Everything under a prefix, in key order and unchecked. */
  entries(prefix: string): Promise<Entry[]> {
    return this.use("readonly", async (objects) => {
      const [keys, values] = await Promise.all([
        promisifyRequest(objects.getAllKeys(this.range(prefix))),
        promisifyRequest<unknown[]>(objects.getAll(this.range(prefix))),
      ]);
      return keys.map((key, index): Entry => [this.unscoped(key), values[index]]);
    });
  }

  async values<T>(prefix: string): Promise<T[]> {
    return (await this.entries(prefix)).map(([, value]) => ifReadable<T>(value)).filter((value) => value !== undefined);
  }

  /** What follows the prefix in each key under it. */
  async ids(prefix: string): Promise<string[]> {
    const keys = await this.use("readonly", (objects) => promisifyRequest(objects.getAllKeys(this.range(prefix))));
    return keys.map((key) => this.unscoped(key).slice(prefix.length));
  }

  count(prefix: string): Promise<number> {
    return this.use("readonly", (objects) => promisifyRequest(objects.count(this.range(prefix))));
  }

  /** Up to `limit` entries under a prefix, from the last key down, after skipping `skipped`. */
  last(prefix: string, limit: number, skipped = 0): Promise<Entry[]> {
    return this.use(
      "readonly",
      (objects) =>
        new Promise((resolve, reject) => {
          const found: Entry[] = [];
          const request = objects.openCursor(this.range(prefix), "prev");
          let skipping = skipped;
          request.onerror = () => reject(request.error!);
          request.onsuccess = () => {
            const cursor = request.result;
            if (cursor && skipping > 0) {
              cursor.advance(skipping);
              skipping = 0;
              return;
            }
            if (cursor) found.push([this.unscoped(cursor.key), cursor.value]);
            if (cursor && found.length < limit) cursor.continue();
            else resolve(found);
          };
        }),
    );
  }

  /**
   * Reads `keys`, then lets `decide` write, all or nothing. `decide` is synchronous because
   * Gecko 48 closes a transaction before a promise's callbacks run.
   */
  change<T>(keys: string[], decide: (values: unknown[], write: Writer) => T): Promise<T> {
    const transact = (objects: IDBObjectStore): Promise<T> =>
      new Promise((resolve, reject) => {
        const { transaction } = objects;
        const { scope, guard } = this;
        const requests = keys.map((key) => objects.get(scope + key));
        // Requests are answered in order, so this one is the last.
        const guarded = objects.get(guard?.key ?? scope);
        const change: Change = { keys: [], written: [] };
        const noted = (key: string): string => (change.keys.push(scope + key), scope + key);
        const write: Writer = {
          put(key, value) {
            objects.put({ ...value, version: STORE_VERSION }, noted(key));
            change.written.push([key, value]);
          },
          remove: (key) => void objects.delete(noted(key)),
          removeAll: (prefix) => void objects.delete(range(noted(prefix))),
        };
        const cancelled = (): Error => new Error(t("The write was cancelled."));
        transaction.onabort = () => reject(transaction.error ?? cancelled());
        guarded.onsuccess = () => {
          try {
            if (guard && !guard.allows(guarded.result, scope)) throw cancelled();
            const result = decide(
              requests.map((request): unknown => request.result),
              write,
            );
            transaction.oncomplete = () => {
              resolve(result);
              if (change.keys.length > 0) this.database.announce(change);
            };
          } catch (error) {
            reject(error as Error);
            transaction.abort();
          }
        };
      });
    return this.use("readwrite", transact);
  }

  /** Calls `listener` after anything under one of the prefixes has changed, in any tab, with what this tab put there. */
  watch(prefixes: string[], listener: (written: Entry[]) => void): () => void {
    return this.database.listen(({ keys, written }) => {
      const touches = (key: string): boolean =>
        prefixes.some((prefix) => key.startsWith(this.scope + prefix) || (this.scope + prefix).startsWith(key));
      if (keys.some(touches)) listener(written.filter(([key]) => prefixes.some((prefix) => key.startsWith(prefix))));
    });
  }

  private range(prefix: string): IDBKeyRange {
    return range(this.scope + prefix);
  }

  private unscoped(key: IDBValidKey): string {
    return (key as string).slice(this.scope.length);
  }

  private async use<T>(mode: IDBTransactionMode, work: (objects: IDBObjectStore) => Promise<T>): Promise<T> {
    await this.opened();
    return this.database.transact(mode, work);
  }
}
