import { unpackRecord } from "../../src/core/engine/codec.ts";
import { contestOf } from "../../src/core/engine/mode.ts";
import type { ModeRules } from "../../src/core/engine/mode-rules.ts";
import type { RunRecord } from "../../src/core/engine/record.ts";
import { Playhead } from "../../src/core/engine/replay.ts";
import { gameOf } from "../../src/core/liverace/games.ts";
import type { Room } from "../../src/protocol/races.ts";
import { boardName } from "../boards/board.ts";
import { queryOne, type Queryable } from "../db/database.ts";

const REMEMBERED_RACES = 5;
const RANKED_RUNS = 3;

type Course = Pick<Room, "game" | "season" | "setup">;

export function rulesOf(course: Course): Promise<ModeRules> {
  return gameOf(course).mode.load(course.season, course.setup);
}

/** The board of the ranked runs that begin as this room's races are played. */
export function rankedBoardOf(course: Course): string {
  const { season, setup } = course;
  const { ranked } = gameOf(course);
  return boardName(ranked.id, season, contestOf(ranked, { mode: ranked.id, season, setup, seed: "" }));
}

/** The pace that a run shows in the time of a race. */
export function paceOfRun(course: Course, rules: ModeRules, record: RunRecord): number {
  const playhead = new Playhead(rules, record);
  playhead.advanceTo(gameOf(course).ticks);
  return gameOf(course).paceOf(playhead.state);
}

function median(paces: number[]): number | null {
  return paces.toSorted((a, b) => a - b)[paces.length >> 1] ?? null;
}

/** From the player's last races, or else their last ranked runs. Only what the server has replayed counts. */
export async function usualPace(db: Queryable, playerId: string, course: Course): Promise<number | null> {
  const raced = await queryOne<{ paces: number[] }>(
    db,
    "select paces from race_paces where player_id = $1 and game = $2",
    [playerId, course.game],
  );
  if (raced) return median(raced.paces);
  const runs = await db.query<{ record: string }>(
    "select record from runs where player_id = $1 and board = $2 and status = 'ranked' order by seq + 0 desc limit $3",
    [playerId, rankedBoardOf(course), RANKED_RUNS],
  );
  const rules = await rulesOf(course);
  return median(runs.map(({ record }) => paceOfRun(course, rules, unpackRecord(JSON.parse(record)))));
}

export async function notePace(db: Queryable, code: string, deviceId: string, pace: number): Promise<void> {
  await db.query(
    `insert into race_paces select player_id, array[$2::integer], game from devices, race_rooms where id = $1 and code = $4
     on conflict (player_id, game) do update set paces = (excluded.paces || race_paces.paces)[1:$3]`,
    [deviceId, pace, REMEMBERED_RACES, code],
  );
}

/** Before a round: those who have raced since they sat down have a newer usual pace. */
export async function renewUsualPaces(tx: Queryable, code: string): Promise<void> {
  await tx.query(
    `update race_seats s set usual_pace = (select pace from unnest(paces) pace order by pace offset cardinality(paces) / 2 limit 1)
     from devices d join race_paces using (player_id) join race_rooms r using (game)
     where s.code = $1 and r.code = $1 and d.id = s.device_id`,
    [code],
  );
}
