import { z } from "zod";
import { RACE_GAME_NAMES } from "../../core/liverace/games.ts";
import { RACE_KINDS } from "../../core/liverace/points.ts";
import { LANGUAGES } from "../../core/quest/setup.ts";
import { MEMBER_ERRORS } from "./clubs.ts";
import { hexId } from "./fields.ts";
import type { Routes } from "./route.ts";

export const language = z.enum(LANGUAGES).optional().describe("Of the words. The first unless given.");

const game = z.enum(RACE_GAME_NAMES).default(RACE_GAME_NAMES[0]);

export const seated = z.object({ code: z.string().describe("The room's, for the socket's `join`.") });

export const RACE_ROUTES = {
  "POST /races": {
    summary: "Make a room, and take a seat in it",
    description: "With `club`, it is the room that its members are already gathering in, if there is one.",
    auth: "player",
    limit: "addressRaceRooms",
    input: z.object({ game, kind: z.enum(RACE_KINDS).default("open"), language, club: hexId.optional() }),
    playerLimit: "playerRaceRooms",
    answer: seated,
    errors: ["barred_from_races", ...MEMBER_ERRORS],
  },

  "POST /races/now": {
    summary: "Take a seat in a room of strangers",
    description: "It starts by itself, and its code admits nobody else.",
    auth: "player",
    limit: "addressRaceSeats",
    input: z.object({ game, language }),
    playerLimit: "playerRaceRooms",
    answer: seated,
    errors: ["barred_from_races"],
  },
} satisfies Routes;
