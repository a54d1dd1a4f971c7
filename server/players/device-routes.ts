import { z } from "zod";
import type { AccountDevice, DeviceList } from "../../src/protocol/accounts.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import { route, type Route } from "../http/route.ts";
import { hexId } from "../http/shapes.ts";
import { requireAccount, signOut } from "./accounts.ts";
import { asCaller } from "./identity.ts";
import { deviceList } from "./shapes.ts";

async function listDevices(tx: Queryable, playerId: string, deviceId: string): Promise<DeviceList> {
  const devices = await tx.query<AccountDevice>(
    `select id, name, signed_in_at as "signedInAt", to_char(last_seen_on, 'YYYY-MM-DD') as "lastSeenDay", id = $2 as "isThis"
     from devices where player_id = $1
     order by id = $2 desc, last_seen_on desc nulls last, signed_in_at desc nulls last limit ${LIMITS.pageSize}`,
    [playerId, deviceId],
  );
  return { devices };
}

export const deviceRoutes: Route[] = [
  route({
    method: "get",
    path: "/devices",
    summary: "List the account's devices",
    auth: "player",
    input: z.object({}),
    answer: deviceList,
    errors: ["not_signed_in"],
    async handle(call) {
      return asCaller(call, async (tx, playerId, device) => {
        await requireAccount(tx, playerId);
        return listDevices(tx, playerId, device.id);
      });
    },
  }),

  route({
    method: "delete",
    path: "/devices/:id",
    summary: "Sign a device out",
    description: "The list is empty if it was this device.",
    auth: "player",
    input: z.object({ id: hexId }),
    answer: deviceList,
    errors: ["not_signed_in"],
    async handle(call) {
      const { id } = call.input;
      return asCaller(call, async (tx, playerId, device): Promise<DeviceList> => {
        await requireAccount(tx, playerId);
        if (await queryOne(tx, "select 1 from devices where id = $1 and player_id = $2", [id, playerId]))
          await signOut(tx, playerId, id);
        return id === device.id ? { devices: [] } : listDevices(tx, playerId, device.id);
      });
    },
  }),
];
