import { randomBytes, randomInt, scrypt, timingSafeEqual } from "node:crypto";
import pLimit from "p-limit";
import { LIMITS } from "../../src/protocol/limits.ts";

// 32 MiB and three passes: one of the scrypt settings that OWASP lists.
export const COST = { N: 32_768, r: 8, p: 3 };

/** A recovery code is 53 random bits, far more than a password, so a 24th of the work protects it better. */
const CODE_COST = { N: 4096, r: 8, p: 1 };

/** scrypt shares Node's four threads with file reads and gzip, which must not wait behind it. */
export const HASHES_AT_ONCE = 2;
const inTurn = pLimit(HASHES_AT_ONCE);

function derive(password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> {
  return inTurn(
    () =>
      new Promise<Buffer>((resolve, reject) => {
        scrypt(password.normalize("NFKC"), salt, 32, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, key) =>
          error ? reject(error) : resolve(key),
        );
      }),
  );
}

/** The hash names its own settings, so they can be raised without locking anyone out. */
export async function hashPassword(password: string, cost = COST): Promise<string> {
  const salt = randomBytes(16);
  return [
    "scrypt",
    cost.N,
    cost.r,
    cost.p,
    salt.toString("hex"),
    (await derive(password, salt, cost)).toString("hex"),
  ].join("$");
}

/** Takes as long for an unknown user, whose `hash` is undefined. */
export async function isPassword(password: string, hash: string | undefined, usualCost = COST): Promise<boolean> {
  if (hash === undefined) return hashPassword(password, usualCost).then(() => false);
  const [, N, r, p, salt, key] = hash.split("$");
  const derived = await derive(password, Buffer.from(salt!, "hex"), { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key!, "hex"));
}

export function isRecoveryCode(digits: string, hash: string | undefined): Promise<boolean> {
  return isPassword(digits, hash, CODE_COST);
}

/** Digits alone, for a keypad. There are too few for a fast hash, so it is hashed with scrypt too. */
export async function newRecoveryCode(): Promise<{ recoveryCode: string; hash: string }> {
  const digits = Array.from({ length: LIMITS.recoveryCodeDigits }, () => randomInt(10)).join("");
  return { recoveryCode: digits.match(/.{1,4}/g)!.join(" "), hash: await hashPassword(digits, CODE_COST) };
}
