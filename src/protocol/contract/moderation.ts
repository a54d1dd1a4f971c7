import { z } from "zod";
import { MODERATION_ACTIONS } from "../choices.ts";
import { boardControls, CONTEST_ERRORS, contestQuery } from "./boards.ts";
import { count, hexId, modeName, moment, offsetField, rank, serial } from "./fields.ts";
import { nameStatus, playerFacts } from "./players.ts";
import type { Routes } from "./route.ts";
import { publicRun } from "./runs.ts";

/** The length of every list that a moderator is sent. */
export const ROWS = 50;

const rowsOf = <Row>(row: z.ZodType<Row>): z.ZodType<Row[]> => z.array(row).max(ROWS);

export const player = z.object({ playerId: serial, ...playerFacts });

const board = z
  .object({ mode: z.string(), season: count })
  .catchall(z.union([z.string(), z.number()]))
  .meta({ id: "BoardAddress", description: "The query that names a board." });

const waitingName = z
  .object({
    name: z.string(),
    isFlagged: z.boolean(),
    playerId: z.string().describe("The one player who has the name. Empty if several do."),
    players: z
      .array(player.extend({ runs: count, bestScore: count.nullable() }))
      .describe("Up to 20 of `playerCount`."),
    playerCount: count,
  })
  .meta({ id: "WaitingName" });

const runUnderReview = player.extend({
  runId: hexId,
  mode: z.string(),
  board,
  score: count,
  status: z.string(),
  reasons: z.array(z.string()).describe("Why it was held."),
  resembles: hexId.nullable().describe("The run that it was held for resembling, unless that has been deleted."),
});

const rankedRun = runUnderReview.extend({ rank }).meta({ id: "RankedRun" });

const decision = z
  .object({
    id: serial,
    action: z.enum(MODERATION_ACTIONS),
    subject: z.string(),
    player: player.nullable().describe("Who has the run or the ban now. Null for a name."),
    run: z.object({ board, score: count }).nullable(),
    decidedAt: moment,
    undoneAt: moment.nullable(),
  })
  .meta({ id: "Decision" });

export const moderationQueue = z.object({
  names: rowsOf(waitingName),
  heldRuns: rowsOf(runUnderReview).describe("The oldest, of every board."),
  topRuns: rowsOf(rankedRun).describe("Of the default board."),
  decisions: rowsOf(decision).describe("The newest first."),
});

export const namePage = z.object({ names: rowsOf(waitingName), hasMore: z.boolean() });

export const boardList = z.object({
  boards: rowsOf(z.object({ board, players: count })),
  hasMore: z.boolean(),
});

export const boardUnderReview = z.object({ runs: rowsOf(rankedRun), total: count });

export const storedRun = publicRun.extend({ playerId: serial, isRanked: z.boolean() });

export const MODERATION_ROUTES = {
  "GET /admin/queue": {
    summary: "Get what waits for a moderator, and the log",
    auth: "admin",
    input: z.object({ before: serial.optional().describe("A decision's id, to page the log.") }),
    answer: moderationQueue,
  },

  "GET /admin/names": {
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
  },

  "GET /admin/boards": {
    summary: "List the boards with someone on them",
    auth: "admin",
    input: z.object({
      mode: modeName.optional(),
      offset: offsetField,
    }),
    answer: boardList,
  },

  "GET /admin/leaderboard": {
    summary: "Read a board, with who is behind each run",
    auth: "admin",
    input: contestQuery.extend({ controls: boardControls.default("all"), offset: offsetField }),
    answer: boardUnderReview,
    errors: CONTEST_ERRORS,
  },

  "GET /admin/runs/:id": {
    summary: "Get any run",
    auth: "admin",
    input: z.object({ id: hexId }),
    answer: storedRun,
    errors: ["not_found"],
  },

  "POST /admin/decisions": {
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
  },

  "POST /admin/decisions/:id/undo": {
    summary: "Undo a decision",
    description: "It is refused if a later decision has changed the same subject.",
    auth: "admin",
    input: z.object({ id: serial }),
    answer: z.object({ undone: z.boolean() }),
    errors: ["not_found", "already_decided"],
  },
} satisfies Routes;
