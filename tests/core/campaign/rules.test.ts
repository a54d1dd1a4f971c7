import { describe, expect, test } from "vitest";
import { dealBoss, dealWave } from "../../../src/core/campaign/dealing.ts";
import { digitAt } from "../../../src/core/campaign/keypad.ts";
import { season } from "../../../src/core/campaign/seasons/1/index.ts";
import { bossRushStages, campaignStages, dailyStages } from "../../../src/core/campaign/stages.ts";
import { POWER_UPS, scoreOf } from "../../../src/core/campaign/state.ts";
import { RETIRE } from "../../../src/core/engine/record.ts";
import { replay } from "../../../src/core/engine/replay.ts";
import { SEED, table } from "../../support/table.ts";

const stages = campaignStages(season);

test("butterfly is 288837359", () => {
  expect([..."butterfly"].map((letter) => digitAt(letter, 0)).join("")).toBe("288837359");
});

describe("lock-on", () => {
  test("a shared first digit locks the lowest enemy", () => {
    const t = table();
    t.put("cat", 50);
    const lower = t.put("bed", 90);
    t.press(2);
    expect(t.state.lock).toBe(lower);
  });

  test("a power-up wins a shared first digit over a lower enemy", () => {
    const t = table();
    t.put("cat", 200);
    const power = t.put("be", 50, "extraLife");
    t.press(2);
    expect(t.state.lock).toBe(power);
  });

  test("a digit that matches nothing is a stray and keeps the streak", () => {
    const t = table();
    t.put("cat");
    t.type("cat");
    expect(t.press(9)).toBe("stray");
    expect(t.state.multiplierTenths).toBe(11);
  });

  test("a wrong digit keeps the lock, the letters and the lives, and ends the streak", () => {
    const t = table();
    t.put("cat");
    t.type("cat");
    const door = t.put("door");
    t.put("wig", 200);
    t.type("do");
    expect(t.press(9)).toBe("mistake");
    expect(t.state).toMatchObject({ lock: door, lives: 3, combo: 0, multiplierTenths: 10 });
    expect(door.typed).toBe(2);
  });

  test.each([
    [4, "bounce"],
    [5, "mistake"],
  ])("a wrong repeat after %i ticks is a %s", (ticks, result) => {
    const t = table();
    t.put("dog");
    t.press(3);
    t.wait(ticks);
    expect(t.press(3)).toBe(result);
  });

  test("a right repeat on the same tick counts", () => {
    const t = table();
    t.put("moon");
    t.type("moon");
    expect(t.count("kill")).toBe(1);
  });

  test.each([
    [2, "bounce"],
    [3, "correct"],
  ])("a word's final digit again after %i ticks is %s", (ticks, result) => {
    const t = table();
    t.holdSpawning();
    t.put("cat");
    t.put("tin");
    t.type("cat");
    t.wait(ticks);
    expect(t.press(8)).toBe(result);
    expect(t.state.lock !== null).toBe(result === "correct");
  });

  test("a wrong digit on a power-up is only a stray", () => {
    const t = table();
    t.put("cat", 90, "extraLife");
    t.press(2);
    expect(t.press(9)).toBe("stray");
  });

  test("a lock ends when its word lands or its power-up leaves", () => {
    for (const [units, power] of [
      [273.5, null],
      [0.3, "extraLife"],
    ]) {
      const t = table();
      t.put("cat", units, power);
      t.press(2);
      t.wait(1);
      expect(t.state.lock).toBeNull();
      expect(t.state.lives).toBe(power ? 3 : 2);
    }
  });
});

describe("score", () => {
  test("cat and then door, both clean, pay 17", () => {
    const t = table();
    t.put("cat");
    t.put("door");
    t.type("catdoor");
    expect(t.state.scoreTenths).toBe(170);
  });

  test("after a mistake the combo starts again and the word earns no multiplier", () => {
    const t = table();
    t.put("door");
    t.type("do");
    t.press(9);
    t.type("or");
    expect(t.state).toMatchObject({ scoreTenths: (1 + 2 + 1 + 2) * 10, multiplierTenths: 10 });
  });

  test("tenths are kept and shown rounded down", () => {
    const t = table();
    t.put("cat");
    t.put("dog");
    t.type("catdog");
    expect([t.state.scoreTenths, scoreOf(t.state)]).toEqual([126, 12]);
  });

  test("a lost life resets the multiplier", () => {
    const t = table();
    t.put("cat");
    t.put("dog", 273.9);
    t.type("cat");
    t.wait(1);
    expect(t.state).toMatchObject({ lives: 2, multiplierTenths: 10, combo: 0 });
  });
});

