import { expect, test } from "vitest";
import { render } from "../../../src/canvas/audio/synth.ts";
import { SPELL_IDS } from "../../../src/core/quest/ids.ts";
import { quest } from "../../../src/core/quest/mode.ts";
import { ROBES, WANDS } from "../../../src/core/quest/progress/progress.ts";
import { enemySprite, FIGURE_NAMES } from "../../../src/modes/quest/art/enemies.ts";
import { schoolOf, spellIcon } from "../../../src/modes/quest/art/spell-icons.ts";
import { dressOf } from "../../../src/modes/quest/art/wardrobe.ts";
import { DigitHints } from "../../../src/modes/quest/digit-hints.ts";
import { FLOURISHES } from "../../../src/modes/quest/view/flourishes.ts";
import { QUEST_SOUNDS, questFeedback } from "../../../src/modes/quest/view/sounds.ts";
import { wizardSprite } from "../../../src/modes/t9/art/wizard.ts";
import { MONSTER_WIDTH } from "../../../src/modes/t9/view/label-layout.ts";

const rules = await quest.load(1);
const start = () => rules.start({ mode: "quest", season: 1, seed: "0".repeat(32) });
const distinct = (list) => new Set(list.map(String)).size;

test("every spell has its own icon and sound, in its school's colour, and draws something when it acts", () => {
  expect(SPELL_IDS.map(schoolOf)).toEqual(SPELL_IDS.map((id) => rules.season.spells[id].school));
  expect(distinct(SPELL_IDS.map((id) => spellIcon(id).pixels))).toBe(SPELL_IDS.length);
  const sounds = SPELL_IDS.map((spell) => questFeedback({ type: "spell", spell }, start()));
  expect(distinct(sounds.map(({ sound, semitones }) => [JSON.stringify(sound()), semitones]))).toBe(SPELL_IDS.length);

  const sprite = { width: 3, height: 3 };
  const paints = { balls: Array(4).fill(sprite), rings: Array(5).fill(sprite) };
  for (const id of SPELL_IDS)
    for (const flourish of FLOURISHES[id].filter(Boolean))
      for (const age of [0.1, 0.54, 0.99]) {
        let marks = 0;
        const brush = { sprite: () => marks++, fill: () => marks++ };
        const field = { left: 0, right: 240, top: 16, ground: 274 };
        flourish({ brush, field }, paints, age, { x: 120, y: 250 }, { x: 40, y: 90 });
        expect(marks, `${id} at ${age}`).toBeGreaterThan(0);
      }
});

test("every enemy has its own shape, moves, and fits the room that its label keeps", () => {
  const shapes = FIGURE_NAMES.map((figure) => enemySprite(figure, 0).pixels.map(Boolean));
  expect(distinct(shapes)).toBe(FIGURE_NAMES.length);
  for (const figure of FIGURE_NAMES) {
    const frames = [0, 1].map((frame) => enemySprite(figure, frame));
    expect(frames[0].pixels, figure).not.toEqual(frames[1].pixels);
    expect(frames.filter(({ width, height }) => width > MONSTER_WIDTH || height > 16)).toEqual([]);
  }
});

test("every robe and wand looks unlike the others", () => {
  const look = (robe, wand) => wizardSprite("idle", dressOf(robe, wand)).pixels;
  expect(distinct(ROBES.map((robe) => look(robe, "oak")))).toBe(ROBES.length);
  expect(distinct(WANDS.map((wand) => look("violet", wand)))).toBe(WANDS.length);
});

test("every sound is audible and unclipped", () => {
  for (const [name, notes] of QUEST_SOUNDS.flatMap(Object.entries)) {
    const peak = render(notes()).reduce((loudest, sample) => Math.max(loudest, Math.abs(sample)), 0);
    expect(peak, name).toBeGreaterThan(0.12);
    expect(peak, name).toBeLessThan(1);
  }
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
