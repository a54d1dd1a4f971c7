import { describe, expect, test } from "vitest";
import { glyphOf } from "../../../scripts/art/glyphs.ts";
import { botRun } from "../../../scripts/bot-run.ts";
import { season } from "../../../src/core/campaign/seasons/1/index.ts";
import { unpackRecord } from "../../../src/core/engine/codec.ts";
import { Playhead } from "../../../src/core/engine/replay.ts";
import { loadRules } from "../../../src/core/modes.ts";
import { pixelOf } from "../../../src/canvas/art/bitmap.ts";
import { bitten, bossBody } from "../../../src/modes/t9/art/boss-sprite.ts";
import { lengthColour } from "../../../src/canvas/art/colour.ts";
import { monsterSprite } from "../../../src/modes/t9/art/monsters.ts";
import { BOSS_TUNE, WORLD_TUNES } from "../../../src/modes/t9/art/tunes.ts";
import { arrange } from "../../../src/canvas/audio/music.ts";
import { SOUNDS } from "../../../src/canvas/audio/sounds.ts";
import { render } from "../../../src/canvas/audio/synth.ts";
import { FieldMap, HUD_BOTTOM, HUD_TOP } from "../../../src/modes/t9/view/field-map.ts";
import { LabelLayout } from "../../../src/modes/t9/view/label-layout.ts";
import { Reactions } from "../../../src/modes/t9/view/reactions.ts";
import { Clock } from "../../../src/canvas/clock.ts";
import { table } from "../../support/table.ts";

const rules = await loadRules({ mode: "campaign", season: 1 });
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test.each([
  ["240×294", 240, 294, 1],
  ["320×240", 320, 240, 1],
  ["240×294 with large text", 240, 294, 1.25],
  ["240×294 with large text in the dyslexia face", 240, 294, 1.6],
])(
  "over a whole run at human pace at %s, no word or monster ever covers another or the HUD",
  async (_, width, height, zoom) => {
    const record = unpackRecord((await botRun({ keysPerSecond: 2.6, errorRate: 0.03, season: 1 })).request.record);
    const playhead = new Playhead(rules, record);
    const sizeOf = ({ text }) => ({
      width: Math.round([...text].reduce((sum, letter) => sum + glyphOf(letter).width + 1, 0) * zoom) + 5,
      height: Math.min(19, Math.round(15 * zoom)),
    });
    const layout = new LabelLayout(new FieldMap(season, width, height), sizeOf);
    const seen = { crowd: 0, overlapping: 0, outside: 0 };
    for (let frame = 0; frame <= record.ticks * 2; frame++) {
      playhead.advanceTo(frame >> 1);
      layout.arrange(playhead.state, (frame & 1) / 2);
      const { labels } = layout;
      seen.crowd = Math.max(seen.crowd, labels.length);
      if (labels.some((a, index) => labels.some((b, other) => other < index && overlap(a, b)))) seen.overlapping++;
      if (
        labels.some(
          (label) =>
            label.x < 0 ||
            label.x + label.width > width ||
            label.y < HUD_TOP ||
            label.y + label.height > height - HUD_BOTTOM,
        )
      )
        seen.outside++;
    }
    expect(playhead.state.outcome).toBe("win");
    expect(seen.crowd).toBeGreaterThanOrEqual(13);
    expect(seen).toMatchObject({ overlapping: 0, outside: 0 });
  },
);

test("each lost segment takes a visible bite, and a boss is wider the more health it has", () => {
  const area = (bitmap) => bitmap.pixels.filter(Boolean).length;
  const bodies = season.worlds.map(({ bossHealth }, index) => bossBody(index + 1, bossHealth, 0));
  expect(bodies.map(({ width }) => width)).toEqual([72, 96, 120, 144, 168]);
  season.worlds.forEach(({ bossHealth }, index) => {
    for (let bites = 1; bites < bossHealth; bites++) {
      const lost = area(bitten(bodies[index], index + 1, bites - 1)) - area(bitten(bodies[index], index + 1, bites));
      expect(lost, `world ${index + 1}, bite ${bites}`).toBeGreaterThan(40);
    }
  });
});

test("every monster is animated and carries its word's length colour", () => {
  expect([2, 4, 6, 8, 10, 12].map(lengthColour)).toEqual([0xd3d3d3, 0x32cd32, 0xffd700, 0xff8c00, 0xdc143c, 0xff1493]);
  for (const world of [1, 2, 3, 4, 5]) {
    for (const kind of [0, 1]) {
      const [first, second] = [0, 1].map((frame) => monsterSprite(world, kind, frame, 7));
      expect(first.pixels).not.toEqual(second.pixels);
      expect(first.pixels.filter((pixel) => pixel === pixelOf(lengthColour(7))).length).toBeGreaterThan(30);
    }
  }
});

test("a landing on every tick still flashes under three times a second", () => {
  const t = table({ lives: 999 });
  const reactions = new Reactions(new FieldMap(season, 240, 294), { burst() {} }, () => ({ x: 0, y: 0 }), t.state);
  t.run.listener = (event) => reactions.hear(event, t.state);
  let flashes = 0;
  for (let tick = 0; tick < 303; tick++) {
    t.put("cat", 273.9);
    t.wait(1);
    if (reactions.flash(t.state.tick * 33) === 1) flashes++;
  }
  expect(flashes).toBeGreaterThan(0);
  expect(flashes / 10).toBeLessThan(3);
});

describe("the clock", () => {
  test.each([30, 60, 144])("gives the same ticks at %i frames a second", (rate) => {
    const clock = new Clock();
    let ticks = 0;
    for (let frame = 0; frame <= rate * 100; frame++) ticks += clock.frame((frame * 1000) / rate);
    expect(ticks).toBe(3030);
  });

  test("does not simulate a gap over 500 ms", () => {
    const clock = new Clock();
    expect([0, 495, 996, 1029].map((nowMs) => clock.frame(nowMs))).toEqual([0, 15, "stalled", 1]);
  });
});

test("every sound and tune is audible and unclipped", () => {
  const rendered = [
    ...Object.entries(SOUNDS).map(([name, notes]) => [name, render(notes())]),
    ...[...WORLD_TUNES, BOSS_TUNE]
      .map(arrange)
      .map(({ notes, seconds }, index) => [`tune ${index}`, render(notes, seconds)]),
  ];
  expect(rendered).toHaveLength(15);
  for (const [name, samples] of rendered) {
    const peak = samples.reduce((loudest, sample) => Math.max(loudest, Math.abs(sample)), 0);
    expect(peak, name).toBeGreaterThan(0.15);
    expect(peak, name).toBeLessThan(1);
  }
});
