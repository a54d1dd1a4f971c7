import { randomBytes, randomInt, scrypt, timingSafeEqual } from "node:crypto";
import { LIMITS } from "../../src/protocol/limits.ts";

// 32 MiB and three passes: one of the scrypt settings that OWASP lists.
export const COST = { N: 32_768, r: 8, p: 3 };

function derive(password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize("NFKC"), salt, 32, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

/** The hash names its own settings, so they can be raised without locking anyone out. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  return [
    "scrypt",
    COST.N,
    COST.r,
    COST.p,
    salt.toString("hex"),
    (await derive(password, salt, COST)).toString("hex"),
  ].join("$");
}

/** Takes as long for an unknown user, whose `hash` is undefined. */
export async function isPassword(password: string, hash: string | undefined): Promise<boolean> {
  if (hash === undefined) return hashPassword(password).then(() => false);
  const [, N, r, p, salt, key] = hash.split("$");
  const derived = await derive(password, Buffer.from(salt!, "hex"), { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key!, "hex"));
}

/** Digits alone, for a keypad. There are too few for a fast hash, so it is hashed as a password is. */
export async function newRecoveryCode(): Promise<{ recoveryCode: string; hash: string }> {
  const digits = Array.from({ length: LIMITS.recoveryCodeDigits }, () => randomInt(10)).join("");
  return { recoveryCode: digits.match(/.{1,4}/g)!.join(" "), hash: await hashPassword(digits) };
}
