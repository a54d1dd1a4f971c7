import { packSetup } from "../../src/core/quest/setup.ts";
import { RACE_ROUTES } from "../../src/protocol/contract/races.ts";
import { serve, type Call } from "../http/route.ts";
import { asCaller } from "../players/identity.ts";
import { findRoom, type RoomPlan } from "./seating.ts";

async function seatCaller(call: Call<unknown>, plan: RoomPlan): Promise<{ code: string }> {
  const code = await asCaller(call, (tx, playerId, device) =>
    findRoom(tx, plan, { playerId, deviceId: device.id, nowMs: call.now() }),
  );
  return { code };
}

export const raceRoutes = serve(RACE_ROUTES, {
  "POST /races"(call) {
    const { kind, language, club } = call.input;
    return seatCaller(call, { kind, setup: packSetup({ language }), isPublic: false, clubId: club });
  },
  // Strangers are of any pace.
  "POST /races/now": (call) => seatCaller(call, { kind: "even", setup: packSetup(call.input), isPublic: true }),
});
