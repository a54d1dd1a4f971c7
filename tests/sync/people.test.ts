import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { readChildren } from "../../src/modes/hunt/stored/children.ts";
import { SYNCED_KINDS } from "../../src/modes/synced-kinds.ts";
import { sendStatuses } from "../../src/storage/deliveries.ts";
import { writeName } from "../../src/storage/player.ts";
import { addPerson, dismissPerson, noteLastPerson } from "../../src/storage/roster-changes.ts";
import { changeSettings, loadSettings } from "../../src/storage/settings.ts";
import { removeSynced } from "../../src/storage/synced.ts";
import { createAccount, deletePerson, recoverAccount, signIn } from "../../src/sync/accounts.ts";
import { lockPerson } from "../../src/sync/departures.ts";
import { TryLater } from "../../src/sync/try-later.ts";
import { unsentWork } from "../../src/sync/unsent.ts";
import { fixture } from "../release-1/fixtures.ts";
import { Device, NOTES } from "../support/device.ts";
import { startHost } from "../support/host.ts";

let host;
beforeAll(async () => void (host = await startHost()));
beforeEach(() => host.server.reset());
afterAll(() => host.server.stop());

const [ANN, BOB] = ["ann", "bob"].map((username) => ({ username, password: "correct horse" }));

async function newDevice(kinds) {
  const device = new Device(host, kinds);
  await device.open();
  return device;
}

async function deviceOf(login, { isNew = true, kinds } = {}) {
  const device = await newDevice(kinds);
  device.profile = await (isNew
    ? createAccount(device.services, "", login)
    : signIn(device.services, "", login, false));
  await device.sync();
  return device;
}

const PROFILES = fixture("indexeddb.json").filter(([key]) => key.startsWith("hunt/profile/"));

async function deviceWithProfiles() {
  const device = new Device(host, SYNCED_KINDS);
  await device.plant(PROFILES);
  await device.open();
  return device;
}

async function playRuns(device, count, id = "") {
  const runs = [];
  while (runs.length < count) runs.push(await device.play(id));
  return runs.sort();
}

/** Loses the answer of `request`, and gives that of its retry. */
async function withLostAnswer(device, request) {
  device.line.state = "lossy";
  await expect(request()).rejects.toBeInstanceOf(TryLater);
  device.line.state = "online";
  return request();
}

const scoresOf = async (username) =>
  (await host.server.db.query("select id from runs join accounts using (player_id) where username = $1", [username]))
    .length;

