import type { PackedRecord } from "../../core/engine/record.ts";
import { logged } from "../../platform/failures.ts";
import { recentSummaries, type RunSummary } from "../../storage/history.ts";
import { sendStatuses, waitingRuns, type SendStatus } from "../../storage/outbox.ts";
import type { Store } from "../../storage/store.ts";
import { useApp } from "../../ui/context.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useStatuses } from "../history/use-statuses.ts";
import { RUNS_BACK } from "./own-board.ts";

/** A run of the player's that is meant for a public board and is not on it yet. */
export interface UnlistedRun {
  runId: string;
  score: number;
  record: PackedRecord;
  state: "waiting" | "held";
}

const isHeld = (status: SendStatus | undefined): boolean => status?.state === "sent" && status.answer.status === "held";

async function heldRuns(store: Store): Promise<RunSummary[]> {
  const recent = await recentSummaries(store, RUNS_BACK);
  const statuses = await sendStatuses(
    store,
    recent.map(({ runId }) => runId),
  );
  return recent.filter((_, index) => isHeld(statuses[index]));
}

/** Those that wait to be sent, and those that wait for a moderator. The server is asked whether they still do. */
export function useUnlistedRuns(): UnlistedRun[] {
  const { store, sync } = useApp();
  const load = () => Promise.all([waitingRuns(store), heldRuns(store)]).catch(logged("list the runs that wait"));
  const [waiting = [], held = []] = useLoaded("unlisted", load, [sync.revision.value]) ?? [];
  const statuses = useStatuses(held);
  const unlisted = waiting
    .filter(({ request }) => !request.challenge)
    .map(({ request: { runId, record }, score }): UnlistedRun => ({ runId, score, record, state: "waiting" }));
  for (const { runId, score } of held) {
    const status = statuses.get(runId);
    if (status?.record && isHeld(status)) unlisted.push({ runId, score, record: status.record, state: "held" });
  }
  return unlisted;
}
