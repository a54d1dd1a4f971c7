import { setImmediate } from "node:timers/promises";
import { z } from "zod";
import { unpackRecord } from "../../src/core/engine/codec.ts";
import { RecordError } from "../../src/core/engine/record-error.ts";
import { ACTIVITIES, RESULTS } from "../../src/core/hunt/round.ts";
import { loadRules } from "../../src/core/modes.ts";
import { daysAfter } from "../../src/protocol/class-progress.ts";
import { isRealDay, utcDay } from "../../src/protocol/days.ts";
import type { HistoryEntry } from "../../src/protocol/history.ts";
import type { SyncedEntry } from "../../src/protocol/synced.ts";
import { queryOne, type Queryable } from "../db/database.ts";
import { findPupil } from "./access.ts";
import { roundAddition, runAddition, type Addition, type Topics } from "./report-tallies.ts";

const LONGEST_TEXT = 60;

const shortText = z.string().transform((text) => text.slice(0, LONGEST_TEXT));

const round = z.object({
  word: shortText,
  picked: shortText.nullable(),
  result: z.enum(RESULTS),
  activity: z.enum(ACTIVITIES).optional(),
  isHelped: z.boolean(),
  isSpoken: z.boolean().optional(),
  endsWord: z.boolean().optional(),
  durationMs: z.int().min(0).optional(),
  workId: z
    .string()
    .regex(/^[\w-]{1,64}$/)
    .optional(),
  atMs: z.int(),
  day: z.string().refine(isRealDay),
});

/** No calendar is more than a day ahead of UTC, so a later day is from a wrong clock, and would never be reported. */
const playedDay = (day: string, nowMs: number): string => (day > daysAfter(utcDay(nowMs), 1) ? utcDay(nowMs) : day);

/** The caller has locked the player, and passes only what is new, so nothing is counted twice. */
export async function addToTallies(tx: Queryable, playerId: string, additions: Addition[]): Promise<void> {
  if (additions.length === 0) return;
  const stored = await tx.query<{ topic: string; tally: string }>(
    "select topic, tally from pupil_tallies where player_id = $1 and topic = any($2::text[])",
    [playerId, [...new Set(additions.flatMap(({ topics }) => topics))]],
  );
  const tallies = Object.fromEntries(stored.map(({ topic, tally }) => [topic, JSON.parse(tally)])) as Topics;
  for (const addition of additions) addition.addTo(tallies);
  await tx.query(
    `insert into pupil_tallies select $1, * from unnest($2::text[], $3::text[])
     on conflict (player_id, topic) do update set tally = excluded.tally`,
    [playerId, Object.keys(tallies), Object.values(tallies).map((tally) => JSON.stringify(tally))],
  );
}

const PUPILS_DEVICE = "select 1 from devices join pupils using (player_id) where devices.id = $1";

/**
 * What each of a pupil's runs would add, by its entry's text. It is replayed, so its figures are proved; one that does
 * not replay counts for nothing. This takes no transaction, and lets other requests in between runs.
 */
export async function replayPupilsRuns(
  db: Queryable,
  deviceId: string,
  entryTexts: string[],
  nowMs: number,
): Promise<Map<string, Addition>> {
  const additions = new Map<string, Addition>();
  if (entryTexts.length === 0 || !(await queryOne(db, PUPILS_DEVICE, [deviceId]))) return additions;
  for (const text of entryTexts) {
    const entry = JSON.parse(text) as HistoryEntry;
    try {
      const record = unpackRecord(entry.record);
      const { mode, setup, controls } = record;
      const digest = await (await loadRules(record)).digest(record);
      const keys = controls === "letters" ? "letters" : "keypad";
      additions.set(text, runAddition({ day: playedDay(entry.localDay, nowMs), mode, keys, setup, digest }));
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
    }
    await setImmediate();
  }
  return additions;
}

/** Any but a pupil's rounds are passed over. */
export async function tallyRounds(
  tx: Queryable,
  playerId: string,
  entries: SyncedEntry[],
  nowMs: number,
): Promise<void> {
  const rounds = entries.flatMap(({ kind, value }) => (kind === "huntRound" && round.safeParse(value).data) || []);
  if (rounds.length === 0 || !(await findPupil(tx, playerId))) return;
  const additions = rounds.map((each) => roundAddition({ ...each, day: playedDay(each.day, nowMs) }));
  await addToTallies(tx, playerId, additions);
}
