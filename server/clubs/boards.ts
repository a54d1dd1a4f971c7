import { formOf, type TypingTally } from "../../src/core/engine/highlights.ts";
import type { Controls } from "../../src/core/engine/record.ts";
import type { BoardEntry, BoardPage } from "../../src/protocol/api.ts";
import type { ClubTable, Improvements, Member, Period } from "../../src/protocol/clubs.ts";
import { DAY_MS } from "../../src/protocol/days.ts";
import { contestOfBoard } from "../boards/contest.ts";
import type { Queryable } from "../db/database.ts";

/** The first Monday of 1970. */
const A_MONDAY_MS = 4 * DAY_MS;
const WEEK_MS = 7 * DAY_MS;
/** How far before this week a member's earlier pace is taken from. */
const BASELINE_MS = 4 * WEEK_MS;
/** A pace over fewer right keys is mostly luck. */
const MIN_KEYS = 50;

function startOf(period: Period, nowMs: number): Date {
  const starts = { week: nowMs - ((nowMs - A_MONDAY_MS) % WEEK_MS), month: nowMs - 30 * DAY_MS, all: 0 };
  return new Date(starts[period]);
}

/**
 * For the rest of the transaction. Each query here starts from the members and makes a look-up for each, so the size of
 * the public board does not matter. On a small server the planner would scan a whole table for each of them instead.
 */
export async function preferIndexes(tx: Queryable): Promise<void> {
  await tx.query("set local enable_seqscan = off");
}

const BESTS = `
  select m.player_id, e.score, e.run_seq from present_members m,
    lateral (
      select score, run_seq from board_entries where player_id = m.player_id and board = any($2::text[])
      order by score + 0 desc, run_seq limit 1) e
  where m.club_id = $1 order by e.score desc, e.run_seq`;

const BESTS_SINCE = `
  select m.player_id, e.score, e.seq as run_seq from present_members m,
    lateral (
      select score, seq from runs r
      where player_id = m.player_id and created_at >= $4 and board = any($2::text[]) and $3 in ('all', controls)
        and status = 'ranked' and ban_id is null and (ending_of is null or seq = counted_ending(ending_of))
      order by score desc, seq + 0 limit 1) e
  where m.club_id = $1 order by e.score desc, e.seq`;

const ENTRIES = `
  select friend_name(r.player_id) as name, r.score, r.won, r.wave, r.controls, r.self_seeded as "selfSeeded",
    r.id as "runId", r.board, setup_of(r.record) as setup, r.player_id = $2 as "isYou"
  from unnest($1::bigint[]) with ordinality as page (seq, place), lateral (select * from runs where seq = page.seq limit 1) r
  order by page.place`;

export interface ClubPageQuery {
  clubId: string;
  /** Each without its controls. A member stands by their best run on any of them. */
  boards: string[];
  controls: string;
  period: Period;
  offset: number;
  limit: number;
  isAroundViewer: boolean;
}

export async function readClubPage(
  db: Queryable,
  query: ClubPageQuery,
  viewerId: string,
  nowMs: number,
): Promise<Pick<BoardPage, "total" | "offset" | "entries" | "you">> {
  const { clubId, boards, controls, period, limit } = query;
  await preferIndexes(db);
  const bests = await db.query<{ player_id: string; score: number; run_seq: string }>(
    period === "all" ? BESTS : BESTS_SINCE,
    period === "all"
      ? [clubId, boards.map((board) => `${board}/${controls}`)]
      : [clubId, boards, controls, startOf(period, nowMs)],
  );
  const place = bests.findIndex((best) => best.player_id === viewerId);
  const offset = query.isAroundViewer && place >= 0 ? Math.max(0, place - (limit >> 1)) : query.offset;
  const page = bests.slice(offset, offset + limit).map((best) => best.run_seq);
  const entries = await db.query<Omit<BoardEntry, "rank"> & { board: string }>(ENTRIES, [page, viewerId]);
  return {
    total: bests.length,
    offset,
    entries: entries.map(({ board, ...entry }, index) => ({
      rank: offset + index + 1,
      ...entry,
      ...(boards.length > 1 && { contest: contestOfBoard(board) }),
    })),
    you: place < 0 ? null : { rank: place + 1, score: bests[place]!.score },
  };
}

const MEMBER = `m.seq::text as "memberId", friend_name(m.player_id) as name, m.player_id = $2 as "isYou"`;
/** The same runs as the trigger that keeps `run_totals` counts. */
const COUNTED_RUNS = `runs where player_id = m.player_id and status in ('ranked', 'unranked') and ban_id is null and ending_of is null`;
const OWN_RUNS = `${COUNTED_RUNS} and created_at >= $3`;
const TALLY = `coalesce(sum(right_keys), 0)::float8 as "rightKeys", coalesce(sum(wrong_keys), 0)::float8 as "wrongKeys",
  coalesce(sum(typing_ticks), 0)::float8 as "typingTicks", coalesce(sum(words_of(words, right_keys)), 0)::float8 as words`;

