import type { Database } from "../db/database.ts";

const CHANNEL = "board_changed";
const EVERY_BOARD = "*";
const BATCH_MS = 500;
/** Each watcher reads the board when told, so a busy board's crowd makes about 40 reads a second however large it is. */
const GAP_MS = { perWatcher: 25, most: 30_000 };

export interface Watcher {
  board: string;
  onChange(): void;
  onStop(): void;
}

/** The watchers of one board. They hear of a change at once, and of further ones together after a gap. */
class Audience {
  readonly watchers = new Set<Watcher>();
  private isInGap = false;
  private hasNews = false;

  tell(): void {
    this.hasNews = this.isInGap;
    if (this.isInGap) return;
    this.isInGap = true;
    for (const watcher of this.watchers) watcher.onChange();
    const gapMs = Math.min(this.watchers.size * GAP_MS.perWatcher, GAP_MS.most);
    setTimeout(() => {
      this.isInGap = false;
      if (this.hasNews) this.tell();
    }, gapMs).unref();
  }
}

/** Tells the watchers of a board, on every API process, that it has changed. */
export class BoardChanges {
  private readonly audiences = new Map<string, Audience>();
  private readonly unsent = new Set<string>();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly db: Database) {}

  start(): Promise<void> {
    return this.db.listen(CHANNEL, (changed) => {
      for (const [board, audience] of this.audiences)
        if (changed === null || changed === EVERY_BOARD || changed === board) audience.tell();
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
    const audience = this.audiences.get(watcher.board) ?? new Audience();
    this.audiences.set(watcher.board, audience);
    audience.watchers.add(watcher);
    return () => {
      audience.watchers.delete(watcher);
      if (audience.watchers.size === 0) this.audiences.delete(watcher.board);
    };
  }

  async stop(): Promise<void> {
    for (const { watchers } of this.audiences.values()) for (const watcher of watchers) watcher.onStop();
    this.audiences.clear();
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
