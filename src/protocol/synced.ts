/** The revision of an entry that has been removed. No value outranks it. */
export const REMOVED_REVISION = 1e15;

/** One value of a mode's data that follows the account. The server reads none of it. */
export interface SyncedEntry {
  kind: string;
  key: string;
  /** Of two values under one key, the higher revision stands, and of two equal ones the first. */
  revision: number;
  /** Null once it has been removed. */
  value: Record<string, unknown> | null;
}

export interface SyncedPage {
  /** In the order in which they last changed. */
  entries: SyncedEntry[];
  /** Send it as `after` for what follows, now or later. */
  cursor: string;
  hasMore: boolean;
}
