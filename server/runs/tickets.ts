import { createHmac, timingSafeEqual } from "node:crypto";
import type { Ticket } from "../../src/protocol/api.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { randomId } from "../secrets.ts";

const TICKET_VERSION = 1;

function tokenFor(key: string, deviceId: string, runId: string, seed: string, issuedAtMs: number): string {
  const signature = createHmac("sha256", key)
    .update([TICKET_VERSION, deviceId, runId, seed, issuedAtMs].join("/"))
    .digest("base64url");
  return `${TICKET_VERSION}.${issuedAtMs}.${signature}`;
}

/** Nothing is stored: the signature proves the ticket, and the run id can be used only once. */
export function issueTicket(key: string, deviceId: string, nowMs: number): Ticket {
  const runId = randomId();
  const seed = randomId();
  return { runId, seed, token: tokenFor(key, deviceId, runId, seed, nowMs) };
}

/** The time of issue in a ticket that vouches for a seed which a device made itself. */
export const SELF_SEEDED_MS = 0;

function issuedAtOf(token: string): number {
  return Number(token.split(".")[1]);
}

/** Gives `deviceId` the same right to a verified run as the device that began it had, with `token` or without one. */
export function transferTicket(key: string, deviceId: string, runId: string, seed: string, token?: string): string {
  return tokenFor(key, deviceId, runId, seed, token === undefined ? SELF_SEEDED_MS : issuedAtOf(token));
}

/** When the ticket was issued. Refuses one that is not ours or not for this device, run and seed. */
export function checkTicket(key: string, deviceId: string, { runId, seed, token }: Ticket): number {
  const issuedAtMs = issuedAtOf(token);
  const expected = Buffer.from(tokenFor(key, deviceId, runId, seed, issuedAtMs));
  const given = Buffer.from(token);
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
    throw new Refusal("bad_ticket", "The run's ticket was not issued by this server for this player and seed.");
  }
  return issuedAtMs;
}
