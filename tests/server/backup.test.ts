import { execFile } from "node:child_process";
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { botPlayer, botRun } from "../../scripts/bot-run.ts";
import { Postgres } from "../../scripts/harness/postgres.ts";
import { scratchFolder } from "../../scripts/harness/server-process.ts";
import { restoreBackup, writeBackup } from "../../server/backup/file.ts";
import { openPostgres } from "../../server/db/postgres.ts";
import { havePostgres } from "../support/needs.ts";
import { runScoring } from "../support/runs.ts";
import { freshDataDir, serve } from "../support/servers.ts";

/** The built command. It must not block this process, in which the server runs. */
const command = (settings, ...args) =>
  new Promise((resolve) =>
    execFile(process.execPath, ["dist/server.js", ...args], { env: settings }, (error, out, errors) =>
      resolve({ code: error?.code ?? 0, said: out + errors }),
    ),
  );

async function served(settings) {
  const server = await serve(settings);
  onTestFinished(() => server.stop());
  return server;
}

describe.runIf(havePostgres())("backup and restore", () => {
  let postgres;
  beforeAll(async () => void (postgres = await Postgres.create()));
  afterAll(() => postgres.destroy());
  const places = {
    PGlite: async () => ({ DATA_DIR: freshDataDir() }),
    Postgres: async () => ({ DATABASE_URL: await postgres.createDatabase() }),
  };
  const newFile = () => join(scratchFolder(), "t9.backup");

  test.each(Object.keys(places))("mark-restored gives %s a new epoch", async (place) => {
    const settings = await places[place]();
    async function epoch() {
      const server = await serve(settings);
      return (await server.as(botPlayer("ann"), "GET", "/me").finally(() => server.stop())).body.epoch;
    }
    const before = await epoch();
    expect(await epoch()).toBe(before);
    expect(await command(settings, "mark-restored")).toEqual({
      code: 0,
      said: expect.stringContaining("Every device"),
    });
    expect(await epoch()).not.toBe(before);
  });

  test.each([
    ["PGlite", "Postgres"],
    ["Postgres", "PGlite"],
  ])("a backup of a running %s, restored into %s, has the same boards, players and tickets", async (from, to) => {
    const [source, target, file] = [await places[from](), await places[to](), newFile()];
    const server = await served({ ...source, AUTO_APPROVE_NAMES: "true" });
    const runs = await Promise.all([1200, 1600, 2000].map((score) => runScoring(score, `player ${score}`)));
    const quest = await botRun({ mode: "quest", player: "q", until: ({ stage }) => stage.wave === 3, retire: true });
    for (const { request } of [...runs, quest]) await server.submit(request);
    const { player } = runs[0].request;
    await server.as(player, "PUT", "/name", { player, name: 'Zoë "\\' });
    const [ticket] = (await server.call("POST", "/start", { player })).body.tickets;

    expect(await command(source, "backup", file)).toMatchObject({ code: 0 });
    expect(statSync(file).mode & 0o077).toBe(0);
    expect(await command(source, "backup", file)).toEqual({ code: 1, said: expect.stringContaining("exists already") });
    expect(await command(target, "restore", file)).toEqual({
      code: 0,
      said: expect.stringMatching(/Restored \d+ rows/),
    });

    const restored = await served(target);
    restored.clock.aheadMs = 3_600_000;
    for (const [query, count] of [
      ["", 3],
      ["mode=quest", 1],
    ]) {
      const board = await restored.board(query);
      expect(board).toEqual(await server.board(query));
      expect(board.entries).toHaveLength(count);
    }
    const later = await botRun({
      player: "player 1200",
      ticket,
      until: (state) => state.scoreTenths > 30_000,
      retire: true,
    });
    expect((await restored.submit(later.request)).body).toMatchObject({ rank: 1 });
    expect((await restored.submit((await runScoring(1100, "newcomer")).request)).status).toBeLessThan(300);
  });

  test("an older backup is migrated as it is restored, and a bad one changes nothing and says why", async () => {
    const open = async () => {
      const db = openPostgres(await postgres.createDatabase(), 2, 0);
      onTestFinished(() => db.close());
      return db;
    };
    const [old, target, file, earlier] = [await open(), await open(), newFile(), scratchFolder()];
    for (const name of readdirSync("migrations").slice(0, 5)) cpSync(join("migrations", name), join(earlier, name));
    await old.migrate(earlier);
    await old.query("insert into shared_secrets values ('ticket_key', 'kept')");
    await writeBackup(old, file);
    const bytes = readFileSync(file);

    for (const [content, cause] of [
      ["PGDMP", "not a T9 Wizard backup"],
      [gzipSync("{}\n"), "not a T9 Wizard backup"],
      [bytes.subarray(0, -6), "cut off"],
      [gzipSync(gunzipSync(bytes).toString().replace("0005", "9999")), "newer version"],
      [gzipSync(gunzipSync(bytes).toString().replace('"shared_secrets"', '"x; drop table players"')), "no table"],
    ]) {
      const bad = newFile();
      writeFileSync(bad, content);
      await expect(restoreBackup(target, bad, "migrations")).rejects.toThrow(cause);
    }
    expect(await restoreBackup(target, file, "migrations")).toBe(1);
    expect(await target.query("select name from migrations")).toHaveLength(
      readdirSync("migrations").filter((name) => name.endsWith(".sql")).length,
    );
    expect(await target.query("select 1 from pg_proc where proname = 'charge_address'")).toHaveLength(1);
    expect(await target.query("select value from shared_secrets where name = 'ticket_key'")).toEqual([
      { value: "kept" },
    ]);
  });
});
