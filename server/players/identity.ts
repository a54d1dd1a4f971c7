import { z } from "zod";
import type { Credentials } from "../../src/protocol/api.ts";
import { credentials } from "../../src/protocol/contract/fields.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { admitPupil } from "../classes/access.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import { counterKeyOf } from "../http/caller.ts";
import { bearerToken, parse, type Call } from "../http/route.ts";
import { sha256 } from "../secrets.ts";
import { dropEmptyGuests } from "./empty-guests.ts";
import { requireExpected } from "./expected.ts";

const withCredentials = z.object({ player: credentials });

export interface Device extends Credentials {
  /** The secret is 128 random bits, so a fast hash is enough. */
  secretHash: Buffer;
  /** Who it takes itself for: an account's id, or "guest". */
  expected?: string;
}

export function deviceOf({ id, secret }: Credentials): Device {
  return { id, secret, secretHash: sha256(secret) };
}

/** Reads the credentials from `Authorization: Bearer id.secret` or the body's `player`. */
export async function claimedDevice({ db, request, limiter, caller, playerLimit }: Call<unknown>): Promise<Device> {
  const [id, secret, expected] = bearerToken(request)?.split(".") ?? [];
  const given = id ? { id, secret } : (request.body as { player?: unknown } | undefined)?.player;
  if (given === undefined)
    throw new Refusal(
      "bad_credentials",
      'Send the player\'s id and secret, as "player" in the body or as a bearer token.',
    );
  const device = deviceOf(parse(withCredentials, { player: given }).player);
  // A body can be written so that a search of its text finds another player than the parser does.
  if (!caller.device || counterKeyOf(caller.device) !== counterKeyOf(device))
    await limiter.count(playerLimit, counterKeyOf(device));
  if (expected === undefined) return device;
  if (!/^(guest|[0-9a-f]{32})$/.test(expected))
    throw new Refusal("bad_credentials", 'The third part of a token is an account\'s id, or "guest".');
  await requireExpected(db, device.id, device.secretHash, expected);
  return { ...device, expected };
}

/** Keeps a new device although nothing of it is stored, so that nobody else can take its id. */
export async function register(db: Queryable, device: Device): Promise<void> {
  await db.query("select authenticate($1, $2)", [device.id, device.secretHash]);
}

// The statement's snapshot is older than the row that `authenticate` makes.
const AUTHENTICATE = `select id, not exists (select from devices where id = $1) as "isNew", days_since_reset($1) as "daysSinceReset"
  from authenticate($1, $2) id`;

interface Authenticated {
  id: string;
  isNew: boolean;
  daysSinceReset: number | null;
}

/** Runs `work` in a transaction that holds the device's player locked. A new device is kept only if `work` stores something of it. */
export function asPlayer<T>(
  { db, forPupils }: Pick<Call<unknown>, "db" | "forPupils">,
  device: Device,
  work: (tx: Queryable, playerId: string) => Promise<T>,
): Promise<T> {
  return db.transaction(async (tx) => {
    const { id, isNew, daysSinceReset } = (await queryOne<Authenticated>(tx, AUTHENTICATE, [
      device.id,
      device.secretHash,
    ]))!;
    // The player may have been deleted since the request was let in.
    if (isNew && device.expected) await requireExpected(tx, device.id, device.secretHash, device.expected);
    admitPupil(forPupils, daysSinceReset);
    const result = await work(tx, id);
    if (isNew) await dropEmptyGuests(db, tx, [id]);
    return result;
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
