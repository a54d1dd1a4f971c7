import { describe, expect, test } from "vitest";
import { launchFlyer } from "../../../src/core/quest/arrivals.ts";
import { dealWave } from "../../../src/core/quest/dealing.ts";
import { codeOf } from "../../../src/core/t9/keypad.ts";
import { dropPowerUp } from "../../../src/core/quest/power-ups.ts";
import { season } from "../../../src/core/quest/seasons/1/en/index.ts";
import { POWER_UPS } from "../../../src/core/t9/state.ts";
import { questTable } from "../../support/quest-table.ts";

/** At the wave that brings the kind in, with its first one on the field. */
function meeting(breed, pace) {
  const table = questTable({ wave: season.breeds[breed].firstWave, isDealt: true, pace });
  table.state.dealt.length = 1;
  table.wait(1);
  return { ...table, enemy: table.state.targets[0] };
}

test.each(Object.keys(season.breeds))("%s opens its own wave, and comes in none before", (breed) => {
  const { state, enemy } = meeting(breed);
  expect([state.debut, enemy.breed]).toEqual([breed, breed]);
  for (let wave = 1; wave < season.breeds[breed].firstWave; wave++)
    expect(questTable({ wave, isDealt: true, pace: 900 }).state.dealt.map((each) => each.breed)).not.toContain(breed);
});

test.each([80, 300, 800])(
  "at a pace of %i, a runner is short and fast, yet leaves time for the word in hand",
  (pace) => {
    const { state, game, enemy } = meeting("runner", pace);
    const plain = dealWave(game, ["plain"], []);
    const fallTicks = season.fallDistance / enemy.speed;
    expect(enemy.text.length).toBeLessThanOrEqual(3);
    expect(fallTicks).toBeLessThan(0.7 * Math.min(...plain.map((each) => each.fallTicks)));
    expect((fallTicks * 33 * pace) / 100_000).toBeGreaterThan(state.longestWord + enemy.text.length);
  },
);

describe("a flyer", () => {
  test("crosses the top and harms nobody", () => {
    const { state, enemy, wait, eventsOf } = meeting("flyer");
    const { x, y } = enemy;
    while (state.targets.includes(enemy)) wait(1);
    expect([enemy.y, state.lives, eventsOf("flee").length]).toEqual([y, 3, 1]);
    expect(Math.abs(enemy.x - x)).toBeGreaterThan(season.fieldWidth / 2);
  });

  test("pays a bonus", () => {
    const { enemy, finish, eventsOf } = meeting("flyer");
    finish(enemy);
    expect(eventsOf("bonus")).toMatchObject([
      { reason: "flyer", points: Math.floor(enemy.code.length * 30.3 * 1.2 * 4) },
    ]);
  });

  test("waits at the edge while it is being typed, but not for ever", () => {
    const { state, game, type, wait } = questTable();
    const flyer = launchFlyer(game, "cats", 20, true);
    type("c");
    wait(60);
    expect(state.targets).toEqual([flyer]);
    wait(season.flyerTicks);
    expect([state.targets.includes(flyer), state.lock]).toEqual([false, null]);
  });
});

test("twins are different words with one code, and one typing takes all for a bonus", () => {
  const { state, enemy, finish, eventsOf } = meeting("twins");
  const words = state.targets.map(({ text }) => text);
  expect(new Set(words).size).toBe(Math.max(2, words.length));
  expect(words.map((word) => codeOf(state.language, word))).toEqual(words.map(() => enemy.code));
  finish(enemy);
  expect([state.targets, eventsOf("bonus")]).toMatchObject([[], [{ reason: "twins" }]]);
});

test.each([
  ["armoured", 1],
  ["splitter", 2],
])("a typed %s leaves %i more", (breed, count) => {
  const { state, enemy, finish } = meeting(breed);
  finish(enemy);
  expect(state.targets).toMatchObject(Array(count).fill({ parentId: enemy.id, heirs: [], typed: 0 }));
  expect(state.targets.map(({ text }) => text)).toEqual(enemy.heirs);
  expect(new Set(state.targets.map(({ x }) => x)).size).toBe(count);
  state.targets.slice().forEach(finish);
  expect(state.targets).toEqual([]);
});

