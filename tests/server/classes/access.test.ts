import { afterAll, beforeAll, expect, test } from "vitest";
import { botPlayer } from "../../../scripts/bot-run.ts";
import { CONTRACT } from "../../../src/protocol/contract/index.ts";
import { utcDay } from "../../../src/protocol/days.ts";
import { dumpOf, PASSWORD } from "../../support/accounts.ts";
import { bodyOf, makeClass, makeTeacher, newDevice, newId } from "../../support/classes.ts";
import { playedRounds } from "../../support/hunt.ts";
import { runScoring } from "../../support/runs.ts";
import { onEachDatabase } from "../../support/servers.ts";

// Every route comes from the contract. A new one fails here until `values` can make it a valid request.

const ROUTES = Object.keys(CONTRACT);
const CLASS_ROUTES = ROUTES.filter((name) => name.includes(" /classes"));
const TEACHERS_ROUTES = CLASS_ROUTES.filter((name) => name.includes(":id"));

onEachDatabase((serve) => {
  let api, teacher, room, otherRoom, strangers, values, secrets;
  afterAll(() => api.stop());
  beforeAll(async () => {
    api = await serve({ RATE_LIMIT_SCALE: "10" });
    teacher = await makeTeacher(api);
    room = await makeClass(api, teacher, ["Ana Zubizarreta", "Ben Okoro"]);
    const otherTeacher = await makeTeacher(api, "other");
    otherRoom = await makeClass(api, otherTeacher, ["Cy Young"]);
    const [ana, ben] = room.pupils;
    const listId = await room.addList(["quokka"]);
    const workId = await room.setWork({ kind: "spell", listId, pupils: [ana.id] });
    const today = utcDay(Date.now());
    const miss = {
      word: "quokka",
      picked: "kwoka",
      result: "wrong",
      activity: "spell",
      help: "none",
      workId,
      day: today,
    };
    const entry = { kind: "huntRound", key: "pupil/1", revision: 0, value: { ...playedRounds("a", 1)[0], ...miss } };
    await bodyOf(api.as(await room.signIn(ana), "PUT", "/synced", { entries: [entry] }));
    secrets = new RegExp(["Zubizarreta", "quokka", "kwoka", "Room 4.*Zubi", ana.link.slice(-32)].join("|"));
    strangers = {
      "a guest": newDevice(),
      "an account": await makeTeacher(api, "outsider"),
      "a classmate": await room.signIn(ben, botPlayer("ben")),
      "another class's pupil": await otherRoom.signIn(otherRoom.pupils[0]),
      "another class's teacher": otherTeacher,
    };
    const { runId, record, ticket } = (await runScoring(1200, "ben")).request;
    values = {
      ...{
        id: room.id,
        pupilId: ana.id,
        listId,
        workId,
        toClassId: otherRoom.id,
        code: room.code,
        username: "teacher",
      },
      ...{ name: "New", words: ["new"], kind: "sprint", fromDay: today, dueDay: today, today },
      ...{
        password: PASSWORD,
        newPassword: PASSWORD,
        recoveryCode: "0".repeat(16),
        memberId: "1",
        runId,
        record,
        ticket,
      },
      ...{ mode: "campaign", runs: [], entries: [] },
    };
  });

  function request(device, name, changes = {}) {
    const [method, pattern] = name.split(" ");
    const { input } = CONTRACT[name];
    const pupils = name.endsWith("/pupils") && { pupils: [{ id: newId(), name: "Dee" }] };
    const all = { ...values, ...pupils, player: device, ...changes };
    const fields = Object.fromEntries(Object.entries(all).filter(([field]) => field in input.shape));
    expect(input.safeParse(fields).error?.issues, `a valid request for ${name}`).toBeUndefined();
    const path = pattern.replace(/:(\w+)/g, (_, field) => fields[field]);
    const [query, body] = /^P/.test(method) ? ["", fields] : [`?${new URLSearchParams(fields)}`];
    return device ? api.as(device, method, path + query, body) : api.call(method, path + query, body);
  }

  async function classData() {
    const tables = Object.entries(await dumpOf(api.db)).filter(([table]) => /class|pupil|synced/.test(table));
    return JSON.stringify(tables);
  }

  test("a class's own routes refuse all but its teachers, and change nothing", async () => {
    const before = await classData();
    for (const name of TEACHERS_ROUTES) {
      expect((await request(undefined, name)).status, `${name} with no credentials`).toBe(401);
      for (const [who, device] of Object.entries(strangers))
        expect((await request(device, name)).body, `${name} as ${who}`).toEqual({
          error: { code: expect.stringMatching(/^(not_class_teacher|not_for_pupils)$/), message: expect.any(String) },
        });
    }
    expect(await classData()).toBe(before);
  });

  test("its teacher reads what the others are kept from", async () => {
    const answers = [];
    for (const name of TEACHERS_ROUTES.filter((each) => each.startsWith("GET")))
      answers.push(await bodyOf(request(teacher, name)));
    expect(JSON.stringify(answers)).toMatch(/Zubizarreta.*quokka/);
  });

  test("another teacher reaches nothing of it by naming its pupil, list or work under their own class", async () => {
    const before = await room.read();
    const inner = TEACHERS_ROUTES.filter((name) => /:id\/.*:/.test(name));
    for (const name of inner) {
      const changes = { id: otherRoom.id, toClassId: room.id };
      expect(
        JSON.stringify((await request(strangers["another class's teacher"], name, changes)).body),
        name,
      ).not.toMatch(secrets);
    }
    expect(await room.read()).toEqual(before);
  });

  test("the routes that name no class show a code's holder nothing of a pupil but a first name", async () => {
    for (const name of CLASS_ROUTES.filter((each) => !TEACHERS_ROUTES.includes(each)))
      for (const [who, device] of Object.entries(strangers))
        expect(JSON.stringify((await request(device, name)).body), `${name} as ${who}`).not.toMatch(secrets);
  });

  test("a pupil has their own saves, history and class, and nothing that is public or leads outside the class", async () => {
    const playersRoutes = ROUTES.filter((name) => CONTRACT[name].auth === "player" && !CLASS_ROUTES.includes(name));
    const open = playersRoutes.filter((name) => CONTRACT[name].forPupils);
    expect(open.filter((name) => !/ \/(saves|history|synced)\b/.test(name)).sort()).toEqual([
      "DELETE /session",
      "GET /me",
      "POST /start",
    ]);
    // These would otherwise be refused for naming nothing.
    const club = await bodyOf(api.as(teacher, "POST", "/clubs", { id: newId(), name: "Staff" }));
    const { runId, record, ticket, player } = (await runScoring(1200, "friend")).request;
    const challenge = await bodyOf(api.as(player, "POST", "/challenges", { runId, record, ticket }));
    const answer = (await runScoring(600, "ben", { ticket: { runId, seed: record.seed } })).request.record;
    const login = { username: "forgetful", password: PASSWORD };
    const { recoveryCode } = await bodyOf(api.as(newDevice(), "POST", "/account", login));
    const changes = {
      "POST /account/recover": { ...login, recoveryCode },
      "POST /clubs/invitation": { code: club.code },
      "POST /clubs/join": { code: club.code },
      "POST /challenges/:id/runs": { id: challenge.id, record: answer },
      "POST /races": { kind: "open" },
      "POST /races/now": { kind: "open" },
    };
    for (const name of playersRoutes.filter((each) => !open.includes(each))) {
      const { body } = await request(strangers["a classmate"], name, changes[name]);
      expect.soft(body.error?.code, name).toBe("not_for_pupils");
    }
  });
});
