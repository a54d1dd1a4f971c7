import fc from "fast-check";
import { expect, test } from "vitest";
import { groupsOf } from "../../../../src/ui/lists/PieceGroup.tsx";
import { Selection } from "../../../../src/ui/lists/pieces.ts";
import { readingsOf } from "../../../../src/ui/lists/readings.ts";
import { isWord } from "../../../../src/ui/lists/word.ts";
import { AWKWARD_TEXTS } from "../../../../scripts/bench/list-shapes.ts";

const RUNS = { seed: 9, numRuns: 1000 };

const token = fc.oneof(
  { weight: 6, arbitrary: fc.stringMatching(/^[A-Za-z][a-z]{1,5}$/) },
  {
    weight: 3,
    arbitrary: fc.constantFrom("word", "Word", "front", "back", "No", "Level", "and", "der", "Total", "words"),
  },
  {
    weight: 1,
    arbitrary: fc.constantFrom("Week 4", "12", "don't", "café", "кот", "बिल्ली", "猫", "2nd", "x".repeat(30)),
  },
);
const cell = fc
  .tuple(
    fc.constantFrom("", "", "", "", "1. ", "a) ", "- ", "# ", "• ", '"', "("),
    fc.array(token, { maxLength: 3, size: "xsmall" }),
    fc.constantFrom("", "", "", "", ":", ".", "?", " -", " - a pet", ": big", " (noun)", '"', " ✓"),
  )
  .map(([before, tokens, after]) => before + tokens.join(" ") + after);
const rows = fc.array(fc.array(fc.oneof(token, cell), { maxLength: 4 }), { maxLength: 8 });
const separator = fc.constantFrom(",", ", ", ";", "\t", "|", " ", "   ", "\n");
const source = fc.oneof(
  fc.tuple(rows, separator).map(([table, between]) => table.map((row) => row.join(between)).join("\n")),
  fc.array(fc.tuple(cell, separator)).map((parts) => parts.flat().join("")),
  fc.array(rows, { maxLength: 3 }).map((sheets) => sheets.map((each, index) => ({ name: `S${index}`, rows: each }))),
);

const textOf = (each) => (typeof each === "string" ? each : each.flatMap((sheet) => sheet.rows.flat()).join(""));
const ink = (text) => text.replace(/[\s,;|"]/g, "");
const holds = ({ words }, word) => words.some((each) => each.toLowerCase() === word.toLowerCase());

test("in every reading, the pieces in order are the whole file, and each is shown in one group", () => {
  fc.assert(
    fc.property(source, (each) => {
      const readings = readingsOf(each);
      expect(readings.length).toBeGreaterThan(0);
      for (const reading of readings) {
        const pieces = reading.pieces();
        expect(ink(pieces.map(({ text }) => text).join(""))).toBe(ink(textOf(each)));
        const shown = groupsOf(pieces).flatMap(({ indexes }) => indexes);
        expect(shown.sort((a, b) => a - b)).toEqual([...pieces.keys()]);
      }
    }),
    RUNS,
  );
});

test("one step takes a word out, and one step brings in each word of a piece that is left out", () => {
  fc.assert(
    fc.property(source, (each) => {
      const selection = new Selection(readingsOf(each)[0].pieces());
      selection.pieces.forEach(({ text, reason }, index) => {
        const after = selection.toggle(index);
        expect(after.words.every(isWord)).toBe(true);
        if (reason === null) return void expect([holds(selection, text), holds(after, text)]).toEqual([true, false]);
        const brought = after.words.join(" ").toLowerCase().split(" ");
        const plainWords = text.split(" ").filter((part) => /^[a-zé]{2,24}$/i.test(part));
        for (const word of plainWords) expect(brought).toContain(word.toLowerCase());
        expect(selection.words.every((word) => holds(after, word))).toBe(true);
      });
    }),
    { ...RUNS, numRuns: 500 },
  );
});

test.each(["one long row", "a word a line"])("%s does not overflow the stack", (shape) => {
  const text = AWKWARD_TEXTS[shape](400_000);
  const pieces = readingsOf(text).at(-1).pieces();
  expect(ink(pieces.map((piece) => piece.text).join("")) === ink(text)).toBe(true);
});
