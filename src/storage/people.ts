import type { Database } from "./database.ts";
import { DEVICE_SCOPE } from "./keys.ts";
import { Store } from "./store.ts";

/** In the device's store. */
export const PEOPLE_KEY = "people";

export interface Person {
  /** Names their store. The first person's is empty, and no id is used twice. */
  id: string;
  /** For the chooser alone. It is never sent. */
  name?: string;
  picture: number;
  /** A pupil's id in their class. */
  pupil?: string;
  /**
   * Set once they have been signed out. `locked`: their unsent work waits for the account to return.
   * `left`: nothing is kept but what it takes to tell the server.
   */
  status?: "locked" | "left";
}

export interface Roster {
  people: Person[];
  /** Who played last. They are never a pupil, or one with a `status`. */
  lastId: string;
  /** The one pupil who is signed in, and only in the tab where they did so. */
  seatedId?: string;
}

export const FIRST_ROSTER: Roster = { people: [{ id: "", picture: 0 }], lastId: "" };

export const scopeOf = (id: string): string => id && `~${id}/`;

export function activePeople({ people }: Roster): Person[] {
  return people.filter(({ status }) => !status);
}

/** A pupil comes in only by their pictures or their card. */
export function choosablePeople(roster: Roster): Person[] {
  return activePeople(roster).filter(({ pupil }) => !pupil);
}

/** The whole database, by full keys. It is for work on more than one store in one transaction. */
export function rootStore(database: Database): Store {
  return new Store(database, () => "");
}

/** It takes no write once the person has gone, so that a tab that still holds them leaves nothing behind. */
export function personStore(database: Database, findId: () => string | Promise<string>): Store {
  return new Store(database, async () => scopeOf(await findId()), {
    key: DEVICE_SCOPE + PEOPLE_KEY,
    allows: (roster = FIRST_ROSTER, scope) => activePeople(roster as Roster).some(({ id }) => scopeOf(id) === scope),
  });
}

/** Makes the roster if there is none, and first converts what a release without one has stored. */
export async function loadRoster(database: Database): Promise<Roster> {
  const root = rootStore(database);
  const roster = await root.get<Roster>(DEVICE_SCOPE + PEOPLE_KEY);
  if (roster) return roster;
  const conversion =
    (await root.count("")) > 0 ? await (await import("./conversion.ts")).planConversion(root) : undefined;
  return root.change([DEVICE_SCOPE + PEOPLE_KEY, ...(conversion?.keys ?? [])], ([present, ...values], write) => {
    // Another tab or the worker was first.
    if (present) return present as Roster;
    conversion?.convert(values, write);
    write.put(DEVICE_SCOPE + PEOPLE_KEY, FIRST_ROSTER);
    return FIRST_ROSTER;
  });
}
