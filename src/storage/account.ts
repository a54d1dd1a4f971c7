import type { Deletion } from "../protocol/accounts.ts";
import type { Profile } from "../protocol/api.ts";
import { ACCOUNT_KEY, NAME_KEY } from "./keys.ts";
import { enqueue, rowKey } from "./outbox.ts";
import type { StoredName } from "./player.ts";
import { ifReadable, type Store } from "./store.ts";

/** Who the server last said that this person is, and how far their sync has come since. */
export interface StoredAccount {
  /** Null or absent for a guest. */
  accountId?: string | null;
  username?: string | null;
  /** Set if a teacher made the account. */
  pupil?: boolean;
  /** Set for a locked person whose account a restore has lost. Whoever makes it again has only its username. */
  isLost?: boolean;
  /** The server's. A restore changes it, and the fields below then start again. */
  epoch?: string;
  /** The kinds of which everything has been put into the outbox once. */
  queuedKinds?: string[];
  historyCursor?: string;
  syncedCursor?: string;
}

/** What a sync has done that the player should hear of, once. */
export interface SyncNotice {
  code:
    | "signedOut"
    | "signedOutElsewhere"
    | "signInLost"
    | "deleted"
    | "finishedElsewhere"
    | "pupilRemoved"
    | "newCard"
    | "pupilUnknown"
    | "classErasure";
  /** Of the run that was finished elsewhere. */
  mode?: string;
  /** What the server erased, if this device asked for it. */
  deletion?: Deletion;
  /** For a teacher. */
  erasure?: Profile["classErasure"];
}

/** Whether `stored` is still about the account and the server that `known` was. */
export function isSameAccount(stored: unknown, known: StoredAccount): stored is StoredAccount {
  const { accountId = null, epoch } = ifReadable<StoredAccount>(stored) ?? {};
  return accountId === (known.accountId ?? null) && epoch === known.epoch;
}

/** A profile never makes a guest of an account: it may have been asked for before a sign-in. */
export function noteProfile(store: Store, profile: Profile): Promise<void> {
  return store.change([ACCOUNT_KEY, NAME_KEY, rowKey("name")], ([stored, storedName, nameRow], write) => {
    const known = ifReadable<StoredAccount>(stored) ?? {};
    const { accountId, username, epoch } = profile.accountId ? profile : { ...known, epoch: profile.epoch };
    const isNew = !isSameAccount(stored, { accountId, epoch });
    const pupil = profile.isPupil || known.pupil;
    if (isNew) write.put(ACCOUNT_KEY, { accountId, username, epoch, ...(pupil && { pupil }) } satisfies StoredAccount);

    const ownName = ifReadable<StoredName>(storedName)?.name;
    const wasRestored = known.epoch !== undefined && known.epoch !== epoch;
    const hasSignedIn = profile.accountId !== null && profile.accountId !== known.accountId;
    if ((ownName ?? null) === profile.name) return;
    if (ownName && isNew && (profile.name === null || (wasRestored && !hasSignedIn))) return enqueue(write, "name", "");
    // An account has one name, and the server's word on it stands unless a newer one waits here.
    if (profile.accountId === null || profile.name === null || (nameRow && !hasSignedIn)) return;
    write.put(NAME_KEY, { name: profile.name } satisfies StoredName);
    write.remove(rowKey("name"));
  });
}
