import { DEFAULT_MODE } from "../../src/core/modes.ts";
import { ROWS } from "../../src/protocol/contract/moderation.ts";
import type { Decision, ModerationQueue } from "../../src/protocol/moderation.ts";
import { boardName } from "../boards/board.ts";
import { addressOfBoard } from "../boards/contest.ts";
import type { Queryable } from "../db/database.ts";
import { readNames } from "./names.ts";
import { readBoard, readHeldRuns } from "./runs.ts";

/** Names are looked up as the log is read, so that it keeps no copy for a deletion to miss. */
async function readLog(db: Queryable, before: string | null): Promise<Decision[]> {
  const rows = await db.query<Omit<Decision, "run"> & { board: string | null; score: number }>(
    `select d.id, d.action, d.subject, player_label(d.player_id) as player, r.board, r.score,
       d.decided_at as "decidedAt", d.undone_at as "undoneAt"
     from decisions d left join runs r on r.id = d.subject and d.action in ('releaseRun', 'removeRun')
     where $1::bigint is null or d.id < $1 order by d.id desc limit ${ROWS}`,
    [before],
  );
  return rows.map(({ board, score, ...decision }) => ({
    ...decision,
    run: board === null ? null : { board: addressOfBoard(board), score },
  }));
}

/** The oldest of what waits, the top of the default board, and the newest decisions before `beforeDecision`. */
export async function readQueue(db: Queryable, beforeDecision: string | null): Promise<ModerationQueue> {
  return {
    names: (await readNames(db, "pending", "", 0)).names,
    heldRuns: await readHeldRuns(db),
    topRuns: (await readBoard(db, `${boardName(DEFAULT_MODE.id, DEFAULT_MODE.season)}/all`, 0)).runs,
    decisions: await readLog(db, beforeDecision),
  };
}
