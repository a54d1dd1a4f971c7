import { z } from "zod";
import { packRecord, unpackRecord } from "../../src/core/engine/codec.ts";
import { isKey, setupOf, type RunRecord } from "../../src/core/engine/record.ts";
import type { SubmitAnswer } from "../../src/protocol/api.ts";
import { answerInput } from "../../src/protocol/contract/sharing.ts";
import { sideFigures } from "../../src/protocol/challenges.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import type { Call } from "../http/route.ts";
import { isPlayerBanned } from "../moderation/bans.ts";
import { asPlayer, claimedDevice } from "../players/identity.ts";
import { chargeStorage, kilobytesOf } from "../players/quota.ts";
import { isSealed, type RankedRun } from "../runs/ranked-run.ts";
import { BANNED_NOTE } from "../runs/standings.ts";
import { proveRun } from "../runs/verify.ts";
import { highlightsOf, requireSharedRun } from "./shared-run.ts";

/** Nobody presses this many keys on the very ticks that somebody else did. */
const COPIED_KEYS = 30;

const NOTES = {
  placed: "It is verified, and counts in its challenge alone.",
  inhuman: "Its keys are too quick or too even for a person, so it is not on the challenge's board.",
};

function beginsAlike(record: RunRecord, original: RunRecord): boolean {
  const [ours, theirs] = [record, original].map(({ inputs }) =>
    inputs
      .filter(isKey)
      .slice(0, COPIED_KEYS)
      .map(({ tick }) => tick),
  );
  return ours!.length === COPIED_KEYS && JSON.stringify(ours) === JSON.stringify(theirs);
}

/** It costs no replay. */
function checkAgainst(shared: RankedRun, record: RunRecord, nowMs: number): void {
  if (!shared.mode.canBeRaced) throw new Refusal("not_raceable", `A run of ${shared.mode.title} cannot be raced.`);
  if (isSealed(shared, nowMs))
    throw new Refusal("board_still_open", "A daily run can be raced once that day's board has closed.");
  if (JSON.stringify(setupOf(record)) !== JSON.stringify(setupOf(shared.record)))
    throw new Refusal("bad_seed", "The run was not played on this challenge's seed.");
  if (beginsAlike(record, unpackRecord(shared.record)))
    throw new Refusal("copied_run", "The run's keys are a copy of those that it was to beat.");
}

const KEEP_BEST = `
  insert into challenge_runs as kept (challenge_id, player_id, score, figures, record, ranked_id, shared_id)
  select $1::text, $2, $3, $4::text::jsonb, $5, ranked_id, shared_id
  from (select (select id from runs where id = $1 and not $6 for key share) as ranked_id,
    (select id from shared_runs where id = $1 and $6 for key share) as shared_id) challenge
  where coalesce(ranked_id, shared_id) is not null
  on conflict (challenge_id, player_id) do update
    set score = excluded.score, figures = excluded.figures, record = excluded.record, sent_at = now()
    where excluded.score > kept.score
  returning 1`;

/** Only a player's best is kept, so sending a run again changes nothing. */
export async function answerChallenge(call: Call<z.infer<typeof answerInput>>): Promise<SubmitAnswer> {
  const { input } = call;
  const device = await claimedDevice(call);
  const record = unpackRecord(input.record);
  const shared = await requireSharedRun(call.db, input.id);
  checkAgainst(shared, record, call.now());
  const { score, outcome, wave, holdReasons } = await proveRun(record);
  const packed = packRecord(record);
  const figures = {
    ...sideFigures(await highlightsOf(packed)),
    won: outcome === "win",
    wave,
    controls: record.controls,
  };
  const text = JSON.stringify(packed);

  const note = await asPlayer(call, device, async (tx, playerId) => {
    if (await isPlayerBanned(tx, playerId)) return BANNED_NOTE;
    if (holdReasons.length > 0) return NOTES.inhuman;
    if (await queryOne(tx, KEEP_BEST, [shared.id, playerId, score, JSON.stringify(figures), text, shared.isApart]))
      await chargeStorage(call, tx, playerId, kilobytesOf(text.length));
    return NOTES.placed;
  });
  return { runId: input.runId, status: "unranked", score, outcome, wave, selfSeeded: false, note };
}

/** The better of the two stays. A banned guest brings none. */
export async function mergeAnswers(tx: Queryable, guestId: string, accountPlayerId: string): Promise<void> {
  await tx.query(
    `insert into challenge_runs as kept
     select challenge_id, $2, score, figures, record, sent_at, ranked_id, shared_id from challenge_runs
     where player_id = $1 and (select ban_id is null from players where id = $1)
     on conflict (challenge_id, player_id) do update
       set score = excluded.score, figures = excluded.figures, record = excluded.record, sent_at = excluded.sent_at
       where excluded.score > kept.score`,
    [guestId, accountPlayerId],
  );
}
