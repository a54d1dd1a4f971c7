import type { AccountDevice, DeviceList } from "../../src/protocol/accounts.ts";
import { DEVICE_ROUTES } from "../../src/protocol/contract/players.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import { serve } from "../http/route.ts";
import { requireAccount, signOut } from "./accounts.ts";
import { asCaller } from "./identity.ts";

async function listDevices(tx: Queryable, playerId: string, deviceId: string): Promise<DeviceList> {
  const devices = await tx.query<AccountDevice>(
    `select id, name, signed_in_at as "signedInAt", to_char(last_seen_on, 'YYYY-MM-DD') as "lastSeenDay", id = $2 as "isThis"
     from devices where player_id = $1
     order by id = $2 desc, last_seen_on desc nulls last, signed_in_at desc nulls last limit ${LIMITS.pageSize}`,
    [playerId, deviceId],
  );
  return { devices };
}

export const deviceRoutes = serve(DEVICE_ROUTES, {
  async "GET /devices"(call) {
    return asCaller(call, async (tx, playerId, device) => {
      await requireAccount(tx, playerId);
      return listDevices(tx, playerId, device.id);
    });
  },

  async "DELETE /devices/:id"(call) {
    const { id } = call.input;
    return asCaller(call, async (tx, playerId, device): Promise<DeviceList> => {
      await requireAccount(tx, playerId);
      if (await queryOne(tx, "select 1 from devices where id = $1 and player_id = $2", [id, playerId]))
        await signOut(tx, playerId, id);
      return id === device.id ? { devices: [] } : listDevices(tx, playerId, device.id);
    });
  },
});
