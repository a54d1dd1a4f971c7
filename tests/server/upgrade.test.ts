import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { botPlayer, botRun } from "../../scripts/bot-run.ts";
import { Postgres } from "../../scripts/harness/postgres.ts";
import { scratchFolder } from "../../scripts/harness/server-process.ts";
import { copyOf } from "../../scripts/harness/typists.ts";
import { boardName } from "../../server/boards/board.ts";
import { moveData } from "../../server/db/move.ts";
import { sha256 } from "../../server/secrets.ts";
import { openDatabase } from "../../server/server.ts";
import { readSettings } from "../../server/settings.ts";
import { contestOf } from "../../src/core/engine/mode.ts";
import { modeNamed } from "../../src/core/modes.ts";
import { dumpOf, makeAccount } from "../support/accounts.ts";
import { havePostgres } from "../support/needs.ts";
import { runScoring, unfinishedAt } from "../support/runs.ts";
import { freshDataDir, serve } from "../support/servers.ts";

const [ann, cheat, cheatsPhone, stuck] = ["ann", "cheat", "cheat's phone", "stuck"].map(botPlayer);

function migrationsUpTo(last) {
  const folder = scratchFolder();
  for (const name of readdirSync("migrations"))
    if (parseInt(name) <= last) cpSync(join("migrations", name), join(folder, name));
  return folder;
}

async function newPostgres() {
  const postgres = await Postgres.create();
  onTestFinished(() => postgres.destroy());
  return postgres;
}

/** What release 1's server would have stored. */
async function fillRelease1(db, runs) {
  await db.migrate(migrationsUpTo(5));
  for (const { id, secret } of [ann, cheat, cheatsPhone, stuck])
    await db.query("select authenticate($1, $2)", [id, sha256(secret)]);
  for (const { request, result } of runs) {
    const { player, runId, record } = request;
    const row = {
      id: runId,
      board: boardName(record.mode, 1, contestOf(modeNamed(record.mode), record)),
      controls: record.controls,
      score: result.score,
      won: result.outcome === "win",
      wave: result.wave,
      self_seeded: true,
      status: "ranked",
      hold_reasons: [],
      record: JSON.stringify(record),
      answer: {
        runId,
        status: "ranked",
        score: result.score,
        outcome: result.outcome,
        wave: result.wave,
        selfSeeded: true,
      },
    };
    await db.query("select store_run($1, $2, $1, json_populate_record(null::runs, $3::text::json), '')", [
      player.id,
      sha256(player.secret),
      JSON.stringify(row),
    ]);
  }
  for (const sql of [
    "select set_name(1, 'Earlier', 'approved', false)",
    "select set_name(1, 'Ann', 'approved', false)",
    "insert into decisions (action, subject, previous) values ('approveName', 'Earlier', 'pending'), ('banPlayer', '2', 'false')",
    "update players set is_banned = true where id > 1",
    `insert into former_devices values (2, '${cheatsPhone.id}')`,
  ])
    await db.query(sql);
}

