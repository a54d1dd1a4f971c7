import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import opentype from "opentype.js";
import { describe, expect, test } from "vitest";
import { GLYPHS } from "../../../scripts/art/glyphs.ts";
import { CYRILLIC_GLYPHS, LATIN_GLYPHS } from "../../../scripts/art/more-glyphs.ts";
import { packLanguage, readLanguages, typedTexts } from "../../../scripts/content/languages.ts";
import { lessonSetup } from "../../../src/core/campaign/lesson.ts";
import { loadPack } from "../../../src/core/languages/registry.ts";
import { lengthOfKeys, pressedIn, syllableAt, syllablesOf } from "../../../src/core/languages/syllables.ts";
import { loadRules } from "../../../src/core/modes.ts";
import { lettersOf } from "../../../src/core/quest/lexicon.ts";
import { codeOf } from "../../../src/core/t9/keypad.ts";
import { isRudeName } from "../../../server/players/rude-names.ts";

const FOLDERS = readLanguages();
const SEED = "0123456789abcdef0123456789abcdef";
const NOTO = "node_modules/@fontsource/noto-sans-devanagari/files/noto-sans-devanagari-devanagari-600-normal.woff";
const FONTS = [
  "src/ui/assets/spellbook.otf",
  "src/canvas/fonts/spellbook-latin.otf",
  "src/canvas/fonts/spellbook-cyrillic.otf",
  NOTO,
].map((file) => opentype.parse(new Uint8Array(readFileSync(file)).buffer));

const withoutGlyph = (text) => [...new Set(text)].filter((each) => FONTS.every((font) => !font.charToGlyphIndex(each)));
const startLesson = async (setup) =>
  (await loadRules({ mode: "practice", season: 1, setup })).start({ seed: SEED, setup });

describe.each(FOLDERS)("$name", (folder) => {
  const { code } = folder;

  test("every letter has a key, and a glyph in both cases", () => {
    expect(() => packLanguage(folder)).not.toThrow();
    const letters = [...typedTexts(folder), ...folder.keys, ...(folder.captions ?? []), folder.name].join("");
    expect(withoutGlyph(letters + letters.toUpperCase())).toEqual([]);
  });

  test("it has enough of all that Quest deals", async () => {
    const { lexicon } = (await loadRules({ mode: "quest", season: 1, setup: `${code} 0` })).season;
    const { words, language, spellNames, speeches } = lexicon;
    expect(words.flat().sort()).toEqual([...folder.words].sort());
    expect(words.flat().length).toBeGreaterThanOrEqual(3000);
    for (let keys = 2; keys <= 12; keys++) {
      expect(words[keys].length, `${keys} keys`).toBeGreaterThanOrEqual(keys > 2 && keys < 11 ? 80 : 10);
      expect(words[keys].filter((word) => codeOf(language, word).length !== keys)).toEqual([]);
    }
    for (const keys of [3, 4, 5]) expect(lexicon.twinsOf(keys).length, `twins of ${keys}`).toBeGreaterThanOrEqual(5);

    const lengths = [...new Set(speeches.toad.sentences)].map((text) => codeOf(language, text).length);
    expect(lengths.length).toBeGreaterThanOrEqual(120);
    for (const [least, most] of [
      [1, 8],
      [9, 13],
      [14, 20],
      [21, 29],
      [30, 70],
    ])
      expect(lengths.filter((keys) => keys >= least && keys <= most).length, `${least}-${most}`).toBeGreaterThanOrEqual(
        14,
      );

    expect(new Set(Object.values(spellNames)).size).toBe(30);
  });

  test.each([1, 2])(
    "season %i names each card differently, and its active spells have three first keys",
    async (season) => {
      const { spells, lexicon } = (await loadRules({ mode: "quest", season, setup: `${code} 0` })).season;
      const names = Object.values({ ...lexicon.spellNames, ...lexicon.cardNames }).filter(Boolean);
      expect(new Set(names.filter((name) => codeOf(lexicon.language, name))).size).toBe(names.length);
      const [rest, camp] = ["rest", "camp"].map((id) => codeOf(lexicon.language, lexicon.cardNames?.[id] ?? "")[0]);
      expect(rest === camp).toBe(season === 1);
      const firstKeys = Object.keys(spells)
        .filter((id) => spells[id].on.cast)
        .map((id) => codeOf(lexicon.language, lexicon.spellNames[id])[0]);
      expect(new Set(firstKeys).size).toBeGreaterThanOrEqual(3);
    },
  );

  test("nothing that is dealt would be flagged as a name", () => {
    expect(typedTexts(folder).filter(isRudeName)).toEqual([]);
  });

  test("its syllables are Unicode's, and hold the letters that the rules count", async () => {
    const { language } = await loadPack(code);
    const texts = typedTexts(folder);
    const segmenter = new Intl.Segmenter(code);
    const clusters = (text) => Array.from(segmenter.segment(text), ({ segment }) => segment).join("|");
    expect(texts.filter((text) => syllablesOf(text).join("|") !== clusters(text))).toEqual([]);
    expect(texts.filter((text) => pressedIn(text) !== lettersOf(language, text))).toEqual([]);
  });

  test("falling words can be any of its words", async () => {
    const rules = await loadRules({ mode: "practice", season: 1, setup: code });
    const words = [...rules.season.words[2], ...rules.season.words[12]];
    expect((await startLesson(lessonSetup(300, words, code))).dealt.map(({ text }) => text)).toEqual(words);
  });

  test("what records are replayed against stays as it was", () => {
    const { keys, words, incantations, spells } = packLanguage(folder);
    const hash = createHash("sha256").update(JSON.stringify({ keys, words, incantations, spells }));
    expect(hash.digest("hex")).toMatchSnapshot();
  });
});

test("the font files hold all that is drawn for them, and the interfaces' punctuation", () => {
  expect(withoutGlyph(Object.keys({ ...GLYPHS, ...LATIN_GLYPHS, ...CYRILLIC_GLYPHS }).join(""))).toEqual([]);
  expect(withoutGlyph("¡¿«»’“”„—№।ß")).toEqual(["ß"]);
});

test.each([
  [{ words: ["straße"] }, /no key for "ß" in "straße"/],
  [{ incantations: ["¡ya!"] }, /no key for "¡"/],
  [{ words: ["a"] }, /not of 2 to 12 keys/],
  [{ words: ["sol"] }, /no word of 2 keys/],
  [{ keys: ["abc"] }, /8 keys/],
])("a folder with %j does not build", (change, reason) => {
  expect(() => packLanguage({ ...FOLDERS[0], ...change })).toThrow(reason);
});

test.each(["300 дом", "ru 300 cat", "xx 300 cat", "hi 300 ््््", "300 a", "300 abcdefghijklm", "300 ca\nt"])(
  "the lesson %j is refused",
  async (setup) => {
    await expect(startLesson(setup)).rejects.toThrow(/cannot be read/);
  },
);

test("progress through Devanagari goes by clusters, and skips what takes no press", () => {
  const text = "स्त्री ज़रा";
  expect([0, 2, 4, 5, 7].map((keys) => syllableAt(text, keys))).toEqual([
    { start: 0, end: 6, share: 0 },
    { start: 0, end: 6, share: 0.5 },
    { start: 7, end: 9, share: 0 },
    { start: 9, end: 11, share: 0 },
    { start: 11, end: 11, share: 0 },
  ]);
  expect(text.slice(0, lengthOfKeys(text, 1))).toBe("स्त्री");
});
