import type { StoredAccount } from "../storage/account.ts";
import type { ExportFile } from "../storage/export-format.ts";
import { exportEverything } from "../storage/exporting.ts";
import { importEverything } from "../storage/importing.ts";
import { ACCOUNT_KEY } from "../storage/keys.ts";
import { rowKey } from "../storage/outbox.ts";
import type { Person } from "../storage/people.ts";
import { writeName } from "../storage/player.ts";
import { dismissPerson } from "../storage/roster-changes.ts";
import type { Store } from "../storage/store.ts";
import { putSynced, type SyncedKind } from "../storage/synced.ts";
import { contextOf } from "./context.ts";
import { lockPerson } from "./departures.ts";
import { storeOf, type SyncServices } from "./send-all.ts";

async function copySynced(from: Store, to: Store, synced: SyncedKind): Promise<void> {
  const keys = await from.ids(synced.prefix);
  const storeKeys = keys.map((key) => synced.prefix + key);
  const values = await from.getMany<object>(storeKeys);
  const revisionOf = (value: unknown): number => (value ? (synced.revisionOf?.(value) ?? 0) : -1);
  await to.change(storeKeys, (stored, write) =>
    values.forEach((value, index) => {
      if (revisionOf(value) <= revisionOf(stored[index])) return;
      putSynced(write, synced, keys[index]!, value!);
      synced.onArrival?.(write, value!);
    }),
  );
}

/** If `other` is of the same account as `person`, their unsent work becomes `person`'s and they go. */
export async function reunite(services: SyncServices, person: Person, other: Person): Promise<void> {
  const { database, api } = services;
  const [to, from] = [storeOf(database, person), storeOf(database, { id: other.id, status: "locked" })];
  const { account, caller } = (await contextOf(to, api))!;
  const { accountId, username, isLost } = (await from.get<StoredAccount>(ACCOUNT_KEY)) ?? {};
  if (!account.accountId || (isLost ? account.username !== username : account.accountId !== accountId)) return;
  await lockPerson(services, other.id);

  const player = { id: caller.id, secret: caller.secret };
  const file = JSON.parse(await exportEverything(from, {}, player)) as ExportFile;
  // The other identity is signed out, but the account may send what one of its former devices began.
  for (const claim of Object.values(file.identity!.claims))
    if (claim) Object.assign(claim, { player, startedBy: claim.startedBy ?? claim.player.id });
  for (const synced of await services.loadSyncedKinds()) await copySynced(from, to, synced);
  // An import keeps the name that is here, but one that was never sent is the newer.
  const { name } = file;
  if (name !== null && (await from.get(rowKey("name")))) {
    await to.change([], (_, write) => writeName(write, name));
    await from.remove(rowKey("name"));
  }
  const { unfinishedSkipped } = await importEverything(to, file, {});
  // An unfinished run waits, locked, until its mode's slot is free.
  if (unfinishedSkipped === 0) await dismissPerson(database, other.id, "left");
}
