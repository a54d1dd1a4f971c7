import { createStore, type UseStore } from "idb-keyval";

export type Entry<T = unknown> = [key: string, value: T];

/** What a transaction did. A key in `keys` may be the prefix of a range that was removed. */
export interface Change {
  keys: string[];
  /** What this tab put. It is empty for a change by another tab or the worker. */
  written: Entry[];
}

/** The one IndexedDB object store, and word of its changes from this tab, other tabs and the worker. */
export class Database {
  private connection: UseStore | undefined;
  private readonly listeners = new Set<(change: Change) => void>();
  /** Safari before 15.4 has none. There a tab catches up when it comes into view. */
  private readonly channel: BroadcastChannel | undefined;

  constructor(private readonly name = "t9-wizard") {
    if (typeof BroadcastChannel === "undefined") return;
    this.channel = new BroadcastChannel(name);
    this.channel.onmessage = ({ data }) => this.notify({ keys: data as string[], written: [] });
  }

  async transact<T>(mode: IDBTransactionMode, work: (objects: IDBObjectStore) => Promise<T>): Promise<T> {
    try {
      return await (this.connection ??= createStore(this.name, "data"))(mode, work);
    } catch (error) {
      // idb-keyval remembers a failed open, so the next attempt needs a new connection. A full disk does not.
      if ((error as Error | null)?.name !== "QuotaExceededError") this.connection = undefined;
      throw error;
    }
  }

  listen(listener: (change: Change) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  announce(change: Change): void {
    this.channel?.postMessage(change.keys);
    this.notify(change);
  }

  /** Tells this tab alone. With no argument, anything may have changed. */
  notify(change: Change = { keys: [""], written: [] }): void {
    this.listeners.forEach((listener) => listener(change));
  }
}
