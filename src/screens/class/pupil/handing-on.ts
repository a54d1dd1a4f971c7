import type { App } from "../../../app/app.ts";
import { logged, within } from "../../../platform/failures.ts";
import { t } from "../../../platform/messages.ts";
import { readTabNote, writeTabNote } from "../../../platform/tab-notes.ts";
import { unseatPupil } from "../../../storage/roster-changes.ts";

/** A pupil who has walked away most likely left their home open, so it waits less long than a game does. */
const IDLE_MS = { atHome: 120_000, elsewhere: 300_000 };
const WARNING_MS = 20_000;
const CHECK_MS = 2000;
const SIGNS_OF_LIFE = ["keydown", "mousedown", "touchstart", "input", "wheel"];

/** Stores what is in play, and loads the page anew at the class's names. `last` is done just before that. */
function leave(app: App, last?: () => Promise<void>): Promise<never> {
  writeTabNote("pupil", "");
  for (const place of app.router.stack.value.slice(1)) place.close();
  app.people.leaving = within(app.writes.idle())
    .catch(logged("store the last of the pupil's work"))
    .then(() => last && within(last()))
    .catch(logged("tell other tabs that the pupil has gone"))
    .then(() => app.people.restart());
  return new Promise(() => undefined);
}

/** Ends the pupil's turn in every tab. Their work stays on the device, and is sent whoever plays next. */
export function handOn(app: App): Promise<never> {
  return leave(app, () => unseatPupil(app.store.database, app.people.id));
}

export const noteActivity = (): void => writeTabNote("activeAtMs", String(Date.now()));

/**
 * Hands this tab on once it has been idle. It goes by the clock and a note, so the time counts through sleep and a
 * reload, and the press that wakes the device does not make the next pupil this one. Never resolves if it is too late.
 */
export async function handOnWhenIdle(app: App): Promise<void> {
  const { router } = app;
  const warning = t("Are you still there? If not, the next pupil can sign in soon.");
  const msLeft = (): number =>
    Number(readTabNote("activeAtMs")) + IDLE_MS[router.stack.value.length > 1 ? "elsewhere" : "atHome"] - Date.now();
  if (!(msLeft() > 0)) return leave(app);

  function check(press?: Event): void {
    if (app.people.leaving || msLeft() <= 0) {
      press?.stopImmediatePropagation();
      if (press?.type === "keydown") press.preventDefault();
      if (!app.people.leaving) void leave(app);
    } else if (press) {
      noteActivity();
      if (app.warning.value === warning) app.warning.value = null;
    } else if (msLeft() <= WARNING_MS) app.warning.value ??= warning;
  }
  for (const type of [...SIGNS_OF_LIFE, "click"]) addEventListener(type, check, true);
  setInterval(() => check(), CHECK_MS);
}
