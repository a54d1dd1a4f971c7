import { useLayoutEffect } from "preact/hooks";
import { logged } from "../../platform/failures.ts";
import type { RunSummary } from "../../storage/history.ts";
import { sendStatuses, type SendStatus } from "../../storage/outbox.ts";
import { refreshStandings } from "../../sync/standings.ts";
import { useApp } from "../../ui/context.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { t } from "../../platform/messages.ts";
import { noteText, reasonText, countedText } from "../results/status-text.ts";

export function statusText(status: SendStatus): string {
  if (status.state === "waiting") return t("Waiting to send");
  if (status.state === "refused") return t("Refused: {reason}", { reason: reasonText(status) });
  const { rank, counted } = status.answer;
  return [
    rank === undefined ? t("Sent.") : t("Sent, rank {rank} (all controls).", { rank }),
    noteText(status.answer),
    counted && countedText(counted),
  ]
    .filter(Boolean)
    .join(" ");
}

/** What is stored, by run id. The server is asked meanwhile, and any news replaces it. */
export function useStatuses(summaries: RunSummary[]): Map<string, SendStatus | undefined> {
  const app = useApp();
  const { store, api, sync } = app;
  const ids = summaries.map(({ runId }) => runId);
  useLayoutEffect(() => {
    refreshStandings(store, api, app.player, summaries)
      .then((hasChanged) => (hasChanged ? sync.refresh() : undefined))
      .catch(logged("ask how the runs stand, so their last known standing shows"));
  }, [ids.join(), sync.waitingCount.value]);
  const load = async (): Promise<Map<string, SendStatus | undefined>> => {
    const statuses = await sendStatuses(store, ids).catch(app.told(t("read which runs were sent")));
    return new Map(ids.map((id, index) => [id, statuses?.[index]]));
  };
  return useLoaded("statuses", load, [ids.join(), sync.revision.value]) ?? new Map();
}
