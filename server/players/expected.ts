import { Refusal, type ErrorCode } from "../../src/protocol/errors.ts";
import { queryOne, type Queryable } from "../db/database.ts";

// A bearer token may end in who the device takes itself for: an account's id, or "guest".

export const EXPECTATION_ERRORS: ErrorCode[] = ["signed_out", "sign_in_lost", "player_deleted"];

const fingerprintOf = (secretHash: string, expected: string): string =>
  `sha256(${secretHash} || convert_to(${expected}, 'utf8'))`;

const FACTS = `select
  exists (select from deleted_devices where fingerprint = ${fingerprintOf("$2::bytea", "$3::text")}) as "isDeleted",
  (select public_id from devices join accounts using (player_id) where id = $1 and secret_hash = $2) as "accountId",
  exists (
    select from devices d join former_devices f on f.device_id = d.id join accounts a on a.player_id = f.player_id
    where d.id = $1 and d.secret_hash = $2 and a.public_id = $3) as "hasLeft"`;

/** Refuses a request that would be taken for someone else's, or would bring back what was deleted. */
export async function requireExpected(db: Queryable, id: string, secretHash: Buffer, expected: string): Promise<void> {
  const { isDeleted, accountId, hasLeft } = (await queryOne<{
    isDeleted: boolean;
    accountId: string | null;
    hasLeft: boolean;
  }>(db, FACTS, [id, secretHash, expected]))!;
  if (isDeleted) throw new Refusal("player_deleted", "This player's data has been deleted.");
  // A guest may have signed in and lost the answer.
  if (expected === "guest" || expected === accountId) return;
  if (hasLeft || accountId) throw new Refusal("signed_out", "This device has been signed out of the account.");
  throw new Refusal("sign_in_lost", "The server does not know that this device has signed in. Sign in again.");
}

/** Before a player is deleted. A device that has left the account may since be someone else's guest, and is noted only as the account. */
export async function noteDevicesDeleted(tx: Queryable, playerId: string, accountId: string | null): Promise<void> {
  await tx.query(
    `insert into deleted_devices
     select ${fingerprintOf("secret_hash", "'guest'")} from devices where player_id = $1
     union select ${fingerprintOf("secret_hash", "$2::text")} from devices
       where $2::text is not null and (player_id = $1 or id in (select device_id from former_devices where player_id = $1))
     on conflict do nothing`,
    [playerId, accountId],
  );
  await tx.query(
    "delete from receipts where device_hash in (select sha256(secret_hash) from devices where player_id = $1)",
    [playerId],
  );
}
