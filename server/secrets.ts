import { createHash, randomBytes, randomInt, timingSafeEqual } from "node:crypto";

export function sha256(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

export function matchesHash(text: string, hash: Buffer): boolean {
  return timingSafeEqual(sha256(text), hash);
}

export function randomToken(): string {
  return randomBytes(24).toString("base64url");
}

/** 32 hex digits, for an id or a seed. */
export function randomId(): string {
  return randomBytes(16).toString("hex");
}

/** It never starts with 0, so it survives being taken for a number. */
export function randomCode(digits: number): string {
  return String(randomInt(10 ** (digits - 1), 10 ** digits));
}
