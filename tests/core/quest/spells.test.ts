import { expect, test } from "vitest";
import { season } from "../../../src/core/quest/seasons/1/en/index.ts";
import { MEND_TICKS } from "../../../src/core/quest/spells/warding.ts";
import { questTable } from "../../support/quest-table.ts";

/** For each spell: its power, and what it must do. Ten ticks are a key. */
const RULES = {
  ember: [
    50,
    ({ put, type, slip }) => {
      const [high, low] = [put("window", 10), put("garden", 50)];
      put("cats");
      type("cats");
      expect([high.letters, low.letters]).toEqual(["window", "gard"]);
      put("dogs");
      type("d");
      slip();
      type("ogs");
      expect(low.letters).toBe("gard");
    },
  ],
  blast: [
    50,
    ({ put, type }) => {
      const others = [put("window", 10), put("garden", 50)];
      for (const word of ["cat", "butter"]) {
        put(word);
        type(word);
      }
      expect(others.map(({ letters }) => letters)).toEqual(["windo", "gard"]);
    },
  ],
  pyre: [
    50,
    ({ put, wait }) => {
      const enemy = put("garden", 181);
      wait(1);
      expect(enemy.letters).toBe("garden");
      wait(20);
      expect(enemy.letters).toBe("gar");
    },
  ],
  torch: [
    100,
    ({ put, type }) => {
      const other = put("garden", 50);
      put("cat");
      type("cat");
      expect(other.letters).toBe("garden");
      put("window", 10, { letters: "wi" });
      type("wi");
      expect(other.letters).toBe("gard");
    },
  ],
  meteor: [
    100,
    ({ state, put, cast }) => {
      const [spared, burnt] = [put("window", 10), put("garden", 20)];
      put("cats", 90);
      put("dog", 80);
      cast();
      expect(state.targets).toEqual([spared, burnt]);
      expect([spared.letters, burnt.letters]).toEqual(["window", "gar"]);
    },
  ],

  chill: [
    40,
    ({ put, wait }) => {
      const [low, high] = [put("cat", 182), put("dog", 10)];
      wait(11);
      expect([low.y, high.y]).toEqual([189_000, 21_000]);
    },
  ],
  frost: [
    20,
    ({ state, put, type, wait, eventsOf }) => {
      const enemy = put("window");
      for (let word = 0; word < 5; word++) {
        expect(state.freezeTicks).toBe(0);
        put("cat");
        type("cat");
      }
      wait(31);
      expect([enemy.y, eventsOf("thaw").length]).toEqual([11_000, 1]);
    },
  ],
  shard: [
    50,
    ({ put, type }) => {
      const other = put("garden", 50);
      for (const slowPercent of [0, 20]) {
        put("cats", 10, { slowPercent });
        type("cats");
      }
      expect(other.letters).toBe("gard");
    },
  ],
  gust: [
    50,
    ({ put, type }) => {
      const other = put("garden", 100);
      for (const word of ["code", "cats"]) {
        put(word);
        type(word);
      }
      expect(other.y).toBe(80_000);
    },
  ],
  winter: [
    50,
    ({ put, cast, wait }) => {
      const enemy = put("cat");
      cast();
      wait(52);
      expect(enemy.y).toBe(12_000);
    },
  ],

  arc: [
    50,
    ({ put, type }) => {
      const others = [put("butter"), put("animal"), put("tunnel")];
      put("cat", 50);
      type("cat");
      expect(others.map(({ letters }) => letters)).toEqual(["but", "ani", "tunnel"]);
    },
  ],
  volt: [
    50,
    ({ put, type }) => {
      const others = [put("butter"), put("tunnel")];
      put("cat", 50);
      type("cat");
      expect(others.map(({ letters }) => letters)).toEqual(["butter", "tun"]);
    },
  ],
  jolt: [
    100,
    ({ put, type, wait }) => {
      const low = put("window", 100);
      put("dog");
      type("dog");
      expect(low.stunTicks).toBe(0);
      put("cat");
      type("ca");
      wait(37);
      expect(low.y).toBe(102_000);
    },
  ],
  dynamo: [
    50,
    ({ state, put, type, hold }) => {
      hold("meteor");
      state.spells[0].power = 50;
      put("cats");
      type("cats");
      expect(state.chargeTicks).toBe(60);
    },
  ],
  thunder: [
    50,
    ({ put, cast }) => {
      const enemies = [put("windows"), put("cat")];
      cast();
      expect(enemies.map(({ letters }) => letters)).toEqual(["win", "c"]);
    },
  ],

  shield: [
    1,
    ({ state, put, wait, begin }) => {
      const livesAfterLanding = () => (put("cat", 273), wait(1), state.lives);
      expect(livesAfterLanding()).toBe(3);
      begin(5);
      expect(livesAfterLanding()).toBe(2);
      begin(11);
      expect(livesAfterLanding()).toBe(2);
    },
  ],
  grace: [
    50,
    ({ state, put, type, slip }) => {
      const enemy = put("window");
      state.multiplierTenths = 30;
      type("wi");
      slip();
      expect([enemy.isClean, state.multiplierTenths]).toEqual([true, 30]);
      slip();
      expect([enemy.isClean, state.multiplierTenths]).toEqual([false, 23]);
    },
  ],
  wall: [
    40,
    ({ put, wait }) => {
      const [low, high] = [put("cat", 182), put("dog", 100)];
      wait(1);
      expect([low.y, high.y]).toEqual([143_000, 61_000]);
      wait(125);
      expect(high.y).toBe(186_000);
    },
  ],
  mend: [
    (MEND_TICKS * 100) / 80,
    ({ state, put, type }) => {
      for (const lives of [3, 4]) {
        put("cats");
        type("cats");
        expect(state.lives).toBe(lives);
      }
    },
  ],
  repel: [
    100,
    ({ put, cast }) => {
      const enemies = [put("cat", 200), put("dog", 40)];
      cast();
      expect(enemies.map(({ y }) => y)).toEqual([100_000, 10_000]);
    },
  ],

  guess: [
    50,
    ({ state, put, type }) => {
      put("window");
      type("win");
      expect(state.targets).toEqual([]);
    },
  ],
  amend: [
    100,
    ({ put, press }) => {
      const enemy = put("ale");
      // The key wanted is 5. 9 is no neighbour of it, and 8 is.
      expect([2, 9, 8].map((digit) => press(digit))).toEqual(["correct", "mistake", "correct"]);
      expect([press(5), enemy.typed]).toEqual(["bounce", 2]);
    },
  ],
  echo: [
    50,
    ({ state, put, type }) => {
      put("window", 50);
      expect(put("cat").text).toBe("window");
      type("window");
      expect(state.targets).toEqual([]);
    },
  ],
  omen: [
    50,
    ({ put }) => {
      expect([put("window").letters, put("garden", 10, { breed: "ghost" }).letters]).toEqual(["window", "gar"]);
    },
  ],
  trance: [
    60,
    ({ put, type, cast }) => {
      const enemies = [put("window"), put("garden")];
      cast();
      type("wi");
      type("g");
      expect(enemies.map(({ letters }) => letters)).toEqual(["wi", "gard"]);
    },
  ],

  greed: [
    100,
    ({ put, type, acts }) => {
      expect(put("cats").speed).toBeGreaterThan(1000);
      type("cats");
      expect(acts("greed")[0].amount).toBe(145);
    },
  ],
  seven: [
    100,
    ({ state, put, type }) => {
      put("asleep");
      type("asl");
      expect(state.scoreTenths).toBe(4 * 303);
    },
  ],
  lure: [
    2250,
    ({ state, put, type }) => {
      const flyersAfterWord = () => (put("cats", 99), type("cats"), state.targets.map(({ breed }) => breed));
      expect(flyersAfterWord()).toEqual([]);
      state.dealt = [{ text: "later" }];
      expect(flyersAfterWord()).toEqual(["flyer"]);
    },
  ],
  loot: [
    6500,
    ({ state, put, type }) => {
      put("cats");
      type("cats");
      expect(state.targets).toMatchObject([{ kind: "powerUp" }]);
    },
  ],
  midas: [
    40,
    ({ state, put, cast }) => {
      put("cats");
      cast();
      expect([state.targets, state.scoreTenths]).toEqual([[], 6 * 4 * 303]);
    },
  ],
};

test.each(Object.keys(season.spells))("%s does what its card says, and tells the view", (id) => {
  const table = questTable();
  const [power, check] = RULES[id];
  table.hold(id, power);
  check(table);
  expect(table.acts(id)).not.toEqual([]);
});
