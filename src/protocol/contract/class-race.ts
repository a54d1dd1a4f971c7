import { z } from "zod";
import { LINE_GAME, RACE_GAME_NAMES } from "../../core/liverace/games.ts";
import { classPath, TEACHER_ERRORS } from "./classes.ts";
import { hexId } from "./fields.ts";
import { seated } from "./races.ts";
import type { Routes } from "./route.ts";

export const CLASS_RACE_ROUTES = {
  "GET /classes/pupil/race": {
    summary: "Find the race that the pupil's teacher has open",
    auth: "player",
    forPupils: "playing",
    input: z.object({}),
    answer: z.object({ code: z.string().nullable().describe("The room's, for the socket's `join`.") }),
    errors: ["no_such_pupil"],
  },

  "POST /classes/:id/race": {
    summary: "Open the class's race, and take a teacher's seat in it",
    description:
      "A class has one room, which begins even. One on other words is replaced, unless its race is under way.",
    auth: "player",
    limit: "addressRaceRooms",
    input: classPath.extend({
      game: z.enum(RACE_GAME_NAMES).default(LINE_GAME),
      listId: hexId.optional().describe("Makes it a Sprint on that list's words."),
    }),
    playerLimit: "playerRaceRooms",
    answer: seated,
    errors: [...TEACHER_ERRORS, "no_such_list", "barred_from_races"],
  },
} satisfies Routes;
