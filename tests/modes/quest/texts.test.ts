import { expect, test } from "vitest";
import { spellNumber } from "../../../src/core/quest/cards.ts";
import { loadSeason } from "../../../src/core/quest/seasons/index.ts";
import { SENTENCES } from "../../../src/modes/quest/sentences.ts";
import { changesText, relicEffect, wizardRule } from "../../../src/modes/quest/texts/road.tsx";
import { amountText, spellEffect } from "../../../src/modes/quest/texts/spells.tsx";

const textOf = (node) =>
  Array.isArray(node) ? node.map(textOf).join("") : node?.props ? textOf(node.props.children) : `${node ?? ""}`;

test.each([1, 2])("in season %i, each rank of a spell reads differently", async (number) => {
  const season = await loadSeason(number, "en");
  for (const { id, power, unit } of Object.values(season.spells)) {
    const values = power.map((_, index) => spellNumber(season, id, index + 1));
    for (const typesLetters of [false, true]) {
      const texts = values.map((value) => textOf(spellEffect(season, id, value, typesLetters)));
      expect(texts.join(), id).not.toMatch(/NaN|undefined|[{}]/);
      if (unit && power.length > 1) {
        expect(new Set(texts).size, id).toBe(power.length);
        expect(texts[0], id).toContain(amountText(values[0], unit));
      }
    }
  }
});

test("every wizard, relic and shrine says what it does, and a shrine has a gain and a price", async () => {
  const season = await loadSeason(2, "en");
  const { road } = season;
  const texts = [
    ...Object.keys(road.wizards).map((id) => wizardRule(road, id)),
    ...Object.keys(road.relics).map((id) => relicEffect(season, id)),
    ...Object.values(road.shrines).map(({ changes }) => changesText(changes)),
  ].map(textOf);
  expect(texts.filter((text) => !/^[A-Z]/.test(text) || /NaN|undefined| %|[ ×]0\b(?!\.)/.test(text))).toEqual([]);
  for (const [id, { changes }] of Object.entries(road.shrines))
    expect([...new Set(changesText(changes).map(({ props }) => props.class))], id).toEqual(["gain", "price"]);
  expect(textOf(changesText({ lives: -1, fall: -8 }))).toBe("Enemy speed -8% Lives -1 ");
});

test.each([
  [1, "en 0", ""],
  [1, "es 3", "3 curses"],
  [2, null, "Apprentice"],
  [2, "ru 1 3 7", "Weaver · 1 curse"],
  [3, "en 0 9 0 more", ""],
])("a board names a run of season %i with the setup %s", (season, setup, text) => {
  expect(SENTENCES.termsText({ season, setup })).toBe(text);
});
