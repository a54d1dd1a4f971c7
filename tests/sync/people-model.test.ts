import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { OVERVIEW_KEY } from "../../src/storage/overview.ts";
import { randomId } from "../../src/storage/player.ts";
import { addPerson, noteLastPerson } from "../../src/storage/roster-changes.ts";
import { createAccount, deletePerson, queueUnfinished, signIn } from "../../src/sync/accounts.ts";
import { lockPerson } from "../../src/sync/departures.ts";
import { TryLater } from "../../src/sync/try-later.ts";
import { Device } from "../support/device.ts";
import { startHost } from "../support/host.ts";

// Two people on three devices. The model is what each has made, less what they have deleted or a restore has lost.

const HUMANS = ["ann", "bob"];
let host;
beforeAll(async () => void (host = await startHost()));
afterAll(() => host.server.stop());

const loginOf = (username) => ({ username, password: "correct horse" });
const one = async (sql, ...values) => (await host.server.db.query(sql, values))[0];

/** A line that fails is expected. So is a refusal, for a device that has yet to hear what another has done. */
async function attempt(work) {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof TryLater) && !["already_signed_in", "not_signed_in", "username_taken"].includes(error.code))
      throw error;
  }
}

class World {
  devices = [0, 1, 2].map(() => Object.assign(new Device(host), { owners: new Map() }));
  made = { ann: new Set(), bob: new Set() };
  /** What must be there in the end. */
  kept = { ann: new Set(), bob: new Set() };
  seen = new Set();

  async peopleOf(device, human) {
    return (await device.people()).filter(({ id }) => device.owners.get(id) === human);
  }

  /** The human chooses themselves, or takes the new guest, or adds a player. */
  async sitDown(device, human) {
    const lastId = await device.open();
    const own = (await this.peopleOf(device, human)).find(({ status }) => !status);
    const id = own?.id ?? (device.owners.has(lastId) ? await addPerson(device.database, lastId, {}) : lastId);
    device.owners.set(id, human);
    await noteLastPerson(device.database, id);
    return id;
  }

  remember(human, id) {
    if (id) for (const set of [this.made, this.kept]) set[human].add(id);
  }

  async play({ device, human, isUnsent, ...how }) {
    const id = await this.sitDown(device, human);
    await device.continueBackup(id, how.mode);
    this.remember(human, await device.play(id, how));
    if (!isUnsent) await device.sync(id);
  }

  async note({ device, human }) {
    const key = randomId();
    await device.note(await this.sitDown(device, human), key, human);
    this.remember(human, key);
  }

  line({ device, state }) {
    device.line.state = state;
  }

  worker({ device }) {
    return device.runWorker();
  }

  async playAsGuest({ device, human }) {
    const id = await addPerson(device.database, await device.open(), {});
    device.owners.set(id, human);
    await noteLastPerson(device.database, id);
    this.remember(human, await device.play(id));
  }

  sync({ device }) {
    return device.sync();
  }

  async signIn({ device, human, fromOthers }) {
    const lastId = await device.open();
    const hasAccount = await one("select 1 from accounts where username = $1", human);
    // They find the other's guest on the screen, and say that its runs are not theirs.
    const isOthers = fromOthers && hasAccount && ![human, undefined].includes(device.owners.get(lastId));
    const isPlayed = isOthers && (await device.holdings(lastId)).length > 0;
    const id = isPlayed ? lastId : await this.sitDown(device, human);
    if ((await device.store(id).get("account"))?.accountId) return device.sync(id);
    if (!hasAccount) await attempt(createAccount(device.services, id, loginOf(human)));
    else {
      const { personId } = (await attempt(signIn(device.services, id, loginOf(human), !isPlayed))) ?? {};
      if (personId === undefined) return;
      if (isPlayed) this.seen.add("beside a guest");
      device.owners.set(personId, human);
      await noteLastPerson(device.database, personId);
    }
    await device.sync();
  }

