import { expect, test } from "vitest";
import { paintFigure } from "../../../src/canvas/art/figure.ts";
import { arrange } from "../../../src/canvas/audio/music.ts";
import { render } from "../../../src/canvas/audio/synth.ts";
import { CURSE_IDS, RELIC_IDS, SHRINE_IDS, SPELL_IDS, WIZARD_IDS, WORLD_IDS } from "../../../src/core/quest/ids.ts";
import { quest } from "../../../src/core/quest/mode.ts";
import { ROBES, WANDS } from "../../../src/core/quest/progress/progress.ts";
import { HEIRS, STRANGERS } from "../../../src/modes/quest/art/breeds.ts";
import { iconOf } from "../../../src/modes/quest/art/icons.ts";
import { wizardPortrait } from "../../../src/modes/quest/art/portraits.ts";
import { SPELL_FIGURES } from "../../../src/modes/quest/art/spells/index.ts";
import { dressOf } from "../../../src/modes/quest/art/wardrobe.ts";
import { bossTune, WORLDS } from "../../../src/modes/quest/art/worlds/index.ts";
import { DigitHints } from "../../../src/modes/quest/digit-hints.ts";
import { QUEST_SOUNDS, questFeedback } from "../../../src/modes/quest/view/sounds.ts";

const rules = await quest.load(1);
const start = () => rules.start({ mode: "quest", season: 1, seed: "0".repeat(32) });
const distinct = (list) => new Set(list.map(String)).size;
const peakOf = (samples) => samples.reduce((loudest, sample) => Math.max(loudest, Math.abs(sample)), 0);

test("every spell has its own figure and sound, and every card and curse its own icon", () => {
  const ids = [...SPELL_IDS, ...RELIC_IDS, ...SHRINE_IDS, ...CURSE_IDS, "rest"];
  expect(distinct(ids.map((id) => iconOf(id).pixels))).toBe(ids.length);
  expect(distinct(SPELL_IDS.map((id) => paintFigure(SPELL_FIGURES[id], 1).bitmaps[0].pixels))).toBe(SPELL_IDS.length);
  const state = start();
  const sounds = SPELL_IDS.map((spell) => questFeedback({ type: "spell", spell }, state));
  expect(distinct(sounds.map(({ sound, semitones }) => [JSON.stringify(sound()), semitones]))).toBe(SPELL_IDS.length);
});

test("every monster moves, keeps near the room that its label has, and no strange one has another's shape", () => {
  const strangers = [...Object.values(STRANGERS), ...Object.values(HEIRS)];
  const plain = Object.values(WORLDS).flatMap(({ monsters }) => monsters);
  const shapes = [...strangers, ...plain].map(({ figure }) => {
    const { bitmaps, originY } = paintFigure(figure, 1, [-1, 1]);
    expect(bitmaps[0].pixels, figure.name).not.toEqual(bitmaps[1].pixels);
    expect(bitmaps[0].width, figure.name).toBeLessThanOrEqual(34);
    expect(originY, figure.name).toBeLessThanOrEqual(26);
    return bitmaps[0].pixels.map(Boolean);
  });
  // The wood has one slime in two colours.
  expect(distinct(shapes)).toBe(shapes.length - 1);
});

test("every wizard, robe and wand looks unlike the others", () => {
  const look = (wizard, robe, wand) => wizardPortrait(wizard, dressOf(robe, wand)).pixels;
  expect(distinct(WIZARD_IDS.map((wizard) => look(wizard, "moss", "oak").map(Boolean)))).toBe(WIZARD_IDS.length);
  expect(distinct(ROBES.map((robe) => look("apprentice", robe, "oak")))).toBe(ROBES.length);
  expect(distinct(WANDS.map((wand) => look("apprentice", "violet", wand)))).toBe(WANDS.length);
});

test("every sound is audible and unclipped", () => {
  for (const [name, notes] of QUEST_SOUNDS.flatMap(Object.entries)) {
    const peak = peakOf(render(notes()));
    expect(peak, name).toBeGreaterThan(0.12);
    expect(peak, name).toBeLessThan(1);
  }
});

test("every world has its own tune of eight whole bars, and the loudest is unclipped", () => {
  const tunes = WORLD_IDS.map((world) => WORLDS[world].tune);
  expect(distinct(tunes.map(({ lead }) => lead))).toBe(WORLD_IDS.length);
  for (const { lead } of tunes)
    expect(
      lead.split(" | ").map((bar) => bar.split(" ").length),
      lead,
    ).toEqual(Array(8).fill(8));
  const { notes, seconds } = arrange(bossTune("peaks"));
  expect(peakOf(render(notes, seconds))).toBeLessThan(1);
});

test("a digit fades as its letter is learnt, returns after a slip, and is not shown at a high pace", () => {
  const state = start();
  const hints = new DigitHints(state, "es");
  const press = (result, typed) => hints.hear({ type: "key", result, target: { letters: "ab", typed } });
  press("correct", 1);
  expect(hints.strengths()[0]).toBeLessThan(hints.strengths()[1]);
  for (let count = 0; count < 20; count++) press("correct", 1);
  expect(hints.strengths().slice(0, 2)).toEqual([0, 1]);
  press("mistake", 0);
  expect(hints.strengths()[0]).toBeGreaterThan(0.5);
  state.pace = 300;
  expect(hints.strengths()).toBeNull();
});

test("every digit stays for a fast player whose own script is another", async () => {
  const setup = "ru 0";
  const rules = await quest.load(quest.season, setup);
  const state = { ...rules.start({ mode: quest.id, season: quest.season, seed: "ab".repeat(16), setup }), pace: 500 };
  expect(new Set(new DigitHints(state, "en").strengths())).toEqual(new Set([1]));
  expect(new DigitHints(state, "ru").strengths()).toBeNull();
});
