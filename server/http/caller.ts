import { queryOne, type Queryable } from "../db/database.ts";
import { sha256 } from "../secrets.ts";

/** A device as a request names it, unchecked. A board's query gives no secret. */
export interface NamedDevice {
  id: string;
  secretHash?: Buffer;
}

/** Whom a request is counted against. */
export interface Caller {
  address: string;
  device?: NamedDevice;
}

/** An id costs nothing, but an old one cannot be made on the spot. */
export type Seniority = "unregistered" | "new" | "old";

const HEX_ID = /^[0-9a-f]{32}$/;
const PLAYER_FIELD = /"player"\s{0,20}:\s{0,20}\{([^{}]{0,300})\}/;

function isHexId(value: unknown): value is string {
  return typeof value === "string" && HEX_ID.test(value);
}

function withSecret(id: unknown, secret: unknown): NamedDevice | undefined {
  return isHexId(id) && isHexId(secret) ? { id, secretHash: sha256(secret) } : undefined;
}

export function deviceInToken(token: string | undefined): NamedDevice | undefined {
  const [id, secret] = token?.split(".") ?? [];
  return withSecret(id, secret);
}

/** Finds the body's `player` without parsing the body, which is work that the limits must allow first. */
export function deviceInBody(text: string): NamedDevice | undefined {
  const fields = PLAYER_FIELD.exec(text)?.[1] ?? "";
  return withSecret(/"id"\s*:\s*"(\w+)"/.exec(fields)?.[1], /"secret"\s*:\s*"(\w+)"/.exec(fields)?.[1]);
}

export function deviceInQuery({ player, around }: Record<string, unknown>): NamedDevice | undefined {
  const id = player ?? around;
  return isHexId(id) ? { id } : undefined;
}

/** It includes the secret, so that a stranger cannot use up a player's allowance. */
export function counterKeyOf({ id, secretHash }: NamedDevice): string {
  return id + (secretHash?.toString("hex") ?? "");
}

export async function seniorityOf(db: Queryable, { id, secretHash }: NamedDevice): Promise<Seniority> {
  const found = await queryOne<{ seniority: Seniority }>(
    db,
    "select seniority_of(player_id) as seniority from devices where id = $1 and secret_hash = coalesce($2, secret_hash)",
    [id, secretHash ?? null],
  );
  return found?.seniority ?? "unregistered";
}
