import type { Writer } from "../../../storage/store.ts";
import { DEADLINE_PREFIX } from "./keys.ts";
import type { Deadline, Decision } from "./types.ts";

export const UNDO_MS = 7 * 24 * 60 * 60 * 1000;

/**
 * Starts the week after which what a decision hides is erased. Call it when the decision, or something that it hides,
 * arrives on this device: each device counts its own week, so that nothing is erased with no chance to undo it.
 */
export function scheduleErasure(write: Writer, { id, kind, isUndone }: Decision): void {
  if (kind === "merge" || isUndone) write.remove(DEADLINE_PREFIX + id);
  else write.put(DEADLINE_PREFIX + id, { id, atMs: Date.now() + UNDO_MS } satisfies Deadline);
}
