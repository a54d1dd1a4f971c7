import type { PackedRecord } from "../../core/engine/record.ts";
import { sendStatuses, STATUS_PREFIXES, type SendStatus } from "../../storage/deliveries.ts";
import { recentSummaries, type RunSummary } from "../../storage/history.ts";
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

function stateOf(status: SendStatus | undefined): UnlistedRun["state"] | undefined {
  if (status?.state === "sent") return status.answer.status === "held" ? "held" : undefined;
  return status?.state === "waiting" ? "waiting" : undefined;
}

async function unlistedSummaries(store: Store): Promise<RunSummary[]> {
  const recent = (await recentSummaries(store, RUNS_BACK)).filter(({ isRace }) => !isRace);
  const statuses = await sendStatuses(
    store,
    recent.map(({ runId }) => runId),
  );
  return recent.filter((_, index) => stateOf(statuses[index]));
}

/** Those that wait to be sent, and those that wait for a moderator. The server is asked whether they still do. */
export function useUnlistedRuns(): UnlistedRun[] {
  const { store } = useApp();
  const { value: summaries = [] } = useLoaded("unlisted", () => unlistedSummaries(store), {
    watch: STATUS_PREFIXES,
    isQuiet: true,
  });
  const statuses = useStatuses(summaries);
  const unlisted: UnlistedRun[] = [];
  for (const { runId, score } of summaries) {
    const status = statuses.get(runId);
    const state = stateOf(status);
    if (state && status?.record) unlisted.push({ runId, score, record: status.record, state });
  }
  return unlisted;
}
