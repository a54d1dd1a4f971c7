import type { Deletion, Login, ProfileWithCode, RecoveryRequest } from "../protocol/accounts.ts";
import type { Credentials, Profile } from "../protocol/api.ts";
import { Refusal } from "../protocol/errors.ts";
import { noteProfile, type StoredAccount } from "../storage/account.ts";
import { ACCOUNT_KEY, CURRENT_PREFIX, DELETION_KEY, NAME_KEY, PLAYER_KEY, RUN_PREFIX } from "../storage/keys.ts";
import { enqueue, rowKey, type OutboxRow } from "../storage/outbox.ts";
import { activePeople, loadRoster } from "../storage/people.ts";
import { newCredentials } from "../storage/player.ts";
import { addPerson, dismissPerson } from "../storage/roster-changes.ts";
import type { Store } from "../storage/store.ts";
import { unfinishedRuns } from "../storage/unfinished.ts";
import { storeOf, type SyncServices } from "./send-all.ts";

// What changes who a person is. The server gives a repeated request its first answer, so each may be tried again.

/** Present from asking for a recovery code until an answer has come. */
export const CODE_UNSEEN_KEY = "codeUnseen";
/** The identity that is signing in beside a guest. It is kept so that a retry is the same request. */
const CANDIDATE_KEY = "candidate";

/** Who has signed in, which may be another person than the one who asked. */
export interface SignIn<Answer> {
  personId: string;
  profile: Answer;
}

async function credentialsIn(store: Store): Promise<Credentials> {
  const { id, secret } = (await store.get<Credentials>(PLAYER_KEY))!;
  return { id, secret };
}

/** Whether a sign-in would bring anything of this person's into the account. */
export async function hasPlayed(services: SyncServices, id: string): Promise<boolean> {
  const store = storeOf(services.database, { id });
  const prefixes = [RUN_PREFIX, CURRENT_PREFIX, NAME_KEY];
  for (const synced of await services.loadSyncedKinds()) {
    await synced.convertOlder?.(store);
    prefixes.push(synced.prefix);
  }
  return (await Promise.all(prefixes.map((prefix) => store.count(prefix)))).some((count) => count > 0);
}

/** Makes a request whose answer has a recovery code, noting meanwhile that the player has not seen it. */
export async function askForCode(store: Store, request: () => Promise<ProfileWithCode>): Promise<ProfileWithCode> {
  const wasUnseen = await store.get(CODE_UNSEEN_KEY);
  await store.put(CODE_UNSEEN_KEY, {});
  const profile = await request().catch(async (error: unknown) => {
    if (error instanceof Refusal && !wasUnseen) await store.remove(CODE_UNSEEN_KEY);
    throw error;
  });
  await store.remove(CODE_UNSEEN_KEY);
  return profile;
}

export async function createAccount(
  { database, api }: SyncServices,
  id: string,
  login: Login,
): Promise<ProfileWithCode> {
  const store = storeOf(database, { id });
  const player = await credentialsIn(store);
  const profile = await askForCode(store, () => api.call("POST /account", login, player));
  await noteProfile(store, profile);
  return profile;
}

async function personSignedInAs({ database }: SyncServices, username: string): Promise<string | undefined> {
  for (const { id } of activePeople(await loadRoster(database)))
    if ((await storeOf(database, { id }).get<StoredAccount>(ACCOUNT_KEY))?.username === username) return id;
}

function candidateFor(store: Store, username: string): Promise<Credentials> {
  return store.change([CANDIDATE_KEY], ([stored], write) => {
    const earlier = stored as { username: string; player: Credentials } | undefined;
    const player = earlier?.username === username ? earlier.player : newCredentials();
    write.put(CANDIDATE_KEY, { username, player });
    return player;
  });
}

/**
 * Signs in the guest `id` if their play is the account's, or if they have none. Otherwise the guest stays as they
 * are, and the account becomes a person of its own, unless the device has it already.
 */
async function enter<Answer extends Profile>(
  services: SyncServices,
  id: string,
  typedUsername: string,
  isOwnPlay: boolean,
  request: (player: Credentials, store: Store) => Promise<Answer>,
): Promise<SignIn<Answer>> {
  const { database } = services;
  const username = typedUsername.trim().toLowerCase();
  const guest = storeOf(database, { id });
  const isPlayed = await hasPlayed(services, id);
  const knownId =
    isPlayed && isOwnPlay ? id : ((await personSignedInAs(services, username)) ?? (isPlayed ? undefined : id));
  const known = knownId === undefined ? undefined : storeOf(database, { id: knownId });
  const player = await (known ? credentialsIn(known) : candidateFor(guest, username));

  const profile = await request(player, known ?? guest);
  const personId = knownId ?? (await addPerson(database, id, {}, player));
  await noteProfile(storeOf(database, { id: personId }), profile);
  if (!known) await guest.remove(CANDIDATE_KEY);
  return { personId, profile };
}

export function signIn(services: SyncServices, id: string, login: Login, isOwnPlay: boolean): Promise<SignIn<Profile>> {
  return enter(services, id, login.username, isOwnPlay, (player) => services.api.call("POST /session", login, player));
}

export function recoverAccount(
  services: SyncServices,
  id: string,
  recovery: RecoveryRequest,
  isOwnPlay: boolean,
): Promise<SignIn<ProfileWithCode>> {
  return enter(services, id, recovery.username, isOwnPlay, (player, store) =>
    askForCode(store, () => services.api.call("POST /account/recover", recovery, player)),
  );
}

/** Before a sign-out: a run that was killed in play has not been backed up since its last pause. */
export async function queueUnfinished(store: Store): Promise<void> {
  const held = (await store.values<OutboxRow>(rowKey("save"))).filter(({ hold }) => hold?.code === "playing");
  // What was played while a backup was on its way has no row.
  const killed = (await unfinishedRuns(store)).filter(({ isOpen }) => isOpen);
  const slots = [...held.map(({ key }) => key), ...killed.map(({ slot }) => slot)];
  await store.change([], (_, write) => slots.forEach((slot) => enqueue(write, "save", slot)));
}

/** The server deletes nothing unless the device is still what the player has confirmed: an account or a guest. */
export async function deletePerson({ database, api }: SyncServices, id: string, isAccount: boolean): Promise<Deletion> {
  const store = storeOf(database, { id });
  const request = { scope: isAccount ? "account" : "guest" } as const;
  await store.put(DELETION_KEY, request);
  const deletion = await api.call("DELETE /me", request, await credentialsIn(store));
  await dismissPerson(database, id, "erased", { code: "deleted", deletion });
  return deletion;
}
