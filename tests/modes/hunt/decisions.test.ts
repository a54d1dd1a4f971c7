import { signal } from "@preact/signals";
import { IDBFactory, IDBKeyRange } from "fake-indexeddb";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { People } from "../../../src/app/people.ts";
import { Writes } from "../../../src/app/writes.ts";
import { loadLexicon } from "../../../src/core/hunt/lexicon.ts";
import { Family } from "../../../src/modes/hunt/family.ts";
import { hasChildPlayed } from "../../../src/modes/hunt/gate/gate.tsx";
import { ownData } from "../../../src/modes/hunt/own-data.ts";
import { readUndoables } from "../../../src/modes/hunt/parents/Undo.tsx";
import { roundCount } from "../../../src/modes/hunt/stored/decisions.ts";
import { UNDO_MS } from "../../../src/modes/hunt/stored/deadlines.ts";
import { Database } from "../../../src/storage/database.ts";
import { fixture } from "../../release-1/fixtures.ts";
import { playedRounds, storedChild } from "../../support/hunt.ts";

const lexicon = await loadLexicon();
const MINA = storedChild("Mina", playedRounds("a", 12));
const THEO = storedChild("Theo", playedRounds("b", 5), {}, 1);
const PETS = [["hunt/list/pets", { id: "pets", name: "Pets", words: ["cat", "newt"], isPrivate: true }]];
const OLDEST = fixture("indexeddb.json").filter(([key]) => /^hunt\/(profile|list|current)/.test(key));
const pass = (ms) => vi.setSystemTime(Date.now() + ms);
let devices = 0;

beforeEach(() => {
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("IDBKeyRange", IDBKeyRange);
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(2027, 0, 1, 12) });
});
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

/** A newly opened tab. */
async function tab(people) {
  const showError = () => (error) => Promise.reject(error);
  const [settings, account] = [signal({ wordLanguage: "en" }), signal({})];
  const family = new Family(
    { people, store: people.store, showError, writes: new Writes(() => {}), settings, account },
    lexicon,
  );
  await family.refresh();
  return family;
}

async function device(...entries) {
  const people = new People(new Database(`device-${devices++}`));
  await people.store.change([], (_, write) => entries.forEach(([key, value]) => write.put(key, value)));
  return tab(people);
}

async function reopened({ app }) {
  await app.writes.idle();
  return tab(app.people);
}

const exported = async (family) => JSON.parse(JSON.stringify(await ownData.export((await reopened(family)).app.store)));

async function importInto(family, part) {
  const { store } = (await reopened(family)).app;
  const { keys, merge } = await ownData.check(part, store);
  const note = await store.change(keys, (values, write) =>
    merge(new Map(keys.map((key, at) => [key, values[at]])), write),
  );
  await family.refresh();
  return note;
}

/** As in ["Mina 12", "list Pets"], checked to be the same after a reload. */
async function shown(family) {
  const describe = async (each) => [
    ...(await Promise.all(
      each.children.value.map(async (child) => `${child.name} ${roundCount(await each.historyOf(child))}`),
    )),
    ...each.lists.value.map(({ name }) => `list ${name}`),
  ];
  const now = await describe(family);
  expect(await describe(await reopened(family))).toEqual(now);
  return now;
}

const play = (family) => family.record(family.current.value, playedRounds("x", 1)[0]);
const undoables = async (family) => readUndoables(await reopened(family));
const undoLast = async (family) => family.undo((await undoables(family))[0].decision);
const everything = async (family) => JSON.stringify(await (await reopened(family)).app.store.entries("hunt/"));

const ERASURES = [
  ["a reset", (family) => family.resetCurrent(), ["Mina 0", "Theo 5", "list Pets"], /round\/child-0/],
  ["a removal", (family) => family.removeCurrent(), ["Theo 5", "list Pets"], /Mina|round\/child-0/],
  ["a list's deletion", (family) => family.deleteList("pets"), ["Mina 12", "Theo 5"], /Pets|newt/],
].map(([name, erase, left, traces]) => ({ name, erase, left, traces }));
const WHOLE = ["Mina 12", "Theo 5", "list Pets"];

