import { Refusal } from "../../src/protocol/errors.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import type { Database } from "../db/database.ts";

const CHANNEL = "board_changed";
const EVERY_BOARD = "*";
const BATCH_MS = 500;

export interface Watcher {
  board: string;
  address: string;
  onChange(): void;
  onStop(): void;
}

/** Tells the watchers of a board, on every API process, that it has changed. */
export class BoardChanges {
  private readonly watchers = new Set<Watcher>();
  private readonly watchersByAddress = new Map<string, number>();
  private readonly unsent = new Set<string>();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly db: Database) {}

  start(): Promise<void> {
    return this.db.listen(CHANNEL, (board) => {
      for (const watcher of this.watchers)
        if (board === null || board === EVERY_BOARD || board === watcher.board) watcher.onChange();
    });
  }

  /** Batched, and outside the submit's transaction: a commit that notifies waits for every other that does. */
  publish(board: string): void {
    this.unsent.add(board);
    this.timer ??= setTimeout(() => void this.send(), BATCH_MS);
  }

  publishAll(): void {
    this.publish(EVERY_BOARD);
  }

  /** Returns the way to stop watching. */
  watch(watcher: Watcher): () => void {
    const { address } = watcher;
    const open = this.watchersByAddress.get(address) ?? 0;
    if (open >= LIMITS.streamsPerAddress || this.watchers.size >= LIMITS.streamsPerProcess) {
      throw new Refusal("rate_limited", "Too many live leaderboards are open. Try again in a minute.", 60);
    }
    this.watchers.add(watcher);
    this.watchersByAddress.set(address, open + 1);
    return () => {
      this.watchers.delete(watcher);
      const left = this.watchersByAddress.get(address)! - 1;
      if (left > 0) this.watchersByAddress.set(address, left);
      else this.watchersByAddress.delete(address);
    };
  }

  async stop(): Promise<void> {
    for (const watcher of this.watchers) watcher.onStop();
    this.watchers.clear();
    await this.send();
  }

  private async send(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const boards = [...this.unsent];
    this.unsent.clear();
    // If the database is down, every watcher is told to look again when it is back.
    if (boards.length > 0)
      await this.db
        .query("select pg_notify($1, board) from unnest($2::text[]) board", [CHANNEL, boards])
        .catch(() => undefined);
  }
}