describe.each([
  ["PGlite", true, async () => ({ DATA_DIR: freshDataDir() })],
  ["Postgres", havePostgres(), async () => ({ DATABASE_URL: await (await newPostgres()).createDatabase() })],
])("on %s", (_, isThere, newDatabase) => {
  test.runIf(isThere)("release 1's database keeps its runs, bans and names, and gains the new checks", async () => {
    const environment = await newDatabase();
    const [campaign, ward] = [
      await runScoring(1500, "ann"),
      await botRun({ mode: "ward", player: "ann", keysPerSecond: 7 }),
    ];
    const old = await openDatabase(readSettings(environment));
    await fillRelease1(old, [campaign, ward]).finally(() => old.close());
    const api = await serve(environment);
    onTestFinished(() => api.stop());

    expect((await api.board()).entries).toMatchObject([{ name: "Ann", score: campaign.result.score }]);
    expect((await api.submit(campaign.request)).body).toMatchObject({ status: "ranked", rank: 1 });
    expect((await api.submit((await runScoring(2500, "ann")).request)).code).toBe("run_id_used");
    await expect.poll(() => api.count("likeness_backlog")).toBe(0);
    expect((await api.submit(await copyOf(ward.request, "copier", true))).body.status).toBe("held");

    const banned = () =>
      Promise.all([cheat, cheatsPhone, stuck].map(async (each) => (await api.as(each, "GET", "/me")).body.isBanned));
    const [made, original] = (await api.admin("GET", "/queue")).body.decisions;
    expect(await banned()).toEqual([true, true, true]);
    await api.admin("POST", `/decisions/${original.id}/undo`);
    expect(await banned()).toEqual([false, false, true]);
    await api.admin("POST", `/decisions/${made.id}/undo`);
    expect(await banned()).toEqual([false, false, false]);

    await api.as(ann, "DELETE", "/me");
    expect(JSON.stringify(await dumpOf(api.db))).not.toMatch(/Earlier|Ann/);
  });
});

test("an upgrade forgets addresses, and the ids that deleted players had left behind", async () => {
  const db = await openDatabase(readSettings({ DATA_DIR: freshDataDir() }));
  onTestFinished(() => db.close());
  await db.migrate(migrationsUpTo(15));
  await db.query("select authenticate($1, $2)", [ann.id, sha256(ann.secret)]);
  for (const device of [ann.id, "gone"])
    for (const sql of [
      "insert into former_devices values (1, $1)",
      "insert into saves values (1, md5($1), 'run', $1, null, '{}', 0, 0)",
      `insert into runs (id, player_id, board, controls, score, won, wave, self_seeded, status, hold_reasons, record, answer, sent_by)
       values (md5($1), 1, '', '', 0, false, 0, true, 'ranked', '{}', '', '{}', $1)`,
      "insert into rate_counters values ('addressRequests:192.0.2.1:' || $1)",
    ])
      await db.query(sql, [device]);
  await db.query("insert into decisions (action, subject, previous) values ('banPlayer', '7654321', 'false')");

  await db.migrate("migrations");
  const dump = await dumpOf(db);
  expect(JSON.stringify(dump)).not.toMatch(/gone|192\.0\.2\.1|7654321/);
  const rowsOfAnn = (table) => dump[table].filter((row) => row.includes(ann.id)).length;
  expect([dump.saves.length, dump.runs.length, ...["saves", "runs", "former_devices"].map(rowsOfAnn)]).toEqual([
    2, 2, 1, 1, 1,
  ]);
});

test.runIf(havePostgres())("moving to Postgres copies every table", async () => {
  const target = await openDatabase(readSettings({ DATABASE_URL: await (await newPostgres()).createDatabase() }));
  onTestFinished(() => target.close());
  const api = await serve();
  onTestFinished(() => api.stop());
  await makeAccount(api, [ann]);
  const { request } = await runScoring(500, "ann", { mode: "daily" });
  const { runId, record } = request;
  await api.submit({ ...request, name: "Ann" });
  await api.admin("POST", "/decisions", { action: "removeRun", subject: runId });
  await api.as(ann, "PUT", "/history", { entries: [{ runId, record, finishedAt: 1, localDay: "2026-03-01" }] });
  await api.call("PUT", "/saves/campaign", (await unfinishedAt(300, "ann")).request);
  await api.submit((await runScoring(1200, "cheat")).request);
  await api.as(cheat, "DELETE", "/me");

  await target.migrate("migrations");
  await moveData(api.db, target);
  const sizesOf = async (db) =>
    Object.fromEntries(
      Object.entries(await dumpOf(db))
        .filter(([table]) => !["rate_counters", "storage_used", "board_bands", "board_ties"].includes(table))
        .map(([table, rows]) => [table, rows.length]),
    );
  expect(await sizesOf(target)).toEqual(await sizesOf(api.db));
});
