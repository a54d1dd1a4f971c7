import ts from "typescript";
import { afterEach, expect, test } from "vitest";
import { faultsOf } from "../../scripts/messages/check.ts";
import { pluralsOf } from "../../scripts/messages/compile.ts";
import { glyphFaultsOf } from "../../scripts/messages/glyphs.ts";
import { unmarkedIn } from "../../scripts/messages/unmarked.ts";
import { errorText, numberText, setCatalogue, t } from "../../src/platform/messages.ts";

const RUNS = "{count} run|{count} runs";
const speakRussian = () =>
  setCatalogue({
    code: "ru",
    find: (english) => (english === RUNS ? "{count} игра|{count} игры|{count} игр" : undefined),
    forms: pluralsOf("ru").forms,
    decimalMark: ",",
    errors: { race_full: "Мест нет." },
  });
const counting = (counts) => counts.map((count) => t(RUNS, { count })).join(", ");

afterEach(() => setCatalogue(undefined));

test("a score has its language's separators, in a message too, and other numbers have none", () => {
  const inLanguage = (code) => (setCatalogue({ code, find: () => undefined }), numberText(1234567));
  expect(["es", "fr", "hi"].map(inLanguage)).toEqual(["1.234.567", "1\u00a0234\u00a0567", "12,34,567"]);
  setCatalogue(undefined);
  expect(t("{score} in {year}", { score: 1234567, year: 2026 })).toBe("1,234,567 in 2026");
});

test("a count takes its language's form", () => {
  expect(counting([0, 1, 21])).toBe("0 runs, 1 run, 21 runs");
  speakRussian();
  expect(counting([1, 3, 11, 21, 1012])).toBe("1 игра, 3 игры, 11 игр, 21 игра, 1\u00a0012 игр");
});

test("a value is never read as a message", () => {
  expect(t("{name} has {count}", { name: "{count}|x", count: 2 })).toBe("{count}|x has 2");
});

test("a refusal is worded by its code outside English", () => {
  const refusal = { code: "race_full", message: "The race has no room." };
  expect(errorText(refusal)).toBe(refusal.message);
  speakRussian();
  expect(errorText(refusal)).toBe("Мест нет.");
});

test.each([
  [{}, /^missing/],
  [{ [RUNS]: "{count}", Gone: "x" }, /^unused/],
  [{ [RUNS]: "{count} a|{count} b" }, /one, few, many/],
  [{ [RUNS]: "{count} {name}" }, /other values/],
])("the check refuses %j", (translations, fault) => {
  expect(faultsOf("ru", translations, new Map([[RUNS, "file"]]))).toEqual([expect.stringMatching(fault)]);
});

test("a letter needs a glyph in the language's own fonts", () => {
  expect(glyphFaultsOf("Русский", { Play: "Играть" })).toEqual([]);
  expect(glyphFaultsOf("हिन्दी", { Play: "खेलें" })).toEqual([]);
  expect(glyphFaultsOf("Español", { Play: "ñЖ" })).toEqual(['no glyph for Ж: "Play"']);
});

test("text outside the catalogue is found", () => {
  const code = 'const a = <p title={t("Play")}>Score</p>;';
  const source = ts.createSourceFile("src/a.tsx", code, ts.ScriptTarget.Latest, true);
  expect(unmarkedIn(source).map((node) => node.getText())).toEqual(["Score"]);
});
