import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { queryOne, type Queryable } from "./database.ts";

export function sha256(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

export function matchesHash(text: string, hash: Buffer): boolean {
  return timingSafeEqual(sha256(text), hash);
}

export function randomToken(): string {
  return randomBytes(24).toString("base64url");
}

/** The first process to offer a value under a name decides it for all. */
export async function agreeOnSecret(db: Queryable, name: string, offer: string): Promise<string> {
  const row = await queryOne<{ value: string }>(
    db,
    "insert into shared_secrets values ($1, $2) on conflict (name) do update set name = excluded.name returning value",
    [name, offer],
  );
  return row!.value;
}
