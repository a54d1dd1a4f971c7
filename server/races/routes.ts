import { z } from "zod";
import { RACE_KINDS } from "../../src/core/liverace/points.ts";
import { LANGUAGES, packSetup } from "../../src/core/quest/setup.ts";
import { MEMBER_ERRORS } from "../clubs/members.ts";
import { route, type Call, type Route } from "../http/route.ts";
import { hexId } from "../http/shapes.ts";
import { asCaller } from "../players/identity.ts";
import { findRoom, type RoomPlan } from "./seating.ts";

const language = z.enum(LANGUAGES).optional().describe("Of the words. The first unless given.");
const seated = z.object({ code: z.string().describe("The room's, for the socket's `join`.") });

async function seatCaller(call: Call<unknown>, plan: RoomPlan): Promise<{ code: string }> {
  const code = await asCaller(call, (tx, playerId, device) =>
    findRoom(tx, plan, { playerId, deviceId: device.id, nowMs: call.now() }),
  );
  return { code };
}

export const raceRoutes: Route[] = [
  route({
    method: "post",
    path: "/races",
    summary: "Make a room, and take a seat in it",
    description: "With `club`, it is the room that its members are already gathering in, if there is one.",
    auth: "player",
    limit: "addressRaceRooms",
    input: z.object({ kind: z.enum(RACE_KINDS).default("open"), language, club: hexId.optional() }),
    playerLimit: "playerRaceRooms",
    answer: seated,
    errors: ["barred_from_races", ...MEMBER_ERRORS],
    handle(call) {
      const { kind, language, club } = call.input;
      return seatCaller(call, { kind, setup: packSetup({ language }), isPublic: false, clubId: club });
    },
  }),
  route({
    method: "post",
    path: "/races/now",
    summary: "Take a seat in a room of strangers",
    description: "It starts by itself, and its code admits nobody else.",
    auth: "player",
    limit: "addressRaceSeats",
    input: z.object({ language }),
    playerLimit: "playerRaceRooms",
    answer: seated,
    errors: ["barred_from_races"],
    // Strangers are of any pace.
    handle: (call) => seatCaller(call, { kind: "even", setup: packSetup(call.input), isPublic: true }),
  }),
];
