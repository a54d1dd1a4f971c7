import { readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { HUNT_LANGUAGES } from "../../../src/core/hunt/languages.ts";
import { loadLexicon } from "../../../src/core/hunt/lexicon.ts";
import { partsOf } from "../../../src/core/hunt/parts.ts";
import { phraseClip } from "../../../src/core/hunt/prompts.ts";
import { WORD_FILES } from "../../../src/core/hunt/words/index.ts";
import { packPath } from "../../../src/modes/hunt/voice/pack-index.ts";

test.each(HUNT_LANGUAGES)("%s has 400 words, each with a clip and with parts that make it", async (language) => {
  const { clips } = JSON.parse(readFileSync(`src/modes/hunt/voice/packs/${language}.json`, "utf8"));
  const words = (await loadLexicon(language)).levels.flat();
  const phrases = Object.keys(WORD_FILES[language]?.phrases ?? {}).map(phraseClip);
  expect(new Set(words).size).toBe(words.length);
  expect(words.length).toBeGreaterThanOrEqual(400);
  expect([...words, ...phrases].filter((name) => !(clips[name] > 0))).toEqual([]);
  expect(Object.values(clips).reduce((sum, bytes) => sum + bytes)).toBe(statSync(`public/${packPath(language)}`).size);
  expect(words.map((word) => partsOf(word, language).join(""))).toEqual(words);
});

test.each([
  ["es", "ma-ri-po-sa pe-rro gui-ta-rra es-cue-la s-o-l"],
  ["pt", "bor-bo-le-ta co-e-lho fa-mí-lia p-ão"],
  ["fr", "cho-co-lat oi-seau ch-a-t"],
  ["en", "sh-ee-p ta-ble"],
])("in %s a word is built as in %s", (language, splits) => {
  for (const split of splits.split(" ")) expect(partsOf(split.replaceAll("-", ""), language).join("-")).toBe(split);
});
