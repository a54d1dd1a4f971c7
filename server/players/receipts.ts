import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";
import { Refusal } from "../../src/protocol/errors.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import type { Call } from "../http/route.ts";
import type { Device } from "./identity.ts";

const CIPHER = "aes-256-gcm";
const [IV_BYTES, TAG_BYTES] = [12, 16];

/** Changes when the device is deleted, registered, signed in or out, or its account gets another password or code. */
const STATE = `coalesce((
  select md5(concat(d.player_id, a.password_hash, a.recovery_hash))
  from devices d left join accounts a using (player_id) where d.id = $1), '')`;

const IS_FRESH = `created_at > now() - interval '${LIMITS.receiptDays} days'`;

/** The database holds no device's secret, so it holds nothing that opens a receipt or tests a password against one. */
function keyed({ secret }: Device, purpose: string): Buffer {
  return createHmac("sha256", secret).update(purpose).digest();
}

function seal(key: Buffer, answer: unknown): Buffer {
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv(CIPHER, key, iv);
  const text = Buffer.concat([cipher.update(JSON.stringify(answer)), cipher.final()]);
  return Buffer.concat([iv, cipher.getAuthTag(), text]);
}

function unseal<Answer>(key: Buffer, sealed: Uint8Array): Answer {
  const decipher = createDecipheriv(CIPHER, key, sealed.subarray(0, IV_BYTES));
  decipher.setAuthTag(sealed.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
  const text = Buffer.concat([decipher.update(sealed.subarray(IV_BYTES + TAG_BYTES)), decipher.final()]);
  return JSON.parse(text.toString()) as Answer;
}

/**
 * For a request that could not be made twice, such as a sign-up: a device that repeats it gets the first answer.
 * `work` must end its transaction with `keep`.
 */
export async function repeatable<Answer>(
  { db, request, input }: Call<unknown>,
  device: Device,
  work: (keep: (tx: Queryable, answer: Answer) => Promise<Answer>) => Promise<Answer>,
): Promise<Answer> {
  const asked = JSON.stringify([request.method, request.path, input]);
  const key = keyed(device, `answer/${asked}`);
  const values = [device.id, device.secretHash, keyed(device, `request/${asked}`)];

  async function earlierAnswer(): Promise<Answer | undefined> {
    const receipt = await queryOne<{ sealed: Uint8Array }>(
      db,
      `select sealed_answer as sealed from receipts
       where device_hash = sha256($2) and request_hash = $3 and state = ${STATE} and ${IS_FRESH}`,
      values,
    );
    return receipt && unseal<Answer>(key, receipt.sealed);
  }

  async function keep(tx: Queryable, answer: Answer): Promise<Answer> {
    await tx.query(
      `delete from receipts where device_hash in (select device_hash from receipts where not (${IS_FRESH}) limit 100 for update skip locked)`,
    );
    await tx.query(
      `insert into receipts values (sha256($2), $3, ${STATE}, $4) on conflict (device_hash) do update
       set request_hash = $3, state = excluded.state, sealed_answer = $4, created_at = now()`,
      [...values, seal(key, answer)],
    );
    return answer;
  }

  try {
    return (await earlierAnswer()) ?? (await work(keep));
  } catch (error) {
    // The first try may still have been under way when this one began.
    const answer = error instanceof Refusal && (await earlierAnswer());
    if (answer) return answer;
    throw error;
  }
}
