import type { VNode } from "preact";
import type { Place } from "../../app/place.ts";
import { Gone, type Route } from "../../app/route.ts";
import type { Closing, RunController } from "../../app/run-controller.ts";
import { controllerFor, leaveRun, newRace, newRun, unfinishedIn } from "../../app/runs.ts";
import { prepareAd } from "../../app/ad-breaks.ts";
import { RecordError } from "../../core/engine/record.ts";
import { modeNamed } from "../../core/modes.ts";
import type { RunClient } from "../../modes/client.ts";
import { admit, loadRunClient } from "../../modes/index.ts";
import { loadChosenGame } from "../../modes/main-game.ts";
import { isReturning, noteOpenSlot } from "../../platform/boot.ts";
import { delay, logged, within } from "../../platform/failures.ts";
import { loadCurrentRun, slotOf, type CurrentRun } from "../../storage/current-run.ts";
import { slotFor } from "../../storage/slots.ts";
import { SLOTS } from "../../storage/unfinished.ts";
import type { App, Pages } from "../../app/app.ts";
import { t } from "../../platform/messages.ts";

const loadQuestions = (): Promise<typeof import("./retiring.tsx")> => import("./retiring.tsx");

/** Goes from a run that has closed to what follows it, in place of the top `count` screens. */
function moveOn(app: App, runs: RunClient, { run, state }: RunController, closing: Closing, count: number): void {
  const { router } = app;
  if (closing === "finished") {
    const after = (to: "result" | "friends/versus"): Route => ({ to, run: app.lastEnding!.run.runId });
    const next = run.head.ghost?.challenge ? after("friends/versus") : runs.afterEnd?.(app, state);
    return router.replace(next ?? after("result"), count);
  }
  router.home();
  router.notice.value = t(
    "This run was played further in another tab or on another device. The newer progress is kept.",
  );
}

/** Makes `place` the run's screen. Leaving it, in whatever way, pauses the run and keeps it. */
async function stage(app: App, place: Place, controller: RunController, isNew: boolean): Promise<VNode> {
  const { router } = app;
  const { run } = controller;
  const runs = await loadRunClient(app, run.record.mode, place);
  if (!isNew) controller.reopen();
  const view = await runs.play(controller, app, place);
  if (place.isClosed) return view;

  app.playing = controller;
  // After the first word, and long before the end: the network may not last the run.
  setTimeout(() => void import("../results/pages.tsx").catch(logged("fetch the result screen ahead")), 3000);
  place.onClose(() => {
    leaveRun(app, controller);
    if (app.playing !== controller) return;
    app.playing = undefined;
    noteOpenSlot(null);
  });
  const keep = (): void => {
    router.amend(place, { to: "run", slot: slotOf(run) });
    noteOpenSlot(slotOf(run));
    if (isNew) controller.begin();
  };
  if (controller.watcher?.begun) void controller.watcher.begun.then(keep);
  else keep();
  if (__ADS_PUBLISHER__ && !app.people.isPupil) void prepareAd(app.people.deviceStore);
  controller.closing
    .then(async (closing) => {
      await delay(runs.lingerMs?.(controller.state) ?? 0);
      // A run that is retired moves on from the question above this screen.
      if (closing === "finished" ? place === router.top : !place.isClosed) moveOn(app, runs, controller, closing, 1);
    })
    .catch(router.showFailure);
  return view;
}

/** Asks to retire the slot's unfinished run, if it has one. */
async function freeSlot(app: App, place: Place, slot: string): Promise<void> {
  // Without storage a run still starts. Should the slot turn out to be taken, the new run yields.
  const read = (): Promise<CurrentRun | undefined> =>
    within(loadCurrentRun(app.store, slot)).catch((error: unknown) => {
      if (error instanceof RecordError) throw error;
      return logged("look for an unfinished run")(error);
    });
  const unfinished = await unfinishedIn(app, slot, read);
  if (!unfinished) return;
  await (await loadQuestions()).askToReplace(place, unfinished);
  if ((await unfinished.retire()) === "takenOver") return freeSlot(app, place, slot);
}

let returning: { slot: string; run: Promise<CurrentRun | undefined> } | undefined;

/** At launch: reads the run that is coming back beside the player's settings, and not after them. */
export function readAhead(app: App, slot: string): Promise<unknown> {
  returning = { slot, run: loadCurrentRun(app.store, slot) };
  return returning.run;
}

async function requireUnfinished(app: App, slot: string): Promise<RunController> {
  const ahead = isReturning.peek() && returning?.slot === slot && returning.run;
  returning = undefined;
  const controller = SLOTS.includes(slot) && (await unfinishedIn(app, slot, ahead ? () => ahead : undefined));
  if (!controller) throw new Gone(t("That run has ended, or is not on this device."));
  return controller;
}

export const pages: Pages = {
  async play(choices, app, place) {
    const mode = modeNamed(choices.mode ?? (await loadChosenGame(app)).id);
    // A place asks one question at a time.
    await admit(app, mode.id, place);
    const runs = await loadRunClient(app, mode.id, place);
    if (!runs.plansFirst) await freeSlot(app, place, mode.id);
    const plan = (await runs.plan?.(choices, app, place)) ?? {};
    if (runs.plansFirst) await freeSlot(app, place, mode.id);
    return stage(app, place, await controllerFor(app, await newRun(app, mode, plan)), true);
  },

  async race(address, app, place) {
    const ghost = await (await import("./ghost.tsx")).ghostToRace(app, place, address);
    await freeSlot(app, place, slotFor(ghost.record.mode, true));
    return stage(app, place, await controllerFor(app, newRace(app, ghost)), true);
  },

  run: async ({ slot }, app, place) => stage(app, place, await requireUnfinished(app, slot), false),

  async "run/retire"({ slot }, app, place) {
    const controller =
      app.playing && slotOf(app.playing.run) === slot ? app.playing : await requireUnfinished(app, slot);
    const runs = await loadRunClient(app, controller.record.mode, place);
    const retire = (): void =>
      app.router.run(
        () => controller.retire(),
        (closing) => moveOn(app, runs, controller, closing, 2),
      );
    return (await loadQuestions()).retireQuestion(controller, retire);
  },
};
