import { describe, expect, test } from "vitest";
import { course as daily } from "../../../../src/core/dailyquest/course.ts";
import { dailySeed } from "../../../../src/core/engine/daily-seed.ts";
import { playQuestBot } from "../../../../src/core/quest/bot/bot.ts";
import { cardOf } from "../../../../src/core/quest/cards.ts";
import { beginChoice } from "../../../../src/core/quest/draft.ts";
import { PASS, PICK, SHRINE_IDS, WIZARD_IDS, WORLD_IDS } from "../../../../src/core/quest/ids.ts";
import { choose } from "../../../../src/core/quest/seasons/2/choices.ts";
import { season } from "../../../../src/core/quest/seasons/2/en/index.ts";
import { release } from "../../../../src/core/quest/seasons/2/swarms.ts";
import { loadRules } from "../../../../src/core/modes.ts";
import { questTable } from "../../../support/quest-table.ts";

const { levels, shrines } = season.road;
const seedOf = (index) => String(index).padStart(32, "0");
const tableAt = (options) => questTable({ season: 2, ...options });

function cleared(options) {
  const table = tableAt(options);
  table.wait(season.lingerTicks.wave + 1);
  return table;
}

/** The spells on the cards of many drafts. */
function offered(table, count = 200) {
  const { state, game } = table;
  const ids = new Set();
  for (let draft = 2; draft < count; draft++) {
    Object.assign(state, { targets: [], drafts: draft, choicesDue: ["spells"] });
    beginChoice(game);
    for (const { spell } of state.targets) ids.add(spell);
  }
  return ids;
}

describe("over whole runs", async () => {
  const rules = await loadRules({ mode: "quest", season: 2 });
  const options = { msPerKey: 300, wrongKeysPerThousand: 10, timing: "human" };
  const starts = { all: 0, shared: 0 };
  const ends = Array.from({ length: 12 }, (_, index) => {
    let end;
    const setup = { mode: "quest", season: 2, seed: seedOf(index), setup: `en 0 ${index % 5} 12` };
    playQuestBot(rules, setup, { ...options, player: String(index) }, undefined, ({ type, target }, state) => {
      end = state;
      if (type !== "spawn" || target.kind !== "enemy" || target.breed === "twins") return;
      const isRival = ({ typed, code }) => typed === 0 && code[0] === target.code[0] && code !== target.code;
      starts.all++;
      starts.shared += Number(state.targets.some(isRival));
    });
    return end;
  });

  test("a route is the first world, three of the other six and the last, and routes differ", () => {
    const routes = ends.filter(({ outcome }) => outcome === "win").map(({ route }) => route);
    for (const route of routes) expect([route[0], new Set(route).size, route[4]]).toEqual(["wood", 5, "citadel"]);
    expect(new Set(routes.flat())).toEqual(new Set(WORLD_IDS));
  });

  test("two words seldom start on one key", () => expect(starts.shared / starts.all).toBeLessThan(0.02));
});

test("a signpost cannot be skipped", () => {
  const { run, state, wait } = tableAt({ wave: 10, isBoss: true });
  state.bossHealth = 0;
  wait(season.lingerTicks.boss + 1);
  run.input(PASS);
  const [, { offer }] = state.targets;
  expect([state.choice, run.input(PASS), run.input(PICK, 1), state.world]).toEqual(["signpost", false, true, offer.id]);
});

