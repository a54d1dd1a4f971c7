import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sql } from "../../scripts/harness/postgres.ts";
import { TICK_MS } from "../../src/core/engine/record.ts";
import { sendAgain, sendStatuses } from "../../src/storage/deliveries.ts";
import { recoverAccount, signIn } from "../../src/sync/accounts.ts";
import { lockPerson } from "../../src/sync/departures.ts";
import { unsentWork } from "../../src/sync/unsent.ts";
import { endingId } from "../support/device.ts";
import { DATABASE, onEachDatabase } from "../support/servers.ts";
import { expectChildren, expectUnfinishedRuns, openDevice, RUNS } from "./devices.ts";
import { emptyDatabase, expected, fixture, fixtureText, restoredDatabase, serveOn } from "./fixtures.ts";

const { players, runs, unfinished, login } = expected;
const answers = fixture("answers.json");
const results = new Map(fixture("results.json"));
const answerTo = (wanted) => answers.find(({ path }) => path === wanted).answer;
const CLASS_TABLE = `/clubs/${expected.clubs.class}/table?period=all`;

/** With the laptop's last run, which the phone has not fetched. */
const ALL_RUNS = [...new Set([...RUNS, ...answerTo("/history").entries.map(endingId)])].sort();
const RANKED = [runs.waitingQuest, runs.waitingDaily];

async function expectScoresSent(store) {
  const sent = (status) => (id) => ({ state: "sent", answer: { status, score: results.get(id).score } });
  // A script typed the last too promptly, and release 2's checks hold it as well.
  expect(await sendStatuses(store, [...RANKED, runs.waitingLetters])).toMatchObject([
    ...RANKED.map(sent("ranked")),
    sent("held")(runs.waitingLetters),
  ]);
}

/** Bob has runs on a keypad and on a keyboard, which release 2's tables mixed. His figures are those of the keypad. */
async function keypadFormOfBob({ db }) {
  const [{ right, wrong, ticks }] = await db.query(
    `select sum(right_keys)::integer as right, sum(wrong_keys)::integer as wrong, sum(typing_ticks)::integer as ticks
     from runs where controls = 'keypad' and player_id = (select player_id from devices where id = $1)`,
    [players.bob.id],
  );
  return {
    accuracy: expect.closeTo(right / (right + wrong), 6),
    pace: expect.closeTo((right * 1000) / (ticks * TICK_MS), 6),
  };
}

/** A board that names no season is the newest one's. */
const inSeasonOf = ({ season }, path) => (season && !path.includes("season=") ? `${path}&season=${season}` : path);

/** An answer may have gained fields, but must have lost or changed none. A link has the server's address. */
async function expectSameAnswers(server) {
  for (const { as, path, answer } of answers) {
    const { body } = await (as === "admin"
      ? server.admin("GET", path.replace("/admin", ""))
      : server.as(players[as], "GET", inSeasonOf(answer, path)));
    const wanted = JSON.parse(JSON.stringify(answer).replace(/http:\/\/127\.0\.0\.1:\d+/g, server.url));
    const bob = path.includes("/table") && wanted.members.find(({ name }) => name === "Bob");
    if (bob) Object.assign(bob, await keypadFormOfBob(server));
    // Asking is itself a visit.
    for (const device of path === "/devices" ? wanted.devices : []) delete device.lastSeenDay;
    expect.soft(body, `${as}: ${path}`).toMatchObject(wanted);
  }
}

/** All that waited on the phone is on the server, once. */
async function expectAllSent(server, store) {
  const own = async (path) => (await server.as(players.cy, "GET", path)).body;
  const ann = await store.get("player");
  const { entries } = (await server.as(ann, "GET", "/history")).body;
  expect(entries.map(endingId).sort()).toEqual(ALL_RUNS.filter((id) => !id.startsWith(runs.camera)));
  await expectScoresSent(store);
  expect((await server.board("mode=quest&language=en&season=1")).entries[0]).toMatchObject({
    runId: runs.waitingQuest,
    selfSeeded: false,
  });
  expect((await own(`/challenges/${expected.challenges.cy}`)).entries).toMatchObject([
    { score: results.get(runs.waitingAnswer).score },
  ]);
  const before = answerTo(CLASS_TABLE).members.find(({ name }) => name === "Ann");
  expect((await own(CLASS_TABLE)).members).toContainEqual(
    expect.objectContaining({ memberId: before.memberId, name: "Annie", runs: before.runs + RANKED.length }),
  );
  expect(await server.count("synced")).toBe(0);
}

