import { OUTBOX_PREFIX } from "./keys.ts";
import type { Writer } from "./store.ts";

/** Why a row is not being sent: a refusal's code, or one of the app's own, such as "private". */
export interface Hold {
  code: string;
  /** The server's words. */
  message?: string;
}

/**
 * Something that the server lacks, as in `{ kind: "score", key: RUN_ID }`. The data stays where it is stored.
 * The row is written in the same transaction as the data, and goes once the server has that.
 */
export interface OutboxRow {
  kind: string;
  key: string;
  /** When it was queued, with a random fraction. A send removes the row only if it has not been queued again. */
  stampMs: number;
  /** While this is set the row is not sent. Queueing it again lifts the hold. */
  hold?: Hold;
}

export const rowKey = (kind: string, key = ""): string => `${OUTBOX_PREFIX}${kind}/${key}`;

export function enqueue(write: Writer, kind: string, key: string, atMs = Date.now(), hold?: Hold): void {
  write.put(rowKey(kind, key), { kind, key, stampMs: atMs + Math.random(), hold } satisfies OutboxRow);
}

/** Notes that the server lacks something, which is not to be sent yet. */
export function holdBack(write: Writer, kind: string, key: string, hold: Hold): void {
  enqueue(write, kind, key, undefined, hold);
}