describe("signing out", () => {
  test("leaves nothing of the account, and the next account gets nothing of it", async () => {
    await deviceOf(BOB);
    const phone = await deviceOf(ANN);
    const [run] = await playRuns(phone, 1);
    await phone.play("", { ends: false });
    await phone.store().change([], (_, write) => writeName(write, "Annabel"));
    await changeSettings(phone.store(), { textSize: "large", soundVolume: 5 });
    await phone.sync();
    const { id: deviceId } = await phone.store().get("player");
    await lockPerson(phone.services, "");
    await phone.sync();

    const left = JSON.stringify(await phone.everything());
    for (const trace of [run.slice(0, 32), "Annabel", '"ann"', "current/", deviceId]) expect(left).not.toContain(trace);
    const guest = await phone.open();
    expect(await loadSettings(phone.store(guest))).toMatchObject({ textSize: "normal", soundVolume: 5 });
    await signIn(phone.services, guest, BOB, false);
    await phone.sync();
    expect([await host.holdings("bob"), await host.holdings("ann")]).toEqual([[], [run]]);
  });

  test("offline names what is unsent, keeps only that, and hands it back when the account returns", async () => {
    const phone = await deviceOf(ANN);
    const [sent] = await playRuns(phone, 1);
    await phone.sync();
    phone.line.state = "offline";
    const [unsent] = await playRuns(phone, 1);
    await phone.play("", { ends: false });
    await phone.note("", "list", "cat dog");
    const kinds = (await unsentWork(phone.services, phone.store())).map(({ kind }) => kind);
    expect(kinds.sort()).toEqual(["note", "run", "save", "score"]);
    await lockPerson(phone.services, "");
    expect(await phone.holdings("")).toEqual([unsent, "list"].sort());

    phone.line.state = "online";
    await phone.sync();
    await phone.runWorker();
    expect(await host.holdings("ann")).toEqual([sent]);
    await signIn(phone.services, await phone.open(), ANN, false);
    await phone.sync();
    await phone.sync();
    expect(await host.holdings("ann")).toEqual([sent, unsent, "list"].sort());
    expect([await scoresOf("ann"), await host.server.count("saves"), (await phone.people()).length]).toEqual([2, 1, 1]);
  });

  test("keeps a new name that was not sent, and sends it when the account returns", async () => {
    const phone = await deviceOf(ANN);
    for (const name of ["Ann", "Annabel"]) {
      await phone.sync();
      await phone.store().change([], (_, write) => writeName(write, name));
    }
    await lockPerson(phone.services, "");
    const { personId } = await signIn(phone.services, await phone.open(), ANN, false);
    for (let round = 0; round < 2; round++) await phone.sync();
    expect((await host.server.as(await phone.store(personId).get("player"), "GET", "/me")).body.name).toBe("Annabel");
  });

  test("keeps children in their oldest form, who have not been opened since", async () => {
    const phone = await deviceWithProfiles();
    await createAccount(phone.services, "", ANN);
    await phone.sync();
    await lockPerson(phone.services, "");
    const { personId } = await signIn(phone.services, await phone.open(), ANN, false);
    await phone.sync();
    expect((await readChildren(phone.store(personId))).map(({ name }) => name)).toEqual(
      PROFILES.map(([, { name }]) => name),
    );
  });

  test("from elsewhere keeps unsent runs off the boards as a guest's, and takes the name away", async () => {
    const phone = await deviceOf(ANN);
    await phone.store().change([], (_, write) => writeName(write, "Annabel"));
    await phone.sync();
    const [run] = await playRuns(phone, 1);
    await recoverAccount((await newDevice()).services, "", { ...ANN, recoveryCode: phone.profile.recoveryCode }, false);
    expect(await phone.runWorker()).toBe(true);
    await phone.sync();

    const guest = phone.store(await phone.open());
    expect([await guest.get("name"), await guest.get("notice")]).toMatchObject([
      undefined,
      { code: "signedOutElsewhere" },
    ]);
    expect(JSON.stringify(await phone.everything())).not.toContain("Annabel");
    expect([await host.server.count("runs"), await phone.holdings("")]).toEqual([0, [run]]);
  });

  test("refuses a write from a tab that still holds the person", async () => {
    const phone = await deviceOf(ANN);
    await dismissPerson(phone.database, "", "erased");
    await expect(phone.note("", "late", "text")).rejects.toThrow("cancelled");
    expect(Object.keys(await phone.everything()).filter((key) => !key.startsWith("~"))).toEqual([]);
  });
});

describe("signing in from a guest who has played", () => {
  test.each([
    [true, 1, 1],
    [false, 0, 2],
  ])(
    "with the answer %s gives the account %i of the runs, and the device %i people",
    async (isOwnPlay, runs, people) => {
      await deviceOf(ANN);
      const phone = await newDevice();
      const played = await playRuns(phone, 1);
      const { personId } = await withLostAnswer(phone, () => signIn(phone.services, "", ANN, isOwnPlay));
      await phone.sync(personId);
      expect([(await host.holdings("ann")).length, await scoresOf("ann"), (await phone.people()).length]).toEqual([
        runs,
        runs,
        people,
      ]);
      expect([await phone.holdings(""), await host.server.count("runs")]).toEqual([played, 1]);
      expect(await host.server.db.query("select 1 from devices join accounts using (player_id)")).toHaveLength(2);
    },
  );

  test("leaves them their children, in the oldest form too", async () => {
    await deviceOf(ANN);
    const phone = await deviceWithProfiles();
    const { personId } = await signIn(phone.services, "", ANN, false);
    expect([await readChildren(phone.store(personId)), await readChildren(phone.store())]).toMatchObject([
      [],
      { length: 2 },
    ]);
  });
});

