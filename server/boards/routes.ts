import { z } from "zod";
import { CURRENT_SEASON } from "../../src/core/campaign/seasons/index.ts";
import { CONTROLS } from "../../src/core/engine/record.ts";
import { modeNamed } from "../../src/core/modes.ts";
import { WARD_SEASON } from "../../src/core/ward/setup.ts";
import { DIFFICULTIES, WAYS } from "../../src/core/ward/story.ts";
import type { BoardPage } from "../../src/protocol/api.ts";
import { isRealDay, utcDay } from "../../src/protocol/days.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { addressOf, route, type Route } from "../http/route.ts";
import { hexId } from "../players/identity.ts";
import { storyContest } from "../stories/contest.ts";
import { storyId } from "../stories/routes.ts";
import { boardName, findStanding, readPage } from "./board.ts";

/** Under the idle time after which proxies cut a stream. */
const HEARTBEAT_MS = 25_000;

const contest = z.object({
  mode: z
    .string()
    .regex(/^[a-z]{1,16}$/, "expected the name of a mode")
    .default("campaign"),
  season: z.coerce.number().int().min(1).optional(),
  story: storyId.optional(),
  difficulty: z.enum(DIFFICULTIES).default("normal"),
  way: z.enum(WAYS).default("lamp"),
  day: z.string().refine(isRealDay, "expected a date as YYYY-MM-DD").optional(),
});

const pageQuery = contest.extend({
  controls: z.enum([...CONTROLS, "all"]).default("all"),
  offset: z.coerce.number().int().min(0).max(1e9).default(0),
  limit: z.coerce.number().int().min(1).max(LIMITS.pageSize).default(20),
  player: hexId.optional(),
  around: hexId.optional(),
});

function resolveContest(
  { mode, day, story, difficulty, way, ...chosen }: z.infer<typeof contest>,
  nowMs: number,
): Pick<BoardPage, "mode" | "season" | "day"> & { name: string } {
  const { title, minRankedScore } = modeNamed(mode);
  if (minRankedScore === null) throw new Refusal("unranked_mode", `${title} has no leaderboard.`);
  const newest = mode === "ward" ? WARD_SEASON : CURRENT_SEASON;
  const { season = newest } = chosen;
  if ((story === undefined) === (mode === "ward"))
    throw new Refusal("bad_request", 'Give "story" with "mode=ward", and only then.');
  if (season > newest)
    throw new Refusal("unknown_season", `Season ${season} is not known here; the newest is ${newest}.`);
  if (day !== undefined && mode !== "daily")
    throw new Refusal("bad_request", 'Only the daily challenge has a board for each day. Add "mode=daily".');
  const boardDay = mode === "daily" ? (day ?? utcDay(nowMs)) : null;
  return {
    mode,
    season,
    day: boardDay,
    name: boardName(mode, season, story ? storyContest({ storyId: story, difficulty, way }) : boardDay),
  };
}

export const boardRoutes: Route[] = [
  route({
    method: "get",
    path: "/leaderboard",
    input: pageQuery,
    async handle({ db, input, now }): Promise<BoardPage> {
      const { controls, limit, around, player = around } = input;
      const { name, ...which } = resolveContest(input, now());
      const board = `${name}/${controls}`;
      const you = player === undefined ? undefined : await findStanding(db, board, player);
      const offset = around && you ? Math.max(0, you.rank - 1 - (limit >> 1)) : input.offset;
      const page = await readPage(db, board, offset, limit, you?.playerId ?? null);
      return { ...which, controls, offset, ...page, you: you ? { rank: you.rank, score: you.score } : null };
    },
  }),

  route({
    method: "get",
    path: "/leaderboard/stream",
    input: contest,
    handle({ input, now, boardChanges, metrics, request, response }) {
      const board = resolveContest(input, now()).name;
      // The viewer may have left while the request was being counted.
      if (request.socket.destroyed) return Promise.resolve();
      const send = (text: string): void =>
        void (response.writableEnded || response.writableNeedDrain || response.write(text));
      const unwatch = boardChanges.watch({
        board,
        address: addressOf(request),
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
      });
      return Promise.resolve();
    },
  }),
];
