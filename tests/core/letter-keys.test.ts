import { describe, expect, test } from "vitest";
import { botRun } from "../../scripts/bot-run.ts";
import { copyOf } from "../../scripts/harness/typists.ts";
import { proveRun } from "../../server/runs/verify.ts";
import { decodeInputs, encodeInputs, packRecord, unpackRecord } from "../../src/core/engine/codec.ts";
import { LiveRun } from "../../src/core/engine/live-run.ts";
import { ERASE_CHARACTER, ERASE_WORD, newRecord, TEXT } from "../../src/core/engine/record.ts";
import { ENGLISH } from "../../src/core/languages/en.ts";
import { LANGUAGES, loadPack } from "../../src/core/languages/registry.ts";
import { characterAt, LAYOUTS, letterRows, likeliestLayout } from "../../src/core/layouts/layout.ts";
import { loadRules } from "../../src/core/modes.ts";
import { course } from "../../src/core/quest/course.ts";
import { questRules } from "../../src/core/quest/rules.ts";
import { loadSeason } from "../../src/core/quest/seasons/index.ts";
import { codeOfDigit } from "../../src/core/t9/keypad.ts";
import { keyTypes } from "../../src/core/t9/keys.ts";
import { reportRun } from "../../src/core/t9/statistics/report.ts";
import { SEED } from "../support/table.ts";
import { SLIPPER } from "../support/typists.ts";

function playing(rules, setup, targets) {
  const run = new LiveRun(rules, newRecord(setup));
  while (run.state.targets.length < targets) run.step();
  const type = (text) => [...text].forEach((each) => (run.step(), run.input(TEXT, each.codePointAt(0))));
  return { run, state: run.state, type, report: () => reportRun(rules, unpackRecord(packRecord(run.record))) };
}

/** A lesson with all its words on the field. */
async function lesson(words) {
  const setup = { mode: "practice", season: 1, seed: SEED, setup: words };
  return playing(await loadRules(setup), setup, words.split("+").length);
}

describe("among falling words", () => {
  test("the other letters of a phone's keys type nothing, and are a slip", async () => {
    const { state, type, report } = await lesson("900 bye");
    type("awd");
    expect([state.targets[0].typed, report().stats.accuracy]).toEqual([0, 0]);
    expect(report().letters.filter(({ correct }) => correct > 0)).toEqual([]);
  });

  test("a letter locks its own word, and a digit the lowest on its key", async () => {
    const [letters, digits] = [await lesson("900 see+pass"), await lesson("900 see+pass")];
    letters.type("p");
    digits.run.input(codeOfDigit(7));
    expect([letters.state.lock.text, digits.state.lock.text]).toEqual(["pass", "see"]);
  });

  test("one slip is one mistake, however far the fingers run on", async () => {
    const { type, report, run } = await lesson("900 house+cat");
    type("hpuse\b\b\b\bouse ");
    const { stats, confusions, letters, wordsPerMinute } = report();
    expect([stats.accuracy, stats.wordsCompleted]).toEqual([5 / 6, 1]);
    expect(confusions).toEqual([{ typed: "p", wanted: "o", count: 1 }]);
    expect(letters[14]).toMatchObject({ correct: 1, mistakes: 1 });
    // Five letters and a space, from the word's coming to its last letter.
    expect(wordsPerMinute).toBeCloseTo((6 / 5) * (60_000 / ((run.record.inputs.at(-1).tick - 62) * 33)));
    expect(run.record.inputs).toHaveLength(9);
  });

  test("a doubled letter is a slip and no bounce, and a word may begin on the last one's last letter at once", async () => {
    const { type, report } = await lesson("900 cat+tea");
    type("ccattea");
    expect(report().stats).toMatchObject({ accuracy: 6 / 7, wordsCompleted: 2 });
  });

  test.each([
    ["fr 900 été", "eté", 1],
    ["fr 900 ete", "éte", 0],
    ["es 900 año", "ano", 1],
    ["ru 900 ёж", "еж", 1],
    ["ru 900 мой", "мои", 0],
    ["hi 900 प्रेम", "प्रेम", 1],
  ])("in %s, %s finishes %i word", async (setup, typed, words) => {
    const { type, report } = await lesson(setup);
    type(typed);
    expect(report().stats).toMatchObject({ wordsCompleted: words, ...(words && { accuracy: 1 }) });
  });

  test.each([
    [1, 20],
    [2, 36],
  ])("in season %i, a slip of three keys leaves Quest's streak at %i", async (season, streak) => {
    const rules = questRules(await loadSeason(season, "en"), course);
    const { state, type } = playing(rules, { mode: "quest", season, seed: SEED }, 1);
    state.multiplierTenths = 50;
    type(`${state.targets[0].text[0]};;;`);
    expect(state.multiplierTenths).toBe(streak);
  });
});