  async signOut({ device, human, leavesWork }) {
    const id = await this.sitDown(device, human);
    await queueUnfinished(device.store(id));
    await device.sync(id);
    const account = await device.store(id).get("account");
    // A device that is offline cannot know that a restore has lost what it sent.
    const { value: epoch } = await one("select value from shared_secrets where name = 'epoch'");
    if (!account?.accountId || account.epoch !== epoch) return;
    if (leavesWork) await this.play({ device, human, isUnsent: true });
    await lockPerson(device.services, id);
    this.seen.add((await device.people()).find((person) => person.id === id).status);
    await device.sync();
  }

  async signOutOthers({ device, human }) {
    const player = await device.store(await this.sitDown(device, human)).get("player");
    const { devices = [] } = (await host.server.as(player, "GET", "/devices")).body;
    for (const { id, isThis } of devices) if (!isThis) await host.server.as(player, "DELETE", `/devices/${id}`);
  }

  async import({ device, other, human }) {
    const from = await this.sitDown(other, human);
    // A file of what has been deleted would be brought back on purpose.
    if ((await other.holdings(from)).some((id) => !this.kept[human].has(id))) return;
    const to = await this.sitDown(device, human);
    await device.import(to, await other.export(from));
  }

  async delete({ device, human }) {
    const id = await this.sitDown(device, human);
    if (device.line.state === "offline") return;
    const accountOf = async (store) => {
      const player = await store.get("player");
      const row = await one(
        "select public_id as id from devices d join accounts using (player_id) where d.id = $1",
        player?.id ?? "",
      );
      return row?.id;
    };
    const accountId = await accountOf(device.store(id));
    if (!accountId) return;
    // Every device hears of a restore first, so that the model need not guess whom the server still knows.
    await this.settle();
    const survivors = new Set();
    for (const each of this.devices)
      for (const person of await this.peopleOf(each, human)) {
        const store = each.store(person.id);
        if (![await accountOf(store), (await store.get("account"))?.accountId].includes(accountId))
          for (const held of await each.holdings(person.id)) survivors.add(held);
      }
    await attempt(deletePerson(device.services, id, true));
    this.kept[human] = survivors;
    this.backup = undefined;
    this.seen.add("deleted");
    await this.settle();
  }

  async backUp() {
    this.backup = await host.backUp();
  }

  /** What only the server had, and only since the backup, is gone. */
  async restore() {
    if (!this.backup) return;
    await host.restore(this.backup);
    this.seen.add("restored");
    for (const human of HUMANS) {
      const held = new Set(await host.holdings(human));
      for (const device of this.devices)
        for (const { id } of await this.peopleOf(device, human))
          for (const each of await device.holdings(id)) held.add(each);
      this.kept[human] = new Set([...this.kept[human]].filter((id) => held.has(id)));
    }
  }

  /** Every person syncs, over a line that works for that long. */
  async settle() {
    for (const device of this.devices) {
      const { state } = device.line;
      device.line.state = "online";
      await device.open();
      for (const { id, status } of await device.people()) if (!status) expect(await device.sync(id)).toBeUndefined();
      device.line.state = state;
    }
  }

  async expectNothingStrayed() {
    for (const human of HUMANS) {
      const places = [await host.holdings(human)];
      const scores = await host.server.db.query(
        "select coalesce(ending_of, id) as id from runs join accounts using (player_id) where username = $1",
        [human],
      );
      for (const device of this.devices)
        for (const { id } of await this.peopleOf(device, human)) places.push(await device.holdings(id));
      expect(places.flat().filter((id) => !this.made[human].has(id))).toEqual([]);
      expect(scores.filter(({ id }) => ![...this.made[human]].some((made) => made.startsWith(id)))).toEqual([]);
    }
    for (const device of this.devices)
      for (const { id } of await device.people())
        if (!device.owners.has(id)) expect(await device.holdings(id)).toEqual([]);
  }

