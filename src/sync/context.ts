import type { Credentials } from "../protocol/api.ts";
import { Refusal } from "../protocol/errors.ts";
import type { StoredAccount } from "../storage/account.ts";
import { ACCOUNT_KEY, PLAYER_KEY } from "../storage/keys.ts";
import type { Store } from "../storage/store.ts";
import type { Api, Caller } from "./api.ts";

/** One person's store and their line to the server, as they stood at one moment. */
export interface SyncContext {
  store: Store;
  api: Api;
  /** It names the account, or none, so the server refuses a request that would be taken for someone else's. */
  caller: Caller;
  account: StoredAccount;
}

/** Undefined for a person who has not opened the app yet. */
export async function contextOf(store: Store, api: Api): Promise<SyncContext | undefined> {
  const [player, stored] = await store.getMany([PLAYER_KEY, ACCOUNT_KEY]);
  if (!player) return undefined;
  const { id, secret } = player as Credentials;
  const account = (stored ?? {}) as StoredAccount;
  return { store, api, account, caller: { id, secret, account: account.accountId ?? "guest" } };
}

/** The server no longer takes this person for who the device thinks they are. */
export function isIdentityRefusal(error: unknown): error is Refusal {
  return (
    error instanceof Refusal && ["signed_out", "sign_in_lost", "player_deleted", "password_reset"].includes(error.code)
  );
}

/** Undefined on success. A `TryLater` passes through, and so does a refusal of the person and not of the request. */
export async function refusalOf(request: Promise<unknown>): Promise<Refusal | undefined> {
  try {
    await request;
    return undefined;
  } catch (error) {
    if (error instanceof Refusal && !isIdentityRefusal(error)) return error;
    throw error;
  }
}
