import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { packRecord, unpackRecord } from "../../src/core/engine/codec.ts";
import { LiveRun } from "../../src/core/engine/live-run.ts";
import { newRecord } from "../../src/core/engine/record.ts";
import { replay } from "../../src/core/engine/replay.ts";
import { ENGLISH } from "../../src/core/languages/en.ts";
import { makeDictionary } from "../../src/core/text/dictionary.ts";
import { dueKey, inputOf } from "../../src/core/text/keys.ts";
import { reportText, secondsOf } from "../../src/core/text/report.ts";
import { textRules } from "../../src/core/text/rules.ts";
import { ERASE_KEY, ERASE_WORD_KEY } from "../../src/core/text/state.ts";

const dictionary = makeDictionary(ENGLISH, ["good", "home", "gone", "the", "cat", "act", "hello"]);
const NAMED = { "<": ERASE_KEY, "«": ERASE_WORD_KEY };

/** "<" is Backspace, "«" Ctrl+Backspace, and "_" a second's wait. A key takes three ticks. */
function start(text, way, more = {}) {
  const rules = textRules(() => ({ language: ENGLISH, words: text.split(" "), dictionary, ...more }));
  const run = new LiveRun(rules, newRecord({ mode: "line", season: 1, seed: "0".repeat(32) }));
  const type = (keys, by = way) => {
    for (const key of keys) {
      if (key !== "_") run.input(...inputOf(by, NAMED[key] ?? key));
      for (let tick = 0; tick < (key === "_" ? 30 : 3); tick++) run.step();
    }
    return run.state.typed.join(" ");
  };
  return { rules, run, state: run.state, type, report: () => reportText(rules, run.record) };
}

describe("on a keyboard", () => {
  test("capitals, accents, punctuation and digits must be exact", () => {
    const { type, state } = start("Café 42, ok", "keyboard");
    type("cafe 42, ok");
    expect(state).toMatchObject({ isWordRight: [false, true, true], outcome: "win" });
  });

  test("a dropped or doubled letter is one slip, and spoils one word", () => {
    const { type, report } = start("house mouse cat", "keyboard");
    type("huse moouse cat");
    expect(report()).toMatchObject({
      slips: 2,
      rightWords: 1,
      result: { score: 5 + 5 + 4 },
      troubleWords: ["house", "mouse"],
    });
  });

  test("Backspace goes back into a wrong word, and never into a right one", () => {
    const { type, report } = start("the cat sat down", "keyboard");
    expect(type("the <«cot s")).toBe("the cot s");
    expect(type("<<<<at  sit«sat")).toBe("the cat sat");
    expect(report().result.score).toBe(11);
  });

  test("the time limit ends it, and a word that is right so far counts", () => {
    const { type, report, rules, run } = start("the cat sat", "keyboard", { limitTicks: 61 });
    type("the ca__");
    expect(report().result).toMatchObject({ outcome: "win", score: 6, ticks: 61 });
    expect(secondsOf(rules, run.record).map(({ rightKeys }) => rightKeys)).toEqual([6, 0]);
  });

  test("letters and pairs are timed inside a word, and charged with their slips", () => {
    const { type, report } = start("the the", "keyboard");
    type("t_he tr<he");
    expect(report().letters.h).toEqual({ correct: 2, mistakes: 1, timed: 1, gapTicks: 33 });
    expect(report().pairs.he).toEqual({ correct: 2, mistakes: 0, timed: 2, gapTicks: 6 });
    expect(report().confusions).toEqual([{ wanted: "h", typed: "r", count: 1 }]);
  });
});

describe("on a keypad", () => {
  test("the likeliest word shows, and * steps through the others", () => {
    const { type, state } = start("gone home the", "keypad");
    expect(["46", "63", "*", "*"].map((keys) => type(keys))).toEqual(["go", "good", "home", "gone"]);
    type("046630");
    expect(state.isWordRight).toEqual([true, false]);
  });

  test("# spells a word that the dictionary lacks, and a letter settles by time or by *", () => {
    const { type, report } = start("abba cat", "keypad");
    expect(type("#2_22*22_20228")).toBe("abba cat ");
    expect(report()).toMatchObject({ slips: 0, rightWords: 2 });
  });

  test("a letter makes it a keyboard's run, unless the line is for keypads", () => {
    const free = start("the cat", "keypad");
    free.type("8430");
    free.type("c", "keyboard");
    expect([free.type("2"), free.run.record.controls]).toEqual(["the c", "letters"]);
    expect(start("the", "keypad", { way: "keypad" }).type("t", "keyboard")).toBe("");
  });
});

test.each(["keyboard", "keypad"])("from any muddle on a %s, the due keys finish the line, which replays", (way) => {
  const noise = fc.array(fc.constantFrom(...(way === "keypad" ? "0123456789*#<_" : "Hhelo, <«")), { maxLength: 12 });
  fc.assert(
    fc.property(noise, (keys) => {
      const { rules, run, state, type } = start("Hello, home abba 7 don't act... go a1b the the the the cat", way);
      type(keys);
      const from = state.index;
      for (let presses = 0; presses < 200 && state.outcome === null; presses++) type([dueKey(state, way)[0]]);
      expect(state.outcome).toBe("win");
      expect(state.isWordRight.slice(from)).not.toContain(false);
      expect(replay(rules, unpackRecord(packRecord(run.record))).typed).toEqual(state.typed);
    }),
    { seed: 1, numRuns: 300 },
  );
});
