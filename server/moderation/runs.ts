import type { PublicRun } from "../../src/protocol/api.ts";
import { ROWS } from "../../src/protocol/contract/moderation.ts";
import type { BoardList, BoardUnderReview, PlayerLabel, RunUnderReview } from "../../src/protocol/moderation.ts";
import { readPage } from "../boards/board.ts";
import { addressOfBoard } from "../boards/contest.ts";
import { queryOne, type Queryable } from "../db/database.ts";

interface RunRow extends Pick<RunUnderReview, "runId" | "score" | "status" | "reasons" | "resembles"> {
  player: PlayerLabel;
  board: string;
}

const RUNS = `
  select r.id as "runId", player_label(p.id) as player, r.board, r.score, r.status, r.hold_reasons as reasons,
    (select o.id from likenesses l join runs o on o.seq = l.resembles_seq where l.run_seq = r.seq) as resembles
  from runs r join players p on p.id = r.player_id`;

function underReview({ player, board: name, ...run }: RunRow): RunUnderReview {
  const board = addressOfBoard(name);
  return { ...run, ...player, mode: board.mode, board };
}

interface StoredRun extends PublicRun {
  playerId: string;
  isRanked: boolean;
}

const RUN = `
  select r.id as "runId", shown_name(p.id) as name, r.score, r.record::json, p.id as "playerId",
    p.ban_id is null and r.seq is not distinct from counted_ending(coalesce(r.ending_of, r.id)) as "isRanked"
  from runs r join players p on p.id = r.player_id where r.id = $1`;

export function findRun(db: Queryable, runId: string): Promise<StoredRun | undefined> {
  return queryOne<StoredRun>(db, RUN, [runId]);
}

/** The oldest, of every board. */
export async function readHeldRuns(db: Queryable): Promise<RunUnderReview[]> {
  const sql = `${RUNS} where r.status = 'held' and r.ban_id is null and p.ban_id is null order by r.seq limit ${ROWS}`;
  return (await db.query<RunRow>(sql)).map(underReview);
}

export async function readBoard(db: Queryable, board: string, offset: number): Promise<BoardUnderReview> {
  const { total, entries } = await readPage(db, board, offset, ROWS, null);
  const rows = await db.query<RunRow>(`${RUNS} where r.id = any($1::text[])`, [entries.map(({ runId }) => runId)]);
  const runs = entries.flatMap(({ runId, rank }) =>
    rows.filter((row) => row.runId === runId).map((row) => ({ ...underReview(row), rank })),
  );
  return { runs, total };
}

/** Those with someone on them, by mode; within a mode, the later day first. */
export async function listBoards(db: Queryable, mode: string | null, offset: number): Promise<BoardList> {
  const rows = await db.query<{ board: string; players: number }>(
    `select board, sum(players)::integer as players from board_bands
     where board like coalesce($1, '%') || '/%/all' group by board having sum(players) > 0
     order by split_part(board, '/', 1), board desc offset $2::integer limit ${ROWS + 1}`,
    [mode, offset],
  );
  return {
    boards: rows.slice(0, ROWS).map(({ board, players }) => ({ board: addressOfBoard(board), players })),
    hasMore: rows.length > ROWS,
  };
}
