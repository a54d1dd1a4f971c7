import type { Credentials } from "../protocol/api.ts";
import type { Assignment, ClassRoster } from "../protocol/classes.ts";
import { DAY_MS } from "../protocol/days.ts";
import { Refusal } from "../protocol/errors.ts";
import { activePeople, loadRoster } from "../storage/people.ts";
import { ASSIGNMENT_KEY, forgetClass, PASS_KEY, updateClass, type Pass } from "../storage/pupils.ts";
import { dismissPerson } from "../storage/roster-changes.ts";
import { isIdentityRefusal } from "./context.ts";
import { resendSteps } from "./pull.ts";
import { followPupilRefusal } from "./pupil-session.ts";
import { storeOf, syncPerson, type SyncServices } from "./send-all.ts";
import { unsentWork } from "./unsent.ts";

/** A pupil who has not come for this long leaves the device, once the server has all their work. */
const ABSENT_DAYS = 60;

/**
 * A pupil who has been removed never signs in again, so it is here that the device learns to erase them.
 * `roster` has no pupils if its code has stopped working.
 */
async function tendPupils(services: SyncServices, roster: ClassRoster): Promise<void> {
  const { database } = services;
  for (const person of activePeople(await loadRoster(database))) {
    if (!person.pupil) continue;
    const store = storeOf(database, person);
    const [assignment, pass] = (await store.getMany([ASSIGNMENT_KEY, PASS_KEY])) as [Assignment?, Pass?];
    const isAbsent = pass && Date.now() - pass.signedInAtMs > ABSENT_DAYS * DAY_MS;
    const isUnlisted = assignment?.class.id === roster.id && !roster.pupils.some(({ id }) => id === person.pupil);
    if (!isAbsent && !isUnlisted) continue;
    try {
      await syncPerson(services, person, new Map(), resendSteps(services));
      if (isAbsent && (await unsentWork(services, store)).length === 0)
        await dismissPerson(database, person.id, "left");
    } catch (error) {
      if (!isIdentityRefusal(error)) throw error;
      await followPupilRefusal(services, person, error);
    }
  }
}

/** Brings a known class's names up to date. Resolves with false, and forgets the class, if its code works no more. */
export async function refreshClass(services: SyncServices, known: ClassRoster, asker: Credentials): Promise<boolean> {
  const { database, api } = services;
  const roster = await api.call("POST /classes/pupil/roster", { code: known.code }, asker).catch((error: unknown) => {
    if (!(error instanceof Refusal && error.code === "wrong_class_code")) throw error;
  });
  if (roster) await updateClass(database, roster);
  await tendPupils(services, roster ?? { ...known, pupils: [] });
  if (!roster) await forgetClass(database, known.code);
  return !!roster;
}
