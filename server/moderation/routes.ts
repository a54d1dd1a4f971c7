import { z } from "zod";
import { Refusal } from "../../src/protocol/errors.ts";
import { MODERATION_ACTIONS } from "../../src/protocol/moderation.ts";
import { CONTEST_ERRORS, contestQuery, resolveContest } from "../boards/contest.ts";
import { boardControls } from "../boards/shapes.ts";
import { route, type Route } from "../http/route.ts";
import { hexId, modeName, offsetField, serial } from "../http/shapes.ts";
import { nameStatus } from "../players/shapes.ts";
import { decide, undo } from "./decisions.ts";
import { readNames } from "./names.ts";
import { readQueue } from "./queue.ts";
import { findRun, listBoards, readBoard } from "./runs.ts";
import { boardList, boardUnderReview, moderationQueue, namePage, storedRun } from "./shapes.ts";

export const moderationRoutes: Route[] = [
  route({
    method: "get",
    path: "/admin/queue",
    summary: "Get what waits for a moderator, and the log",
    auth: "admin",
    input: z.object({ before: serial.optional().describe("A decision's id, to page the log.") }),
    answer: moderationQueue,
    handle: ({ db, input }) => readQueue(db, input.before ?? null),
  }),

  route({
    method: "get",
    path: "/admin/names",
    summary: "List the names in use",
    auth: "admin",
    input: z.object({
      status: nameStatus.default("approved"),
      search: z
        .string()
        .regex(/^[^\0]{0,80}$/, "Search for a part of a name.")
        .meta({ pattern: "^[^\\x00]{0,80}$" })
        .default(""),
      offset: offsetField,
    }),
    answer: namePage,
    handle: ({ db, input }) => readNames(db, input.status, input.search.normalize("NFC"), input.offset),
  }),

  route({
    method: "get",
    path: "/admin/boards",
    summary: "List the boards with someone on them",
    auth: "admin",
    input: z.object({
      mode: modeName.optional(),
      offset: offsetField,
    }),
    answer: boardList,
    handle: ({ db, input }) => listBoards(db, input.mode ?? null, input.offset),
  }),

  route({
    method: "get",
    path: "/admin/leaderboard",
    summary: "Read a board, with who is behind each run",
    auth: "admin",
    input: contestQuery.extend({ controls: boardControls.default("all"), offset: offsetField }),
    answer: boardUnderReview,
    errors: CONTEST_ERRORS,
    handle: ({ db, input, now }) =>
      readBoard(db, `${resolveContest(input, now()).name}/${input.controls}`, input.offset),
  }),

  route({
    method: "get",
    path: "/admin/runs/:id",
    summary: "Get any run",
    auth: "admin",
    input: z.object({ id: hexId }),
    answer: storedRun,
    errors: ["not_found"],
    async handle({ db, input }) {
      const run = await findRun(db, input.id);
      if (!run) throw new Refusal("not_found", "There is no such run.");
      return run;
    },
  }),

  route({
    method: "post",
    path: "/admin/decisions",
    summary: "Decide on a name, a run or a player",
    auth: "admin",
    input: z.object({
      action: z.enum(MODERATION_ACTIONS),
      subject: z
        .string()
        .regex(/^[^\0]{1,80}$/, "Say which name, run or player is meant.")
        .meta({ pattern: "^[^\\x00]{1,80}$", description: "A name, a run's id or a `playerId`." }),
    }),
    answer: z.object({ id: serial }),
    errors: ["not_found", "already_decided"],
    async handle({ db, input, boardChanges }) {
      const id = await db.transaction((tx) => decide(tx, input.action, input.subject));
      boardChanges.publishAll();
      return { id };
    },
  }),

  route({
    method: "post",
    path: "/admin/decisions/:id/undo",
    summary: "Undo a decision",
    description: "It is refused if a later decision has changed the same subject.",
    auth: "admin",
    input: z.object({ id: serial }),
    answer: z.object({ undone: z.boolean() }),
    errors: ["not_found", "already_decided"],
    async handle({ db, input, boardChanges }) {
      await db.transaction((tx) => undo(tx, input.id));
      boardChanges.publishAll();
      return { undone: true };
    },
  }),
];