/** Keypads and keyboards are never mixed: a member's speed and accuracy are of the kind that has more of their keys. */
const mostUsed = (kinds: string): string => `
  select ${MEMBER}, coalesce(totals.runs, 0) as runs, coalesce("isOnKeyboard", false) as "isOnKeyboard",
    coalesce("rightKeys", 0) as "rightKeys", coalesce("wrongKeys", 0) as "wrongKeys",
    coalesce("typingTicks", 0) as "typingTicks", coalesce(words, 0) as words,
    to_char(last_at at time zone 'utc', 'YYYY-MM-DD') as "lastDay"
  from present_members m left join lateral (${kinds} group by 1 order by "rightKeys" desc, 1 limit 1) totals on true
  where m.club_id = $1 order by m.seq`;

const TABLE = mostUsed(`
  select controls = 'letters' as "isOnKeyboard", (sum(count(*)) over ())::integer as runs,
    max(max(created_at)) over () as last_at, ${TALLY}
  from ${OWN_RUNS}`);

const ALL_TIME_TABLE = mostUsed(`
  select is_on_keyboard as "isOnKeyboard", (sum(sum(runs)) over ())::integer as runs,
    (select max(created_at) from ${COUNTED_RUNS}) as last_at, ${TALLY}
  from run_totals where player_id = m.player_id and runs > 0`);

const NAME_ORDER = new Intl.Collator("en");

export async function readTable(
  db: Queryable,
  clubId: string,
  viewerId: string,
  period: Period,
  nowMs: number,
): Promise<ClubTable> {
  type Row = Member & TypingTally & { runs: number; lastDay: string | null; isOnKeyboard: boolean };
  const rows = await (period === "all"
    ? db.query<Row>(ALL_TIME_TABLE, [clubId, viewerId])
    : db.query<Row>(TABLE, [clubId, viewerId, startOf(period, nowMs)]));
  const members = rows.map(({ rightKeys, wrongKeys, words, typingTicks, ...member }) => ({
    ...member,
    ...formOf({ rightKeys, wrongKeys, words, typingTicks }),
  }));
  return { period, members: members.sort((a, b) => NAME_ORDER.compare(a.name, b.name)) };
}

// A member's first runs count as earlier until they hold enough keys, so that a new club has a board in its first week.
// Controls are kept apart, or changing to a full keyboard would win it.
const PACES = `
  select ${MEMBER}, paces.* from present_members m, lateral (
    select controls,
      sum(right_keys) filter (where not is_earlier)::integer as keys, sum(ticks) filter (where not is_earlier)::float8 as ticks,
      sum(right_keys) filter (where is_earlier)::integer as "keysBefore", sum(ticks) filter (where is_earlier)::float8 as "ticksBefore",
      sum(words) filter (where not is_earlier)::integer as words, sum(words) filter (where is_earlier)::integer as "wordsBefore"
    from (
      select controls, right_keys, ticks, words,
        place = 0 or sum(right_keys) over (partition by controls order by place) - right_keys < ${MIN_KEYS} as is_earlier
      from (
        select controls, case when created_at < $4 then 0 else seq end as place,
          sum(right_keys)::integer as right_keys, sum(typing_ticks)::float8 as ticks,
          sum(words_of(words, right_keys)) as words
        from ${OWN_RUNS} and right_keys > 0 and typing_ticks > 0 group by 1, 2) earlier_weeks_as_one) measured
    group by 1
    having sum(right_keys) filter (where is_earlier) >= ${MIN_KEYS} and sum(right_keys) filter (where not is_earlier) >= ${MIN_KEYS}
    order by keys desc limit 1) paces
  where m.club_id = $1 order by paces.keys desc, m.seq`;

function speedsOf(rightKeys: number, words: number, typingTicks: number): [pace: number, wordsPerMinute: number] {
  const { pace, wordsPerMinute } = formOf({ rightKeys, wrongKeys: 0, words, typingTicks });
  return [pace!, wordsPerMinute!];
}

/** This week's pace against each member's own earlier one, on the controls that they have used most this week. */
export async function readImprovements(
  db: Queryable,
  clubId: string,
  viewerId: string,
  nowMs: number,
): Promise<Improvements> {
  const monday = startOf("week", nowMs);
  const values = [clubId, viewerId, new Date(monday.getTime() - BASELINE_MS), monday];
  type Row = Member & { controls: Controls } & Record<
      "keys" | "ticks" | "words" | "wordsBefore" | "keysBefore" | "ticksBefore",
      number
    >;
  const ranked = (await db.query<Row>(PACES, values))
    .map(({ keys, ticks, keysBefore, ticksBefore, words, wordsBefore, ...member }) => {
      const [pace, wordsPerMinute] = speedsOf(keys, words, ticks);
      const [paceBefore, wordsPerMinuteBefore] = speedsOf(keysBefore, wordsBefore, ticksBefore);
      const gain = wordsPerMinute / wordsPerMinuteBefore - 1;
      return { ...member, pace, paceBefore, wordsPerMinute, wordsPerMinuteBefore, gain };
    })
    .sort((a, b) => b.gain - a.gain);
  return { entries: ranked.map((entry, index) => ({ rank: index + 1, ...entry })) };
}
