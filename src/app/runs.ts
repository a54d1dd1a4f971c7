import { dailySeed, dayOfSeed } from "../core/engine/daily-seed.ts";
import type { Mode } from "../core/engine/mode.ts";
import { newRecord, RecordError } from "../core/engine/record.ts";
import { loadRules } from "../core/modes.ts";
import { isT9Rules } from "../core/t9/rules.ts";
import { logged, messageOf, within } from "../platform/failures.ts";
import { utcDay } from "../protocol/days.ts";
import { selfSeed } from "../protocol/seeds.ts";
import { loadCurrentRun, saveCurrentRun, slotOf, type CurrentRun, type Ghost } from "../storage/current-run.ts";
import { RUN_PREFIX } from "../storage/keys.ts";
import { randomId, takeTicket } from "../storage/player.ts";
import { setAside } from "../storage/set-aside.ts";
import { slotPrefix } from "../storage/slots.ts";
import { setAsideNotice, type App } from "./app.ts";
import { Gone } from "./route.ts";
import { RunController, type RunServices } from "./run-controller.ts";
import { t } from "../platform/messages.ts";

/** What a mode settles before a run starts. */
export interface RunPlan {
  setup?: string;
  /** It is neither submitted nor backed up. */
  isPrivate?: boolean;
}

export async function newRun({ store, player }: App, mode: Mode, { setup, isPrivate }: RunPlan): Promise<CurrentRun> {
  const ticket =
    mode.seedSource === "ticket"
      ? await within(takeTicket(store, player.id), 1000).catch(logged("take a ticket, so the run is self-seeded"))
      : undefined;
  const runId = ticket?.runId ?? randomId();
  const seed = mode.seedSource === "day" ? dailySeed(utcDay(Date.now())) : (ticket?.seed ?? selfSeed(player.id, runId));
  return {
    head: { runId, claim: isPrivate ? undefined : { player, ticket: ticket?.token } },
    record: newRecord({ mode: mode.id, season: mode.season, seed, setup }),
    revision: 0,
  };
}

/** On another run's seed, so it reaches no board but its challenge's, if it has one. */
export function newRace({ player }: App, ghost: Ghost): CurrentRun {
  const claim = ghost.challenge ? { player } : undefined;
  return { head: { runId: randomId(), claim, ghost }, record: newRecord(ghost.record), revision: 0 };
}

function servicesOf(app: App): RunServices {
  return {
    writes: app.writes,
    nowMs: () => performance.now(),
    finish: async (run) => (await import("./finish.ts")).storeEnding(app, run),
    async save(run, options) {
      const isOurs = await saveCurrentRun(app.store, run, options);
      if (app.leftRuns.peek().some((left) => left.run === run)) {
        await app.refreshUnfinished();
        if (!options.isOpen || app.playing?.run === run) app.forgetLeftRun(run);
      }
      return isOurs;
    },
  };
}

export async function controllerFor(app: App, run: CurrentRun): Promise<RunController> {
  const rules = await loadRules(run.record);
  if (isT9Rules(rules)) app.noteLanguage(rules.language.code);
  return new RunController(run, rules, servicesOf(app));
}

/** The menu offers the run at once, and for as long as storage will not take it. */
export function leaveRun(app: App, controller: RunController): void {
  const { run, standing } = controller;
  if (controller.watcher?.begun && standing.keys === 0) controller.isClosed = true;
  if (!controller.isClosed) {
    app.forgetLeftRun(run);
    app.leftRuns.value = [
      ...app.leftRuns.value,
      { ...standing, run, runId: run.head.runId, slot: slotOf(run), isOpen: false, day: dayOfSeed(run.record.seed) },
    ];
  }
  controller.leave();
}

/** Does `open`. If it finds what is stored under `prefix` damaged, that is set aside and the address is gone. */
export async function orSetAside<T>(app: App, prefix: string, open: () => Promise<T>): Promise<T> {
  try {
    return await open();
  } catch (error) {
    if (!(error instanceof RecordError)) throw error;
    // Another device of the account may have a later version.
    if (prefix.startsWith(RUN_PREFIX) && error.code !== "bad_record")
      throw new Gone(
        t("That run is kept, but needs a newer version of T9 Wizard. {message}", { message: messageOf(error) }),
      );
    await setAside(app.store, prefix, error.message);
    await app.refreshUnfinished();
    // The server may have a sound copy.
    void app.sync.pull();
    throw new Gone(setAsideNotice(messageOf(error)));
  }
}

/** The slot's unfinished run. `read` may limit the wait for storage. */
export function unfinishedIn(
  app: App,
  slot: string,
  read = (): Promise<CurrentRun | undefined> => loadCurrentRun(app.store, slot),
): Promise<RunController | undefined> {
  return orSetAside(app, slotPrefix(slot), async () => {
    const run = app.leftRuns.value.find((left) => left.slot === slot)?.run ?? (await read());
    return run && controllerFor(app, run);
  });
}
