import { logged } from "../platform/failures.ts";
import type { DeletionScope } from "../protocol/accounts.ts";
import type { Refusal } from "../protocol/errors.ts";
import type { StoredAccount, SyncNotice } from "../storage/account.ts";
import { ACCOUNT_KEY, DELETION_KEY, NOTICE_KEY, OUTBOX_PREFIX, PLAYER_KEY } from "../storage/keys.ts";
import { rowKey } from "../storage/outbox.ts";
import type { Person } from "../storage/people.ts";
import { newCredentials } from "../storage/player.ts";
import { dismissPerson } from "../storage/roster-changes.ts";
import { contextOf, isIdentityRefusal } from "./context.ts";
import { followPupilRefusal } from "./pupil-session.ts";
import { storeOf, type SyncServices } from "./send-all.ts";
import { unsentWork } from "./unsent.ts";

// How a person leaves a device. Each step can be repeated, and the next sync finishes one that a kill cut short.

/** Removes from a locked person's store all that the account has. With nothing left, they have left. */
export async function dropSentWork(services: SyncServices, id: string): Promise<void> {
  const store = storeOf(services.database, { id, status: "locked" });
  const work = await unsentWork(services, store);
  if (work.length === 0) return dismissPerson(services.database, id, "left");
  const kept = new Set([PLAYER_KEY, ACCOUNT_KEY]);
  for (const { storeKeys } of work) for (const key of storeKeys) kept.add(key);
  const dropped = (await store.ids("")).filter((key) => !kept.has(key) && !key.startsWith(OUTBOX_PREFIX));
  await store.change([], (_, write) => dropped.forEach(write.remove));
}

/** The store is closed first, so that what another tab adds meanwhile is kept or refused, and never dropped. */
export async function lockPerson(services: SyncServices, id: string, notice?: SyncNotice): Promise<void> {
  await dismissPerson(services.database, id, "locked", notice);
  await dropSentWork(services, id);
}

/** Acts on the server's word that a person is not who the device took them for. */
export async function followRefusal(services: SyncServices, person: Person, refusal: Refusal): Promise<void> {
  if (person.pupil) return followPupilRefusal(services, person, refusal);
  const { code } = refusal;
  const { database, api } = services;
  const store = storeOf(database, person);
  const { account, caller } = (await contextOf(store, api))!;
  const player = { id: caller.id, secret: caller.secret };
  if (code === "player_deleted") {
    // The identity came in a move's file, and was never this person's on the server. What they have here stays.
    if (!account.epoch && !account.accountId) return store.put(PLAYER_KEY, newCredentials());
    // If this device asked for it and lost the answer, asking again gives that answer.
    const { scope } = (await store.get<{ scope: DeletionScope }>(DELETION_KEY)) ?? {};
    const deletion = scope && (await api.call("DELETE /me", { scope }, player).catch(logged("ask what was deleted")));
    return dismissPerson(database, person.id, "erased", person.status ? undefined : { code: "deleted", deletion });
  }
  if (person.status) {
    if (code === "sign_in_lost") await store.put(ACCOUNT_KEY, { ...account, isLost: true } satisfies StoredAccount);
    return;
  }
  // Nobody signed this device out, and the server may lack the whole account. All stays, as a guest's.
  if (code === "sign_in_lost")
    return store.change([], (_, write) => {
      write.put(ACCOUNT_KEY, {} satisfies StoredAccount);
      write.put(NOTICE_KEY, { code: "signInLost" } satisfies SyncNotice);
    });
  // A server that was restored may have lost what it was sent, which must then be kept too.
  const { epoch } = await api.call("GET /me", {}, player);
  if (epoch !== account.epoch)
    await store.put(ACCOUNT_KEY, {
      accountId: account.accountId,
      username: account.username,
      epoch,
    } satisfies StoredAccount);
  await lockPerson(services, person.id, { code: "signedOutElsewhere" });
}

/** Finishes the departure of a person who has gone, once their sign-out has been sent. */
export async function tendDeparted(services: SyncServices, person: Person): Promise<void> {
  const store = storeOf(services.database, person);
  if (person.status === "left") {
    if (!(await store.get(rowKey("signOut")))) await dismissPerson(services.database, person.id, "erased");
    return;
  }
  await dropSentWork(services, person.id);
  // Locked work goes if its account is deleted.
  const { api, caller } = (await contextOf(store, services.api))!;
  await api.call("GET /me", {}, caller).catch((error: unknown) => {
    if (!isIdentityRefusal(error)) throw error;
    return followRefusal(services, person, error);
  });
}
