import type { App } from "../../../app/app.ts";
import { within } from "../../../platform/failures.ts";
import { t } from "../../../platform/messages.ts";
import { writeTabNote } from "../../../platform/tab-notes.ts";
import type { PupilLogin } from "../../../protocol/classes.ts";
import { chooseClass } from "../../../storage/pupils.ts";
import { signInPupil } from "../../../sync/pupil-session.ts";
import { needing } from "../../../sync/try-later.ts";
import { noteActivity } from "../pupil/handing-on.ts";

/** `code` is as it was typed or pasted. */
export async function enterClass({ api, player, store }: App, code: string): Promise<void> {
  const asking = api.call("POST /classes/pupil/roster", { code }, player);
  await chooseClass(store.database, await needing(t("A class's code can be checked only with a connection."), asking));
}

/** The page loads anew as the pupil, so this never resolves. A card leaves the address first. */
export async function enterAsPupil(app: App, login: PupilLogin): Promise<never> {
  const id = await signInPupil(app.sync.services, app.people.id, login);
  await within(app.writes.idle());
  writeTabNote("pupil", id);
  noteActivity();
  history.replaceState(null, "", "#/");
  location.reload();
  return new Promise(() => undefined);
}