test.each(ERASURES)("$name can be undone until the week's last moment", async ({ erase, left }) => {
  const family = await device(...MINA, ...THEO, ...PETS);
  await erase(family);
  expect(await shown(family)).toEqual(left);
  pass(UNDO_MS - 1);
  expect((await undoables(family))[0].detail).toContain("Erased for good on 2027-01-08");
  await undoLast(family);
  pass(2 * UNDO_MS);
  expect([await shown(family), await undoables(family)]).toEqual([WHOLE, []]);
});

test.each(ERASURES)(
  "$name is carried out after a week, and an old export undoes it only if asked",
  async ({ erase, left, traces }) => {
    const family = await device(...MINA, ...THEO, ...PETS, ["hunt/clip/newt", {}]);
    const old = await exported(family);
    await erase(family);
    expect(await everything(family)).toMatch(traces);
    pass(UNDO_MS);
    expect(await everything(family)).not.toMatch(traces);
    expect(await undoables(family)).toEqual([]);

    expect(await importInto(family, old)).toMatch(/added 0 children, 0 rounds and 0 own lists.*stays hidden/);
    expect(await shown(family)).toEqual(left);
    pass(UNDO_MS);
    expect(await everything(family)).not.toMatch(traces);
    await importInto(family, old);
    await undoLast(family);
    expect(await shown(family)).toEqual(WHOLE);
  },
);

test.each(ERASURES)(
  "$name made long ago reaches another device, where it can be undone for a week",
  async ({ erase, left }) => {
    const [home, school] = [await device(...MINA, ...THEO, ...PETS), await device(...MINA, ...THEO, ...PETS)];
    await erase(home);
    await reopened(home);
    pass(5 * UNDO_MS);
    await importInto(school, await exported(home));
    expect(await shown(school)).toEqual(left);
    await undoLast(school);
    await importInto(school, await exported(home));
    await importInto(home, await exported(school));
    expect([await shown(home), await shown(school)]).toEqual([WHOLE, WHOLE]);
  },
);

test("rounds played after a reset outlast it, even if the clock is set back, and two resets are undone in turn", async () => {
  const family = await device(...MINA);
  family.resetCurrent();
  pass(-3600_000);
  play(family);
  family.resetCurrent();
  [1, 2].forEach(() => play(family));
  expect(await shown(family)).toEqual(["Mina 2"]);
  expect(await undoables(family)).toMatchObject([{ detail: expect.stringMatching(/^1 round\./) }]);
  await undoLast(family);
  expect(await shown(family)).toEqual(["Mina 3"]);
  pass(2 * UNDO_MS);
  expect([await shown(family), await family.app.store.count("hunt/round/")]).toEqual([["Mina 3"], 3]);
});

test("the gate stays up when the only child who has played is reset, and after the week", async () => {
  const family = await device(...MINA);
  family.resetCurrent();
  expect(await hasChildPlayed((await reopened(family)).app.people)).toBe(true);
  pass(UNDO_MS);
  const { store } = (await reopened(family)).app;
  expect([await store.count("hunt/round/"), await hasChildPlayed(family.app.people)]).toEqual([0, true]);
});

test("a merge moves no round, a reset then covers both children, and each can be undone", async () => {
  const family = await device(...MINA, ...THEO);
  const rounds = await family.app.store.entries("hunt/round/");
  await family.mergeIntoCurrent(family.children.value[1]);
  expect([await shown(family), family.progress.value.learner.hits]).toEqual([["Mina 17"], 17]);
  family.resetCurrent();
  expect(await shown(family)).toEqual(["Mina 0"]);
  await family.undo(family.decisions.value[1]);
  pass(2 * UNDO_MS);
  await undoLast(family);
  expect(await shown(family)).toEqual(["Mina 12", "Theo 5"]);
  expect(await family.app.store.entries("hunt/round/")).toEqual(rounds);
});

