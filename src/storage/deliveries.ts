import type { RunStanding } from "../protocol/api.ts";
import { DELIVERY_PREFIX, UNSEEN_PREFIX } from "./keys.ts";
import { enqueue, rowKey, type OutboxRow } from "./outbox.ts";
import { ifReadable, type Store } from "./store.ts";

/** The submit's answer at first, and later the server's newest word on the run. */
export type BoardStanding = Omit<RunStanding, "score"> & { score: number; wasReleased?: boolean };

/** What became of a score that was queued. */
export type Delivery =
  { state: "sent"; answer: BoardStanding } | { state: "refused"; reason: string; code?: string; canResend?: boolean };

export type SendStatus = Delivery | { state: "waiting" };

export function noteDelivery(store: Store, runId: string, delivery: Delivery): Promise<void> {
  return store.change([DELIVERY_PREFIX + runId, rowKey("run", runId)], ([earlier, historyRow], write) => {
    // The page and the worker may both have sent it; a success stands.
    if (ifReadable<Delivery>(earlier)?.state === "sent") return;
    write.put(DELIVERY_PREFIX + runId, delivery);
    if (delivery.state === "refused") return write.put(UNSEEN_PREFIX + runId, { runId });
    write.remove(UNSEEN_PREFIX + runId);
    // A private run that the player has let go to a board may join the account's history.
    if (ifReadable<OutboxRow>(historyRow)?.hold?.code === "private") enqueue(write, "run", runId);
  });
}

export function markRefusalSeen(store: Store, runId: string): Promise<void> {
  return store.remove(UNSEEN_PREFIX + runId);
}

export function sendAgain(store: Store, runId: string): Promise<void> {
  return store.change([DELIVERY_PREFIX + runId], ([stored], write) => {
    const delivery = ifReadable<Delivery>(stored);
    if (delivery?.state !== "refused" || !delivery.canResend) return;
    write.remove(DELIVERY_PREFIX + runId);
    enqueue(write, "score", runId);
  });
}

/** What a screen that shows `sendStatuses` watches. */
export const STATUS_PREFIXES = [DELIVERY_PREFIX, rowKey("score")];

/** When one of these changes, the server may have a new score or name of this person's. */
export const BOARD_CHANGING_PREFIXES = [rowKey("score"), rowKey("name")];

/** Undefined for a run that was never meant for a board. */
export async function sendStatuses(store: Store, runIds: string[]): Promise<(SendStatus | undefined)[]> {
  const found = await store.getMany<Delivery>([
    ...runIds.map((id) => DELIVERY_PREFIX + id),
    ...runIds.map((id) => rowKey("score", id)),
  ]);
  return runIds.map((_, index) => found[index] ?? (found[runIds.length + index] && { state: "waiting" }));
}
