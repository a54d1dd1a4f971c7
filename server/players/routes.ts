import type { Deletion } from "../../src/protocol/accounts.ts";
import { PLAYER_ROUTES } from "../../src/protocol/contract/players.ts";
import { normaliseName } from "../../src/protocol/names.ts";
import { queryOne } from "../db/database.ts";
import { serve } from "../http/route.ts";
import { erasePlayer } from "./erase.ts";
import { asCaller, asPlayer, claimedDevice } from "./identity.ts";
import { readProfile, setName } from "./profile.ts";
import { chargeStorage, kilobytesOf } from "./quota.ts";
import { repeatable } from "./receipts.ts";

// A guest who was made in this transaction is dropped again at its end.
const MADE_JUST_NOW = `select true as "isUnregistered" from players where id = $1 and xmin = pg_current_xact_id()::xid`;

export const playerRoutes = serve(PLAYER_ROUTES, {
  async "PUT /name"(call) {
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

  "GET /me": (call) =>
    asCaller(call, async (tx, playerId) => ({
      ...(await readProfile(tx, playerId)),
      ...(await queryOne<{ isUnregistered: true }>(tx, MADE_JUST_NOW, [playerId])),
    })),

  async "DELETE /me"(call) {
    const device = await claimedDevice(call);
    const erased = await repeatable<Deletion>(call, device, (keep) =>
      asPlayer(call, device, async (tx, playerId) => keep(tx, await erasePlayer(tx, playerId, call.input.scope))),
    );
    call.boardChanges.publishAll();
    return erased;
  },
});
