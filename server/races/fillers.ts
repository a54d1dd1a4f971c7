import { unpackRecord } from "../../src/core/engine/codec.ts";
import type { ModeRules } from "../../src/core/engine/mode-rules.ts";
import { TICK_MS, type RunRecord } from "../../src/core/engine/record.ts";
import { Playhead } from "../../src/core/engine/replay.ts";
import { gameOf } from "../../src/core/liverace/games.ts";
import { PAR_PACE } from "../../src/core/liverace/points.ts";
import { startersOf, TRACK_TICKS } from "../../src/protocol/races.ts";
import type { Queryable } from "../db/database.ts";
import { paceOfRun, rankedBoardOf, rulesOf } from "./paces.ts";
import type { StoredRoom } from "./rooms.ts";

/** "Race now" fills a room up to this many. */
const FIELD = 4;
/** A replay's pace is within this share of the players'. */
const NEAR = 0.25;
/** From the cleanest to the clumsiest, so that a player finds one to chase and one to beat. */
const BOT_SLIPS_PER_THOUSAND = [30, 80, 150];

interface Filler {
  runId?: string;
  record: RunRecord;
}

// A score grows with the pace, so a few runs at each doubling of the score, from a random start, cover every pace.
const SAMPLE = `
  select distinct r.id, r.record
  from generate_series(0, 16) step, lateral (
    select run_seq, player_id from board_entries
    where board = $1 and score >= ($4::integer * 2 ^ (step + $3::float8))::integer order by score limit 3
  ) e join runs r on r.seq = e.run_seq
  where not exists (select from race_seats s join devices d on d.id = s.device_id where s.code = $2 and d.player_id = e.player_id)`;

function keysPerSecondOf({ inputs }: RunRecord, ticks: number): number {
  return inputs.filter(({ tick }) => tick < ticks).length / Math.round((ticks * TICK_MS) / 1000);
}

async function replaysNear(db: Queryable, room: StoredRoom, rules: ModeRules, pace: number): Promise<Filler[]> {
  const { ticks, lowScore } = gameOf(room);
  const rows = await db.query<{ id: string; record: string }>(SAMPLE, [
    `${rankedBoardOf(room)}/all`,
    room.code,
    Math.random() - 1,
    lowScore,
  ]);
  const distance = ({ record }: Filler): number => Math.abs(keysPerSecondOf(record, ticks) * 100 - pace);
  // Counting keys is cheap, so only the likeliest are replayed.
  return rows
    .map(({ id, record }) => ({ runId: id, record: unpackRecord(JSON.parse(record)) }))
    .filter(({ record }) => record.setup === room.setup && record.ticks >= ticks)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, 2 * FIELD)
    .filter(({ record }) => Math.abs(paceOfRun(room, rules, record) - pace) <= pace * NEAR);
}

/** Seats replays of ranked runs, or else bots, until the field is full. Their races are known at once. */
export async function fillRoom(tx: Queryable, room: StoredRoom, seed: string): Promise<void> {
  const { code, kind, season, setup } = room;
  const game = gameOf(room);
  const people = startersOf(room);
  if (people.length >= FIELD) return;
  const pace = people.reduce((sum, { usualPace }) => sum + (usualPace ?? PAR_PACE), 0) / people.length;
  const [rules, { referee }] = await Promise.all([rulesOf(room), game.mode.referee()]);
  const replays = await replaysNear(tx, room, rules, pace);
  const bot = (index: number): Filler => ({
    record: referee.playBot(
      rules,
      { mode: game.mode.id, season, seed, setup },
      {
        msPerKey: Math.round(100_000 / pace),
        wrongKeysPerThousand: BOT_SLIPS_PER_THOUSAND[index]!,
        timing: "human",
        player: `${seed}/${index}`,
      },
    ),
  });

  for (let index = 0; index < FIELD - people.length; index++) {
    const { runId, record } = replays[index] ?? bot(index);
    const playhead = new Playhead(rules, record);
    const { state } = playhead;
    const track = Array.from({ length: Math.ceil(game.ticks / TRACK_TICKS) + 1 }, (_, step) => {
      playhead.advanceTo(step * TRACK_TICKS);
      return game.pointsOf(state, kind, null);
    });
    await tx.query(
      `insert into race_seats (code, seat, run_id, is_ready, state, ticks, score, points, track)
       select $1, max(seat) + 1, $2, false, $3, $4, $5, $6, $7::text::integer[] from race_seats where code = $1`,
      [
        code,
        runId,
        game.isOut(state) ? "out" : "finished",
        state.tick,
        rules.summarise(state).score,
        track.at(-1),
        `{${track.join()}}`,
      ],
    );
  }
}
