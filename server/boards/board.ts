import type { Contest } from "../../src/core/engine/mode.ts";
import type { BoardEntry, BoardPage } from "../../src/protocol/api.ts";
import { queryOne, type Queryable } from "../db/database.ts";

/** What the boards of one contest share; each adds "/" and its controls, or "/all". */
export function boardName(mode: string, season: number, contest: Contest = {}): string {
  return `${mode}/${season}/${Object.values(contest).join(".")}`;
}

interface BoardPlace {
  playerId: string;
  rank: number;
  score: number;
  runSeq: string;
}

type Page = Pick<BoardPage, "offset" | "total" | "entries">;

export function findBoardPlace(db: Queryable, board: string, deviceId: string): Promise<BoardPlace | undefined> {
  return queryOne<BoardPlace>(
    db,
    `select e.player_id as "playerId", rank_of(e) as rank, e.score, e.run_seq as "runSeq"
     from devices d join board_entries e on e.player_id = d.player_id and e.board = $1 where d.id = $2`,
    [board, deviceId],
  );
}

// It follows a query's `page`. The board is $1, and the viewer $2.
const SHOWN = `
  select
    (select coalesce(sum(players), 0)::integer from board_bands where board = $1) as total,
    (select coalesce(json_agg(
      (select json_build_object('name', shown_name(r.player_id), 'score', r.score, 'won', r.won, 'wave', r.wave, 'controls', r.controls,
         'setup', setup_of(r.record), 'selfSeeded', r.self_seeded, 'runId', r.id, 'isYou', r.player_id is not distinct from $2::bigint)
       from runs r where r.seq = page.run_seq)
      order by page.score desc, page.run_seq), '[]') from page) as entries`;

const ENTRIES = "select score, run_seq from board_entries where board = $1";

// The bands say where the page starts, so the index is walked only within one band, however deep the page.
const FROM_OFFSET = `
  with bands as (
    select band, players, sum(players) over (order by band desc) - players as above from board_bands where board = $1
  ), first_band as (
    select band, above from bands where above + players > $3::integer order by band desc limit 1
  ), page as (
    ${ENTRIES} and score <= (select band from first_band)
    order by score desc, run_seq offset $3 - coalesce((select above from first_band), 0) limit $4::integer
  ) ${SHOWN}`;

// Outwards from one entry, so that its band is not walked a second time. Ties run against the scores, and so are read apart.
const AROUND = `
  with above as (
    (${ENTRIES} and score = $3 and run_seq < $4 order by run_seq desc limit $5::integer)
    union all (${ENTRIES} and score > $3 order by score, run_seq desc limit $5)
    order by score, run_seq desc limit $5
  ), rest as (
    (${ENTRIES} and score = $3 and run_seq >= $4 order by run_seq limit $6::integer)
    union all (${ENTRIES} and score < $3 order by score desc, run_seq limit $6)
    order by score desc, run_seq limit $6
  ), page as (table above union all table rest) ${SHOWN}`;

async function queryPage(db: Queryable, sql: string, values: unknown[], offset: number): Promise<Page> {
  const { total, entries } = (await queryOne<{ total: number; entries: Omit<BoardEntry, "rank">[] }>(db, sql, values))!;
  return { offset, total, entries: entries.map((entry, index) => ({ rank: offset + index + 1, ...entry })) };
}

export function readPage(
  db: Queryable,
  board: string,
  offset: number,
  limit: number,
  viewerId: string | null,
): Promise<Page> {
  return queryPage(db, FROM_OFFSET, [board, viewerId, offset, limit], offset);
}

/** The page that has the viewer in its middle. */
export function readPageAround(db: Queryable, board: string, viewer: BoardPlace, limit: number): Promise<Page> {
  const { playerId, rank, score, runSeq } = viewer;
  const above = Math.min(rank - 1, limit >> 1);
  return queryPage(db, AROUND, [board, playerId, score, runSeq, above, limit - above], rank - 1 - above);
}