describe("power-ups", () => {
  function collect(t, power) {
    t.put("up", 100, power);
    t.type("up");
  }

  test("an extra life pays nothing and is announced for 61 ticks", () => {
    const t = table();
    collect(t, "extraLife");
    expect(t.state).toMatchObject({ lives: 4, scoreTenths: 0, multiplierTenths: 10 });
    t.wait(60);
    expect(t.state.announcement).toBe("extraLife");
    t.wait(1);
    expect(t.state.announcement).toBeNull();
  });

  test("half speed slows enemies, and a second pickup restarts its timer", () => {
    const t = table();
    const cat = t.put("cat", 0);
    collect(t, "halfSpeed");
    t.wait(10);
    expect([cat.y, t.state.halfSpeedTicks]).toEqual([4950, 293]);
    collect(t, "halfSpeed");
    expect(t.state.halfSpeedTicks).toBe(303);
  });

  test("half length gives real words of half the length at the old speed, to new enemies too", () => {
    const t = table({}, stages.slice(-2));
    const [long, short] = [t.put("butterfly", 5, null, 242), t.put("cat")];
    collect(t, "halfLength");
    t.wait(1);
    const spawned = t.state.targets.at(-1);
    expect(season.words[4]).toContain(long.text);
    expect(season.words[2]).toContain(short.text);
    expect(long.speed).toBe(242);
    expect([spawned.text.length, spawned.speed]).toEqual([t.state.dealt[0].text.length >> 1, t.state.dealt[0].speed]);
  });

  test("a wipe scores every enemy as cleanly typed, lowest first, and drops nothing", () => {
    const t = table({ dropPercent: 100 });
    t.put("door", 10);
    t.put("cat", 200);
    collect(t, "screenWipe");
    expect(t.state).toMatchObject({ scoreTenths: 170, multiplierTenths: 12, targets: [] });
  });

  test("timers stand still during a banner and a boss", () => {
    const t = table({}, stages.slice(9));
    t.stopSpawning();
    collect(t, "halfSpeed");
    t.wait(61 + 61 + 10);
    expect(t.state).toMatchObject({ stage: { kind: "boss" }, halfSpeedTicks: 303 - 61 });
    expect(t.state.targets[0].y).toBe(9900);
  });

  test.each([0, 30, 200])("a power-up dropped %i units down stays at least 4 s", (units) => {
    const t = table({ dropPercent: 100 });
    t.holdSpawning();
    t.put("cat", units);
    t.type("cat");
    const [drop] = t.state.targets;
    expect(drop.text).toMatch(/^[a-z]{2,3}$/);
    expect(drop.speed).toBeGreaterThanOrEqual(-660);
    t.wait(121);
    expect(t.state.targets).toEqual([drop]);
  });

  test("about 4% of kills drop one, with no bias among kinds", () => {
    const t = table({ dropPercent: 1 });
    const drops = [];
    for (let kill = 0; kill < 30_000; kill++) {
      t.put("do");
      t.type("do");
      drops.push(...t.state.targets.splice(0).map(({ power }) => power));
      t.events.length = 0;
    }
    for (const power of POWER_UPS)
      expect(drops.filter((each) => each === power).length / 30_000).toBeCloseTo(0.0098, 2.4);
  });
});

