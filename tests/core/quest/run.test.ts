import { describe, expect, test } from "vitest";
import { course as daily } from "../../../src/core/dailyquest/course.ts";
import { dailySeed } from "../../../src/core/engine/daily-seed.ts";
import { loadRules } from "../../../src/core/modes.ts";
import { beginChoice } from "../../../src/core/quest/draft.ts";
import { CAST, CURSE_IDS, PASS, PICK } from "../../../src/core/quest/ids.ts";
import { season } from "../../../src/core/quest/seasons/1/en/index.ts";
import { PACE, questTable } from "../../support/quest-table.ts";
import { SEED } from "../../support/table.ts";

const seedOf = (index) => String(index).padStart(32, "0");

describe("the pace", () => {
  /** Ends the wave with 40 keys typed in so many ticks. */
  function paceAfter(wave, ticks) {
    const { state, put, type, wait } = questTable({ wave, pace: 200 });
    for (let word = 0; word < 10; word++) {
      put("cats");
      wait(ticks / 10);
      type("cats");
    }
    wait(1);
    return state.pace;
  }

  test("is the measure itself in the first waves, and later moves 30% of the way up or 10% down", () => {
    expect([paceAfter(1, 300), paceAfter(6, 300), paceAfter(6, 1200)]).toEqual([404, 261, 190]);
  });

  test("eases after a lost life", () => {
    const { state, put, wait } = questTable({ pace: 200, isDealt: true });
    put("cat", 273);
    wait(1);
    expect(state.pace).toBe(186);
  });

  test("sets the length of words and of the wave", () => {
    const [slow, fast] = [80, 800].map((pace) => questTable({ wave: 45, pace, isDealt: true }).state.dealt);
    expect([slow, fast].map((dealt) => Math.max(...dealt.map(({ text }) => text.length)))).toEqual([3, 12]);
    const keysOf = (dealt) => dealt.map(({ text }) => text).join("").length;
    expect(keysOf(fast) / keysOf(slow)).toBeGreaterThan(7);
  });

  test("sets what a key pays", () => {
    const scores = [100, 400].map((pace) => {
      const { state, put, type } = questTable({ pace });
      put("cats");
      type("cats");
      return state.scoreTenths;
    });
    expect(scores).toEqual([400, 1600]);
  });
});

test("the multiplier has a cap, and a mistake costs part of it", () => {
  const { state, put, type, slip } = questTable();
  for (let word = 0; word < 50; word++) {
    put("cats");
    type("cats");
  }
  expect(state.multiplierTenths).toBe(80);
  put("cats");
  type("c");
  slip();
  expect(state.multiplierTenths).toBe(55);
});

describe("a draft", () => {
  function drafting(options) {
    const table = questTable({ wave: 5, ...options });
    table.wait(1);
    return { ...table, cards: table.state.targets.slice() };
  }

  test("follows waves 2, 5 and 8, and waits", () => {
    const waves = [11, 12, 13, 14, 15, 16, 17, 18, 19, 20];
    expect(waves.filter((wave) => drafting({ wave }).state.isDrafting)).toEqual([12, 15, 18]);
    const { state, cards, wait } = drafting();
    wait(5000);
    expect([state.targets, state.lives]).toEqual([cards, 3]);
  });

  test("always offers three names on different first keys, passive spells first and active ones next", () => {
    for (let index = 0; index < 30; index++) {
      const { run, state, game } = drafting({ seed: seedOf(index) });
      for (let draft = 0; draft < 19; draft++) {
        expect(new Set(state.targets.map(({ code }) => code[0])).size).toBe(3);
        if (draft < 2)
          for (const { spell } of state.targets) expect("cast" in season.spells[spell].on).toBe(draft === 1);
        run.input(PICK, index % 3);
        state.choicesDue = ["spells"];
        beginChoice(game);
      }
      for (const { id, rank } of state.spells) expect(rank).toBeLessThanOrEqual(season.spells[id].power.length);
    }
  });

  test("is decided by a whole name: stray keys take nothing and cost nothing, and a player may think again", () => {
    const { state, cards, type, press } = drafting();
    state.multiplierTenths = 30;
    for (let digit = 2; digit <= 9; digit++) press(digit);
    type(cards[0].text.slice(0, -1));
    expect(state.spells).toEqual([]);
    const other = cards.slice(1).find(({ code }) => code[0] !== cards[0].code.at(-1));
    type(other.text);
    expect([state.spells, state.stage.wave, state.multiplierTenths]).toMatchObject([[{ id: other.spell }], 6, 30]);
  });

  test("takes one pick, of a card that is there, or a pass", () => {
    const { run, state, cards } = drafting();
    expect([run.input(PICK, 3), run.input(CAST), run.input(PICK, 2), run.input(PICK, 2)]).toEqual([
      false,
      false,
      true,
      false,
    ]);
    expect([state.spells, run.record.inputs]).toMatchObject([[{ id: cards[2].spell }], [{ code: PICK, value: 2 }]]);
    const passing = drafting();
    expect([passing.run.input(PASS), passing.run.input(PASS), passing.state.spells]).toEqual([true, false, []]);
  });
});

