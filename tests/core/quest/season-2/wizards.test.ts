import { expect, test } from "vitest";
import { TEXT } from "../../../../src/core/engine/record.ts";
import { WIZARD_IDS } from "../../../../src/core/quest/ids.ts";
import { questTable } from "../../../support/quest-table.ts";

/** With no spell, so that only the wizard's rule acts. */
function tableOf(id) {
  const table = questTable({ season: 2, wizard: WIZARD_IDS.indexOf(id) });
  table.state.spells = [];
  table.begin(table.state.stageIndex);
  const slay = (word, units) => (table.finish(table.put(word, units)), table.state.scoreTenths);
  return { ...table, slay, strikes: () => table.eventsOf("act").filter(({ source }) => source === id) };
}

test("each wizard starts with a spell of their own", () => {
  const spells = WIZARD_IDS.map((_, wizard) => questTable({ season: 2, wizard }).state.spells.map(({ id }) => id));
  expect(new Set(spells.flat()).size).toBe(WIZARD_IDS.length);
});

test("the apprentice destroys the lowest enemy after so many clean words", () => {
  const { state, put, slay } = tableOf("apprentice");
  const low = put("window", 100);
  for (let word = 1; word < state.wizard.power; word++) slay("cats");
  expect(state.targets).toEqual([low]);
  slay("cats");
  expect(state.targets).toEqual([]);
});

test("the sage has longer words, and only a long one burns", () => {
  const { state, put, slay, strikes } = tableOf("sage");
  expect(state.longestWord).toBeGreaterThan(tableOf("apprentice").state.longestWord);
  put("window", 100);
  for (let word = 0; word < 5; word++) slay("cat");
  expect(strikes()).toEqual([]);
  for (let word = 0; word < 2; word++) slay("elephant");
  expect(strikes()).not.toEqual([]);
});

test("the jester's multiplier moves for neither a slip nor a clean word", () => {
  const { state, put, type, slip, slay } = tableOf("jester");
  const { multiplierTenths } = state;
  slay("dogs");
  put("cats");
  type("c");
  slip();
  expect([state.multiplierTenths, state.lock.isClean]).toEqual([multiplierTenths, true]);
});

test("the weaver pushes the field back for a word that begins on the last one's last letter", () => {
  const { put, slay } = tableOf("weaver");
  const other = put("window", 100);
  slay("cat");
  slay("dogs");
  expect(other.y).toBe(100_000);
  slay("summer");
  expect(other.y).toBeLessThan(100_000);
});

test("the duelist is paid more in the top half, and a slip brings the enemy closer", () => {
  expect(tableOf("duelist").slay("cats", 10)).toBeGreaterThan(tableOf("duelist").slay("cats", 200));
  const { put, type, slip } = tableOf("duelist");
  const enemy = put("cats");
  type("c");
  slip();
  expect(enemy.y).toBeGreaterThan(10_000);
});

test("a wrong letter slows the field until the next right one, but not again at once", () => {
  const { run, put, wait } = tableOf("apprentice");
  const letters = (text) => [...text].forEach((letter) => run.input(TEXT, letter.charCodeAt(0)));
  const enemy = put("elephant");
  const fallIn = (ticks, from = enemy.y) => (wait(ticks), enemy.y - from);
  letters("elepxy");
  expect(fallIn(10)).toBeLessThan(2000);
  letters("h");
  expect(fallIn(10)).toBe(10_000);
  letters("x");
  expect(fallIn(10)).toBe(10_000);
});
