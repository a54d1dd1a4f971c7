import { describe, expect, test } from "vitest";
import { season } from "../../../src/core/quest/seasons/1/en/index.ts";
import { wordsShown } from "../../../src/core/quest/targets.ts";
import { questTable } from "../../support/quest-table.ts";

const BOSS_IDS = Object.keys(season.bosses);

function fightOf(id, pace) {
  const table = questTable({ wave: 10 * (BOSS_IDS.indexOf(id) + 1), isBoss: true, isDealt: true, pace });
  const { state, wait, finish } = table;
  /** Types all that comes, with no time lost, until the test is met. */
  const fightUntil = (isDone) => {
    for (; !isDone(); wait(1)) if (state.targets.length > 0) finish(state.lock ?? state.targets[0]);
  };
  wait(1);
  return { ...table, sentence: state.targets[0], fightUntil };
}

describe.each(BOSS_IDS)("%s", (id) => {
  test("quotes its own novel", () => {
    const { book, sentences } = season.lexicon.speeches[id];
    const { sentence } = fightOf(id);
    expect([sentence.book, sentences]).toEqual([book, expect.arrayContaining([sentence.text])]);
  });

  test.each([80, 300, 800])("has as much to say as a pace of %i types in its time, and gives a life", (pace) => {
    const { state, eventsOf, fightUntil } = fightOf(id, pace);
    fightUntil(() => eventsOf("stageEnd").length > 0);
    const keys = eventsOf("key").filter(({ target }) => target.kind === "sentence").length;
    const share = (keys * 100_000) / (pace * 33 * season.bosses[id].fightTicks);
    expect(Math.abs(share - 1)).toBeLessThan(0.3);
    expect([state.lives, eventsOf("bonus").at(-1).reason]).toEqual([4, "boss"]);
    expect([state.isDrafting, state.outcome]).toEqual(id === "unspeller" ? [false, "win"] : [true, null]);
  });
});

test("a sentence that lands costs a life, and the boss no health", () => {
  const { state, wait } = fightOf("spinner");
  const { bossHealth } = state;
  while (state.lives === 3) wait(1);
  wait(season.restTicks + 1);
  expect([state.bossHealth, state.targets]).toMatchObject([bossHealth, [{ kind: "sentence" }]]);
});

test("the toad calls minions after a sentence, and speaks again when they are gone", () => {
  const { state, sentence, finish, eventsOf, fightUntil } = fightOf("toad");
  finish(sentence);
  fightUntil(() => state.targets[0]?.kind === "sentence");
  expect(state.dealt.length).toBeGreaterThan(1);
  expect(eventsOf("kill").map(({ target }) => target.kind)).toEqual(["sentence", ...state.dealt.map(() => "enemy")]);
});

test("the spinner shows only the next two words", () => {
  const { state, sentence, type } = fightOf("spinner");
  const before = wordsShown(state, sentence);
  type(sentence.text.split(" ")[0]);
  expect([before, wordsShown(state, sentence)]).toEqual([2, 3]);
  const other = fightOf("toad");
  expect(wordsShown(other.state, other.sentence)).toBe(other.sentence.text.split(" ").length);
});

test("the kraken's two heads take turns, a sentence each", () => {
  const { state, sentence, wait, finish } = fightOf("kraken");
  while (state.targets.length < 2) wait(1);
  const second = state.targets[1];
  expect([sentence.x, second.x, sentence.y >= 2 * season.rowHeight]).toEqual([60_000, 180_000, true]);
  while (second.y < 3 * season.rowHeight) wait(1);
  expect(state.targets).toHaveLength(2);
  finish(sentence);
  wait(1);
  expect(state.targets.map(({ x }) => x)).toEqual([180_000, 60_000]);
});

test("a slip brings Cinderwing closer but never lands it, and a clean word drives it back", () => {
  const { state, sentence, wait, type, slip } = fightOf("cinderwing", 500);
  const [first, second] = sentence.text.split(" ");
  wait(30);
  const { y } = sentence;
  type(first);
  expect(sentence.y).toBeLessThan(y);
  type(second[0]);
  slip();
  expect(sentence.y).toBeGreaterThan(y);
  for (let slips = 0; slips < 50; slips++) slip();
  expect([sentence.y, state.lives]).toEqual([season.fallDistance * 0.9, 3]);
});

test("the Unspeller has three phases, and seals one of the best passive spells in each", () => {
  const { state, hold, begin, wait, finish, eventsOf } = questTable({ isDealt: true });
  for (const id of ["seven", "grace", "grace", "winter", "winter", "winter", "mend", "shield"]) hold(id);
  begin(54);
  for (; state.outcome === null; wait(1)) {
    const working = Object.values(state.hooked).flatMap((spells) => spells.map(({ id }) => id));
    expect(new Set([...working, state.fight.sealed]).size).toBe(new Set(working).size + 1);
    if (state.targets.length > 0) finish(state.lock ?? state.targets[0]);
  }
  expect(eventsOf("phase").map(({ sealed }) => sealed)).toEqual(["grace", "seven", "mend"]);
  expect(state.hooked.cleanWord).toMatchObject([{ id: "mend" }]);
});
