import { gameOf } from "../../src/core/liverace/games.ts";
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
    const { game, kind, language, club } = call.input;
    return seatCaller(call, { game, kind, setup: gameOf({ game }).setupOf(language), isPublic: false, clubId: club });
  },
  "POST /races/now"(call) {
    const { game, language } = call.input;
    // Strangers are of any pace.
    return seatCaller(call, { game, kind: "even", setup: gameOf({ game }).setupOf(language), isPublic: true });
  },
});
