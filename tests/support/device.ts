import "fake-indexeddb/auto";
import * as v from "valibot";
import { packRecord, unpackRecord } from "../../src/core/engine/codec.ts";
import { dailySeed } from "../../src/core/engine/daily-seed.ts";
import { LiveRun } from "../../src/core/engine/live-run.ts";
import { between, openStream } from "../../src/core/engine/random.ts";
import { newRecord, RETIRE } from "../../src/core/engine/record.ts";
import { loadRules, modeNamed } from "../../src/core/modes.ts";
import { codeOfDigit } from "../../src/core/t9/keypad.ts";
import { mostUrgentFirst, nextDigit } from "../../src/core/t9/targets.ts";
import { utcDay } from "../../src/protocol/days.ts";
import { recordHash } from "../../src/protocol/history.ts";
import { selfSeed } from "../../src/protocol/seeds.ts";
import { loadCurrentRun, saveCurrentRun, writeRun } from "../../src/storage/current-run.ts";
import { Database } from "../../src/storage/database.ts";
import { readFile } from "../../src/storage/export-format.ts";
import { exportEverything } from "../../src/storage/exporting.ts";
import { finishRun } from "../../src/storage/history.ts";
import { importEverything } from "../../src/storage/importing.ts";
import { loadRoster, rootStore } from "../../src/storage/people.ts";
import { loadPlayer, newCredentials, randomId } from "../../src/storage/player.ts";
import { summariseRun } from "../../src/storage/summaries.ts";
import { putSynced } from "../../src/storage/synced.ts";
import { Api } from "../../src/sync/api.ts";
import { SyncScheduler } from "../../src/sync/scheduler.ts";
import { sendEveryOutbox, storeOf } from "../../src/sync/send-all.ts";
import { TryLater } from "../../src/sync/try-later.ts";

// A device without a browser: the app's own storage and sync, on a fake IndexedDB and a line that can fail.

/** A mode's kind of synced data. */
export const NOTES = {
  kind: "note",
  prefix: "notes/",
  title: "notes",
  schema: v.object({ text: v.string(), changedAtMs: v.number() }),
  revisionOf: ({ changedAtMs }) => changedAtMs,
};

class Line extends Api {
  /** "lossy": requests arrive and their answers do not. */
  state = "online";
  calls = [];

  async call(...request) {
    if (this.state === "offline") throw new TryLater();
    this.calls.push(request[0]);
    if (this.calls.length > 5000) throw new Error(`The sync is going round in a circle: ${this.calls.slice(-6)}`);
    const answer = super.call(...request);
    if (this.state !== "lossy") return answer;
    await answer.catch(() => undefined);
    throw new TryLater();
  }
}

export const endingId = ({ runId, endingOf, record }) => `${endingOf ?? runId}/${recordHash(record)}`;

export class Device {
  database = new Database(randomId());

  constructor(host, syncedKinds = [NOTES]) {
    this.line = new Line(host.url);
    this.services = { database: this.database, api: this.line, loadSyncedKinds: async () => syncedKinds };
  }

  /** As the app does at launch. Gives the person who played last. */
  async open() {
    const { lastId } = await loadRoster(this.database);
    await loadPlayer(this.store(lastId), newCredentials());
    return lastId;
  }

  store(id = "") {
    return storeOf(this.database, { id });
  }

  async people() {
    return (await loadRoster(this.database)).people;
  }

  /** Every key and value on the device, of all its people. */
  async everything() {
    const root = rootStore(this.database);
    return Object.fromEntries([...(await root.entries("")), ...(await root.entries("~"))]);
  }

  async plant(entries) {
    await this.database.transact("readwrite", (objects) => {
      for (const [key, value] of entries) objects.put(value, key);
      return new Promise((resolve) => (objects.transaction.oncomplete = resolve));
    });
  }

  /** A page's sync. Resolves with why it was not complete, which only the line may cause. */
  async sync(id) {
    const scheduler = new SyncScheduler(this.services, id ?? (await this.open()));
    const failure = await scheduler.request(true);
    scheduler.stop();
    if (failure && !(failure instanceof TryLater)) throw failure;
    return failure;
  }

  runWorker() {
    return sendEveryOutbox(this.services);
  }

  /** Plays on in the mode's unfinished run, or in a new one. Then it pauses, or ends the run and gives its `endingId`. */
  async play(id, { mode = "daily", ticks = 150, ends = true } = {}) {
    const store = this.store(id);
    const player = await loadPlayer(store, newCredentials());
    const { season, seedSource } = modeNamed(mode);
    const runId = randomId();
    const seed = seedSource === "day" ? dailySeed(utcDay(Date.now())) : selfSeed(player.id, runId);
    const run = (await loadCurrentRun(store, mode)) ?? {
      head: { runId, claim: { player } },
      record: newRecord({ mode, season, seed }),
      revision: 0,
    };
    const rules = await loadRules(run.record);
    const live = new LiveRun(rules, run.record);
    const random = openStream(runId, "keys");
    for (let tick = 0, nextKey = 0; tick < ticks && live.state.outcome === null; tick++) {
      const [target] = mostUrgentFirst(live.state);
      if (target && tick >= nextKey) {
        live.input(codeOfDigit(nextDigit(live.state, target)));
        nextKey = tick + between(random, 4, 14);
      }
      live.step();
    }
    if (!ends && live.state.outcome === null)
      return void (await saveCurrentRun(store, run, { ...rules.summarise(live.state), isOpen: false, backUp: true }));
    live.input(RETIRE);
    const finished = {
      runId: run.head.runId,
      finishedAt: Date.now(),
      localDay: utcDay(Date.now()),
      record: packRecord(run.record),
    };
    return endingId((await finishRun(store, run.head, finished, await summariseRun(finished))).run);
  }

  /** Takes the backup that the last sync found, in a mode that has no run here. */
  async continueBackup(id, mode = "daily") {
    const store = this.store(id);
    const { backup, local } = (await store.get(`remoteSave/${mode}`))?.offer ?? {};
    if (local !== "missing" || (await store.count(`current/${mode}/`)) > 0) return;
    const { runId, ticket, startedBy } = backup;
    const head = { runId, claim: { player: await loadPlayer(store, newCredentials()), ticket, startedBy } };
    const run = { head, record: unpackRecord(backup.record), revision: 0 };
    await store.change([], (_, write) => writeRun(write, run, undefined, { ...backup, isOpen: false }));
  }

  note(id, key, text, changedAtMs = Date.now()) {
    return this.store(id).change([], (_, write) => putSynced(write, NOTES, key, { text, changedAtMs }));
  }

  export(id, isMove) {
    const store = this.store(id);
    return loadPlayer(store, newCredentials()).then((player) =>
      exportEverything(store, {}, isMove ? player : undefined),
    );
  }

  import(id, text) {
    return importEverything(this.store(id), readFile(text), {});
  }

  /** The runs and the notes that a person has here. */
  async holdings(id) {
    const store = this.store(id);
    return [...(await store.values("run/")).map(endingId), ...(await store.ids(NOTES.prefix))].sort();
  }
}
