import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { botRun } from "../../../scripts/bot-run.ts";
import { fromBase64, toBase64 } from "../../../src/core/engine/base64.ts";
import { packRecord, unpackRecord } from "../../../src/core/engine/codec.ts";
import { LiveRun } from "../../../src/core/engine/live-run.ts";
import {
  extendsRecord,
  hasText,
  MAX_INPUT_VALUE,
  MAX_INPUTS,
  MAX_TICKS,
  newRecord,
  PAUSE,
  RecordError,
  TEXT,
} from "../../../src/core/engine/record.ts";
import { Playhead, replay } from "../../../src/core/engine/replay.ts";
import { loadRules } from "../../../src/core/modes.ts";
import { codeOfDigit } from "../../../src/core/t9/keypad.ts";
import { mostUrgentFirst, nextDigit } from "../../../src/core/t9/targets.ts";
import { moves, playMoves, seeds } from "../../support/moves.ts";
import { SEED } from "../../support/table.ts";

fc.configureGlobal({ seed: 9 });
const campaign = await loadRules({ mode: "campaign", season: 1 });
const setup = { mode: "campaign", season: 1, seed: SEED };
const empty = packRecord(newRecord(setup));

describe("for any seed and any keys", () => {
  test("live play, a replay and a resume at any point end in the same state", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom("campaign", "bossrush", "daily"),
        seeds,
        moves,
        fc.nat(),
        async (mode, seed, script, cut) => {
          const rules = await loadRules({ mode, season: 1 });
          const start = () => new LiveRun(rules, newRecord({ mode, season: 1, seed }));
          const live = playMoves(start(), script);
          const at = cut % (script.length + 1);
          const saved = packRecord(playMoves(start(), script.slice(0, at)).record);
          const resumed = playMoves(new LiveRun(rules, unpackRecord(saved)), script.slice(at));

          expect(replay(rules, unpackRecord(packRecord(live.record)))).toEqual(live.state);
          expect(resumed.state).toEqual(live.state);
          expect(resumed.record).toEqual(live.record);
          expect(extendsRecord(live.record, unpackRecord(saved))).toBe(true);
        },
      ),
      { numRuns: 150 },
    );
  });

  test("a playhead that stops at any tick reaches the same end", () => {
    fc.assert(
      fc.property(seeds, moves, fc.nat(), (seed, script, cut) => {
        const { record, state } = playMoves(new LiveRun(campaign, newRecord({ ...setup, seed })), script);
        const playhead = new Playhead(campaign, record);
        playhead.advanceTo(cut % (record.ticks + 1));
        playhead.advanceTo(record.ticks);
        expect(playhead.state).toEqual(state);
      }),
    );
  });
});

describe("the codec", () => {
  const gaps = fc.oneof(fc.nat(40), fc.nat(3000));
  const characters = fc.oneof(
    ...[
      [1, 300],
      [0x430, 0x451],
      [1, 0x10ffff],
    ].map(([min, max]) => fc.integer({ min, max })),
  );
  const inputs = fc
    .array(
      fc.oneof(fc.tuple(gaps, fc.nat(14), fc.nat(MAX_INPUT_VALUE)), fc.tuple(gaps, fc.constant(TEXT), characters)),
      { maxLength: 100 },
    )
    .map((steps) => {
      let tick = 0;
      return steps.map(([gap, code, value]) => ({ tick: (tick += gap), code, value: code < 8 ? 0 : value }));
    });

  test("round-trips any inputs", () => {
    fc.assert(
      fc.property(inputs, (list) => {
        const record = { ...newRecord(setup), controls: "letters", inputs: list, ticks: list.at(-1)?.tick ?? 0 };
        expect(unpackRecord(JSON.parse(JSON.stringify(packRecord(record))))).toEqual(record);
      }),
      { numRuns: 500 },
    );
  });

  test("writes standard base64url", () => {
    fc.assert(
      fc.property(fc.uint8Array(), (bytes) => {
        expect(toBase64([...bytes])).toBe(Buffer.from(bytes).toString("base64url"));
        expect(fromBase64(toBase64([...bytes]))).toEqual(bytes);
      }),
    );
  });

  test("refuses any garbage cleanly, and accepts only what it would have written", () => {
    const garbage = fc.oneof(
      fc.anything(),
      fc
        .tuple(fc.constantFrom(...Object.keys(empty), "setup"), fc.anything())
        .map(([field, value]) => ({ ...empty, [field]: value })),
      fc
        .oneof(
          fc.string(),
          fc.uint8Array().map((bytes) => toBase64([...bytes])),
        )
        .map((text) => ({ ...empty, ticks: MAX_TICKS, inputs: text })),
      fc.array(fc.constantFrom(0, 1, 8, 9, 97, 128, 176, 255)).map((bytes) => ({
        ...empty,
        version: 2,
        controls: "letters",
        ticks: MAX_TICKS,
        inputs: toBase64([255, ...bytes]),
      })),
    );
    fc.assert(
      fc.property(garbage, (value) => {
        let record;
        try {
          record = unpackRecord(value);
        } catch (error) {
          return void expect(error).toBeInstanceOf(RecordError);
        }
        expect(packRecord(record)).toEqual({ ...value, version: hasText(record) ? 2 : 1 });
      }),
      { numRuns: 5000 },
    );
  });

  test("names a newer version and each limit", () => {
    const codeOf = (changes) =>
      Promise.resolve()
        .then(() => unpackRecord({ ...empty, ...changes }))
        .catch(({ code }) => code);
    return expect(
      Promise.all(
        [{ version: 3 }, { ticks: MAX_TICKS + 1 }, { inputs: toBase64(Array(MAX_INPUTS + 1).fill(0)) }].map(codeOf),
      ),
    ).resolves.toEqual(["newer_format", "record_too_long", "record_too_long"]);
  });

  test("a whole win takes under 2 bytes a key, credentials and all", async () => {
    const { request, result } = await botRun({ errorRate: 0.03 });
    expect(JSON.stringify(request).length / result.keys).toBeLessThan(2);
  });
});

describe("a replay refuses", () => {
  test("a digit inside a banner", () => {
    expect(() => replay(campaign, { ...newRecord(setup), ticks: 9, inputs: [{ tick: 5, code: 0, value: 0 }] })).toThrow(
      /not possible at tick 5/,
    );
  });

  test("ticks after the end", () => {
    expect(() => replay(campaign, { ...newRecord(setup), ticks: 9000 })).toThrow(/goes on after the run ended/);
  });
});

test("a run that fills its record retires, and still replays", () => {
  const run = new LiveRun(campaign, newRecord(setup));
  while (run.state.targets.length === 0) run.step();
  run.input(codeOfDigit(nextDigit(run.state, mostUrgentFirst(run.state)[0])));
  while (run.input(PAUSE, 1));
  expect(replay(campaign, unpackRecord(packRecord(run.record)))).toMatchObject({
    outcome: "gameover",
    scoreTenths: 10,
  });
});

test("a record that pressed a key where another did not is no extension of it", () => {
  const idle = { ...newRecord(setup), ticks: 100 };
  const pressing = (tick) => ({ ...idle, ticks: 120, inputs: [{ tick, code: 0, value: 0 }] });
  expect([
    extendsRecord(pressing(100), idle),
    extendsRecord(pressing(99), idle),
    extendsRecord(idle, pressing(100)),
  ]).toEqual([true, false, false]);
});
