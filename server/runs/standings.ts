import type { RunStanding, StandingsRequest } from "../../src/protocol/api.ts";
import type { Queryable } from "../db/database.ts";

export const HELD_NOTE = "The run is verified and kept, and awaits a moderator's review before it is ranked.";
export const BANNED_NOTE = "A moderator has taken this player off the boards.";

interface Ending {
  runId: string;
  recordHash: string;
  score: number;
  status: "ranked" | "held" | "unranked" | "removed";
  note: string | null;
  isBanned: boolean;
  isCounted: boolean;
  isFromDevice: boolean;
  /** False if the device that finished first is now another player's. */
  isFirstPlayers: boolean;
  rank: number | null;
  best: number | null;
  isBest: boolean | null;
}

const ENDINGS = `
  select wanted.id as "runId", left(encode(sha256(convert_to(r.record, 'UTF8')), 'hex'), 32) as "recordHash",
    r.score, r.status, r.answer ->> 'note' as note, coalesce(r.ban_id, p.ban_id) is not null as "isBanned",
    p.ban_id is null and r.seq is not distinct from counted_ending(wanted.id) as "isCounted",
    r.sent_by is not distinct from $2 as "isFromDevice",
    r.player_id is not distinct from (select player_id from runs where id = wanted.id) as "isFirstPlayers",
    case when e.score is not null then rank_of(e) end as rank, e.score as best, e.run_seq = r.seq as "isBest"
  from (select distinct unnest($3::text[]) as id) wanted,
    lateral (select * from runs where id = wanted.id and ending_of is null union all select * from runs where ending_of = wanted.id) r
    join players p on p.id = r.player_id
    left join board_entries e on e.player_id = r.player_id and e.board = r.board || '/all'
  where knows_run($1, $2, r.player_id, wanted.id) order by r.seq`;

function statusOf(ending: Ending): Pick<RunStanding, "status" | "note" | "rank" | "best" | "isTied"> {
  if (ending.status === "removed") return { status: "removed", note: "A moderator has removed this run." };
  if (ending.status === "unranked") return { status: "unranked", note: ending.note! };
  if (ending.isBanned) return { status: "banned", note: BANNED_NOTE };
  if (ending.status === "held") return { status: "held", note: HELD_NOTE };
  if (ending.isCounted) {
    const isTied = ending.score === ending.best && !ending.isBest;
    return { status: "ranked", rank: ending.rank!, best: ending.best!, ...(isTied && { isTied }) };
  }
  return {
    status: "superseded",
    note: ending.isFirstPlayers
      ? "This run was also finished on another device, and that ending counts: it scored as much or more."
      : "This run was finished first on a device that is not signed in with this one, so this ending does not count.",
  };
}

export async function readStandings(
  tx: Queryable,
  playerId: string,
  deviceId: string,
  runs: StandingsRequest["runs"],
): Promise<RunStanding[]> {
  const all = await tx.query<Ending>(ENDINGS, [playerId, deviceId, runs.map(({ runId }) => runId)]);
  return runs.map(({ runId, recordHash }) => {
    const endings = all.filter((ending) => ending.runId === runId);
    const counted = endings.find(({ isCounted }) => isCounted);
    const meant = recordHash
      ? endings.find((ending) => ending.recordHash === recordHash)
      : (endings.find(({ isFromDevice }) => isFromDevice) ?? counted ?? endings[0]);
    const standing: RunStanding = meant
      ? { runId, score: meant.score, ...statusOf(meant) }
      : { runId, status: "unknown", note: "The server has no such run of yours." };
    if (counted && endings.some((ending) => ending !== meant))
      standing.counted = { isThis: counted === meant, score: counted.score, recordHash: counted.recordHash };
    return standing;
  });
}