test("a move that is imported beside its own person leaves one person, still signed in", async () => {
  const phone = await deviceOf(ANN);
  const runs = await playRuns(phone, 1);
  const twin = await addPerson(phone.database, "", {});
  await phone.import(twin, await phone.export("", true));
  await noteLastPerson(phone.database, twin);
  for (let round = 0; round < 3; round++) await phone.sync();
  expect(await phone.people()).toEqual([{ id: twin, picture: 1 }]);
  expect([await phone.holdings(twin), await host.holdings("ann")]).toEqual([runs, runs]);
});

describe("a lost answer", () => {
  test("to a sign-up or a recovery is given again, with a code that works", async () => {
    const [phone, laptop] = [await newDevice(), await newDevice()];
    const made = await withLostAnswer(phone, () => createAccount(phone.services, "", ANN));
    expect(await phone.store().get("codeUnseen")).toBeUndefined();
    const recovery = { username: "ann", password: "second secret", recoveryCode: made.recoveryCode };
    const { profile } = await withLostAnswer(laptop, () => recoverAccount(laptop.services, "", recovery, false));
    expect(profile.recoveryCodeId).not.toBe(made.recoveryCodeId);
    await recoverAccount((await newDevice()).services, "", { ...recovery, recoveryCode: profile.recoveryCode }, false);
    await expect(recoverAccount(laptop.services, "", recovery, false)).rejects.toMatchObject({
      code: "bad_recovery_code",
    });
  });

  test("to a deletion is given again, with what was deleted", async () => {
    const phone = await deviceOf(ANN);
    await playRuns(phone, 2);
    await phone.sync();
    expect(await withLostAnswer(phone, () => deletePerson(phone.services, "", true))).toMatchObject({
      account: "ann",
      runs: 2,
      historyEntries: 2,
    });
  });
});

describe("after a deletion", () => {
  test.each([true, false])(
    "that this device never heard of, it uploads nothing (an account: %s)",
    async (isAccount) => {
      const phone = isAccount ? await deviceOf(ANN) : await newDevice();
      await phone.sync();
      const [run] = await playRuns(phone, 1);
      phone.line.state = "lossy";
      await expect(deletePerson(phone.services, "", isAccount)).rejects.toBeInstanceOf(TryLater);
      phone.line.state = "online";
      await phone.runWorker();
      await phone.sync();
      expect(JSON.stringify(await phone.everything())).not.toContain(run.slice(0, 32));
      expect((await phone.store(await phone.open()).get("notice")).deletion).toMatchObject({ deleted: true });
      await createAccount(phone.services, await phone.open(), ANN);
      await phone.sync();
      expect([await host.holdings("ann"), await host.server.count("runs")]).toEqual([[], 0]);
    },
  );

  test("a device that has the account's work locked erases it", async () => {
    const [phone, laptop] = [await deviceOf(ANN), await deviceOf(ANN, { isNew: false })];
    await playRuns(laptop, 1);
    await lockPerson(laptop.services, "");
    await laptop.sync();
    await deletePerson(phone.services, "", true);
    await laptop.sync();
    expect([await laptop.holdings(""), (await laptop.people()).length]).toEqual([[], 1]);
  });

  test("a move's file of that player takes nothing from whoever imports it", async () => {
    const phone = await deviceOf(ANN);
    const move = await phone.export("", true);
    await deletePerson(phone.services, "", true);
    const laptop = await newDevice();
    await laptop.sync();
    await laptop.note("", "own", "text");
    await laptop.import("", move);
    expect(await laptop.sync()).toBeUndefined();
    expect(await laptop.holdings("")).toEqual(["own"]);
  });
});

describe("a restored server", () => {
  test("gets back what it lost, and both devices end with all 12 runs", async () => {
    const [phone, laptop] = [await deviceOf(ANN), await deviceOf(ANN, { isNew: false })];
    const runs = await playRuns(phone, 3);
    await phone.sync();
    const backup = await host.backUp();
    runs.push(...(await playRuns(phone, 4)));
    await phone.sync();
    await host.restore(backup);
    runs.push(...(await playRuns(laptop, 5)));
    for (const device of [laptop, phone, laptop]) await device.sync();
    runs.sort();
    expect([await host.holdings("ann"), await phone.holdings(""), await laptop.holdings("")]).toEqual([
      runs,
      runs,
      runs,
    ]);
    expect(await scoresOf("ann")).toBe(12);
  });

  test("that has lost the whole account costs the device nothing", async () => {
    const backup = await host.backUp();
    const phone = await deviceOf(ANN);
    const runs = await playRuns(phone, 2);
    await phone.sync();
    await host.restore(backup);
    await phone.sync();
    expect(await phone.store().get("notice")).toMatchObject({ code: "signInLost" });
    await createAccount(phone.services, "", ANN);
    await phone.sync();
    expect([await host.holdings("ann"), await scoresOf("ann")]).toEqual([runs, 2]);
  });
});

