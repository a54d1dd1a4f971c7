import { BOARD_ROUTES } from "../../src/protocol/contract/boards.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { readClubPage } from "../clubs/boards.ts";
import { requireMember } from "../clubs/members.ts";
import { serve } from "../http/route.ts";
import { asCaller } from "../players/identity.ts";
import { findBoardPlace, readPage, readPageAround } from "./board.ts";
import { resolveContest, resolveContests } from "./contest.ts";

/** Under the idle time after which proxies cut a stream. */
const HEARTBEAT_MS = 25_000;

export const boardRoutes = serve(BOARD_ROUTES, {
  async "GET /leaderboard"(call) {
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

  async "GET /leaderboard/stream"({ input, now, boardChanges, metrics, streams, caller, request, response }) {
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
});
