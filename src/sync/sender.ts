import { rowKey, type Hold, type OutboxRow } from "../storage/outbox.ts";
import { ifReadable } from "../storage/store.ts";
import { TryLater } from "./try-later.ts";
import { refusalOf, type SyncContext } from "./context.ts";
import type { OutboxKind } from "./kinds.ts";

/** When the server will take a kind again, by person and kind. A long history that is told to wait holds up no score. */
export type Waits = Map<string, { untilMs: number; error: TryLater }>;

const LONGEST_WAIT_MS = 300_000;

/** One pass through one person's outbox, a request at a time. */
export class Sender {
  /** Why a row was left for a later pass. */
  failure: TryLater | undefined;
  private readonly skippedStamps = new Set<number>();

  constructor(private readonly waits: Waits) {}

  /** Sends the oldest rows of the first kind that has any. Resolves with false if none has, and rejects if the server is out of reach. */
  async sendNext(context: SyncContext, kinds: OutboxKind[]): Promise<boolean> {
    for (const kind of kinds) {
      if (kind.isAllowed && !(await kind.isAllowed(context.store))) continue;
      const rows = (await context.store.values<OutboxRow>(rowKey(kind.kind)))
        .filter(({ hold, stampMs }) => !hold && !this.skippedStamps.has(stampMs))
        .sort((a, b) => a.stampMs - b.stampMs)
        .slice(0, kind.batchSize ?? 1);
      if (rows.length === 0) continue;
      const waitKey = context.caller.id + kind.kind;
      const wait = this.waits.get(waitKey);
      if (wait && Date.now() < wait.untilMs) {
        this.failure ??= wait.error;
        continue;
      }
      await this.send(context, kind, rows).catch((error: unknown) => {
        if (!(error instanceof TryLater)) throw error;
        this.waits.set(waitKey, { untilMs: Date.now() + Math.min(error.retryAfterMs, LONGEST_WAIT_MS), error });
        if (error.reason === "unreachable") throw error;
        this.failure ??= error;
        for (const { stampMs } of rows) this.skippedStamps.add(stampMs);
      });
      return true;
    }
    return false;
  }

  private async send(context: SyncContext, kind: OutboxKind, rows: OutboxRow[]): Promise<void> {
    const keys = rows.map(({ key }) => key);
    let holds: (Hold | undefined)[] = [];
    const refusal = await refusalOf(kind.send(context, keys).then((given) => (holds = given ?? [])));
    if (refusal && rows.length > 1) {
      // One row that is past a limit must not hold back the rest.
      for (const row of rows) await this.send(context, kind, [row]);
      return;
    }
    const rowKeys = keys.map((key) => rowKey(kind.kind, key));
    await context.store.change(rowKeys, (stored, write) =>
      rows.forEach((row, index) => {
        if (ifReadable<OutboxRow>(stored[index])?.stampMs !== row.stampMs) return;
        const hold = refusal ?? holds[index];
        if (hold) write.put(rowKeys[index]!, { ...row, hold: { code: hold.code, message: hold.message } });
        else write.remove(rowKeys[index]!);
      }),
    );
  }
}
