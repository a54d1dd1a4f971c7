import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { wardSealPath } from "../../../scripts/golden-ward.ts";
import { goldenOf } from "../../../scripts/golden.ts";
import { unpackRecord } from "../../../src/core/engine/codec.ts";
import { replay } from "../../../src/core/engine/replay.ts";
import { wardRules } from "../../../src/core/ward/rules.ts";

const { goldens } = JSON.parse(readFileSync(wardSealPath(1), "utf8"));

test("Night Ward's season 1 has the behaviour that it was sealed with", async () => {
  for (const golden of goldens) expect(await goldenOf(golden.record)).toEqual(golden);
});

test("its golden records between them reach every input, cause of a blink and ending", () => {
  const reached = new Set();
  for (const golden of goldens) {
    const record = unpackRecord(golden.record);
    for (const { code } of record.inputs) reached.add(code);
    replay(wardRules, record, ({ type }, { setup, isAway, outcome, lives }) => {
      if (type === "blink") reached.add(`blink ${isAway ? "away" : setup.way}`);
      if (type === "end") reached.add(outcome === "win" ? `win ${setup.way}` : lives > 0 ? "retired" : "caught");
      if (type === "chapterEnd" && lives < 5) reached.add(`lives stay lost in ${setup.difficulty}`);
    });
  }
  expect(reached).toEqual(
    new Set([
      ...Array(10).keys(),
      ...["lamp", "camera", "keypad"].flatMap((way) => [`blink ${way}`, `win ${way}`]),
      ...["blink away", "retired", "caught", "lives stay lost in nightmare"],
    ]),
  );
});