describe("an unfinished run from an export", () => {
  async function imported() {
    const phone = await deviceOf(ANN);
    await phone.play("", { ends: false });
    await phone.sync();
    const laptop = await deviceOf(ANN, { isNew: false });
    await laptop.import("", await phone.export(""));
    return laptop;
  }

  test.each([true, false])("is ranked if the account has its backup (synced before its end: %s)", async (isSynced) => {
    const laptop = await imported();
    if (isSynced) await laptop.sync();
    const run = await laptop.play("");
    if (!isSynced)
      expect(await sendStatuses(laptop.store(), [run.slice(0, 32)])).toMatchObject([{ code: "unclaimed" }]);
    await laptop.sync();
    expect([await scoresOf("ann"), await host.server.count("saves")]).toEqual([1, 0]);
  });
});

describe("a mode's data", () => {
  test("follows the account: the later change stands, and a removal reaches the other device", async () => {
    const [phone, laptop] = [await deviceOf(ANN), await deviceOf(ANN, { isNew: false })];
    await phone.note("", "list", "later", 2);
    await laptop.note("", "list", "earlier", 1);
    await laptop.note("", "gone", "text");
    for (const device of [phone, laptop, phone]) await device.sync();
    await phone.store().change([], (_, write) => removeSynced(write, NOTES, "gone"));
    for (const device of [phone, laptop]) await device.sync();
    for (const device of [phone, laptop])
      expect(await device.store().values(NOTES.prefix)).toMatchObject([{ text: "later" }]);
  });

  test("stays on the device until its kind is allowed, and counts as unsent", async () => {
    let isAllowed = false;
    const phone = await deviceOf(ANN, { kinds: [{ ...NOTES, isAllowed: async () => isAllowed }] });
    await phone.note("", "child", "Mia");
    await phone.sync();
    await phone.runWorker();
    expect([await host.holdings("ann"), (await unsentWork(phone.services, phone.store())).length]).toEqual([[], 1]);
    isAllowed = true;
    await phone.runWorker();
    expect(await host.holdings("ann")).toEqual(["child"]);
  });

  test("that does not fit its schema is not stored", async () => {
    const phone = await deviceOf(ANN);
    const entries = [{ kind: "note", key: "bad", revision: 1, value: { text: 7 } }];
    await host.server.as(await phone.store().get("player"), "PUT", "/synced", { entries });
    expect([await phone.sync(), await phone.holdings("")]).toEqual([undefined, []]);
  });
});

test("the worker sends every person's outbox, each as themselves", async () => {
  const phone = await deviceOf(ANN);
  const bob = await addPerson(phone.database, "", {});
  await createAccount(phone.services, bob, BOB);
  const runs = [await playRuns(phone, 1), await playRuns(phone, 2, bob)];
  expect(await phone.runWorker()).toBe(true);
  expect([await host.holdings("ann"), await host.holdings("bob")]).toEqual(runs);
  expect([await scoresOf("ann"), await scoresOf("bob")]).toEqual([1, 2]);
});

test("a score goes before a long history, and a sync with nothing to do writes nothing", async () => {
  const phone = await deviceOf(ANN);
  await playRuns(phone, 2);
  phone.line.calls = [];
  await phone.sync();
  expect(phone.line.calls.lastIndexOf("POST /submit")).toBeLessThan(phone.line.calls.indexOf("PUT /history"));
  await phone.sync();
  const changes = [];
  phone.database.listen(({ keys }) => changes.push(...keys));
  await phone.sync();
  expect(changes).toEqual([]);
});
