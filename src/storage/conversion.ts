import { phrase } from "../core/languages/phrase.ts";
import type { SubmitRequest } from "../protocol/api.ts";
import { ACCOUNT_KEY, ASIDE_PREFIX, CLAIM_PREFIX, DEVICE_SCOPE, NAME_KEY } from "./keys.ts";
import { enqueue } from "./outbox.ts";
import { ifReadable, type Entry, type Store, type Writer } from "./store.ts";

// A device without a roster has one heap of data. It becomes the first person's where it lies, so no run is moved.
// The names here are those that were stored, and never change.

const DEVICE_PREFIXES = ["usedMode/", "lossesSinceAd", "hunt/voice", "hunt/device", "ward/story/"];
const DEVICE_SETTINGS = ["soundVolume", "musicVolume", "vibration", "phoneNumpad", "touchKeypad", "nightWard"];
const SHARED_RACE_SLOT = "current/race/";
const UNSENT_PREFIXES = ["outbox/", "delivery/", "backup/", "ended/"];

/** The fields of the values that are converted. */
interface Stored {
  request?: SubmitRequest;
  finishedAt?: number;
  queued?: Stored;
  mode?: string;
  runId?: string;
  replace?: boolean;
  isDiscarded?: boolean;
  isSent?: boolean;
  name?: string;
  accountId?: string | null;
  username?: string | null;
  run?: { mode?: string };
}

type Under = (prefix: string) => Entry<Stored>[];

function convertUnsent(under: Under, write: Writer): void {
  const keepClaim = (key: string, { player, ticket, startedBy }: SubmitRequest): void =>
    write.put(CLAIM_PREFIX + key.split("/")[1]!, { player, ticket, startedBy });

  for (const [key, { request, finishedAt }] of under("outbox/")) {
    if (!request) continue;
    keepClaim(key, request);
    write.remove(key);
    enqueue(write, "score", key.split("/")[1]!, finishedAt);
  }
  for (const [key, { queued, ...delivery }] of under("delivery/")) {
    if (!queued?.request) continue;
    keepClaim(key, queued.request);
    write.put(key, { ...delivery, canResend: true });
  }
  for (const [, { mode, replace }] of under("backup/")) enqueue(write, replace ? "chosenSave" : "save", mode!);
  for (const [, { mode, runId, isDiscarded }] of under("ended/"))
    enqueue(write, isDiscarded ? "declinedSave" : "endedSave", `${mode}/${runId}`);
  for (const [, { name, isSent }] of under(NAME_KEY)) {
    write.put(NAME_KEY, { name });
    if (isSent === false) enqueue(write, "name", "");
  }
  // With no epoch the first sync compares everything, which makes the old marks of what the account had needless.
  for (const [, { accountId, username }] of under(ACCOUNT_KEY)) write.put(ACCOUNT_KEY, { accountId, username });
  for (const prefix of ["backup/", "ended/", "saveNews/", "shared/"]) write.removeAll(prefix);
}

function moveDeviceData(under: Under, write: Writer): void {
  for (const prefix of DEVICE_PREFIXES)
    for (const [key, value] of under(prefix)) {
      write.remove(key);
      write.put(DEVICE_SCOPE + key, value);
    }
  for (const [key, settings] of under("settings")) {
    const [own, device]: Record<string, unknown>[] = [{}, {}];
    for (const [name, value] of Object.entries(settings))
      (DEVICE_SETTINGS.includes(name) ? device : own)![name] = value;
    write.put(key, own!);
    write.put(DEVICE_SCOPE + key, device!);
  }
}

/** The first release kept every ghost race in one slot. It goes to its mode's, or is set aside if it cannot. */
function moveRace(entries: Entry[], under: Under, write: Writer): void {
  const race = entries.filter(([key]) => key.startsWith(SHARED_RACE_SLOT));
  if (race.length === 0) return;
  const mode = under(`${SHARED_RACE_SLOT}head`)[0]?.[1].run?.mode;
  const slot = `current/${mode}-race/`;
  write.removeAll(SHARED_RACE_SLOT);
  if (mode && under(SHARED_RACE_SLOT).length === race.length && under(slot).length === 0)
    return race.forEach(([key, value]) => write.put(key.replace(SHARED_RACE_SLOT, slot), value as object));
  write.put(`${ASIDE_PREFIX}race`, { reason: phrase("The run's stored data is damaged."), entries: race });
}

/** `convert` is given what is stored under `keys`, inside the transaction that makes the roster. */
export async function planConversion(
  root: Store,
): Promise<{ keys: string[]; convert(values: unknown[], write: Writer): void }> {
  const keys = [NAME_KEY, ACCOUNT_KEY, "settings"];
  for (const prefix of [...DEVICE_PREFIXES, ...UNSENT_PREFIXES, "current/"])
    for (const id of await root.ids(prefix)) keys.push(prefix + id);
  const hasChildPlayed =
    (await root.count("hunt/round/")) > 0 ||
    (await root.values<{ learner?: { rounds: number } }>("hunt/profile/")).some(({ learner }) => learner?.rounds);
  return {
    keys,
    convert(values, write) {
      const entries = keys.map((key, index): Entry => [key, values[index]]);
      const under: Under = (prefix) =>
        entries.filter((entry): entry is Entry<Stored> => entry[0].startsWith(prefix) && !!ifReadable(entry[1]));
      convertUnsent(under, write);
      moveDeviceData(under, write);
      // The parents' gate must outlast the sign-out of the person whose children they are.
      if (hasChildPlayed) write.put(`${DEVICE_SCOPE}hunt/device`, { ...under("hunt/device")[0]?.[1], hasChildPlayed });
      moveRace(entries, under, write);
    },
  };
}
