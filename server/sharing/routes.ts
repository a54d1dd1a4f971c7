import { wordsPerMinuteOfPace } from "../../src/core/engine/highlights.ts";
import { sideFigures, type Challenge, type ChallengeListing, type Side } from "../../src/protocol/challenges.ts";
import { CHALLENGE_ROUTES, LISTED } from "../../src/protocol/contract/sharing.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { queryOne } from "../db/database.ts";
import { publicUrl } from "../http/public-url.ts";
import { serve, type Call } from "../http/route.ts";
import { asCaller, viewerOf } from "../players/identity.ts";
import { isSealed } from "../runs/ranked-run.ts";
import { answerChallenge } from "./answers.ts";
import { shareRun } from "./share.ts";
import { highlightsOf, requireSharedRun } from "./shared-run.ts";

const ANSWERS = "challenge_runs a join players answerer on answerer.id = a.player_id and answerer.ban_id is null";

// Anyone can open a challenge, so a name that awaits approval shows only to its bearer and to the sender.
const ENTRIES = `
  select rank::integer, total::integer, score, figures, player_id is not distinct from $2 as "isYou",
    case when $3 or player_id = $2 then friend_name(player_id) else shown_name(player_id) end as name
  from (
    select a.player_id, a.score, a.figures, row_number() over (order by a.score desc, a.sent_at) as rank, count(*) over () as total
    from ${ANSWERS} where a.challenge_id = $1) ranked
  where rank <= ${LIMITS.pageSize} or player_id = $2 order by rank`;

const LISTINGS = `
  with touched as (
    select id, max(sent_at) as sent_at from (
      select challenge_id as id, sent_at from challenge_runs where player_id = $1
      union all
      select r.id, a.sent_at from runs r join (${ANSWERS}) on a.challenge_id = r.id where r.player_id = $1
      union all
      select s.id, a.sent_at from shared_runs s join (${ANSWERS}) on a.challenge_id = s.id where s.player_id = $1) all_kinds
    group by id)
  select t.id, r.mode, shown_name(r.player_id) as name, r.score, r.player_id = $1 as "isYours",
    others.answers,
    coalesce(case when r.player_id = $1 then others.best end,
      (select score from challenge_runs where challenge_id = t.id and player_id = $1)) as "answerScore"
  from touched t,
    lateral (
      select 1 as choice, record::json ->> 'mode' as mode, player_id, score from open_shared_runs where id = t.id
      union all
      select 2, split_part(board, '/', 1), player_id, score from runs join players p on p.id = player_id and p.ban_id is null
      where seq = counted_ending(t.id)
      order by choice limit 1) r,
    lateral (select count(*)::integer as answers, max(a.score) as best from ${ANSWERS}
      where a.challenge_id = t.id and a.player_id <> r.player_id) others
  order by t.sent_at desc limit ${LISTED}`;

type EntryRow = Pick<Side, "name" | "isYou" | "score"> & { rank: number; total: number; figures: Side };

async function readChallenge(call: Call<unknown>, linkedId: string): Promise<Challenge> {
  const { db } = call;
  const viewerId = await viewerOf(call);
  const shared = await requireSharedRun(db, linkedId);
  const { id, score, won, wave, controls, day, record } = shared;
  const isYou = shared.playerId === viewerId;
  const { name } = isYou
    ? (await queryOne<{ name: string }>(db, "select friend_name($1) as name", [viewerId]))!
    : shared;
  const rows = await db.query<EntryRow>(ENTRIES, [id, viewerId, isYou]);
  return {
    id,
    link: `${publicUrl(call)}/r/${id}`,
    mode: shared.mode.id,
    day,
    isRanked: shared.isRanked,
    sender: { name, isYou, score, won, wave, controls, ...sideFigures(await highlightsOf(record)) },
    record: isSealed(shared, call.now()) ? null : record,
    entries: rows.map((row) => ({
      ...row.figures,
      // An answer that was stored with its pace alone is taken to have a word for five keys.
      wordsPerMinute: row.figures.wordsPerMinute ?? wordsPerMinuteOfPace(row.figures.pace),
      rank: row.rank,
      name: row.name,
      isYou: row.isYou,
      score: row.score,
    })),
    total: rows[0]?.total ?? 0,
  };
}

export const challengeRoutes = serve(CHALLENGE_ROUTES, {
  "GET /challenges": (call) =>
    asCaller(call, async (tx, playerId) => ({
      challenges: await tx.query<ChallengeListing>(LISTINGS, [playerId]),
    })),

  "POST /challenges": async (call) => readChallenge(call, await shareRun(call)),

  "GET /challenges/:id": (call) => readChallenge(call, call.input.id),

  "POST /challenges/:id/runs": answerChallenge,
});
