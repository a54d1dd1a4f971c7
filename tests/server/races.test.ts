import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { botPlayer, botRun } from "../../scripts/bot-run.ts";
import { BareRacer, botRace } from "../../scripts/harness/racers.ts";
import { clearOldRooms } from "../../server/races/rooms.ts";
import { RETIRE } from "../../src/core/engine/record.ts";
import { replay } from "../../src/core/engine/replay.ts";
import { liveRace } from "../../src/core/liverace/mode.ts";
import { pointsOf, shownPace } from "../../src/core/liverace/points.ts";
import { loadRules } from "../../src/core/modes.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { isUnderWay, RACE_LIMITS, roundOf } from "../../src/protocol/races.ts";
import { beatRooms, passRaceTime } from "../support/races.ts";
import { onEachDatabase } from "../support/servers.ts";

const rules = await liveRace.load(liveRace.season);
const scoreOf = (record) => rules.summarise(replay(rules, record)).score;
const upTo = (record, ticks) => ({ ...record, ticks, inputs: record.inputs.filter(({ tick }) => tick <= ticks) });
const COUNTDOWN_MS = 4000;

onEachDatabase((start) => {
  let api;
  beforeAll(async () => void (api = await start()));
  afterAll(() => api.stop());
  beforeEach(async () => {
    await api.db.query("delete from race_rooms");
    await api.reset();
  });

  const host = async (name, body = {}, path = "/races") =>
    (await api.as(botPlayer(name), "POST", path, body)).body.code;
  function join(name, code, language) {
    const racer = new BareRacer(api.url, botPlayer(name), code, {}, language);
    onTestFinished(() => racer.socket.terminate());
    return racer.until(({ room, refused }) => room ?? refused);
  }
  const refusal = async (racer) => (await racer.until(({ refused }) => refused)).refused;
  const states = ({ room }) => room.seats.map(({ state }) => state);
  const over = (racer) => racer.until(({ room }) => !isUnderWay(room));
  const pass = (ms) => passRaceTime(api.db, ms);
  async function passIn(racers, ms) {
    const before = racers.map(({ room }) => room);
    await pass(ms);
    for (const [index, racer] of racers.entries()) await racer.until(({ room }) => room !== before[index]);
  }
  async function race(names, body) {
    const code = await host(names[0], body);
    const racers = [];
    for (const name of names) racers.push(await join(name, code));
    racers[0].send({ type: "start" });
    for (const racer of racers) await racer.until(({ room }) => room.seed);
    return racers;
  }

  test("a race of Sprint lasts a minute, and is kept apart from Quest's", async () => {
    const [ada, bo] = await race(["ada", "bo"], { game: "sprint", language: "es" });
    expect(ada.room).toMatchObject({ game: "sprint", kind: "open", setup: "es" });
    const records = [await botRace(ada.room, 5), await botRace(ada.room, 2)];
    await passIn([ada, bo], COUNTDOWN_MS + 60_000);
    [ada, bo].forEach((racer, index) => racer.sendKeys(records[index]));
    await over(ada);
    const sprint = await loadRules(records[0]);
    const scores = records.map((record) => sprint.summarise(replay(sprint, record)).score);
    expect(ada.room.seats).toMatchObject(scores.map((score) => ({ state: "finished", score, points: score })));
    await expect
      .poll(() => api.db.query("select game from race_paces"))
      .toEqual([{ game: "sprint" }, { game: "sprint" }]);

    await api.submit((await botRun({ mode: "sprint", player: "eve", keysPerSecond: 2 })).request);
    const code = await host("cy", { game: "sprint" }, "/races/now");
    expect(await host("di", {}, "/races/now")).not.toBe(code);
    const cy = await join("cy", code);
    await pass(7000);
    await cy.until(({ room }) => room.seed);
    expect(cy.room.seats.map(({ kind }) => kind)).toEqual(["player", "replay", "bot", "bot"]);
    for (const { track } of cy.room.seats.slice(1)) expect([track.length, track.at(-1) > 50]).toEqual([32, true]);
  });

  test("a standing whose news was lost reaches the rivals with the next reading of the room", async () => {
    const [ada, bo] = await race(["ada", "bo"]);
    await api.db.query("update race_seats set ticks = 90, points = 52 where seat = $1", [bo.seat]);
    await ada.until(({ points }) => points.has(bo.seat));
    expect(ada.points.get(bo.seat)).toBe(52);
  });

  test("a join that the device gave up on does not put its newer socket out of the race", async () => {
    const [ada, bo] = await race(["ada", "bo"]);
    const holders = () => api.db.query("select socket_id from race_seats order by seat");
    const before = await holders();
    const late = new BareRacer(api.url, botPlayer("bo"), bo.room.code);
    await once(late.socket.removeAllListeners("open"), "open");
    await api.db.transaction(async (tx) => {
      await tx.query("select 1 from race_rooms for update");
      late.send({ type: "join", player: botPlayer("bo"), code: bo.room.code });
      late.socket.close();
      await once(late.socket, "close");
    });
    await join("cy", ada.room.code);
    expect((await holders()).slice(0, 2)).toEqual(before);

    await api.db.query("update race_seats set socket_id = null where seat = $1", [bo.seat]);
    await once(bo.socket, "close");
    expect(bo.refused).toBeUndefined();
  });

  test("a race is replayed as it goes, catches up after a drop, ends in one podium, and is raced again", async () => {
    const [ada, firstSocket] = await race(["ada", "bo"], { kind: "even" });
    let bo = firstSocket;
    const { code, seed } = ada.room;
    const [fast, slow] = [await botRace(ada.room, 5), await botRace(ada.room, 1.5)];
    await passIn([ada, bo], COUNTDOWN_MS + 60_000);
    ada.sendKeys(fast, 900);
    ada.sendKeys(fast, 1800);
    const points = pointsOf(replay(rules, upTo(fast, 1800)), "even", null);
    await bo.until((racer) => racer.points.get(ada.seat) === points);

    bo.sendKeys(slow, 1000);
    bo.socket.close();
    await ada.until(({ room }) => !room.seats[1].isPresent);
    expect(ada.room.seats[1]).toMatchObject({ state: "racing", score: scoreOf(upTo(slow, 1000)) });
    await passIn([ada], 121_000);
    ada.sendKeys(fast);
    bo = await join("bo", code);
    bo.sendKeys(slow);
    await Promise.all([over(ada), over(bo)]);
    expect(ada.room).toEqual(bo.room);
    expect(ada.room.seats).toMatchObject([fast, slow].map((record) => ({ state: "finished", score: scoreOf(record) })));
    expect(JSON.stringify(ada.room)).not.toContain(botPlayer("bo").id);

    for (const racer of [ada, ada, bo]) racer.send({ type: "again" });
    await bo.until(({ room }) => room.seed !== seed);
    expect(bo.room.seats).toMatchObject(
      [fast, slow].map((record) => ({ state: "racing", points: 0, usualPace: shownPace(replay(rules, record)) })),
    );
  });

  test("inputs cannot run ahead of the clock or be impossible, and a late run is placed until the next round", async () => {
    const [ada, bo, cy, di] = await race(["ada", "bo", "cy", "di"]);
    const record = await botRace(ada.room, 3);
    await passIn([ada, bo, cy, di], COUNTDOWN_MS + 30_000);
    ada.sendKeys(record, 2000);
    expect(await refusal(ada)).toMatchObject({ code: "faster_than_time", isFinal: false });
    bo.sendKeys(record, 900);
    bo.send({ type: "keys", round: roundOf(record.seed), inputs: "", ticks: 800 });
    expect(await refusal(bo)).toMatchObject({ code: "bad_record", isFinal: true });

    await passIn([cy, di], 151_000);
    cy.sendKeys(record);
    await di.until(({ room }) => room.seats[2].state === "finished");
    await pass(RACE_LIMITS.lateMs);
    await over(di);
    expect(states(di)).toEqual(["dropped", "dropped", "finished", "dropped"]);
    di.sendKeys(record);
    await cy.until(({ room }) => room.seats[3].state === "finished");
    const whole = { score: scoreOf(record), points: scoreOf(record), isInhuman: false };
    expect(cy.room.seats).toMatchObject([{ score: 0 }, {}, { ...whole, isLate: false }, { ...whole, isLate: true }]);

    for (const racer of [cy, di]) racer.send({ type: "again" });
    await cy.until(({ room }) => room.seed !== record.seed);
    const back = await join("ada", cy.room.code);
    back.sendKeys(record);
    back.send({ type: "again" });
    await back.until(({ own }) => own.isReady);
    expect(back.room.seats).toMatchObject(Array(4).fill({ score: 0, isLate: false }));
  });

  test("inhuman keys have no points, whether the run is finished, left or never ended", async () => {
    const racers = await race(["ada", "bo", "cy", "di"]);
    const [ada, bo, cy, di] = racers;
    const [honest, machine] = [await botRace(ada.room, 8), await botRace(ada.room, 30)];
    await passIn(racers, COUNTDOWN_MS + 181_000);
    ada.sendKeys(honest);
    bo.sendKeys(machine);
    for (const racer of [cy, di]) racer.sendKeys(machine, 3000);
    cy.send({ type: "leave" });
    di.socket.close();
    await ada.until(
      (racer) => !racer.room.seats[3].isPresent && states(racer).join() === "finished,finished,left,racing",
    );
    await pass(RACE_LIMITS.lateMs);
    const unplaced = (record) => ({ isInhuman: true, points: 0, score: scoreOf(record) });
    expect((await over(ada)).room.seats).toMatchObject([
      { isInhuman: false, points: scoreOf(honest) },
      ...[machine, upTo(machine, 3000), upTo(machine, 3000)].map(unplaced),
    ]);
    expect(await api.count("race_paces")).toBe(1);
  });

  test("each player races in their own language, unless the host chooses one for all", async () => {
    const code = await host("ada", { language: "ru" });
    const racers = [await join("ada", code), await join("bo", code, "es")];
    const [ada, bo] = racers;
    const setups = (field) => bo.room.seats.map((seat) => seat[field]);
    expect(setups("nextSetup")).toEqual(["ru 0", "es 0"]);
    ada.send({ type: "start" });
    for (const racer of racers) await racer.until(({ room }) => room.seed);
    await passIn(racers, COUNTDOWN_MS + 181_000);
    const scores = [];
    for (const racer of racers) {
      const record = await botRace({ ...racer.room, setup: racer.own.setup }, 3);
      racer.sendKeys(record);
      scores.push(rules.summarise(replay(await liveRace.load(record.season, record.setup), record)).score);
    }
    expect((await over(bo)).room.seats.map(({ score }) => score)).toEqual(scores);

    ada.send({ type: "again" });
    ada.send({ type: "words", language: "ru" });
    await bo.until(({ room }) => room.sharedSetup);
    expect([setups("setup"), setups("nextSetup")]).toEqual([
      ["ru 0", "es 0"],
      ["ru 0", "ru 0"],
    ]);
    bo.send({ type: "again" });
    await bo.until(({ room }) => isUnderWay(room));
    expect(setups("setup")).toEqual(["ru 0", "ru 0"]);
  });

  test("only the host starts, the next player takes over from one who goes, and leavers stall nobody", async () => {
    const code = await host("ada");
    const ada = await join("ada", code);
    ada.send({ type: "start" });
    expect(await refusal(ada)).toMatchObject({ code: "too_few_racers", isFinal: false });
    const [bo, cy] = [await join("bo", code), await join("cy", code)];
    bo.send({ type: "kind", kind: "even" });
    expect((await refusal(bo)).code).toBe("not_the_host");
    ada.socket.close();
    await bo.until(({ room }) => !room.seats[0].isPresent);
    bo.send({ type: "kind", kind: "even" });
    bo.send({ type: "start" });
    bo.send({ type: "start" });
    for (const racer of [bo, cy]) await racer.until(({ room }) => room.seed);
    expect([cy.room.kind, ...states(cy)]).toEqual(["even", "waiting", "racing", "racing"]);

    bo.send({ type: "leave" });
    await cy.until(({ room }) => room.seats[1].state === "left");
    await passIn([cy], COUNTDOWN_MS + 1000);
    cy.sendKeys({ seed: cy.room.seed, ticks: 9, inputs: [{ tick: 9, code: RETIRE, value: 0 }] });
    expect(states(await over(cy))).toEqual(["waiting", "left", "left"]);
  });

  test("a wrong, a full and an expired code each say so, and guessing is limited", async () => {
    const code = await host("0");
    const other = code === "123456" ? "123457" : "123456";
    const seated = await Promise.all(Array.from({ length: 9 }, (_, name) => join(String(name), code)));
    expect(seated.flatMap(({ refused }) => refused?.message ?? [])).toEqual(["This race is full. It takes 8 players."]);
    expect((await join("ada", "12")).refused.message).toBe("A race's code has 6 digits.");
    for (let guess = 0; guess < 10; guess++) expect((await join("0", other)).refused.code).toBe("wrong_race_code");
    expect((await join("0", other)).refused.code).toBe("rate_limited");
    expect((await join("0", code)).room.code).toBe(code);
    expect(await refusal(seated[0])).toMatchObject({ code: "race_elsewhere", isFinal: true });

    api.clock.aheadMs = RACE_LIMITS.emptyMs * 2;
    const old = await host("bo");
    api.clock.aheadMs *= 2;
    expect((await join("ada", old)).refused.code).toBe("race_expired");
    await clearOldRooms(api.db, Date.now() + api.clock.aheadMs);
    expect(await api.count("race_rooms")).toBe(2);
    await clearOldRooms(api.db, Date.now() + api.clock.aheadMs + 2 * 86_400_000);
    expect(await api.count("race_rooms")).toBe(0);
  });

  test("a denied name, a ban and a deletion hold in a room at once", async () => {
    await api.as(botPlayer("ada"), "PUT", "/name", { name: "<b>Ada" });
    await api.as(botPlayer("bo"), "PUT", "/name", { name: "fuck" });
    const [ada, bo, cy] = await race(["ada", "bo", "cy"]);
    const names = () => ada.room.seats.map(({ name }) => name.replace(/\d+/, "N"));
    expect(names()).toEqual(["<b>Ada", "Player N", "Player N"]);

    const [{ id }] = await api.db.query("select player_id as id from devices where id = $1", [botPlayer("bo").id]);
    await api.admin("POST", "/decisions", { action: "denyName", subject: "<b>Ada" });
    await api.admin("POST", "/decisions", { action: "banPlayer", subject: id });
    await api.as(botPlayer("cy"), "DELETE", "/me");
    await beatRooms(api.db);
    for (const racer of [bo, cy]) expect((await refusal(racer)).code).toBe("removed_from_race");
    await ada.until(({ room }) => room.seats.length === 1);
    expect([names(), await api.count("race_seats")]).toEqual([["Player N"], 2]);
    expect((await join("bo", ada.room.code)).refused.code).toBe("barred_from_races");
    expect((await api.as(botPlayer("bo"), "POST", "/races/now", {})).code).toBe("barred_from_races");
  });

  test("a club's members meet in one room, which is closed to an outsider and to one who is removed", async () => {
    const club = (await api.as(botPlayer("ada"), "POST", "/clubs", { name: "Owls" })).body;
    await api.as(botPlayer("bo"), "POST", "/clubs/join", { code: club.code });
    const [code, same] = await Promise.all(["ada", "bo"].map((name) => host(name, { club: club.id })));
    expect(same).toBe(code);
    expect((await api.as(botPlayer("cy"), "POST", "/races", { club: club.id })).code).toBe("not_club_member");
    expect((await join("cy", code)).refused.code).toBe("not_club_member");
    const bo = await join("bo", code);
    const { members } = (await api.as(botPlayer("ada"), "GET", `/clubs/${club.id}`)).body;
    await api.as(
      botPlayer("ada"),
      "DELETE",
      `/clubs/${club.id}/members/${members.find(({ isYou }) => !isYou).memberId}`,
    );
    await beatRooms(api.db);
    expect((await refusal(bo)).code).toBe("removed_from_race");
  });

  test("Race now brings strangers together, and fills up with a replay near their pace and a bot", async () => {
    const ranked = {};
    for (const [player, keysPerSecond] of Object.entries({ ada: 4, bo: 4, near: 4, far: 1.5 })) {
      const { request } = await botRun({
        mode: "quest",
        player,
        keysPerSecond,
        until: ({ tick }) => tick > 5500,
        retire: true,
      });
      ranked[player] = (await api.submit({ ...request, name: player })).body;
    }
    const [code, same] = await Promise.all(["ada", "bo"].map((name) => host(name, {}, "/races/now")));
    expect(same).toBe(code);
    const [ada] = [await join("ada", code), await join("bo", code)];
    expect((await join("cy", code)).refused.code).toBe("wrong_race_code");
    await pass(6000);
    const { seats } = (await ada.until(({ room }) => room.seed)).room;
    expect(seats.map(({ kind, name }) => `${kind} ${name?.replace(/\d+/, "N")}`)).toEqual([
      "player Player N",
      "player Player N",
      "replay Player N",
      "bot undefined",
    ]);
    expect(await api.db.query("select run_id from race_seats where run_id is not null")).toEqual([
      { run_id: ranked.near.runId },
    ]);
    for (const { track, points } of seats.slice(2))
      expect([track[0], track.at(-1), points > 0]).toEqual([0, points, true]);
    expect(await host("ada", {}, "/races/now")).not.toBe(code);

    await api.as(botPlayer("near"), "DELETE", "/me");
    await beatRooms(api.db);
    await ada.until(({ room }) => room.seats.length === 3);
  });

  test.each([
    ["{", "bad_json"],
    ['{"type":"dance"}', "bad_request"],
    ['{"type":"keys","round":"a","inputs":"","ticks":1e9}', "bad_request"],
    ['{"type":"keys","round":"a","inputs":"","ticks":0,"more":1}', "bad_request"],
  ])("the message %s is refused", async (text, code) => {
    const ada = await join("ada", await host("ada"));
    ada.socket.send(text);
    expect((await refusal(ada)).code).toBe(code);
  });

  test("a message past the limit, or too many, close the socket", async () => {
    const code = await host("ada");
    const [ada, bo] = [await join("ada", code), await join("bo", code)];
    ada.socket.send("x".repeat(RACE_LIMITS.messageBytes + 1));
    expect((await once(ada.socket, "close"))[0]).toBe(1009);
    for (let batch = 0; batch < 301; batch++) bo.send({ type: "keys", round: "", inputs: "", ticks: 0 });
    expect((await refusal(bo)).code).toBe("rate_limited");
  });

  test("a socket that pads its messages is closed", async () => {
    const ada = await join("ada", await host("ada"));
    for (let batch = 0; batch < 3; batch++)
      ada.socket.send('{"type":"keys","round":"","inputs":"","ticks":0}'.padEnd(RACE_LIMITS.messageBytes));
    expect((await refusal(ada)).code).toBe("rate_limited");
  });

  test("silent sockets that fill an address's places make way for a player", async () => {
    const { perAddress } = LIMITS.connections;
    LIMITS.connections.perAddress = 3;
    onTestFinished(() => void (LIMITS.connections.perAddress = perAddress));
    const code = await host("ada");
    const silent = [];
    for (let count = 0; count < 3; count++) {
      silent.push(new WebSocket(`${api.url.replace("http", "ws")}/api/v1/races/socket`));
      await once(silent.at(-1), "open");
    }
    const closed = once(silent[0], "close");
    expect((await join("ada", code)).room.code).toBe(code);
    await closed;
    expect(silent.slice(1).map(({ readyState }) => readyState)).toEqual([WebSocket.OPEN, WebSocket.OPEN]);
    for (const socket of silent) socket.terminate();
  });

  test("a request that offers another upgrade is answered as usual", async () => {
    const headers = { Connection: "Upgrade", Upgrade: "h2c" };
    const request = httpRequest(`${api.url}/api/v1/start`, { method: "POST", headers, agent: false });
    const [response] = await once(request.end(JSON.stringify({ player: botPlayer("ada") })), "response");
    expect((await json(response)).tickets).toHaveLength(1);
  });
});
