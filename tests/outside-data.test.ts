import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { seasonNumbers } from "../scripts/content/season-files.ts";
import { loadSeason } from "../src/core/campaign/seasons/index.ts";
import * as quest from "../src/core/quest/seasons/index.ts";
import { findBlinks } from "../src/core/ward/blinks.ts";
import { wordsOf } from "./modes/hunt/lists/files.ts";
import { haveFolder } from "./support/needs.ts";

const sharedFile = (path) => readFileSync(`${process.env.SHARED_DATA}/${path}`);

describe.runIf(haveFolder("SHARED_DATA"))("against outside data", () => {
  function unsuitableIn(texts) {
    const unsuitable = new Set(sharedFile("unsuitable-words.txt").toString().split(/\s+/));
    return texts.flatMap((text) => text.split(" ")).filter((word) => unsuitable.has(word));
  }

  test.each(seasonNumbers())("season %i holds none of the known unsuitable words", async (number) => {
    const { words, sentences } = await loadSeason(number);
    expect(unsuitableIn([...words.flat(), ...sentences.flat().map(({ text }) => text)])).toEqual([]);
  });

  test.each(Array.from({ length: quest.CURRENT_SEASON }, (_, index) => index + 1))(
    "nor do the speeches of Quest's season %i",
    async (number) => {
      const speeches = Object.values((await quest.loadSeason(number, "en")).lexicon.speeches);
      expect(unsuitableIn(speeches.flatMap(({ sentences }) => sentences))).toEqual([]);
    },
  );

  test.each([
    ["eyeblink8-clip3", 1, 0],
    ["eyeblink8-clip3", 2, 0],
    ["eyeblink8-clip3", 2, 1],
    ["lai-concentrate", 1, 0],
  ])("on %s, taking every %i frames from %i, finds 92% with at most one false a minute", (name, stride, first) => {
    const read = (ending) => sharedFile(`blink/${name}.${ending}`).toString();
    const { fps, blinks, ...calibration } = JSON.parse(read("json"));
    const ratios = read("txt").trim().split("\n").map(Number);
    const found = findBlinks(
      ratios.filter((_, frame) => frame % stride === first),
      fps / stride,
      calibration,
    ).map((span) => span.map((frame) => frame * stride + first));
    const matches = (a, b) => a[0] <= b[1] + 2 && b[0] <= a[1] + 2;
    const recall = blinks.filter((blink) => found.some((each) => matches(blink, each))).length / blinks.length;
    const falsePerMinute = (found.length - recall * blinks.length) / (ratios.length / fps / 60);
    console.info(
      `${name} 1/${stride}: ${(recall * 100).toFixed(1)}% found, ${falsePerMinute.toFixed(2)} false a minute`,
    );
    expect.soft(recall).toBeGreaterThanOrEqual(0.92);
    expect.soft(falsePerMinute).toBeLessThanOrEqual(1);
  });

  test("every teacher's list imports as expected", async () => {
    for (const [file, words] of Object.entries(JSON.parse(sharedFile("word-lists/expected.json"))))
      expect((await wordsOf(sharedFile(`word-lists/${file}`))).join("|").toLowerCase(), file).toBe(words.join(", "));
  });
});
