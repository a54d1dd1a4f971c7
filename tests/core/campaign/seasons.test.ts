import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { botRun } from "../../../scripts/bot-run.ts";
import { seasonNumbers } from "../../../scripts/content/season-files.ts";
import { excludedWords, isProfane } from "../../../scripts/content/word-bank.ts";
import { contentHash, goldenOf, sealPath } from "../../../scripts/golden.ts";
import { loadSeason } from "../../../src/core/campaign/seasons/index.ts";
import { unpackRecord } from "../../../src/core/engine/codec.ts";
import { Playhead, replay } from "../../../src/core/engine/replay.ts";
import { loadRules } from "../../../src/core/modes.ts";

describe.each(seasonNumbers())("season %i", (number) => {
  const seal = JSON.parse(readFileSync(sealPath(number), "utf8"));

  test("has the content and the behaviour that it was sealed with", async () => {
    expect(await contentHash(number)).toBe(seal.contentSha256);
    for (const golden of seal.goldens) expect(await goldenOf(golden.record)).toEqual(golden);
  });

  test("reaches the same states by coasting as tick by tick", async () => {
    for (const golden of seal.goldens) {
      const [rules, record] = [await loadRules(golden.record), unpackRecord(golden.record)];
      const [coasting, stepping] = [rules, { ...rules, coast: undefined }].map((each) => new Playhead(each, record));
      for (let tick = 0; !stepping.isAtEnd; tick += 97) {
        coasting.advanceTo(tick);
        stepping.advanceTo(tick);
        expect(JSON.stringify(coasting.state)).toBe(JSON.stringify(stepping.state));
      }
    }
  });

  test("has golden records that between them reach every rule", async () => {
    const reached = new Set();
    for (const { record } of seal.goldens) {
      replay(await loadRules(record), unpackRecord(record), (event, state) => {
        const detail =
          event.result ?? event.power ?? (event.isWiped ? "wiped" : event.target?.kind) ?? event.stage?.kind;
        reached
          .add(
            `${event.type} ${event.type === "end" ? `${state.outcome} ${state.lives > 0 ? "alive" : "dead"}` : detail}`,
          )
          .add(event.type);
        if (event.type === "key") reached.add(`${event.result} on ${event.target?.kind ?? "nothing"}`);
      });
    }
    expect([...reached]).toEqual(
      expect.arrayContaining([
        "mistake on enemy",
        "mistake on sentence",
        "stray on nothing",
        "stray on powerUp",
        "bounce on enemy",
        "bounce on nothing",
        "kill enemy",
        "kill sentence",
        "kill wiped",
        "land enemy",
        "land sentence",
        "escape",
        "pause",
        "pickup extraLife",
        "pickup halfSpeed",
        "pickup halfLength",
        "pickup screenWipe",
        "expire halfSpeed",
        "expire halfLength",
        "stageEnd wave",
        "stageEnd boss",
        "stageEnd lesson",
        "end win alive",
        "end gameover dead",
        "end gameover alive",
      ]),
    );
  });

  test("has 6,500 suitable words, with 150 of each length from 3", async () => {
    const { words } = await loadSeason(number);
    expect(new Set(words.flat()).size).toBeGreaterThanOrEqual(6500);
    for (const ofLength of words.slice(3)) expect(ofLength.length).toBeGreaterThanOrEqual(150);
    expect(
      words.flat().filter((word) => !/^[a-z]{2,12}$/.test(word) || excludedWords.has(word) || isProfane(word)),
    ).toEqual([]);
    expect(words.flat()).toEqual(expect.arrayContaining(["what", "come", "butterfly"]));
  });

  test("has 60 sentences for each world, within its length band", async () => {
    const { worlds, sentences } = await loadSeason(number);
    worlds.forEach(({ sentenceKeys: [min, max] }, index) => {
      expect(sentences[index].length).toBeGreaterThanOrEqual(60);
      for (const { text } of sentences[index])
        expect(text.replaceAll(" ", "")).toMatch(new RegExp(`^[a-z]{${min},${max}}$`));
    });
  });
});

describe.each(["even", "human"])("a flawless bot with %s timing", (timing) => {
  const players = ["1", "2", "3", "4", "5"];

  test.each(players)("wins at 3 keys a second (player %s)", async (player) => {
    expect((await botRun({ season: 1, keysPerSecond: 3, timing, player })).result).toMatchObject({
      outcome: "win",
      wave: 50,
    });
  });

  test.each(players)("dies in world 1 at 1.5 keys a second (player %s)", async (player) => {
    const { result } = await botRun({ season: 1, keysPerSecond: 1.5, timing, player });
    expect(result.outcome).toBe("gameover");
    expect(result.wave).toBeLessThanOrEqual(10);
  });
});