describe("a curse", () => {
  const lateArrivals = (curse) =>
    [41, 42, 43, 44, 45, 46, 47, 48].flatMap(
      (wave) => questTable({ curse, wave, pace: 900, isDealt: true }).state.dealt,
    );
  const firstSpeed = ({ state, wait }) => (wait(1), state.targets[0].speed);

  /** For each, something that it raises. */
  const MEASURES = {
    haste: (curse) => firstSpeed(questTable({ curse, isDealt: true })),
    famine(curse) {
      const { state, put, type, eventsOf } = questTable({ curse, changes: { dropTicks: 80 } });
      for (let word = 0; word < 100; word++) {
        put("cats");
        type("cats");
        state.targets.length = 0;
      }
      return -eventsOf("spawn").length;
    },
    menagerie(curse) {
      const dealt = lateArrivals(curse);
      return dealt.filter(({ breed }) => breed !== "plain").length / dealt.length;
    },
    stumble(curse) {
      const { put, type, slip } = questTable({ curse });
      const enemy = put("cats");
      type("c");
      slip();
      return enemy.y;
    },
    drought(curse) {
      const { state, put, type, hold } = questTable({ curse });
      hold("winter");
      put("cats");
      type("cats");
      return -state.chargeTicks;
    },
    tyranny: (curse) => firstSpeed(questTable({ curse, wave: 10, isBoss: true })),
    swarm: (curse) => lateArrivals(curse).length,
    blinkers(curse) {
      const { state, wait } = questTable({ curse, wave: 5 });
      return (wait(1), -state.targets.length);
    },
    grudge(curse) {
      const { state, put, wait } = questTable({ curse, isDealt: true });
      return (put("cat", 273), wait(1), state.pace);
    },
    frailty(curse) {
      const { state, wait } = questTable({ curse, wave: 10, isBoss: true });
      state.bossHealth = 0;
      return (wait(1), -state.lives);
    },
  };

  test.each(CURSE_IDS.map((id, index) => [id, index + 1]))(
    "%s, at %i, adds its hardship and raises the score",
    (id, curse) => {
      expect(MEASURES[id](curse)).toBeGreaterThan(MEASURES[id](curse - 1));
      const { state, put, type } = questTable({ curse });
      put("cats");
      type("c");
      expect(state.scoreTenths).toBe(Math.floor((PACE * (100 + 15 * curse)) / 100));
    },
  );
});

test.each([
  ["quest", "xx 0"],
  ["quest", "en 11"],
  ["quest", "en 01"],
  ["quest", ""],
  ["quest", "en 0 1 0"],
  ["dailyquest", "en 1"],
])("%s refuses the setup %j", async (mode, setup) => {
  const run = { mode, season: 1, seed: SEED, setup };
  await expect(loadRules(run).then((rules) => rules.start(run))).rejects.toMatchObject({ code: "bad_record" });
});

test("the day decides the daily's boss, curse and three spells, which the run starts with", async () => {
  const seeds = Array.from({ length: 28 }, (_, day) => dailySeed(`2027-02-${String(day + 1).padStart(2, "0")}`));
  const rules = await loadRules({ mode: "dailyquest", season: 1 });
  const plans = seeds.map((seed) => daily.plan(season, seed, { curse: 0, wizard: 0, level: 0 }));
  expect(new Set(plans.flatMap(({ worlds }) => worlds)).size).toBe(5);
  expect(rules.stages).toHaveLength(11);
  seeds.forEach((seed, day) => {
    const { spells, hooked, hardship } = rules.start({ mode: "dailyquest", season: 1, seed });
    expect([spells.map(({ id }) => id), spells.length, hooked.cast.length]).toEqual([plans[day].spells, 3, 1]);
    expect(hardship).toEqual({ ...season.uncursed, ...season.curses[plans[day].curses[0]] });
  });
});
