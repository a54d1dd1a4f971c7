import type { App } from "../../app/app.ts";
import type { Choices } from "../../app/route.ts";
import { contestOf, qualifiesForBoard } from "../../core/engine/mode.ts";
import { findMode } from "../../core/modes.ts";
import { loadChosenGame } from "../../modes/main-game.ts";
import { logged, within } from "../../platform/failures.ts";
import { loadFinishedRun, recentSummaries } from "../../storage/history.ts";
import { sendStatuses, type SendStatus } from "../../storage/deliveries.ts";
import { LISTED_MODES, listedDays } from "./choices.tsx";

export const RUNS_BACK = 200;

function isOffTheBoard(status: SendStatus | undefined): boolean {
  return (
    status?.state === "refused" || (status?.state === "sent" && !["ranked", "held"].includes(status.answer.status))
  );
}

/** The board of the newest run of this season that is on one or waits for it, of those that `asked` allows; or else the player's controls alone. */
async function boardOfOwnRun({ store }: App, asked: Choices): Promise<Choices> {
  const days = asked.mode ? [asked.day ?? listedDays()[0]] : listedDays();
  // A run with no keys says nothing about the player's controls.
  const played = (await recentSummaries(store, RUNS_BACK)).filter(
    ({ mode, isRace, lifetime }) => !isRace && lifetime.correctKeypresses > 0 && LISTED_MODES.includes(findMode(mode)!),
  );
  const candidates = played.filter(
    (run) =>
      (asked.mode ?? run.mode) === run.mode &&
      (!run.day || days.includes(run.day)) &&
      run.season === findMode(run.mode)!.season &&
      qualifiesForBoard(findMode(run.mode)!, run),
  );
  const statuses = await sendStatuses(
    store,
    candidates.map(({ runId }) => runId),
  );
  const [newest] = candidates.filter((_, index) => !isOffTheBoard(statuses[index]));
  const run = newest && (await loadFinishedRun(store, newest.runId));
  if (!run) return { controls: played[0]?.controls };
  const { mode, controls } = run.record;
  return { mode, controls, ...contestOf(findMode(mode)!, run.record) };
}

/** Completes an address, so that the leaderboard opens where the player's score is. A newcomer sees everyone's. */
export async function ownBoard(app: App, asked: Choices): Promise<Choices> {
  if (asked.mode && asked.controls) return asked;
  const own = await within(boardOfOwnRun(app, asked)).catch(logged("find the board that has your score"));
  return { ...own, ...asked, mode: asked.mode ?? own?.mode ?? (await loadChosenGame(app)).id };
}