describe("stages", () => {
  test("the campaign is five worlds of ten waves and a boss", () => {
    expect(stages.map(({ kind }) => kind[0]).join("")).toBe("wwwwwwwwwwb".repeat(5));
    expect(bossRushStages(season).map(({ kind, world }) => kind + world)).toEqual([
      "boss1",
      "boss2",
      "boss3",
      "boss4",
      "boss5",
    ]);
    expect(dailyStages(season).map(({ kind, wave, world }) => (kind === "boss" ? `boss${world}` : wave))).toEqual([
      3,
      8,
      13,
      18,
      23,
      "boss2",
    ]);
  });

  test("a wave deals 20 different words within its lengths and 20% of their speed", () => {
    for (const stage of stages.filter(({ kind }) => kind === "wave")) {
      const dealt = dealWave(season, SEED, stage);
      const [min, max] = season.worlds[stage.world - 1].waveLengths[(stage.wave - 1) % 10];
      expect(new Set(dealt.map(({ text }) => text)).size).toBe(20);
      for (const { text, speed } of dealt) {
        expect(text.length >= min && text.length <= max).toBe(true);
        expect(Math.abs(speed / season.fallSpeeds[text.length] - 1)).toBeLessThanOrEqual(0.2);
      }
    }
  });

  test("an enemy spawns every 55 ticks", () => {
    const t = table();
    t.wait(111);
    expect(t.state.targets.map(({ spawnTick }) => spawnTick)).toEqual([62, 117, 172]);
  });

  test("two players on one seed meet the same words, however they play", () => {
    const [idle, busy] = [table({ lives: 99 }), table({ dropPercent: 1 })];
    while (idle.state.stageIndex < 2) idle.wait(1);
    while (busy.state.stageIndex < 2)
      busy.type(busy.state.targets[0]?.text.slice(busy.state.targets[0].typed)[0] ?? "a", 3);
    expect(busy.state.dealt).toEqual(idle.state.dealt);
  });

  test("digits in a banner do nothing and are not recorded", () => {
    const t = table();
    t.stopSpawning();
    t.wait(1);
    t.press(2);
    expect([t.state.keys, t.run.record.inputs]).toEqual([0, []]);
  });

  test("an announcement that ends on the tick a wave completes advances exactly one wave", () => {
    const t = table();
    t.stopSpawning();
    t.put("up", 100, "extraLife");
    t.type("up");
    t.put("cat");
    t.wait(60);
    t.type("cat");
    t.wait(30);
    expect([t.state.stage.wave, t.count("banner")]).toEqual([2, 1]);
  });

  test.each(["drop", "wipe"])("a wave waits for the power-up and announcement of a last %s", (how) => {
    const t = table({ dropPercent: 100 });
    t.stopSpawning();
    t.put("cat", 200);
    if (how === "drop") t.type("cat");
    else t.put("up", 100, "screenWipe");
    t.wait(20);
    t.type(t.state.targets.find(({ power }) => power).text);
    t.wait(60);
    expect(t.state.stage.wave).toBe(1);
    t.wait(1);
    expect(t.state.stage.wave).toBe(2);
  });

  test("two landings on one tick with one life left stop at 0 and end the run once", () => {
    const t = table({ lives: 1 });
    t.put("cat", 273.9);
    t.put("dog", 273.9);
    t.wait(5);
    expect([t.state.lives, t.state.outcome, t.count("end")]).toEqual([0, "gameover", 1]);
  });

  test("death during an announcement clears it", () => {
    const t = table({ lives: 1 });
    t.put("up", 100, "halfSpeed");
    t.type("up");
    t.put("cat", 273.9);
    t.wait(1);
    expect(t.state).toMatchObject({ outcome: "gameover", announcement: null });
  });

  test("retiring is a recorded game over that keeps the score", () => {
    const t = table();
    t.wait(1);
    t.type(t.state.targets[0].text);
    t.run.input(RETIRE);
    expect(t.state.scoreTenths).toBeGreaterThan(0);
    expect(replay(t.rules, t.run.record)).toMatchObject({ outcome: "gameover", scoreTenths: t.state.scoreTenths });
  });
});

describe("bosses", () => {
  const firstBoss = bossRushStages(season).slice(0, 1);

  test("a sentence is one long word, and finishing it removes a segment", () => {
    const t = table({}, firstBoss);
    t.wait(1);
    const { text, letters, book } = t.state.targets[0];
    t.type(text);
    expect(book).toBe("Moby-Dick");
    expect(t.state).toMatchObject({
      bossHealth: 2,
      multiplierTenths: 11,
      scoreTenths: 5 * letters.length * (letters.length + 1),
    });
  });

  test("a sentence that lands costs a life, leaves the health and is replaced by another", () => {
    const t = table({}, firstBoss);
    t.wait(1);
    const first = t.state.targets[0].text;
    t.wait(277);
    expect(t.state).toMatchObject({ lives: 2, bossHealth: 3 });
    expect(t.state.targets[0].text).not.toBe(first);
  });

  test("no sentence is dealt twice in a run", () => {
    const texts = bossRushStages(season).flatMap((stage) => dealBoss(season, SEED, stage).map(({ text }) => text));
    expect(new Set(texts).size).toBe(texts.length);
  });

  test("the replay includes a winning key on the last tick", () => {
    const t = table({}, firstBoss);
    while (t.state.bossHealth > 0) {
      t.wait(3);
      t.type(t.state.targets[0].text);
    }
    t.wait(1);
    expect(t.run.record.inputs.at(-1).tick).toBe(t.run.record.ticks - 1);
    expect(replay(t.rules, t.run.record).outcome).toBe("win");
  });
});