  /** Each signs in everywhere, as each person of theirs, and everything syncs. */
  async comeHome() {
    for (const device of this.devices) device.line.state = "online";
    await this.settle();
    for (const human of HUMANS)
      for (const device of this.devices) {
        await this.sitDown(device, human);
        for (const { id, status } of await this.peopleOf(device, human)) {
          if (status || (await device.store(id).get("account"))?.accountId || !(await device.store(id).get("player")))
            continue;
          const hasAccount = await one("select 1 from accounts where username = $1", human);
          await (hasAccount
            ? signIn(device.services, id, loginOf(human), true)
            : createAccount(device.services, id, loginOf(human)));
        }
        for (let pass = 0; pass < 2; pass++) await device.sync(await this.sitDown(device, human));
      }
    for (let pass = 0; pass < 2; pass++) await this.settle();
  }
}

const who = { device: fc.nat(2), human: fc.constantFrom(...HUMANS) };
const step = (weight, action, fields) => ({ weight, arbitrary: fc.record({ action: fc.constant(action), ...fields }) });
const stories = fc.array(
  fc.oneof(
    // Every daily run goes to a board, and no short boss rush does.
    step(10, "play", {
      ...who,
      mode: fc.constantFrom("daily", "daily", "bossrush"),
      ticks: fc.integer({ min: 100, max: 300 }),
      ends: fc.boolean(),
    }),
    step(3, "note", who),
    step(3, "playAsGuest", who),
    step(4, "line", { device: who.device, state: fc.constantFrom("online", "online", "online", "offline", "lossy") }),
    step(7, "signIn", { ...who, fromOthers: fc.boolean() }),
    step(5, "signOut", { ...who, leavesWork: fc.boolean() }),
    step(2, "signOutOthers", who),
    step(2, "import", { ...who, other: who.device }),
    step(2, "worker", { device: who.device }),
    step(2, "sync", { device: who.device }),
    step(1, "delete", who),
    step(2, "backUp"),
    step(2, "restore"),
  ),
  { minLength: 45, maxLength: 55 },
);

/** Each has an account and a second device, so that chance has something to work on. */
const OPENING = [
  { action: "signIn", device: 0, human: "ann" },
  { action: "signIn", device: 1, human: "bob" },
  { action: "backUp" },
  { action: "signIn", device: 2, human: "ann" },
];

/** The rare turns, which a few stories by chance may all miss. */
const RARE_TURNS = [
  { action: "play", device: 0, human: "ann", mode: "daily", ticks: 150, ends: true },
  { action: "signOut", device: 2, human: "ann" },
  { action: "signOut", device: 0, human: "ann", leavesWork: true },
  { action: "playAsGuest", device: 0, human: "bob" },
  { action: "signIn", device: 0, human: "ann", fromOthers: true },
  { action: "restore" },
  { action: "delete", device: 1, human: "bob" },
];

test("two people on three devices lose nothing, double nothing, and never get each other's data", async () => {
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(stories, async (story) => {
      await host.server.reset();
      const world = Object.assign(new World(), { seen });
      for (const { action, device, other, ...fields } of [...OPENING, ...story]) {
        // Only these take anything away, so what has strayed is still there before them.
        if (/signOut|delete|restore/.test(action)) await world.expectNothingStrayed();
        await world[action]({ ...fields, device: world.devices[device], other: world.devices[other] });
      }
      await world.comeHome();
      await world.expectNothingStrayed();
      for (const human of HUMANS) {
        const kept = [...world.kept[human]].sort();
        expect(await host.holdings(human), `${human}'s account`).toEqual(kept);
        for (const device of world.devices)
          for (const { id, status } of await world.peopleOf(device, human)) {
            if (status) continue;
            const store = device.store(id);
            expect(await device.holdings(id), `${human}'s device`).toEqual(kept);
            expect((await store.get(OVERVIEW_KEY))?.lifetime.runs ?? 0).toBe(await store.count("run/"));
            expect((await store.values("outbox/")).filter(({ hold }) => !hold)).toEqual([]);
          }
      }
    }),
    {
      seed: Number(process.env.PEOPLE_SEED ?? 23),
      numRuns: Number(process.env.DEVICE_STORIES ?? 3),
      examples: [[RARE_TURNS]],
      endOnFailure: true,
    },
  );
  expect([...seen].sort()).toEqual(["beside a guest", "deleted", "left", "locked", "restored"]);
});
