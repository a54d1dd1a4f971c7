import { z } from "zod";
import type { BoardPage } from "../../src/protocol/api.ts";
import { PERIODS } from "../../src/protocol/clubs.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { readClubPage } from "../clubs/boards.ts";
import { requireMember } from "../clubs/members.ts";
import { route, type Route } from "../http/route.ts";
import { hexId, offsetField } from "../http/shapes.ts";
import { asCaller } from "../players/identity.ts";
import { findBoardPlace, readPage, readPageAround } from "./board.ts";
import { CONTEST_ERRORS, contestQuery, resolveContest, resolveContests } from "./contest.ts";
import { boardControls, boardPage } from "./shapes.ts";

/** Under the idle time after which proxies cut a stream. */
const HEARTBEAT_MS = 25_000;

const pageQuery = contestQuery.extend({
  controls: boardControls.default("all"),
  offset: offsetField,
  limit: z.coerce.number().int().min(1).max(LIMITS.pageSize).default(20),
  player: hexId.optional().describe("A device's id. It marks that player's row and fills in `you`."),
  around: hexId.optional().describe("As `player`, and centres the page on that row."),
  club: hexId
    .optional()
    .describe("Narrows the board to a club of the caller's. `you` and `around` then mean the caller."),
  period: z.enum(PERIODS).default("all").describe("For a club: since Monday in UTC, the last 30 days, or ever."),
});

export const boardRoutes: Route[] = [
  route({
    method: "get",
    path: "/leaderboard",
    summary: "Read a board, or a club's part of it",
    description: "It has each player's best run, and a tie goes to whoever was first.",
    auth: "optionalPlayer",
    input: pageQuery,
    limit: "addressBoards",
    playerLimit: "playerBoards",
    answer: boardPage,
    errors: [...CONTEST_ERRORS, "not_club_member", "player_banned"],
    async handle(call): Promise<BoardPage> {
      const { db, input, now } = call;
      const { controls, limit, around, player = around, club, period } = input;
      const contests = club ? resolveContests(input, now()) : [resolveContest(input, now())];
      const { name, ...which } = contests[0]!;
      if (club) {
        const query = {
          ...input,
          clubId: club,
          boards: contests.map((each) => each.name),
          isAroundViewer: around !== undefined,
        };
        return asCaller(call, async (tx, playerId) => {
          await requireMember(tx, club, playerId);
          return { ...which, controls, ...(await readClubPage(tx, query, playerId, now())) };
        });
      }
      if (period !== "all") throw new Refusal("bad_request", 'Only a club\'s board has a "period".');
      const board = `${name}/${controls}`;
      const you = player === undefined ? undefined : await findBoardPlace(db, board, player);
      const page = await (around && you
        ? readPageAround(db, board, you, limit)
        : readPage(db, board, input.offset, limit, you?.playerId ?? null));
      return { ...which, controls, ...page, you: you ? { rank: you.rank, score: you.score } : null };
    },
  }),

  route({
    method: "get",
    path: "/leaderboard/stream",
    summary: "Watch a board",
    auth: "none",
    input: contestQuery.extend({
      player: hexId.optional().describe("A device's id, which gives it limits of its own."),
    }),
    limit: "addressBoards",
    playerLimit: "playerBoards",
    answer: { media: ["text/event-stream"], about: "A `changed` event whenever the board has." },
    errors: CONTEST_ERRORS,
    async handle({ input, now, boardChanges, metrics, streams, caller, request, response }) {
      const board = resolveContest(input, now()).name;
      const givePlaceBack = await streams.take(caller);
      // The viewer may have left while the request was being counted.
      if (request.socket.destroyed) return givePlaceBack();
      const send = (text: string): void =>
        void (response.writableEnded || response.writableNeedDrain || response.write(text));
      const unwatch = boardChanges.watch({
        board,
        onChange: () => send("event: changed\ndata: {}\n\n"),
        onStop: () => response.end(),
      });
      // "no-transform" keeps compression from holding events back.
      response.writeHead(200, {
        "Content-Type": "text/event-stream",
        "Cache-Control": "no-store, no-transform",
        "X-Accel-Buffering": "no",
      });
      send("retry: 3000\n\n");
      const heartbeat = setInterval(() => send(":\n\n"), HEARTBEAT_MS);
      metrics.openStreams.inc();
      response.on("close", () => {
        clearInterval(heartbeat);
        metrics.openStreams.dec();
        unwatch();
        givePlaceBack();
      });
    },
  }),
];
