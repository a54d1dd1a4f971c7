import type { Profile } from "./api.ts";

export interface Login {
  username: string;
  password: string;
  /** What the account's list of devices calls this one. */
  deviceName?: string;
}

/** `password` is the new one. */
export interface RecoveryRequest extends Login {
  recoveryCode: string;
}

export interface ProfileWithCode extends Profile {
  /** Digits in groups of four. The server keeps only a hash, so it cannot be shown again. */
  recoveryCode: string;
}

export interface AccountDevice {
  id: string;
  name: string | null;
  /** Null if it is not known. */
  signedInAt: string | null;
  /** A UTC date as YYYY-MM-DD; null if it is not known. */
  lastSeenDay: string | null;
  isThis: boolean;
}

export interface DeviceList {
  devices: AccountDevice[];
}

/** What the player has been asked to confirm. */
export const DELETION_SCOPES = ["account", "guest"] as const;
export type DeletionScope = (typeof DELETION_SCOPES)[number];

export interface Deletion {
  deleted: true;
  /** The username of the account that was deleted; null if only a guest was. */
  account: string | null;
  /** This device was once signed in to another account, which still exists. */
  hasAccountLeft: boolean;
  runs: number;
  saves: number;
  historyEntries: number;
  names: number;
  devices: number;
}
