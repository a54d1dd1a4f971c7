import { describe, expect, test } from "vitest";
import { dealBoss, dealWave } from "../../../src/core/campaign/dealing.ts";
import { season } from "../../../src/core/campaign/seasons/1/index.ts";
import { bossRushStages, campaignStages, dailyStages } from "../../../src/core/campaign/stages.ts";
import { RETIRE } from "../../../src/core/engine/record.ts";
import { replay } from "../../../src/core/engine/replay.ts";
import { SEED, table } from "../../support/table.ts";

const stages = campaignStages(season);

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
