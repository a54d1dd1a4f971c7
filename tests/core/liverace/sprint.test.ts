import { expect, test } from "vitest";
import { newRecord } from "../../../src/core/engine/record.ts";
import { sprintRace } from "../../../src/core/sprintrace/mode.ts";
import { linePoints } from "../../../src/core/sprintrace/points.ts";
import { SPRINT_TICKS } from "../../../src/core/sprint/rules.ts";
import { inputOf, dueKey } from "../../../src/core/text/keys.ts";

/** Types the key that is due every `gap` ticks, until `until`. Each `slipEvery`-th key is a wrong one. */
async function raced(setup, { gap, until = SPRINT_TICKS, slipEvery = Infinity, way = "keyboard" }) {
  const rules = await sprintRace.load(1, setup);
  const state = rules.start(newRecord({ mode: "sprintrace", season: 1, seed: "7".repeat(32), setup }));
  for (; state.outcome === null; rules.step(state)) {
    if (state.tick % gap !== gap - 1 || state.tick > until) continue;
    const [code, value] = inputOf(way, (state.keys + 1) % slipEvery === 0 ? "~" : dueKey(state, way)[0]);
    rules.apply(state, { tick: state.tick, code, value });
  }
  return state;
}
const even = async (typing, usualPace = null) => linePoints(await raced("en", typing), "even", usualPace);

test("an even Sprint is won by typing cleanly, to the end, and faster than usual; not by speed", async () => {
  const [quick, slow] = [await even({ gap: 5 }), await even({ gap: 50 })];
  expect(Math.abs(quick - slow)).toBeLessThan(25);
  expect(await even({ gap: 5, slipEvery: 20 })).toBeLessThan(slow - 50);
  expect(await even({ gap: 50, until: SPRINT_TICKS / 2 })).toBeLessThan(0.55 * slow);
  expect(await even({ gap: 1800 })).toBeLessThan(100);
  expect(await even({ gap: 50 }, 57)).toBeGreaterThan(quick + 30);
  // A usual pace that was kept low on purpose gains a ninth at most.
  expect(await even({ gap: 5 }, 30)).toBeLessThan(1.12 * quick);
});

test("a list is dealt whole before it repeats, a keypad predicts its words, and one word will do", async () => {
  const state = await raced("en|Wednesday rhythm quokka", { gap: 10, way: "keypad" });
  expect(state.line.words.slice(0, 3).sort()).toEqual(["Wednesday", "quokka", "rhythm"]);
  expect(linePoints(state, "open", null)).toBe(state.keys);
  expect((await raced("en|a", { gap: 10 })).index).toBeGreaterThan(80);
  await expect(sprintRace.load(1, "en|")).rejects.toThrow("its words cannot be read");
});
