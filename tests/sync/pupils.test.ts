import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { CLASS_LIMITS } from "../../src/protocol/class-limits.ts";
import { DAY_MS } from "../../src/protocol/days.ts";
import { changePass, knownClasses } from "../../src/storage/pupils.ts";
import { refreshClass } from "../../src/sync/class-rosters.ts";
import { signInPupil } from "../../src/sync/pupil-session.ts";
import { bodyOf, makeClass, makeTeacher, newDevice } from "../support/classes.ts";
import { Device } from "../support/device.ts";
import { startHost } from "../support/host.ts";

let host, device, room, ana, ben;
beforeAll(async () => void (host = await startHost()));
afterAll(() => host.server.stop());
beforeEach(async () => {
  await host.server.reset();
  room = await makeClass(host.server, await makeTeacher(host.server));
  [ana, ben] = room.pupils;
  await (device = new Device(host)).open();
});

const signIn = (login) => signInPupil(device.services, "", login);
const codeOf = (login) =>
  signIn(login).then(
    () => "in",
    ({ code }) => code ?? "offline",
  );
const holdings = ({ id }) => host.holdings(`pupil:${id}`);
const refresh = async () => refreshClass(device.services, (await knownClasses(device.database))[0], newDevice());
const pupilsHere = async () => (await device.people()).flatMap(({ pupil }) => pupil ?? []);

test("guesses are limited offline too, until the server lets the pupil in", async () => {
  await signIn(room.login(ana));
  device.line.state = "offline";
  for (let tries = 1; tries < CLASS_LIMITS.wrongTries; tries++)
    expect(await codeOf({ ...room.login(ana), pictures: "111" })).toBe("wrong_pictures");
  for (const pictures of ["111", ana.pictures])
    expect(await codeOf({ ...room.login(ana), pictures })).toBe("pupil_blocked");
  for (device.line.state of ["online", "offline"]) expect(await codeOf(room.login(ana))).toBe("in");
});

test("a lost answer and a new card both lead to the one person who has the pupil's work", async () => {
  device.line.state = "lossy";
  expect(await codeOf(room.login(ana))).toBe("offline");
  device.line.state = "online";
  const id = await signIn(room.login(ana));
  const run = await device.play(id);
  const [renewed] = (await bodyOf(room.call("POST", `/pupils/${ana.id}/reset`))).pupils;
  expect(await codeOf(room.login(ana))).toBe("wrong_pictures");
  device.line.state = "offline";
  expect(await codeOf(room.login(ana))).toBe("offline");
  device.line.state = "online";
  expect(await signIn({ card: renewed.link.slice(-32) })).toBe(id);
  expect(await device.sync(id)).toBeUndefined();
  expect(await holdings(ana)).toEqual([run]);
  expect(await device.store(id).count("outbox/")).toBe(0);
});

test("a backup brings back the class, and a device that signed in after it sends its pupil's work again", async () => {
  await room.setWork({ kind: "spell", listId: await room.addList(["said"]), pupils: [ana.id] });
  const [backup, before] = [await host.backUp(), await room.read()];
  const id = await signIn(room.login(ana));
  const run = await device.play(id);
  await device.sync(id);
  await host.restore(backup);
  expect(await room.read()).toEqual(before);
  // Even a pupil who never comes back is not dropped from the device before that.
  await changePass(device.store(id), () => ({ signedInAtMs: Date.now() - 61 * DAY_MS }));
  await signIn(room.login(ben));
  await refresh();
  expect(await pupilsHere()).toContain(ana.id);
  await refresh();
  expect(await holdings(ana)).toEqual([run]);
});

test("a device erases a pupil who was removed while away, and all of a deleted class", async () => {
  for (const pupil of [ana, ben]) await device.sync(await signIn(room.login(pupil)));
  await room.call("DELETE", `/pupils/${ana.id}`);
  expect([await refresh(), await pupilsHere()]).toEqual([true, [ben.id]]);
  await room.call("DELETE");
  expect(await refresh()).toBe(false);
  expect(JSON.stringify(await device.everything())).not.toMatch(/Ana|Ben|Room 4/);
});

test("a new code costs no work, and a pupil who is long away leaves the device only once it has arrived", async () => {
  const id = await signIn(room.login(ana));
  const run = await device.play(id);
  const { code } = await bodyOf(room.call("POST", "/code"));
  expect([await refresh(), await pupilsHere()]).toEqual([false, [ana.id]]);
  const later = await device.play(id);
  await changePass(device.store(id), () => ({ signedInAtMs: Date.now() - 61 * DAY_MS }));
  await signIn({ ...room.login(ben), code });
  await refresh();
  expect([await pupilsHere(), (await holdings(ana)).sort()]).toEqual([[ben.id], [run, later].sort()]);
});