test("old profiles are converted once, whole, and add up in a merge", async () => {
  const family = await device(...OLDEST);
  expect(await family.app.store.count("hunt/profile/")).toBe(0);
  const copy = await device();
  await importInto(copy, await exported(family));
  for (const each of [family, copy]) expect(await shown(each)).toEqual(["Mina 10", "Théo 4", "list Pets"]);
  await family.mergeIntoCurrent(family.children.value[0]);
  expect(family.progress.value).toMatchObject({ missions: 1, learner: { score: 2400, hits: 11, misses: 3 } });
});

test("a profile that stands beside its child, totals and later rounds loses none of them", async () => {
  const [key, profile] = OLDEST.find(([, { name }]) => name === "Mina");
  const later = storedChild("Mina B", playedRounds("a", 3), { timerSeconds: 60 }).map(([at, value]) => [
    at.replace("child-0", profile.id),
    value.name ? { ...value, id: profile.id } : value,
  ]);
  const family = await device([key, profile], [`hunt/totals/${profile.id}`, { ...profile, taken: {} }], ...later);
  expect([await shown(family), family.current.value.options.timerSeconds]).toEqual([["Mina B 13"], 60]);
});

test("no two children get one name, and one who is imported does not take a creature that is in use", async () => {
  const family = await device(...MINA, ...THEO);
  expect(() => family.add("mina")).toThrow("already");
  expect(() => family.rename("THEO")).toThrow("already");
  const [[, mina]] = MINA;
  await importInto(family, { version: 2, profiles: [], lists: [], children: [{ ...mina, id: "a-twin", rounds: [] }] });
  expect(family.children.value.map(({ id, avatar }) => `${id} ${avatar}`)).toEqual([
    "child-0 0",
    "child-1 1",
    "a-twin 2",
  ]);
  const tabs = await device(...MINA, ["hunt/child/twin", { ...mina, id: "twin" }]);
  expect(tabs.children.value.map(({ avatar }) => avatar)).toEqual([0, 1]);
});

test("a stale tab's change to a list keeps another tab's, and the newest copy wins an import", async () => {
  const first = await device(...MINA, ...PETS);
  const [second, old] = [await reopened(first), await exported(first)];
  first.changeList(first.lists.value[0], { name: "Zoo" });
  await reopened(first);
  second.changeList(second.lists.value[0], { words: ["owl"] });
  await importInto(second, old);
  const other = await device(...PETS);
  await importInto(other, await exported(second));
  for (const { lists } of [second, other]) expect(lists.value).toMatchObject([{ name: "Zoo", words: ["owl"] }]);
});

test("whatever two devices do, they agree after an exchange, and undoing everything finds every round", async () => {
  const acts = {
    play,
    reset: (family) => family.resetCurrent(),
    next: (family) => family.choose(family.children.value.at(-1).id),
    rename: (family) => family.rename(`N${Date.now()}`),
    remove: (family) => family.children.value.length > 1 && family.removeCurrent(),
    merge(family) {
      const other = family.children.value.find(({ id }) => id !== family.current.value.id);
      return other && family.mergeIntoCurrent(other);
    },
    undo: async (family) => (await undoables(family)).length > 0 && undoLast(family),
  };
  const story = fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...Object.keys(acts))), { minLength: 6, maxLength: 14 });
  const agree = async (steps) => {
    const pair = [await device(...MINA, ...THEO), await device(...MINA, ...THEO)];
    for (const [at, act] of steps) {
      await acts[act]((pass(1000), pair[at]));
      await pair[at].app.writes.idle();
    }
    const files = [await exported(pair[0]), await exported(pair[1])];
    for (const at of [0, 1]) await importInto(pair[at], files[1 - at]);
    expect(await shown(pair[0])).toEqual(await shown(pair[1]));
    for (const decision of pair[0].decisions.value) await pair[0].undo(decision);
    const rounds = (await shown(pair[0])).reduce((sum, line) => sum + Number(line.split(" ")[1]), 0);
    expect(rounds).toBe(17 + steps.filter(([, act]) => act === "play").length);
  };
  await fc.assert(fc.asyncProperty(story, agree), { seed: 3, numRuns: 30 });
});
