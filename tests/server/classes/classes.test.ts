import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { firstNameOf } from "../../../server/classes/roster.ts";
import { eraseUnused } from "../../../server/classes/unused.ts";
import { CLASS_LIMITS } from "../../../src/protocol/class-limits.ts";
import { DAY_MS, utcDay } from "../../../src/protocol/days.ts";
import { dumpOf } from "../../support/accounts.ts";
import { bodyOf, makeClass, makeTeacher, newDevice, newId } from "../../support/classes.ts";
import { onEachDatabase } from "../../support/servers.ts";

test.each([
  ["Ana López", "Ana"],
  ["López García, Ana María", "Ana"],
  ["12 Ben", "Ben"],
  ["Okoro,", "Okoro"],
])("the first name of %j is %j", (name, first) => expect(firstNameOf(name)).toBe(first));

onEachDatabase((serve) => {
  let api, teacher, room, ana, ben;
  beforeAll(async () => void (api = await serve()));
  beforeEach(async () => {
    await api.reset();
    room = await makeClass(api, (teacher = await makeTeacher(api)));
    [ana, ben] = room.pupils;
  });
  afterAll(() => api.stop());

  const errorOf = async (request) => (await request).body.error?.code;
  const session = (login, device = newDevice()) => api.as(device, "POST", "/classes/pupil/session", login);
  const workOf = (device) => api.as(device, "GET", "/classes/pupil/work");
  const cardOf = ({ link }) => ({ card: link.split("card=")[1] });
  const named = (count) => Array.from({ length: count }, () => ({ id: newId(), name: "Sam" }));
  const stored = async () => JSON.stringify(await dumpOf(api.db));

  describe("a roster", () => {
    test("takes two of one name, adds nobody twice, and refuses none or too many whole", async () => {
      const pupils = named(2);
      for (let tries = 0; tries < 2; tries++) await bodyOf(room.call("POST", "/pupils", { pupils }));
      expect((await room.call("POST", "/pupils", { pupils: [] })).body.error.message).toMatch(/no names/);
      expect((await room.call("POST", "/pupils", { pupils: named(41) })).body.error.message).toMatch(/at most 40/);
      expect(await errorOf(room.call("POST", "/pupils", { pupils: named(37) }))).toBe("class_full");
      expect((await room.read()).pupils.map(({ badge }) => badge)).toEqual([0, 1, 2, 3]);
    });

    test("shows a code's holder first names and nothing more", async () => {
      const roster = (code) => api.as(newDevice(), "POST", "/classes/pupil/roster", { code });
      expect((await roster(`Our code: ${room.code.replace(/(...)(?=.)/g, "$1 ")}.`)).body).toEqual({
        id: room.id,
        code: room.code,
        pupils: [
          { id: ana.id, firstName: "Ana", badge: 0 },
          { id: ben.id, firstName: "Ben", badge: 1 },
        ],
      });
      expect(await errorOf(roster("123"))).toBe("bad_class_code");
      await room.call("POST", "/code");
      expect(await errorOf(roster(room.code))).toBe("wrong_class_code");
    });
  });

  describe("signing in", () => {
    test("wrong pictures block that pupil alone, even when sent together, until the teacher lifts it", async () => {
      const wrong = { ...room.login(ana), pictures: "111" };
      const errors = await Promise.all(Array.from({ length: 9 }, () => errorOf(session(wrong))));
      expect(errors.filter((code) => code === "wrong_pictures")).toHaveLength(CLASS_LIMITS.wrongTries - 1);
      expect(await errorOf(session(room.login(ana)))).toBe("pupil_blocked");
      await room.signIn(ben);
      expect((await room.read()).pupils.map(({ isBlocked }) => isBlocked)).toEqual([true, false]);
      await room.call("POST", `/pupils/${ana.id}/unblock`);
      await room.signIn(ana);
    });

    test("a card signs in by itself, again if the answer was lost, and never on another player's device", async () => {
      const device = newDevice();
      for (let tries = 0; tries < 2; tries++)
        expect((await session(cardOf(ana), device)).body.profile).toMatchObject({ isPupil: true, name: "Ana" });
      for (const taken of [device, teacher])
        expect(await errorOf(session(cardOf(ben), taken))).toBe("already_signed_in");
    });

    test("a reset ends the old pictures, card and sign-ins, and the work that a device holds still arrives", async () => {
      const device = await room.signIn(ana);
      const [renewed] = (await bodyOf(room.call("POST", `/pupils/${ana.id}/reset`))).pupils;
      expect(await errorOf(session(room.login(ana)))).toBe("wrong_pictures");
      expect(await errorOf(session(cardOf(ana)))).toBe("wrong_card");
      expect(await errorOf(workOf(device))).toBe("password_reset");
      expect(await errorOf(api.as(device, "GET", "/synced"))).toBe("password_reset");
      await bodyOf(api.as(device, "PUT", "/synced", { entries: [] }));
      await bodyOf(workOf(await room.signIn(renewed, device)));
    });
  });

  test("a pupil is given only their own work, and a deleted list stays for as long as work names it", async () => {
    const listId = await room.addList(["said", "Said", "were"]);
    const spelling = await room.setWork({ kind: "spell", listId });
    await room.setWork({ kind: "sprint", pupils: [ben.id] });
    const device = await room.signIn(ana);
    await room.call("DELETE", `/lists/${listId}`);
    expect((await workOf(device)).body).toMatchObject({
      work: [{ id: spelling }],
      lists: [{ words: ["said", "were"], isDeleted: true }],
    });
    const again = { kind: "read", listId, fromDay: "2030-01-01", dueDay: "2030-01-01" };
    expect(await errorOf(room.call("PUT", `/work/${newId()}`, again))).toBe("no_such_list");
    expect((await bodyOf(room.call("DELETE", `/work/${spelling}`))).lists).toEqual([]);
  });

  test("a moved pupil stays signed in, and has the other class's work", async () => {
    const other = await makeClass(api, teacher, ["Cy"]);
    const work = await other.setWork({ kind: "minutes", amount: 10 });
    const device = await room.signIn(ana);
    for (let tries = 0; tries < 2; tries++)
      await bodyOf(room.call("POST", `/pupils/${ana.id}/move`, { toClassId: other.id }));
    expect((await workOf(device)).body).toMatchObject({
      class: { id: other.id },
      pupil: { badge: 1 },
      work: [{ id: work }],
    });
  });

  test("a second teacher joins by a code that works once, and a class is never left with none", async () => {
    const [second, third] = [await makeTeacher(api, "second"), await makeTeacher(api, "third")];
    const { teacherCode: code } = await bodyOf(room.call("POST", "/teachers"));
    for (let tries = 0; tries < 2; tries++) await bodyOf(api.as(second, "POST", "/classes/join", { code }));
    expect(await errorOf(api.as(third, "POST", "/classes/join", { code }))).toBe("wrong_teacher_code");
    await bodyOf(room.call("DELETE", "/teachers/second"));
    expect(await errorOf(api.as(second, "POST", "/classes/join", { code }))).toBe("wrong_teacher_code");
    expect(await errorOf(room.call("DELETE", "/teachers/teacher"))).toBe("last_teacher");
  });

  describe("erasure", () => {
    test("of a pupil leaves nothing of them, and their device is told before it can upload", async () => {
      const device = newDevice();
      const { accountId } = (await bodyOf(session(cardOf(ana), device))).profile;
      await room.setWork({ kind: "sprint", pupils: [ana.id, ben.id] });
      await bodyOf(room.call("DELETE", `/pupils/${ana.id}`));
      expect(await stored()).not.toMatch(new RegExp(`Ana|${ana.id}|${device.id}`));
      const asPupil = { id: device.id, secret: `${device.secret}.${accountId}` };
      expect(await errorOf(api.as(asPupil, "PUT", "/synced", { entries: [] }))).toBe("player_deleted");
    });

    test("of a teacher takes the classes that have no other", async () => {
      const [shared, second] = [await makeClass(api, teacher, ["Cy"]), await makeTeacher(api, "second")];
      await api.as(second, "POST", "/classes/join", {
        code: (await shared.call("POST", "/teachers")).body.teacherCode,
      });
      await room.setWork({ kind: "spell", listId: await room.addList(["because"]) });
      const deletion = await bodyOf(api.as(teacher, "DELETE", "/me?scope=account"));
      expect(deletion.classes).toBe(1);
      expect(await stored()).not.toMatch(/López|Okoro|because/);
      expect((await api.as(second, "GET", "/classes")).body.classes).toMatchObject([{ id: shared.id, pupilCount: 1 }]);
    });

    test("comes after 18 months without use, never before a whole notice, and not if the teacher keeps them", async () => {
      const inDays = (days) => Date.now() + days * DAY_MS;
      const notice = async () => (await api.as(teacher, "GET", "/me")).body.classErasure;
      await eraseUnused(api.db, inDays(480));
      expect(await notice()).toBeNull();
      // The server was off, so the notice comes late.
      await eraseUnused(api.db, inDays(700));
      expect(await notice()).toEqual({ name: "Room 4", day: utcDay(inDays(760)) });
      await eraseUnused(api.db, inDays(759));
      api.clock.aheadMs = 759 * DAY_MS;
      await room.signIn(ben);
      await eraseUnused(api.db, inDays(760));
      expect((await room.read()).pupils).toMatchObject([{ id: ben.id, erasesOn: null }]);

      await eraseUnused(api.db, inDays(1300));
      api.clock.aheadMs = 1301 * DAY_MS;
      await bodyOf(room.call("POST", "/keep"));
      await eraseUnused(api.db, inDays(1400));
      expect([await notice(), await api.count("pupils")]).toEqual([null, 1]);
      for (const days of [2000, 2060]) await eraseUnused(api.db, inDays(days));
      expect([await api.count("classes"), await api.count("players")]).toEqual([0, 1]);
    });
  });
});