describe("a record with letters", () => {
  const textInputs = (text) =>
    [...text].map((each, index) => ({ tick: 5 * index, code: TEXT, value: each.codePointAt(0) }));

  test.each(["Él dijo: ¡42 años!", "Съешь ещё, 7 булок", "प्रेम और 3 घर।"])(
    "holds %s in two bytes a character",
    (text) => {
      const inputs = textInputs(text + String.fromCharCode(ERASE_CHARACTER, ERASE_WORD));
      expect(Buffer.from(encodeInputs(inputs), "base64url").length).toBe(2 * inputs.length + 3);
      expect(decodeInputs(encodeInputs(inputs))).toEqual(inputs);
    },
  );

  test("cannot pass for version 1, or for a keypad's", () => {
    const packed = packRecord({
      ...newRecord({ mode: "campaign", season: 1, seed: SEED }),
      controls: "letters",
      inputs: textInputs("a"),
    });
    expect(packed.version).toBe(2);
    expect(() => unpackRecord({ ...packed, version: 1 })).toThrow(/version 1 cannot/);
    expect(() => unpackRecord({ ...packed, controls: "keypad" })).toThrow(/names a keypad/);
  });

  test("takes under 3 bytes a key, is not held, and has the sketch of its copy", async () => {
    const { request, result } = await botRun({ mode: "dailyquest", day: "2027-01-01", typist: SLIPPER });
    expect(request.record.inputs.length / result.keys).toBeLessThan(3);
    const original = await proveRun(unpackRecord(request.record));
    expect(original.holdReasons).toEqual([]);
    const copy = await proveRun(unpackRecord((await copyOf(request, "copier", false)).record));
    expect(copy.sketch).toEqual(original.sketch);
  });
});

describe("layouts", () => {
  const layout = (id) => LAYOUTS.find((each) => each.id === id);

  test("the eleven have their own home rows", () => {
    const home = (each) => ["KeyQ", "KeyS", "Semicolon"].map((code) => characterAt(each, code)).join("");
    expect(LAYOUTS.map(home).join(" ")).toBe("qs; qs; qsñ qsñ qsç asm qsö 'os qro йыж ौेच");
  });

  test.each(LANGUAGES)("the rows for %s can type every letter", async (code) => {
    const language = (await loadPack(code))?.language ?? ENGLISH;
    const usual = likeliestLayout(language, {});
    const keys = letterRows(usual, language).flat();
    const isTyped = (letter) => keys.some((key) => keyTypes(language, key.charCodeAt(0), letter, 0));
    expect(usual.languages).toContain(code);
    expect([...language.alphabet].filter((letter) => !isTyped(letter))).toEqual([]);
  });

  test("the keys that were seen tell the layout, among those that can type the language", () => {
    expect(likeliestLayout(ENGLISH, { KeyA: "a", KeyS: "o" })).toBe(layout("dvorak"));
    expect(likeliestLayout(ENGLISH, { KeyY: "z", KeyA: "a" })).toBe(layout("qwertz"));
    expect(likeliestLayout(ENGLISH, { KeyA: "ф", KeyS: "ы" })).toBe(layout("us"));
  });
});
