import { readTabNote, writeTabNote } from "../../platform/tab-notes.ts";
import type { ProfileWithCode } from "../../protocol/accounts.ts";

type FreshCode = Pick<ProfileWithCode, "accountId" | "recoveryCode" | "recoveryCodeId">;

/** The server cannot show a code again, so it stays on the account's screen until the tab closes or the device signs out. */
export function keepCode({ accountId, recoveryCode, recoveryCodeId }: FreshCode): void {
  writeTabNote("recoveryCode", JSON.stringify({ accountId, recoveryCode, recoveryCodeId }));
  latest = { accountId, recoveryCode, recoveryCodeId };
}

export function forgetCode(): void {
  writeTabNote("recoveryCode", "");
  latest = undefined;
}

/** For a browser that keeps no notes. */
let latest: FreshCode | undefined;

export function freshCode(): FreshCode | undefined {
  return latest ?? (JSON.parse(readTabNote("recoveryCode") || "null") as FreshCode | null) ?? undefined;
}
