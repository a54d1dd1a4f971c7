import { z } from "zod";
import type { Credentials } from "../../src/protocol/api.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import { bearerToken, parse, type Call } from "../http/route.ts";
import { hexId } from "../http/shapes.ts";
import { sha256 } from "../secrets.ts";
import type { Services } from "../services.ts";

export const credentials = z
  .object({ id: hexId, secret: hexId })
  .meta({ id: "Credentials", description: "The player, if there is no bearer token." });

const withCredentials = z.object({ player: credentials });

export interface Device {
  id: string;
  /** The secret is 128 random bits, so a fast hash is enough. */
  secretHash: Buffer;
}

export function deviceOf({ id, secret }: Credentials): Device {
  return { id, secretHash: sha256(secret) };
}

/** It includes the secret, so that a stranger cannot use up a player's allowance. */
export function counterKeyOf({ id, secretHash }: Device): string {
  return id + secretHash.toString("hex", 0, 8);
}

/** Reads the credentials from `Authorization: Bearer id.secret` or the body's `player`, and counts the request. */
export async function claimedDevice({ request, limiter, playerLimit }: Call<unknown>): Promise<Device> {
  const [id, secret] = bearerToken(request)?.split(".") ?? [];
  const given = id ? { id, secret } : (request.body as { player?: unknown } | undefined)?.player;
  if (given === undefined)
    throw new Refusal(
      "bad_credentials",
      'Send the player\'s id and secret, as "player" in the body or as a bearer token.',
    );
  const device = deviceOf(parse(withCredentials, { player: given }).player);
  await limiter.count(playerLimit, counterKeyOf(device));
  return device;
}

/** Runs `work` in a transaction that holds the device's player locked. */
export function asPlayer<T>(
  { db }: Pick<Services, "db">,
  device: Device,
  work: (tx: Queryable, playerId: string) => Promise<T>,
): Promise<T> {
  return db.transaction(async (tx) => {
    const row = await queryOne<{ id: string }>(tx, "select authenticate($1, $2) as id", [device.id, device.secretHash]);
    return work(tx, row!.id);
  });
}

/** Both at once, for a request with no slow work to do between them. */
export async function asCaller<T>(
  call: Call<unknown>,
  work: (tx: Queryable, playerId: string, device: Device) => Promise<T>,
): Promise<T> {
  const device = await claimedDevice(call);
  return asPlayer(call, device, (tx, playerId) => work(tx, playerId, device));
}

/** The player's id, if the request has a bearer token. */
export async function viewerOf(call: Call<unknown>): Promise<string | null> {
  return bearerToken(call.request) ? asCaller(call, (_, playerId) => Promise.resolve(playerId)) : null;
}
