import { boardRoute } from "../../app/board-route.ts";
import { addressOf } from "../../app/route.ts";
import type { PackedRecord } from "../../core/engine/record.ts";
import { findMode } from "../../core/modes.ts";
import type { FinishedRun, RunSummary } from "../../storage/history.ts";
import { RUN_PREFIX } from "../../storage/keys.ts";
import { sendStatuses, STATUS_PREFIXES, type SendStatus, type BoardStanding } from "../../storage/deliveries.ts";
import { refreshStandings } from "../../sync/standings.ts";
import { useApp } from "../../ui/context.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { t } from "../../platform/messages.ts";
import { boardScopeText, holdsRank, noteText, reasonText, countedText } from "../results/status-text.ts";

/** With the run's mode, seed and setup, which say what board it went to. */
export type RunStatus = SendStatus & { record?: PackedRecord };

function rankText(answer: BoardStanding, record: PackedRecord | undefined): string {
  const { rank, best } = answer;
  if (rank === undefined || !record || !findMode(record.mode)) return t("Sent.");
  const board = boardScopeText(record);
  return holdsRank(answer)
    ? t("Sent, rank {rank} ({board}).", { rank, board })
    : t("Sent. Your best on that board is another run, with {best}.", { best });
}

export function statusText(status: RunStatus): string {
  if (status.state === "waiting") return t("Waiting to send");
  if (status.state === "refused") return t("Refused: {reason}", { reason: reasonText(status) });
  const { counted } = status.answer;
  return [rankText(status.answer, status.record), noteText(status.answer), counted && countedText(counted)]
    .filter(Boolean)
    .join(" ");
}

/** A stored answer may be older than a better run, and the server out of reach. That run then holds the rank. */
export function withKnownBests(statuses: (RunStatus | undefined)[]): (RunStatus | undefined)[] {
  const ranked = statuses.map((status) =>
    status?.state === "sent" && status.answer.status === "ranked" && status.record && findMode(status.record.mode)
      ? { answer: status.answer, board: addressOf(boardRoute(status.record)) }
      : undefined,
  );
  return statuses.map((status, index) => {
    const own = ranked[index];
    if (!own) return status;
    const scores = ranked.map((other) => (other?.board === own.board ? other.answer.score : 0));
    return { ...status, state: "sent", answer: { ...own.answer, best: Math.max(own.answer.best ?? 0, ...scores) } };
  });
}

/** What is stored, by run id. The server is asked meanwhile, and any news replaces it. */
export function useStatuses(summaries: RunSummary[]): Map<string, RunStatus | undefined> {
  const { store, api, player, sync } = useApp();
  const ids = summaries.map(({ runId }) => runId);
  // Without an answer, their last known standing shows.
  useLoaded("standings", () => refreshStandings(store, api, player, summaries), {
    inputs: [ids.join(), sync.waitingCount.value],
    isQuiet: true,
  });
  const load = async (): Promise<Map<string, RunStatus | undefined>> => {
    const [statuses, runs] = await Promise.all([
      sendStatuses(store, ids),
      store.getMany<FinishedRun>(ids.map((id) => RUN_PREFIX + id)),
    ]);
    const found = withKnownBests(statuses.map((status, index) => status && { ...status, record: runs[index]?.record }));
    return new Map(found.map((status, index) => [ids[index]!, status]));
  };
  return useLoaded("statuses", load, { inputs: [ids.join()], watch: STATUS_PREFIXES }).value ?? new Map();
}
