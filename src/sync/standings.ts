import { qualifiesForBoard } from "../core/engine/mode.ts";
import { findMode } from "../core/modes.ts";
import type { Credentials } from "../protocol/api.ts";
import { recordHash } from "../protocol/history.ts";
import type { FinishedRun, RunSummary } from "../storage/history.ts";
import { DELIVERY_PREFIX, RUN_PREFIX } from "../storage/keys.ts";
import { sendStatuses, type Delivery, type BoardStanding } from "../storage/deliveries.ts";
import { ifReadable, type Store } from "../storage/store.ts";
import type { Api } from "./api.ts";

/** Asks how runs stand on the boards now, and stores it. */
export async function refreshStandings(
  store: Store,
  api: Api,
  player: Credentials,
  summaries: RunSummary[],
): Promise<void> {
  const ids = summaries
    .filter(
      (summary) => !summary.isRace && findMode(summary.mode) && qualifiesForBoard(findMode(summary.mode)!, summary),
    )
    .map(({ runId }) => runId);
  const [stored, statuses] = await Promise.all([
    store.getMany<FinishedRun>(ids.map((id) => RUN_PREFIX + id)),
    sendStatuses(store, ids),
  ]);
  // One with no status may have been sent by another device.
  const runs = stored.filter(
    (run, index): run is FinishedRun => !!run?.record && (statuses[index]?.state ?? "sent") === "sent",
  );
  if (runs.length === 0) return;
  const asked = runs.map(({ runId, endingOf = runId, record }) => ({
    runId: endingOf,
    recordHash: recordHash(record),
  }));
  const { standings } = await api.call("POST /standings", { runs: asked }, player);

  const keys = runs.map(({ runId }) => DELIVERY_PREFIX + runId);
  await store.change(keys, (deliveries, write) =>
    standings.forEach((standing, index) => {
      const delivery = ifReadable<Delivery>(deliveries[index]);
      const known = delivery?.state === "sent" ? delivery.answer : undefined;
      if (!known && standing.status === "unknown") return;
      const wasReleased = standing.status === "ranked" && (known?.status === "held" || known?.wasReleased);
      const answer: BoardStanding = {
        ...standing,
        score: standing.score ?? known!.score,
        ...(wasReleased && { wasReleased }),
      };
      if (JSON.stringify(answer) !== JSON.stringify(known))
        write.put(keys[index]!, { state: "sent", answer } satisfies Delivery);
    }),
  );
}
