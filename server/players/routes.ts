import { z } from "zod";
import { DELETION_SCOPES, type Deletion } from "../../src/protocol/accounts.ts";
import { normaliseName } from "../../src/protocol/names.ts";
import { queryOne } from "../db/database.ts";
import { route, type Route } from "../http/route.ts";
import { erasePlayer } from "./erase.ts";
import { nameField } from "./fields.ts";
import { asCaller, asPlayer, claimedDevice } from "./identity.ts";
import { readProfile, setName } from "./profile.ts";
import { chargeStorage, kilobytesOf } from "./quota.ts";
import { repeatable } from "./receipts.ts";
import { deletion, profile } from "./shapes.ts";

// A guest who was made in this transaction is dropped again at its end.
const MADE_JUST_NOW = `select true as "isUnregistered" from players where id = $1 and xmin = pg_current_xact_id()::xid`;

export const playerRoutes: Route[] = [
  route({
    method: "put",
    path: "/name",
    summary: "Set the player's name",
    description: "Boards show “Player NNNN” until it is approved.",
    auth: "player",
    input: z.object({ name: nameField }),
    answer: profile,
    errors: ["bad_name", "quota_exceeded"],
    async handle(call) {
      const name = normaliseName(call.input.name);
      const changed = await asCaller(call, async (tx, playerId) => {
        const isUsed = await queryOne(tx, "select 1 from used_names where player_id = $1 and name = $2", [
          playerId,
          name,
        ]);
        await setName(tx, call.settings, playerId, name);
        if (!isUsed) await chargeStorage(call, tx, playerId, kilobytesOf(name.length));
        return readProfile(tx, playerId);
      });
      if (changed.nameStatus === "approved") call.boardChanges.publishAll();
      return changed;
    },
  }),

  route({
    method: "get",
    path: "/me",
    summary: "Get the player's profile",
    auth: "player",
    input: z.object({}),
    answer: profile,
    handle: (call) =>
      asCaller(call, async (tx, playerId) => ({
        ...(await readProfile(tx, playerId)),
        ...(await queryOne<{ isUnregistered: true }>(tx, MADE_JUST_NOW, [playerId])),
      })),
  }),

  route({
    method: "delete",
    path: "/me",
    summary: "Delete the player",
    description:
      "Nothing is deleted if `scope` is not what the device is now. Without one, a signed-out device is refused.",
    auth: "player",
    input: z.object({ scope: z.enum(DELETION_SCOPES).optional() }),
    answer: deletion,
    errors: ["not_signed_in", "already_signed_in"],
    async handle(call): Promise<Deletion> {
      const device = await claimedDevice(call);
      const erased = await repeatable<Deletion>(call, device, (keep) =>
        asPlayer(call, device, async (tx, playerId) => keep(tx, await erasePlayer(tx, playerId, call.input.scope))),
      );
      call.boardChanges.publishAll();
      return erased;
    },
  }),
];
