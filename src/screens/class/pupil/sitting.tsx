import { signal, type Signal } from "@preact/signals";
import type { App } from "../../../app/app.ts";
import { CLASSWORKS } from "../../../modes/classworks.ts";
import { findMode } from "../../../core/modes.ts";
import { findEntry } from "../../../modes/index.ts";
import { logged, within } from "../../../platform/failures.ts";
import { writeTabNote } from "../../../platform/tab-notes.ts";
import type { Assignment } from "../../../protocol/classes.ts";
import { localDay } from "../../../storage/calendar.ts";
import { ASSIGNMENT_KEY, noteAssignment } from "../../../storage/pupils.ts";
import { contextOf, isIdentityRefusal } from "../../../sync/context.ts";
import { mayPupilOpen, offeredGames } from "./access.ts";
import { handOnWhenIdle } from "./handing-on.ts";
import { Home } from "./Home.tsx";

/** Work that is set during a lesson reaches a pupil within this time. */
const ASK_MS = 20_000;
/** The home waits so long for work that was done on another device, which it would otherwise offer again. */
const PULL_WAIT_MS = 2000;

async function askForWork({ store, api, sync }: App): Promise<void> {
  try {
    await noteAssignment(store, await api.call("GET /classes/pupil/work", {}, (await contextOf(store, api))!.caller));
  } catch (error) {
    if (!isIdentityRefusal(error)) throw error;
    // A sync is refused in the same way, and acts on it.
    await sync.pull();
  }
}

/** Fetches the games before the pupil has opened them, since the network may be gone by then. */
async function prepareOffline(app: App, assignment: Assignment): Promise<void> {
  const today = localDay(Date.now());
  const offered = offeredGames(assignment, today);
  const needed = CLASSWORKS.map((classwork) => ({
    classwork,
    work: assignment.work.filter(({ kind }) => classwork.kinds?.[kind]),
  })).filter(({ classwork, work }) => work.length > 0 || (offered.includes(classwork) && !classwork.isAlwaysOffered));
  for (const { classwork, work } of needed) {
    const [entry, mode] = [findEntry(classwork.id)!, findMode(classwork.id)];
    const lists = assignment.lists.filter(
      ({ id, isDeleted }) => !isDeleted && work.some(({ listId }) => listId === id),
    );
    const { client } = await entry.load();
    if (entry.isOnDemand) app.noteMode(entry.id);
    if (mode) for (const { language } of lists) app.noteLanguage(language);
    await client.prepareOffline?.(app, lists);
    app.keepOffline();
  }
}

function followTeacher(app: App, assignment: Signal<Assignment>): void {
  let isPrepared = false;
  function prepare(): void {
    if (isPrepared) return;
    isPrepared = true;
    prepareOffline(app, assignment.value).catch((error: unknown) => {
      isPrepared = false;
      logged("fetch the games ahead")(error);
    });
  }
  async function read(): Promise<void> {
    assignment.value = (await app.store.get<Assignment>(ASSIGNMENT_KEY)) ?? assignment.value;
    isPrepared = false;
    prepare();
  }
  function ask(): void {
    if (!document.hidden) askForWork(app).then(prepare, logged("ask for the pupil's work"));
  }
  app.store.watch([ASSIGNMENT_KEY], () => void read().catch(logged("read the pupil's work")));
  addEventListener("online", ask);
  document.addEventListener("visibilitychange", ask);
  setInterval(ask, ASK_MS);
  ask();
  prepare();
}

/** Makes the page the seated pupil's: their home takes the menu's place, and only what is theirs opens. */
export async function startSitting(app: App): Promise<void> {
  if (!app.people.isPupil) return writeTabNote("pupil", "");
  await handOnWhenIdle(app);
  await within(app.sync.pull(), PULL_WAIT_MS).catch(logged("wait for the pupil's work from other devices"));
  const assignment = signal((await app.store.get<Assignment>(ASSIGNMENT_KEY))!);
  app.mayOpen = (route) => mayPupilOpen(assignment.value, localDay(Date.now()), route);
  app.router.stack.value[0]!.view.value = <Home assignment={assignment} />;
  followTeacher(app, assignment);
}
