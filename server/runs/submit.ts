import { z } from "zod";
import { packRecord, unpackRecord } from "../../src/core/engine/codec.ts";
import { contestOf } from "../../src/core/engine/mode.ts";
import type { PackedRecord } from "../../src/core/engine/record.ts";
import { modeNamed } from "../../src/core/modes.ts";
import type { SubmitAnswer } from "../../src/protocol/api.ts";
import { submitInput } from "../../src/protocol/contract/runs.ts";
import { dayStartMs } from "../../src/protocol/days.ts";
import { Refusal } from "../../src/protocol/errors.ts";
import { recordHash } from "../../src/protocol/history.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { normaliseName } from "../../src/protocol/names.ts";
import { sha256Hex } from "../../src/protocol/seeds.ts";
import { boardName } from "../boards/board.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import type { Call } from "../http/route.ts";
import { asPlayer, claimedDevice, type Device } from "../players/identity.ts";
import { setName } from "../players/profile.ts";
import { allowanceOf, kilobytesOf, withRetryTime } from "../players/quota.ts";
import { dailyBoardClosesMs } from "../../src/protocol/daily-board.ts";
import { publishedBy } from "../published.ts";
import { checkSeed } from "./claim.ts";
import { HELD_NOTE, readStandings } from "./standings.ts";
import { verifyRun } from "./verify.ts";

type StoredAnswer = SubmitAnswer & { hasOtherEndings?: true };

const STORE_RUN = `select store_run($1, $2, $3, json_populate_record(null::runs, $4::text::json), $5,
  json_populate_record(null::likenesses, $6::text::json), $7::text::jsonb) as answer`;

/** A phone's clock may be set a little ahead. */
const EARLY_ALLOWANCE_MS = 3_600_000;

function whyUnranked(day: string | null, nowMs: number): string | undefined {
  if (day === null) return undefined;
  if (nowMs >= dailyBoardClosesMs(day)) return `The run is verified and kept, but the board for ${day} has closed.`;
  if (nowMs < dayStartMs(day) - EARLY_ALLOWANCE_MS)
    return `The run is verified and kept, but ${day} has not begun. Check the device's date.`;
  return undefined;
}

/** Which ending counts can change after the first answer, so such a run is answered as it stands now. */
async function amongEndings(
  call: Call<unknown>,
  device: Device,
  first: SubmitAnswer,
  record: PackedRecord,
): Promise<SubmitAnswer> {
  const [standing] = await asPlayer(call, device, (tx, playerId) =>
    readStandings(tx, playerId, device.id, [{ runId: first.runId, recordHash: recordHash(record) }]),
  );
  const { status, rank, best, isTied, note, counted } = standing!;
  const known = status === "ranked" || status === "held" ? status : "unranked";
  return { ...first, status: known, rank, best, isTied, note, counted };
}

export async function submit(call: Call<z.infer<typeof submitInput>>): Promise<SubmitAnswer> {
  const { input, settings } = call;
  const device = await claimedDevice(call);
  const name = input.name === undefined ? undefined : normaliseName(input.name);
  const record = unpackRecord(input.record);
  const startedBy = input.startedBy ?? device.id;
  const { isSelfSeeded, day } = checkSeed(call, startedBy, input, record);
  if (isSelfSeeded && !settings.ALLOW_SELF_SEEDED)
    throw new Refusal("self_seeded_off", "This leaderboard ranks only runs that were started with a ticket.");

  const mode = modeNamed(record.mode);
  const published = publishedBy(mode.id, call.db);
  await (await mode.referee()).referee.checkSetup?.(record, published, sha256Hex);
  const { score, outcome, wave, holdReasons, tally, sketch } = await verifyRun(record, published);
  const note = whyUnranked(day, call.now());
  const draft: SubmitAnswer = {
    runId: input.runId,
    status: note ? "unranked" : "ranked",
    score,
    outcome,
    wave,
    selfSeeded: isSelfSeeded,
    note,
  };
  const board = boardName(mode.id, record.season, contestOf(mode, record));
  const packed = packRecord(record, (input.record as PackedRecord).inputs);
  const row = JSON.stringify({
    id: input.runId,
    board,
    controls: record.controls,
    score,
    won: outcome === "win",
    wave,
    self_seeded: isSelfSeeded,
    status: draft.status,
    hold_reasons: holdReasons,
    record: JSON.stringify(packed),
    answer: draft,
    right_keys: tally?.rightKeys,
    wrong_keys: tally?.wrongKeys,
    words: tally?.words,
    typing_ticks: tally?.typingTicks,
  });

  const allowance = { ...allowanceOf(call), kilobytes: kilobytesOf(row.length), endings: LIMITS.endingsPerRun };
  const likeness = sketch && !note ? JSON.stringify(sketch) : null;
  const values = [device.id, device.secretHash, startedBy, row, HELD_NOTE, likeness, JSON.stringify(allowance)];

  const store = async (db: Queryable): Promise<StoredAnswer> =>
    (await withRetryTime(call, queryOne<{ answer: StoredAnswer }>(db, STORE_RUN, values)))!.answer;
  const { hasOtherEndings, ...stored } = await (name === undefined
    ? store(call.db)
    : asPlayer(call, device, async (tx, playerId) => {
        // A late repeat of this submit must not undo a newer name.
        const isRepeat = await queryOne(tx, "select 1 from runs where id = $1", [input.runId]);
        if (!isRepeat) await setName(tx, settings, playerId, name);
        return store(tx);
      }));
  const answer = hasOtherEndings ? await amongEndings(call, device, stored, packed) : stored;

  call.metrics.submits.inc({ mode: record.mode, status: answer.status });
  if (answer.status === "ranked") call.boardChanges.publish(board);
  return answer;
}
