import { z } from "zod";
import {
  MODERATION_ACTIONS,
  type BoardAddress,
  type BoardList,
  type BoardUnderReview,
  type Decision,
  type ModerationQueue,
  type NamePage,
  type WaitingName,
} from "../../src/protocol/moderation.ts";
import { count, hexId, moment, rank, serial } from "../http/shapes.ts";
import { playerFacts } from "../players/shapes.ts";
import { publicRun } from "../runs/shapes.ts";
import { ROWS } from "./rows.ts";

const rowsOf = <Row>(row: z.ZodType<Row>): z.ZodType<Row[]> => z.array(row).max(ROWS);

const player = z.object({ playerId: serial, ...playerFacts });

const board: z.ZodType<BoardAddress> = z
  .object({ mode: z.string(), season: count })
  .catchall(z.union([z.string(), z.number()]))
  .meta({ id: "BoardAddress", description: "The query that names a board." });

const waitingName: z.ZodType<WaitingName> = z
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

const decision: z.ZodType<Decision> = z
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

export const moderationQueue: z.ZodType<ModerationQueue> = z.object({
  names: rowsOf(waitingName),
  heldRuns: rowsOf(runUnderReview).describe("The oldest, of every board."),
  topRuns: rowsOf(rankedRun).describe("Of the default board."),
  decisions: rowsOf(decision).describe("The newest first."),
});

export const namePage: z.ZodType<NamePage> = z.object({ names: rowsOf(waitingName), hasMore: z.boolean() });

export const boardList: z.ZodType<BoardList> = z.object({
  boards: rowsOf(z.object({ board, players: count })),
  hasMore: z.boolean(),
});

export const boardUnderReview: z.ZodType<BoardUnderReview> = z.object({ runs: rowsOf(rankedRun), total: count });

export const storedRun = publicRun.extend({ playerId: serial, isRanked: z.boolean() });
