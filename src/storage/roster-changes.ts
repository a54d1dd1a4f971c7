import type { Credentials } from "../protocol/api.ts";
import type { SyncNotice } from "./account.ts";
import type { Database } from "./database.ts";
import { DEVICE_SCOPE, NOTICE_KEY, PLAYER_KEY } from "./keys.ts";
import { enqueue } from "./outbox.ts";
import {
  activePeople,
  choosablePeople,
  FIRST_ROSTER,
  PEOPLE_KEY,
  rootStore,
  scopeOf,
  type Person,
  type Roster,
} from "./people.ts";
import { newCredentials, randomId } from "./player.ts";
import { SETTINGS_KEY, type Settings } from "./settings.ts";
import { ifReadable, type Writer } from "./store.ts";

export const PICTURES = 12;

const ROSTER_KEY = DEVICE_SCOPE + PEOPLE_KEY;

/** `edit` may also write to any store, by full keys. It is given the settings and the identity of the person `id`. */
function changeRoster<T>(
  database: Database,
  id: string,
  edit: (roster: Roster, write: Writer, settings: Partial<Settings>, player: Credentials) => T,
): Promise<T> {
  const keys = [ROSTER_KEY, scopeOf(id) + SETTINGS_KEY, scopeOf(id) + PLAYER_KEY];
  return rootStore(database).change(keys, ([stored, settings, player], write) => {
    const roster = JSON.parse(JSON.stringify(stored ?? FIRST_ROSTER)) as Roster;
    const result = edit(roster, write, ifReadable<Settings>(settings) ?? {}, player as Credentials);
    write.put(ROSTER_KEY, roster);
    return result;
  });
}

function writerOf(root: Writer, id: string): Writer {
  return {
    put: (key, value) => root.put(scopeOf(id) + key, value),
    remove: (key) => root.remove(scopeOf(id) + key),
    removeAll: (prefix) => root.removeAll(scopeOf(id) + prefix),
  };
}

export function unusedPicture(people: Person[]): number {
  for (let picture = 0; picture < PICTURES; picture++)
    if (!people.some((person) => person.picture === picture)) return picture;
  return people.length % PICTURES;
}

/** A new person reads the language of the one before, who has just led them here. */
function admit(
  roster: Roster,
  write: Writer,
  { menuLanguage, wordLanguage }: Partial<Settings>,
  looks: Partial<Person> = {},
  player = newCredentials(),
): string {
  const id = randomId().slice(0, 12);
  writerOf(write, id).put(PLAYER_KEY, player);
  writerOf(write, id).put(SETTINGS_KEY, { menuLanguage, wordLanguage });
  roster.people.push({ picture: unusedPicture(choosablePeople(roster)), ...looks, id });
  return id;
}

/** Resolves with the new person's id. `byId` is the person who adds them. */
export function addPerson(
  database: Database,
  byId: string,
  looks: Pick<Partial<Person>, "name" | "picture">,
  player?: Credentials,
): Promise<string> {
  return changeRoster(database, byId, (roster, write, settings) => admit(roster, write, settings, looks, player));
}

/** Resolves with the id of the pupil's person, who is made with that identity unless they are here already. */
export function addPupil(database: Database, byId: string, pupil: string, player: Credentials): Promise<string> {
  return changeRoster(
    database,
    byId,
    (roster, write, settings) =>
      activePeople(roster).find((person) => person.pupil === pupil)?.id ??
      admit(roster, write, settings, { pupil }, player),
  );
}

/** Any other pupil's tab then goes back to the class's names. */
export function seatPupil(database: Database, id: string): Promise<void> {
  return changeRoster(database, id, (roster) => void (roster.seatedId = id));
}

/** If they were seated, whoever is next gets the `notice`. */
export function unseatPupil(database: Database, id: string, notice?: SyncNotice): Promise<void> {
  return changeRoster(database, id, (roster, write) => {
    if (roster.seatedId !== id) return;
    delete roster.seatedId;
    if (notice) writerOf(write, roster.lastId).put(NOTICE_KEY, notice);
  });
}

export function changeLooks(database: Database, id: string, looks: Pick<Person, "name" | "picture">): Promise<void> {
  return changeRoster(database, id, ({ people }) => {
    for (const person of people) if (person.id === id) Object.assign(person, looks);
  });
}

export function noteLastPerson(database: Database, id: string): Promise<void> {
  return changeRoster(database, id, (roster) => {
    if (choosablePeople(roster).some((person) => person.id === id)) roster.lastId = id;
  });
}

/**
 * Closes a person's store to the app, or with "erased" forgets them. Someone is always left to play as, and
 * whoever is next gets the `notice`.
 */
export function dismissPerson(
  database: Database,
  id: string,
  status: NonNullable<Person["status"]> | "erased",
  notice?: SyncNotice,
): Promise<void> {
  return changeRoster(database, id, (roster, write, settings, player) => {
    const person = roster.people.find((each) => each.id === id);
    if (!person || person.status === status || (person.status && status === "locked")) return;
    const own = writerOf(write, id);
    roster.people = roster.people.filter((each) => each !== person);
    if (status !== "locked") own.removeAll("");
    if (status !== "erased") {
      roster.people.push({ id, picture: 0, status });
      own.put(PLAYER_KEY, player);
      enqueue(own, "signOut", "");
    }
    if (roster.seatedId === id) delete roster.seatedId;
    if (roster.lastId === id) roster.lastId = choosablePeople(roster)[0]?.id ?? admit(roster, write, settings);
    if (notice) writerOf(write, roster.lastId).put(NOTICE_KEY, notice);
  });
}
