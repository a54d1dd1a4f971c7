import type { App } from "../../app/app.ts";
import type { PlayedRound } from "../../core/hunt/round.ts";
import { workTally, type WordWork, type WorkTally } from "../../core/hunt/work.ts";
import type { Store } from "../../storage/store.ts";
import { ROUND_PREFIX, WORK_PREFIX } from "./stored/keys.ts";

// What a pupil's home needs of Word Hunt. It loads none of the game.

export const WORK_ROUNDS_PREFIX = ROUND_PREFIX;

/** Opens the work over the present screen, where it was left. It is stored first, so that its address survives a reload. */
export async function startWordWork({ store, router }: App, work: WordWork): Promise<void> {
  await store.put(WORK_PREFIX + work.id, work);
  router.go({ to: "hunt/mission", work: work.id });
}

/** How many of its words are done, by the rounds that this device has. They are stored under `WORK_ROUNDS_PREFIX`. */
export async function wordWorkProgress(store: Store, { id, list }: WordWork): Promise<WorkTally> {
  return workTally(
    list.words,
    (await store.values<PlayedRound>(ROUND_PREFIX)).filter(({ workId }) => workId === id),
  );
}
