import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { botPlayer } from "../../scripts/bot-run.ts";
import { pruneEmptyGuests } from "../../server/players/empty-guests.ts";
import { ROUTES } from "../../server/routes.ts";
import { DAY_MS } from "../../src/protocol/days.ts";
import { dumpOf, makeAccount } from "../support/accounts.ts";
import { runScoring, unfinishedAt } from "../support/runs.ts";
import { onEachDatabase } from "../support/servers.ts";

const [phone, laptop, tablet] = ["phone", "laptop", "tablet"].map(botPlayer);

onEachDatabase((serve) => {
  let api;
  beforeAll(async () => void (api = await serve()));
  afterAll(() => api.stop());
  beforeEach(() => api.reset());

  const tablesWith = async (...texts) =>
    Object.entries(await dumpOf(api.db))
      .filter(([, rows]) => texts.some((text) => rows.join().includes(text)))
      .map(([table]) => table);

  test("a request that stores nothing makes no guest", async () => {
    for (const { method, path } of ROUTES.filter(({ method, auth }) => method !== "put" && auth === "player"))
      if (!["/start", "/races", "/races/now"].includes(path))
        await api.as(phone, method.toUpperCase(), path.replace(/:\w+/g, "1".repeat(32)));
    expect((await api.as(phone, "POST", "/standings", { runs: [] })).status).toBe(200);
    expect((await api.as(phone, "GET", "/me")).body).toMatchObject({
      name: null,
      username: null,
      isUnregistered: true,
    });
    expect([await api.count("players"), await api.count("devices")]).toEqual([0, 0]);
    await api.as(phone, "POST", "/start");
    expect((await api.as(phone, "GET", "/me")).body).not.toHaveProperty("isUnregistered");
  });

  test("guests who have stored nothing are pruned once idle, and their tickets stay valid", async () => {
    const [ticket] = (await api.as(botPlayer("idle"), "POST", "/start")).body.tickets;
    await api.submit((await runScoring(1200, "runner")).request);
    await api.call("PUT", "/saves/campaign", (await unfinishedAt(300, "saver")).request);
    await api.as(botPlayer("named"), "PUT", "/name", { name: "Ann" });
    await api.as(botPlayer("host"), "POST", "/races");
    await makeAccount(api, [botPlayer("member"), botPlayer("signed out")]);
    await api.as(botPlayer("signed out"), "DELETE", "/session");
    await api.db.query("update devices set last_seen_on = current_date - 30");
    await api.as(botPlayer("today"), "POST", "/start");

    await pruneEmptyGuests(api.db);
    const kept = ["runner", "saver", "named", "host", "member", "signed out", "today"].map(
      (name) => botPlayer(name).id,
    );
    expect((await api.db.query("select id from devices")).map(({ id }) => id).sort()).toEqual(kept.sort());
    api.clock.aheadMs = DAY_MS;
    expect((await api.submit((await runScoring(1200, "idle", { ticket })).request)).body.status).toBe("ranked");
  });

  describe.each(["a ticket", "its own seed"])("a device that began a run with %s, and is deleted", (origin) => {
    let run;
    let ticket;
    beforeEach(async () => {
      // So that the number is like no other in the database.
      await api.db.query("select setval(pg_get_serial_sequence('players', 'id'), 7654321000)");
      await makeAccount(api, [phone, laptop]);
      if (origin === "a ticket") [ticket] = (await api.as(phone, "POST", "/start")).body.tickets;
      api.clock.aheadMs = DAY_MS;
      await api.submit((await runScoring(1100, "phone", { run: "earlier" })).request);
      run = (await unfinishedAt(300, "phone", { ticket, errorRate: 0.01 })).request;
      await api.call("PUT", "/saves/campaign", run);
    });

    async function finishBackupOn(device) {
      const { startedBy, ticket: token } = (await api.as(device, "GET", "/saves/campaign")).body;
      const { request } = await runScoring(1200, "phone", { ticket });
      const { body } = await api.submit({ ...request, player: device, startedBy, ticket: token });
      expect(body).toMatchObject({ runId: run.runId, status: "ranked", selfSeeded: !ticket });
    }

    test("as a guest, leaves no id in the account that it had left, which can still finish the run", async () => {
      await api.as(phone, "DELETE", "/session");
      await api.as(phone, "PUT", "/name", { name: "Guest" });
      const [{ id }] = await api.db.query("select player_id::text as id from devices where id = $1", [phone.id]);
      expect(await tablesWith(phone.id)).toEqual(expect.arrayContaining(["saves", "runs", "former_devices"]));
      await api.as(phone, "DELETE", "/me?scope=guest");
      expect(await tablesWith(phone.id, id)).toEqual([]);
      await finishBackupOn(laptop);
    });

    test("with its account, leaves no id with a device that had left, which can still finish the run", async () => {
      await api.as(laptop, "GET", "/saves");
      const [{ id }] = await api.db.query("select player_id::text as id from accounts");
      const ban = (await api.admin("POST", "/decisions", { action: "banPlayer", subject: id })).body;
      await api.as(laptop, "DELETE", "/session");
      const backUp = () => api.call("PUT", "/saves/campaign", { ...run, player: laptop, startedBy: phone.id });
      await backUp();
      await api.as(phone, "DELETE", "/me");
      expect(await tablesWith(phone.id, id)).toEqual([]);
      expect([(await backUp()).status, await tablesWith(phone.id)]).toEqual([200, []]);

      await api.admin("POST", `/decisions/${ban.id}/undo`);
      await makeAccount(api, [laptop, tablet]);
      await finishBackupOn(tablet);
    });
  });
});