const backupsOf = async (server, player) =>
  (await server.as(player, "GET", "/saves")).body.saves.map(({ runId }) => runId).sort();

onEachDatabase(() => {
  test("release 2's backup gives the same boards, clubs, challenges, account and moderation", async () => {
    const server = await serveOn(restoredDatabase());
    await expectSameAnswers(server);
    const device = await openDevice(undefined, server);
    await recoverAccount(device.services, "", { ...login, recoveryCode: expected.recoveryCode }, false);
    await device.sync();
    expect(await device.holdings("")).toEqual(answerTo("/history").entries.map(endingId).sort());
  });

  test("its devices send what waited, and end with one history", async () => {
    const server = await serveOn(restoredDatabase());
    const [phone, laptop, tablet] = await Promise.all(
      ["", "-laptop", "-signed-out"].map((name) => openDevice(`indexeddb${name}.json`, server)),
    );
    const tabletRuns = await tablet.holdings("");
    // The worker and two tabs, all at once.
    await Promise.all([phone.runWorker(), phone.sync(), phone.sync()]);
    const store = phone.store();
    await expectAllSent(server, store);
    // The boss rush was turned down, and this device's daily run was chosen over the laptop's.
    expect(await backupsOf(server, players.ann)).toEqual(
      ["daily", "quest", "ward"].map((slot) => unfinished[slot].runId).sort(),
    );
    await expectUnfinishedRuns(store);
    await expectChildren(store);

    await sendAgain(store, runs.refused);
    const scores = await server.count("runs");
    for (const device of [phone, laptop, tablet, phone]) expect(await device.sync()).toBeUndefined();
    expect(await sendStatuses(store, [runs.refused])).toMatchObject([{ answer: { status: "ranked" } }]);
    expect(await server.count("runs")).toBe(scores + 1);
    expect([await phone.holdings(""), await laptop.holdings("")]).toEqual([
      ALL_RUNS,
      ALL_RUNS.filter((id) => !id.startsWith(runs.camera)),
    ]);
    expect([await tablet.holdings(""), await tablet.store().get("account")]).toEqual([
      tabletRuns,
      expect.not.objectContaining({ username: "ann" }),
    ]);
    const unsent = (await unsentWork(phone.services, store)).filter(({ kind }) => !kind.startsWith("hunt"));
    expect(unsent.map(({ key }) => key).sort()).toEqual([runs.camera, "campaign-race"].sort());
  });

  test("a sign-out offline, before the first sync, loses nothing", async () => {
    const server = await serveOn(restoredDatabase());
    const phone = await openDevice("indexeddb.json", server);
    await lockPerson(phone.services, "");
    await phone.sync();
    const { personId } = await signIn(phone.services, await phone.open(), login, false);
    for (let round = 0; round < 2; round++) await phone.sync(personId);

    const store = phone.store(personId);
    expect([await phone.holdings(personId), (await phone.people()).length]).toEqual([ALL_RUNS, 1]);
    await expectAllSent(server, store);
    await expectUnfinishedRuns(store);
    await expectChildren(store);
    await sendAgain(store, runs.refused);
    await phone.sync(personId);
    expect(await sendStatuses(store, [runs.refused])).toMatchObject([{ answer: { status: "ranked" } }]);
  });

  if (DATABASE === "Postgres")
    test("release 2's own tables give the same answers after the migrations, and take what a move brings", async () => {
      const database = await emptyDatabase();
      await sql(database.DATABASE_URL, fixtureText("postgres.sql"));
      const server = await serveOn(database);
      await expectSameAnswers(server);
      const device = await openDevice(undefined, server);
      await device.import("", fixtureText("move.json"));
      await device.sync();
      await expectScoresSent(device.store());
      expect(await device.holdings("")).toEqual(ALL_RUNS);
    });
});

test("release 2's migrations are unchanged and still come first, since its databases will not run them again", () => {
  const hash = createHash("sha256");
  for (const file of readdirSync("migrations").sort().slice(0, 15))
    hash.update(file).update(readFileSync(`migrations/${file}`));
  expect(hash.digest("hex")).toBe("3a6a7b8c8ff56c6d563da13ffef54c4eb20094e55a4ad88c6f681cb8091d15d4");
});
