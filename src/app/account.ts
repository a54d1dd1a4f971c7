import { logged, within } from "../platform/failures.ts";
import { t } from "../platform/messages.ts";
import { writeTabNote } from "../platform/tab-notes.ts";
import { dismissPerson, noteLastPerson } from "../storage/roster-changes.ts";
import { deletePerson, queueUnfinished } from "../sync/accounts.ts";
import { lockPerson } from "../sync/departures.ts";
import { unsentWork, type UnsentWork } from "../sync/unsent.ts";
import type { App } from "./app.ts";

const SYSTEMS = ["KAIOS", "Android", "iPhone", "iPad", "CrOS", "Windows", "Mac", "Linux"]; // not a message
const SYSTEM_NAMES: Record<string, string> = { KAIOS: "KaiOS", CrOS: "Chromebook" }; // not a message

/** For the account's list of devices. */
export function deviceName(): string {
  const system = SYSTEMS.find((each) => navigator.userAgent.includes(each));
  return system ? (SYSTEM_NAMES[system] ?? system) : t("A browser");
}

/** Makes this tab play as a person. For another than the present one the page loads anew, at `address`, and this never resolves. */
export async function playAs(app: App, id: string, address = ""): Promise<void> {
  await within(app.writes.idle());
  await noteLastPerson(app.store.database, id);
  writeTabNote("person", id);
  if (id === app.people.id) return void (app.people.mustChoose.value = false);
  history.replaceState(null, "", `#/${address}`);
  location.reload();
  return new Promise(() => undefined);
}

/** Tries to send everything, and resolves with what the server still lacks. */
export async function sendBeforeLeaving(app: App): Promise<UnsentWork[]> {
  await within(app.writes.idle());
  await queueUnfinished(app.store);
  await app.sync.pull();
  return unsentWork(app.sync.services, app.store);
}

/** The page starts again once `work` is done, since its person has then gone. */
function leave(app: App, work: (id: string) => Promise<unknown>): Promise<void> {
  const leaving = work(app.people.id);
  app.people.leaving = leaving.catch(logged("leave"));
  return leaving.then(() => new Promise(() => undefined));
}

/** Works offline too: the server is then told later. What it lacks is kept locked, unless `discards`. */
export function signOut(app: App, discards = false): Promise<void> {
  const { services } = app.sync;
  return leave(app, async (id) => {
    const notice = { code: "signedOut" } as const;
    writeTabNote("recoveryCode", "");
    await (discards ? dismissPerson(services.database, id, "left", notice) : lockPerson(services, id, notice));
    app.sync.requestBackgroundSync();
    await within(app.sync.pull()).catch(logged("tell the server of the sign-out yet"));
  });
}

export function deleteMyData(app: App, isAccount: boolean): Promise<void> {
  return leave(app, (id) => deletePerson(app.sync.services, id, isAccount));
}
