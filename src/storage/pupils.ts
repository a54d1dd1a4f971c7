import type { Assignment, ClassRoster } from "../protocol/classes.ts";
import type { Database } from "./database.ts";
import { CLASSES_KEY, DEVICE_SCOPE } from "./keys.ts";
import { rootStore } from "./people.ts";
import { changeSettings } from "./settings.ts";
import { ifReadable, type Store } from "./store.ts";

/** In a pupil's store. */
export const ASSIGNMENT_KEY = "class/assignment";
export const PASS_KEY = "class/pass";

/** What lets a pupil in on a device that knows them, while the server is out of reach. */
export interface Pass {
  /** Both are absent once the server has refused them. The pupil's work stays. */
  pictures?: string;
  card?: string;
  /** On this device, since the last right one. */
  wrongTries: number;
  signedInAtMs: number;
}

interface KnownClasses {
  /** The one that was used last is first. */
  classes: ClassRoster[];
}

export async function knownClasses(database: Database): Promise<ClassRoster[]> {
  return (await rootStore(database).get<KnownClasses>(DEVICE_SCOPE + CLASSES_KEY))?.classes ?? [];
}

function changeClasses(database: Database, edit: (classes: ClassRoster[]) => ClassRoster[]): Promise<void> {
  const key = DEVICE_SCOPE + CLASSES_KEY;
  return rootStore(database).change([key], ([stored], write) => {
    const known = ifReadable<KnownClasses>(stored)?.classes ?? [];
    const classes = edit(known);
    if (JSON.stringify(classes) === JSON.stringify(known)) return;
    if (classes.length > 0) write.put(key, { classes } satisfies KnownClasses);
    else write.remove(key);
  });
}

/** Makes it the class whose names the device shows. */
export function chooseClass(database: Database, roster: ClassRoster): Promise<void> {
  return changeClasses(database, (known) => [roster, ...known.filter(({ id }) => id !== roster.id)]);
}

/** A class that has been forgotten meanwhile stays so. */
export function updateClass(database: Database, roster: ClassRoster): Promise<void> {
  return changeClasses(database, (known) => known.map((each) => (each.id === roster.id ? roster : each)));
}

export function forgetClass(database: Database, code: string): Promise<void> {
  return changeClasses(database, (known) => known.filter((each) => each.code !== code));
}

/** The device then shows the pupil's class, even one that they have been moved to or that it has only a card's word of. */
export async function noteAssignment(store: Store, assignment: Assignment): Promise<void> {
  const { pupil, class: ownClass } = assignment;
  const { id, code, language } = ownClass;
  const earlier = await store.get<Assignment>(ASSIGNMENT_KEY);
  if (earlier?.class.language !== language) await changeSettings(store, { wordLanguage: language });
  if (JSON.stringify({ ...earlier, ...assignment }) !== JSON.stringify(earlier))
    await store.put(ASSIGNMENT_KEY, assignment);
  await changeClasses(store.database, (known) => {
    const listed = known.find((each) => each.id === id)?.pupils ?? [];
    const pupils = listed.some((each) => each.id === pupil.id) ? listed : [...listed, pupil];
    return [{ id, code, pupils }, ...known.filter((each) => each.id !== id)];
  });
}

export function changePass(store: Store, edit: (pass: Pass) => Partial<Pass>): Promise<void> {
  return store.change([PASS_KEY], ([stored], write) => {
    const pass = ifReadable<Pass>(stored) ?? { wrongTries: 0, signedInAtMs: Date.now() };
    write.put(PASS_KEY, { ...pass, ...edit(pass) });
  });
}
