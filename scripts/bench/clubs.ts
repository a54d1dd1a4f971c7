import { rmSync } from "node:fs";
import type { Database } from "../../server/db/database.ts";
import { openPglite } from "../../server/db/pglite.ts";
import { openPostgres } from "../../server/db/postgres.ts";
import { quest } from "../../src/core/quest/mode.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { botPlayer } from "../bot-run.ts";
import { Postgres } from "../harness/postgres.ts";
import { scratchFolder, spawnServer } from "../harness/server-process.ts";
import { percentile, report, timings } from "./measure.ts";
import { FIRST_ID, growBoard } from "./service.ts";

const PLAYERS = 1_000_000;
const SMALL_CLUBS = 10_000;
const DAYS = 365;
const CLASS_SIZE = 35;
const WARM_UP = 20;
const TIMED = 100;
const CLUB = "c1".repeat(16);
const TEACHER = botPlayer("teacher");

/** A full club whose members, in three languages, have each sent a run a day for a year. */
async function fillClub(db: Database): Promise<void> {
  const members = `(select ${FIRST_ID} + n * 4999 as id from generate_series(2, ${LIMITS.clubMembers}) n) members`;
  await db.query(`insert into players (id) overriding system value select id from ${members} on conflict do nothing`);
  await db.query("insert into clubs values ($1, 'Class 4')", [CLUB]);
  await db.query("insert into club_codes values ('123456789', $1)", [CLUB]);
  await db.query(`insert into club_members (club_id, player_id) select $1, id from ${members}`, [CLUB]);
  for (let day = DAYS - 1; day >= 0; day--)
    await db.query(
      `insert into runs (id, player_id, board, controls, score, won, wave, self_seeded, status, hold_reasons, record, answer,
         created_at, right_keys, wrong_keys, typing_ticks)
       select md5(id || '/${day}'), id, 'quest/${quest.season}/' || (array['en', 'es', 'hi'])[1 + id % 3], 'keypad',
         1000 + random() * 9000, false, 5, false, 'ranked', '{}', repeat('x', 3000), '{}',
         now() - interval '${day} days', 1500, 40, ${15_000 + day * 50}
       from ${members}`,
    );
  await db.query(
    `insert into board_entries select distinct on (player_id) player_id, board || '/all', score, seq
     from runs where player_id in (select id from ${members}) and board like 'quest/%' order by player_id, score desc`,
  );
}

async function timeScreens(settings: Record<string, string>): Promise<void> {
  const server = await spawnServer({ ...settings, RATE_LIMIT_SCALE: "1000" });

  async function call<Answer>(path: string, body?: object): Promise<Answer> {
    const response = await fetch(`${server.url}/api/v1${path}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${TEACHER.id}.${TEACHER.secret}` },
      body: body && JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return (await response.json()) as Answer;
  }

  try {
    await call("/clubs/join", { code: "123456789" });
    const board = `/leaderboard?club=${CLUB}&mode=quest&language=all`;
    const table = `/clubs/${CLUB}/table?period=`;
    const { total } = await call<{ total: number }>(`${board}&period=week`);
    const { members } = await call<{ members: { runs: number }[] }>(`${table}all`);
    const regulars = members.filter(({ runs }) => runs >= DAYS).length;
    if (total !== LIMITS.clubMembers - 1 || regulars !== total)
      throw new Error(`${total} are on the board and ${regulars} have a year of runs, which is not what was seeded.`);
    for (const [what, path, target] of [
      ["The public top page, as a control", "/leaderboard", ""],
      ["The club and its members", `/clubs/${CLUB}`, "20"],
      ["Its board for this week", `${board}&period=week`, "20"],
      ["Its board for 30 days", `${board}&period=month`, "20"],
      ["Its board for all time", board, "20"],
      ["Its most improved", `/clubs/${CLUB}/improved`, "20"],
      ["Its table for this week", `${table}week`, "20"],
      ["Its table for 30 days", `${table}month`, "20"],
      ["Its table for all time", `${table}all`, "20"],
    ] as const) {
      const times = (await timings(WARM_UP + TIMED, () => call(path))).slice(WARM_UP);
      report(`${what}, median`, percentile(times, 0.5), "ms", target);
      report(`${what}, 95th percentile`, percentile(times, 0.95), "ms");
    }
    const [classMs] = await timings(1, () =>
      Promise.all(Array.from({ length: CLASS_SIZE }, () => call(`${table}all`))),
    );
    report(`Its table for all time, ${CLASS_SIZE} times at once`, classMs!, "ms");
  } finally {
    await server.stop();
  }
}

async function onPglite(): Promise<void> {
  const DATA_DIR = scratchFolder();
  try {
    const db = await openPglite(DATA_DIR);
    await db.migrate("migrations");
    await fillClub(db);
    await db.close();
    console.log(`  A full club with ${DAYS} runs a member, on PGlite:`);
    await timeScreens({ DATA_DIR });
  } finally {
    rmSync(DATA_DIR, { recursive: true });
  }
}

async function onPostgres(): Promise<void> {
  const postgres = await Postgres.create();
  try {
    const DATABASE_URL = await postgres.createDatabase();
    const db = openPostgres(DATABASE_URL, 1, 0);
    await db.migrate("migrations");
    await growBoard(DATABASE_URL, 0, PLAYERS);
    await db.query(`insert into clubs select md5(n::text), 'Club' from generate_series(1, ${SMALL_CLUBS}) n`);
    await db.query(
      `insert into club_members (club_id, player_id)
       select md5((1 + n % ${SMALL_CLUBS})::text), ${FIRST_ID} + n from generate_series(1, ${SMALL_CLUBS * 10}) n`,
    );
    await fillClub(db);
    // As autovacuum would have over the year.
    await db.query("vacuum analyze");
    await db.close();
    console.log(`  The same among ${PLAYERS} players and ${SMALL_CLUBS} clubs, on Postgres:`);
    await timeScreens({ DATABASE_URL });
  } finally {
    postgres.destroy();
  }
}

export async function benchClubs(): Promise<void> {
  await onPglite();
  await onPostgres();
}
