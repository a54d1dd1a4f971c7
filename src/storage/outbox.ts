import type { RunStanding, SubmitRequest } from "../protocol/api.ts";
import { DELIVERY_PREFIX, OUTBOX_PREFIX, UNSEEN_PREFIX } from "./keys.ts";
import { ifReadable, type Store } from "./store.ts";

export interface QueuedRun {
  request: SubmitRequest;
  /** The run's id in history, where that is not the request's. */
  keptAs?: string;
  score: number;
  finishedAt: number;
}

/** The submit's answer at first, and later the server's newest word on the run. */
export type Standing = Omit<RunStanding, "score"> & { score: number };

/** What became of a queued run. A refused one keeps its request, so the player can send it again. */
export type Delivery =
  { state: "sent"; answer: Standing } | { state: "refused"; reason: string; code?: string; queued?: QueuedRun };

export type SendStatus = Delivery | { state: "waiting" };

export interface BackupMark {
  mode: string;
  revision: number;
  replace?: boolean;
}

export interface EndedMark {
  mode: string;
  runId: string;
  /** The player did not want the backup. The run itself may go on elsewhere. */
  isDiscarded?: boolean;
}

export interface SaveNews {
  mode: string;
  runId: string;
  text: string;
  /** Why the server would not take it. The service worker has no catalogue, so it is worded when shown. */
  refusal?: { code: string; message: string };
  /** It is about another copy, and ends when that is settled. Otherwise it lasts until a backup is taken. */
  isConflict: boolean;
}

export async function waitingRuns(store: Store): Promise<QueuedRun[]> {
  return (await store.values<QueuedRun>(OUTBOX_PREFIX)).sort((a, b) => a.finishedAt - b.finishedAt);
}

export function settle(store: Store, runId: string, delivery: Delivery): Promise<void> {
  return store.change([DELIVERY_PREFIX + runId], ([earlier], write) => {
    write.remove(OUTBOX_PREFIX + runId);
    // The page and the worker may both have sent it; a success stands.
    if (ifReadable<Delivery>(earlier)?.state === "sent") return;
    write.put(DELIVERY_PREFIX + runId, delivery);
    if (delivery.state === "refused") write.put(UNSEEN_PREFIX + runId, { runId });
    else write.remove(UNSEEN_PREFIX + runId);
  });
}

export function markRefusalSeen(store: Store, runId: string): Promise<void> {
  return store.remove(UNSEEN_PREFIX + runId);
}

export function sendAgain(store: Store, runId: string): Promise<void> {
  return store.change([DELIVERY_PREFIX + runId], ([stored], write) => {
    const delivery = ifReadable<Delivery>(stored);
    if (delivery?.state !== "refused" || !delivery.queued) return;
    write.put(OUTBOX_PREFIX + runId, delivery.queued);
    write.remove(DELIVERY_PREFIX + runId);
  });
}

/** Undefined for a run that was never meant for a board. */
export async function sendStatuses(store: Store, runIds: string[]): Promise<(SendStatus | undefined)[]> {
  const found = await store.getMany<Delivery>([
    ...runIds.map((id) => DELIVERY_PREFIX + id),
    ...runIds.map((id) => OUTBOX_PREFIX + id),
  ]);
  return runIds.map((_, index) => found[index] ?? (found[runIds.length + index] && { state: "waiting" }));
}
