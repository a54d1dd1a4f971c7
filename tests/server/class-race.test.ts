import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { botPlayer } from "../../scripts/bot-run.ts";
import { BareRacer, botRace } from "../../scripts/harness/racers.ts";
import { isUnderWay, startersOf } from "../../src/protocol/races.ts";
import { bodyOf, makeClass, makeTeacher } from "../support/classes.ts";
import { beatRooms, passRaceTime } from "../support/races.ts";
import { onEachDatabase } from "../support/servers.ts";

onEachDatabase((start) => {
  let api, teacher;
  beforeAll(async () => void (teacher = await makeTeacher((api = await start()))));
  afterAll(() => api.stop());

  function join(device, code) {
    const racer = new BareRacer(api.url, device, code, {}, "ru");
    onTestFinished(() => racer.socket.terminate());
    return racer.until(({ room, refused }) => room ?? refused);
  }
  const refusalOf = async (racer) => (await racer.until(({ refused }) => refused)).refused.code;
  const open = async (school, plan = {}) => (await bodyOf(school.call("POST", "/race", plan))).code;
  const found = async (device) => (await bodyOf(api.as(device, "GET", "/classes/pupil/race"))).code;

  test("forty pupils race evenly on the class's list, and only the teacher starts", async () => {
    const names = Array.from({ length: 40 }, (_, index) => `Pupil${index} Surname`);
    const school = await makeClass(api, teacher, names);
    const devices = [];
    for (const pupil of school.pupils) devices.push(await school.signIn(pupil));
    expect(await found(devices[0])).toBeNull();
    const code = await open(school, { listId: await school.addList(["because", "ice cream"]) });
    expect(await found(devices[0])).toBe(code);

    const host = await join(teacher, code);
    const pupils = await Promise.all(devices.map((device) => join(device, code)));
    await host.until(({ room }) => startersOf(room).length === 40);
    expect(host.room).toMatchObject({ nextKind: "even", list: { words: "because ice cream" } });
    expect(JSON.stringify(host.room)).not.toMatch(/Surname|teacher/);
    pupils[0].send({ type: "start" });
    expect(await refusalOf(pupils[0])).toBe("not_the_host");

    host.send({ type: "start" });
    await Promise.all([host, ...pupils].map((racer) => racer.until(({ room }) => room.seed)));
    expect([host.own.state, pupils[0].own.setup]).toEqual(["waiting", "en"]);
    // Choosing other words now would end forty races.
    expect(await open(school, { game: "quest" })).toBe(code);

    const before = pupils.map(({ room }) => room);
    await passRaceTime(api.db, 64_000);
    await Promise.all(pupils.map((racer, index) => racer.until(({ room }) => room !== before[index])));
    for (const [index, racer] of pupils.entries())
      racer.sendKeys(await botRace(racer.room, index % 2 ? 1 : 6, `${index}`));
    await host.until(({ room }) => !isUnderWay(room));
    const ratioOf = (figure) => {
      const sums = [0, 0];
      pupils.forEach(
        ({ seat }, index) => (sums[index % 2] += host.room.seats.find((each) => each.seat === seat)[figure]),
      );
      return sums[0] / sums[1];
    };
    expect(host.room.seats.filter(({ state }) => state === "finished")).toHaveLength(40);
    expect(ratioOf("score")).toBeGreaterThan(4);
    expect(Math.abs(ratioOf("points") - 1)).toBeLessThan(0.15);

    // Nobody has said "again".
    const { seed } = host.room;
    host.send({ type: "start" });
    await host.until(({ room }) => room.seed !== seed);
    expect(host.room.seats.filter(({ state, usualPace }) => state === "racing" && usualPace > 0)).toHaveLength(40);
  });

  test("a class's room admits nobody else, and its pupils race nowhere else", async () => {
    const [school, other] = [await makeClass(api, teacher), await makeClass(api, teacher)];
    const [ana, stranger] = [await school.signIn(school.pupils[0]), await other.signIn(other.pupils[0])];
    const code = await open(school);
    const friends = (await bodyOf(api.as(botPlayer("host"), "POST", "/races", {}))).code;
    expect(await found(stranger)).toBeNull();
    for (const [device, room] of [
      [stranger, code],
      [botPlayer("host"), code],
      [ana, friends],
    ])
      expect(await refusalOf(await join(device, room))).toBe("wrong_race_code");
    expect((await api.as(ana, "POST", "/races/now", {})).code).toBe("not_for_pupils");
  });

  test("other words make a new room, and a pupil who is moved or a class that is deleted leaves it", async () => {
    const [school, other] = [await makeClass(api, teacher), await makeClass(api, teacher)];
    const ana = await school.signIn(school.pupils[0]);
    const listId = await school.addList(["don’t", ...Array.from({ length: 199 }, (_, index) => `wordnumber${index}`)]);
    const first = await open(school, { listId });
    expect(await open(school, { listId })).toBe(first);
    const waiting = await join(ana, first);
    expect(waiting.room.list.words).toMatch(/^don't( wordnumber\d+){150}$/);
    const second = await open(school, { game: "quest" });
    expect([await refusalOf(waiting), await found(ana)]).toEqual(["removed_from_race", second]);

    const moved = await join(ana, second);
    await bodyOf(school.call("POST", `/pupils/${school.pupils[0].id}/move`, { toClassId: other.id }));
    await beatRooms(api.db);
    expect(await refusalOf(moved)).toBe("removed_from_race");
    await bodyOf(school.call("DELETE"));
    expect(await api.db.query("select from race_rooms where code = $1", [second])).toEqual([]);
  });
});
