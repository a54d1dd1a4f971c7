import { expect, test } from "vitest";
import { botRun } from "../../../scripts/bot-run.ts";
import { unpackRecord } from "../../../src/core/engine/codec.ts";
import { TICK_MS } from "../../../src/core/engine/record.ts";
import { Playhead, replay } from "../../../src/core/engine/replay.ts";
import { wardRulesOf } from "../../../src/core/ward/seasons/index.ts";
import { SHIPPED_STORIES } from "../../../src/core/ward/stories/index.ts";
import { pagesOf } from "../../../src/core/ward/story.ts";
import { Haunting } from "../../../src/modes/ward/haunting.ts";
import { stagingOf } from "../../../src/modes/ward/staging.ts";
import { Director } from "../../../src/modes/ward/view/director.ts";
import { SETTINGS } from "../../../src/modes/ward/view/settings/index.ts";
import { stepsIn } from "../../../src/modes/ward/view/tableau.ts";

const [story] = SHIPPED_STORIES;

async function nightOf(errorRate) {
  const { request } = await botRun({ mode: "ward", player: "ann", keysPerSecond: 6, errorRate, choices: { story } });
  const record = unpackRecord(request.record);
  const rules = wardRulesOf(record.season);
  const end = replay(rules, record);
  const pages = pagesOf(story, end.setup.way, record.season);
  return { record, rules, end, pages, staging: stagingOf(story, pages) };
}

/** The room's light in each frame of a replay. The pictures are stand-ins that are always ready. */
function lightsOf({ record, rules, pages, staging }, speed, reducedMotion) {
  const playhead = new Playhead(rules, record);
  const painter = { setting: SETTINGS[staging.setting], order() {}, pictureOf: () => new Int32Array(1) };
  const director = new Director(playhead, new Haunting(record, pages, staging), true, painter, { reducedMotion });
  return Array.from({ length: Math.ceil(record.ticks / speed) + 200 }, (_, frame) => {
    playhead.advanceTo(frame * speed);
    director.advance(frame * TICK_MS);
    return director.shot ? director.shot.lamp + director.shot.farLight / 4 : 0;
  });
}

/** The frames in which the light has risen by a third of its usual level since it last fell as far. */
function flashesIn(lights) {
  const flashes = [];
  let [isRising, turn] = [false, lights[0]];
  lights.forEach((light, frame) => {
    if (isRising ? light > turn : light < turn) turn = light;
    if (Math.abs(light - turn) < 0.35) return;
    [isRising, turn] = [!isRising, light];
    if (isRising) flashes.push(frame);
  });
  return flashes;
}

test("the room keeps each step and missed word from page to page, and live play remembers what a replay does", async () => {
  const { record, rules, end, pages, staging } = await nightOf(0.03);
  const whole = new Haunting(record, pages, staging);
  const live = new Haunting({ ...record, inputs: [], ticks: 0 }, pages, staging);
  replay(rules, record, (event, state) => void live.hear(event, state));
  const [midway, last] = [whole.memoryAt(record.ticks >> 1), whole.memoryAt(record.ticks)];
  expect(live.memoryAt(record.ticks)).toEqual(last);
  expect(stepsIn(last.steps)).toBe(end.blinks);
  expect(midway.words.length).toBeGreaterThan(0);
  expect(last.words.length).toBeGreaterThan(midway.words.length);
  expect(last.words.slice(0, midway.words.length)).toEqual(midway.words);
  for (const word of last.words) expect(story.chapters.join(" ").toLowerCase()).toContain(word);
});

test.each([1, 16])("at %i times the speed, a bad night never flashes three times in a second", async (speed) => {
  const flashes = flashesIn(lightsOf(await nightOf(0.06), speed, false));
  expect(flashes.length).toBeGreaterThan(3);
  const spansMs = flashes.slice(2).map((frame, index) => (frame - flashes[index]) * TICK_MS);
  expect(Math.min(...spansMs)).toBeGreaterThan(1000);
});

test.each([false, true])(
  "a cue's crowd is seen after its word, and goes (reduced motion: %s)",
  async (reducedMotion) => {
    const { record, rules, pages, staging } = await nightOf(0);
    const playhead = new Playhead(rules, record);
    const painter = { setting: SETTINGS[staging.setting], order() {}, pictureOf: (tableau) => tableau };
    const haunting = new Haunting(record, pages, staging);
    const director = new Director(playhead, haunting, true, painter, { reducedMotion });
    const frames = [];
    // The room has faded in before the first key.
    for (let frame = 0; playhead.state.chapter === 0; frame++) {
      playhead.advanceTo(Math.max(0, frame - 60));
      director.advance(frame * TICK_MS);
      frames.push({ word: playhead.state.word, hasCrowd: director.shot?.pixels.glimpse === "crowd" });
    }
    const seen = frames.filter(({ hasCrowd }) => hasCrowd);
    expect(seen[0].word).toBeGreaterThanOrEqual(2);
    expect(frames.slice(frames.indexOf(seen[0])).some(({ hasCrowd }) => !hasCrowd)).toBe(true);
  },
);

test("with reduced motion the light only drifts", async () => {
  const lights = lightsOf(await nightOf(0.06), 1, true);
  expect(Math.max(...lights)).toBeGreaterThan(0.5);
  expect(Math.max(...lights.slice(1).map((light, frame) => Math.abs(light - lights[frame])))).toBeLessThan(0.1);
});