describe("a fork", () => {
  test("offers an elite, a shrine and a rest", () => {
    expect(cleared({ wave: 6 }).state.targets.map(({ offer }) => offer.kind)).toEqual(["elite", "shrine", "rest"]);
  });

  test.each([true, false])("gives the elite's relic only if no life is lost (lost: %s)", (losesLife) => {
    const { run, state, put, wait } = cleared({ wave: 6 });
    const [{ offer }] = state.targets;
    run.input(PICK, 0);
    wait(state.bannerTicks);
    expect(state.dealt[0].breed).toBe("champion");
    state.dealt = [];
    if (losesLife) put("cat", 273);
    wait(60);
    expect(state.relics.map(({ id }) => id)).toEqual(losesLife ? [] : [offer.id]);
  });

  test.each(SHRINE_IDS)("the %s changes what its card says", (id) => {
    const { state, game, hold } = tableAt();
    hold("chill");
    const ranks = () => state.spells.reduce((sum, { rank }) => sum + rank, 0);
    const [before, ranksBefore] = [structuredClone(state.hardship), ranks()];
    choose(game, { kind: "shrine", id });
    const { lives = 0, ranks: raised = 0, picks = 0, rares = 0, relics = 0, fall = 0 } = shrines[id].changes;
    expect([state.lives, ranks(), state.choicesDue.length, state.relics.length]).toEqual([
      3 + lives,
      ranksBefore + raised,
      picks + rares,
      relics,
    ]);
    if (relics === 0) expect(state.hardship.fallSpeedPercent).toBe(before.fallSpeedPercent + fall);
  });

  test("never asks for the last life", () => {
    for (let index = 0; index < 40; index++) {
      const { state, wait } = tableAt({ wave: 6, seed: seedOf(index) });
      state.lives = 1;
      wait(season.lingerTicks.wave + 1);
      expect(shrines[state.targets[1].offer.id].changes.lives ?? 0).toBeGreaterThanOrEqual(0);
    }
  });
});

describe("cards", () => {
  const fusions = Object.values(season.spells).filter(({ fuses }) => fuses);

  test("hold a locked spell only once its level is open", () => {
    const [{ spells: locked }] = levels;
    const areOffered = (level) => {
      const table = tableAt({ level });
      table.hold("meteor");
      const ids = offered(table);
      return locked.map((id) => ids.has(id));
    };
    expect([areOffered(0), areOffered(1)]).toEqual([locked.map(() => false), locked.map(() => true)]);
  });

  test("have at least six fusions", () => expect(fusions.length).toBeGreaterThanOrEqual(6));

  test.each(fusions)("offer $id for two second ranks, and it takes their place", ({ id, fuses }) => {
    const table = tableAt({ level: levels.length });
    const { state, hold } = table;
    state.spells = [];
    for (const part of ["meteor", ...fuses]) hold(part);
    expect(offered(table, 30).has(id)).toBe(false);
    for (const part of fuses) hold(part);
    expect(offered(table, 30).has(id)).toBe(true);
    hold(id);
    expect(state.spells.map((held) => [held.id, held.rank])).toEqual([
      ["meteor", 1],
      [id, 1],
    ]);
  });

  test("say the number that the spell then has, with its school's bonus", () => {
    const { state, hold } = tableAt();
    const { value, next } = cardOf(season, state, "pyre");
    expect(value).toBeGreaterThan(season.spells.pyre.power[0]);
    expect([hold("pyre").power, hold("pyre").power]).toEqual([value, next]);
  });
});

test("a mote takes one key, and one that lands costs no life", () => {
  const { state, game, type, wait, eventsOf } = tableAt();
  const [first] = release(game, "mote", 4, { x: 120_000, y: 0 });
  type(first.text);
  expect(state.targets).toHaveLength(3);
  while (state.targets.length > 0) wait(1);
  expect([state.lives, eventsOf("act").filter(({ source }) => source === "mote").length]).toEqual([3, 3]);
});

test.each(WORLD_IDS.slice(1))("the hazard of the %s warns before it strikes, and passes", (world) => {
  const { state, put, wait, eventsOf } = tableAt({ wave: 13, route: ["wood", world, "citadel"] });
  put("window", 0, { stunTicks: 1e6 });
  state.lives = 99;
  wait(300);
  expect(eventsOf("hazard").map(({ phase }) => phase)).toEqual(["warning", "active", "calm"]);
  expect([state.windPercent, state.sealed]).toEqual([100, null]);
});

test("a month of dailies has every wizard and every world", () => {
  const setup = { curse: 0, wizard: 0, level: 0 };
  const plans = Array.from({ length: 31 }, (_, day) => daily.plan(season, dailySeed(String(20_270_101 + day)), setup));
  expect(new Set(plans.map(({ wizard }) => wizard))).toEqual(new Set(WIZARD_IDS));
  expect(new Set(plans.flatMap(({ worlds }) => worlds))).toEqual(new Set(WORLD_IDS));
});