test("a ghost fades and returns, can be typed from memory, and then stays in sight", () => {
  const { enemy, wait, type } = meeting("ghost");
  const { ghostShownTicks, ghostHiddenTicks } = season;
  const hiddenAfter = (ticks) => (wait(ticks), enemy.isHidden);
  expect([ghostShownTicks - 1, 1, ghostHiddenTicks, ghostShownTicks].map(hiddenAfter)).toEqual([
    false,
    true,
    false,
    true,
  ]);
  type(enemy.text[0]);
  expect([enemy.typed, hiddenAfter(1)]).toEqual([1, false]);
});

test("a herald speeds up the others while it lives", () => {
  const { put, wait, finish } = questTable();
  const [herald, other] = [put("cat", 0, { breed: "herald" }), put("dog", 0)];
  wait(10);
  expect([herald.y, other.y]).toEqual([10_000, 100 * season.heraldSpeedPercent]);
  finish(herald);
  wait(1);
  expect(other.speed).toBe(1000);
});

test("two landings on one tick cost one life, and clear the field", () => {
  const { state, put, wait, eventsOf } = questTable();
  for (const units of [273, 273, 10]) put("cat", units);
  state.multiplierTenths = 40;
  wait(1);
  expect([state.lives, state.multiplierTenths, eventsOf("clear")[0].hits.length]).toEqual([2, 10, 2]);
});

test("the last life ends the run once, in the middle of an announcement too", () => {
  const { state, put, wait, eventsOf } = questTable();
  Object.assign(state, { lives: 1, announcement: "halfSpeed", announcementTicks: 20 });
  put("cat", 273);
  wait(5);
  expect([state.outcome, state.lives, state.announcement, eventsOf("end").length]).toEqual(["gameover", 0, null, 1]);
});

test("an empty field brings the next enemy at once, and a full one holds it back", () => {
  const { state, wait, finish } = questTable({ wave: 45, isDealt: true, pace: 900 });
  wait(1);
  while (state.targets.length > 0) finish(state.lock ?? state.targets[0]);
  wait(1);
  expect(state.targets).not.toEqual([]);
  for (const arrival of state.dealt) arrival.fallTicks = 2000;
  for (const target of state.targets) target.baseSpeed = 100;
  wait(1100);
  expect(state.spawned).toBeLessThan(state.dealt.length);
  expect(state.targets.length).toBeGreaterThan(season.maxEnemies - 3);
  expect(state.targets.length).toBeLessThanOrEqual(season.maxEnemies);
});

describe("a power-up", () => {
  const EFFECTS = {
    extraLife: ({ state }) => expect(state.lives).toBe(4),
    halfSpeed: ({ wait }, enemy) => (wait(10), expect(enemy.y).toBe(15_000)),
    halfLength: ({ put }, enemy) => expect([enemy.letters, put("garden").letters]).toEqual(["win", "gar"]),
    screenWipe: ({ state, wait }) => {
      wait(season.announcementTicks - 1);
      expect([state.targets, state.stage.wave]).toEqual([[], 4]);
      wait(5);
      expect(state.stage.wave).toBe(5);
    },
  };

  test.each(POWER_UPS)("%s works", (power) => {
    const table = questTable();
    const enemy = table.put("window");
    const drop = Object.assign(dropPowerUp(table.game, enemy), { power });
    expect(drop.code[0]).not.toBe(enemy.code[0]);
    table.finish(drop);
    EFFECTS[power](table, enemy);
  });

  test("from the last enemy holds the wave open until it escapes", () => {
    const { state, put, type, wait, eventsOf } = questTable({ changes: { dropTicks: 1 } });
    put("cat");
    type("cat");
    while (state.stage.wave === 4) wait(1);
    expect(eventsOf("escape")).toHaveLength(1);
  });
});
